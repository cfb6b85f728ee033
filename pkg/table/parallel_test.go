package table_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"idloupe/internal/idtest"
	"idloupe/pkg/generate"
	"idloupe/pkg/seeded"
	"idloupe/pkg/table"
)

// longTable is a clean start, and then lines drawn from those given, with one more text amid them.
func longTable(start string, lines []string, amid string) string {
	random := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	text.WriteString(spelled.Replace(start))
	for text.Len() < 140_000 {
		text.WriteString(spelled.Replace(lines[0]))
	}
	for _, end := range []int{290_000, 350_000} {
		for text.Len() < end {
			text.WriteString(spelled.Replace(lines[random.IntN(len(lines))]))
		}
		text.WriteString(spelled.Replace(amid))
		amid = ""
	}
	return text.String()
}

func TestParallelWorkGivesTheSameRowsNotesAndErrors(t *testing.T) {
	idtest.UseCores(t, 4)
	padding := strings.Repeat("x", 200)
	plain := []string{"@," + padding + "\n"}
	messy := append([]string{
		"@,a\r\n", "@,b\r", "\n", ",\n", "nonsense,c\n", "@\n", "@,a,b\n", "@,=1+A1\n", "@,x;=A1\n", "@,\ufffd\n", "@,\"a\n@,b\n\"\"c\"\n",
	}, plain...)
	slices.Reverse(messy)
	numbers := []string{"7," + padding + "\n", "12345678901234567890,a\n", "x,b\n", "1000,c\n"}
	json := []string{`{"id":"@","n":"` + padding + `"}` + "\n", `{"n":1}` + "\n", "\n", `{"id":7,"a":{"b":[1]}}` + "\r\n"}
	times := table.Request{Column: "id", Add: "time"}
	for name, c := range map[string]struct {
		text    string
		request table.Request
		fails   bool
	}{
		"messy rows":            {text: longTable("\ufeffid,n\n", messy, ""), request: times},
		"a cell of many blocks": {text: longTable("id,n\n", plain, "@,\""+strings.Repeat("a line\n", 9000)+"\"\n"), request: times},
		"blocks of blank lines": {text: longTable("id,n\n", plain, strings.Repeat("\n", 50_000)+"@,a\n"), request: times},
		"an open quote":         {text: longTable("id,n\n", plain, "@,\"a\n"), request: times, fails: true},
		"a row too wide":        {text: longTable("id,n\n", messy, "@"+strings.Repeat(",", 17_000)+"\n"), request: times, fails: true},
		"a console's table":     {text: longTable("+--+--+\n| id | n |\n+--+--+\n", []string{"| @ | " + padding + " |\n", "+--+--+\n"}, ""), request: times},
		"Markdown":              {text: longTable("| id | n |\n|---|---|\n", []string{"| @ | " + padding + " |\n", "| x | a \\| b |\n"}, ""), request: times},
		"JSON Lines":            {text: longTable("", json, ""), request: times},
		"broken JSON Lines":     {text: longTable("", json, "{\"id\":}\n"), request: times},
		"a form":                {text: longTable("id,n\n", messy, ""), request: table.Request{Column: "id", Add: "form", To: "integer"}},
		"public IDs":            {text: longTable("id,n\n", numbers, ""), request: table.Request{Column: "id", Add: "encode", To: "base62", Secret: "s"}},
		"a lookup":              {text: longTable("id,n\n", numbers, ""), request: table.Request{Column: "id", Add: "lookup", Parent: "k,v\n7,=a\n1000,b\n", Key: "k", Value: "v"}},
		"new IDs":               {text: longTable("id,n\n", []string{"2024-04-05," + padding + "\n"}, ""), request: table.Request{Column: "id", Add: "id", Format: "ulid"}},
	} {
		run := func(push func(*table.Job, []byte, func(table.Part) error) error) (all string, err error) {
			job := idtest.Must(table.New(&c.request, generate.NewSource(seeded.New(1))))
			var whole table.Part
			for piece := range slices.Chunk([]byte(c.text), 135_001) {
				if err == nil {
					err = push(job, piece, appendTo(&whole))
				}
			}
			if err == nil {
				err = job.End(appendTo(&whole))
			}
			return outcome(whole, []any{job.Notes, err}, nil), err
		}
		want, err := run((*table.Job).Push)
		if (err != nil) != c.fails || len(want) < 400_000 {
			t.Errorf("%s: got the error %v after %d bytes", name, err, len(want))
		}
		if got, _ := run((*table.Job).PushParallel); got != want {
			t.Errorf("%s: several cores give another result than one", name)
		}
	}
}
