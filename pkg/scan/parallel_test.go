package scan

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"idloupe/internal/idtest"
	"idloupe/pkg/options"
)

func TestParallelSearchFindsTheSameInTheSameOrder(t *testing.T) {
	idtest.UseCores(t, 4)
	parts := append([]string{
		"acme_0123456789abcdefghijABCDEFGHIJ3mpbCX", "175928847299117063", "018eafc18435", "0x018EAFC184350CF05803C72D06E78011",
		"😀", " ", " ", "\n", "\n", "=", `"`,
	}, fragments...)
	for seed, o := range []options.Scanning{
		{},
		{Formats: []string{"ulid", "token", "snowflake"}, Options: options.Options{Dialect: "discord"}},
		{ID: options.IDs{fragments[0], fragments[1]}},
	} {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		var text strings.Builder
		for text.Len() < 400_000 {
			text.WriteString(parts[random.IntN(len(parts))])
		}
		want := whole(text.String(), idtest.Must(New(&o, idtest.Now)))
		var got []Match
		s := idtest.Must(New(&o, idtest.Now))
		for piece := range slices.Chunk([]byte(text.String()), 90_001) {
			s.PushParallel(piece, into(&got))
		}
		s.End(into(&got))
		idtest.Equal(t, len(want) > 100, true)
		same := func(a, b Match) bool {
			isSameFormat := a.Format.Name == b.Format.Name
			a.Format = b.Format
			return isSameFormat && a == b
		}
		if !slices.EqualFunc(got, want, same) {
			t.Errorf("%+v: got %d matches, which differ from the %d of one core", o, len(got), len(want))
		}
	}
}
