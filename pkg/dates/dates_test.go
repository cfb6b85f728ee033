package dates_test

import (
	"fmt"
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"

	"idloupe/internal/cases"
	"idloupe/internal/idtest"
	"idloupe/pkg/dates"
	"idloupe/pkg/iderr"
)

func TestCases(t *testing.T) { cases.Run(t) }

func TestOrderAndEnds(t *testing.T) {
	end := func(text string, order dates.Order) string {
		return dates.ISO100ns(idtest.Must(dates.Parse(text, order)).End())
	}
	idtest.Equal(t, end("04/05/2024", dates.DayFirst), "2024-05-04T23:59:59.9999999Z")
	idtest.Equal(t, end("04/05/2024 12:00 AM", dates.MonthFirst), "2024-04-05T00:00:00.0009999Z")
	idtest.Equal(t, end("05/05/2024 10:00:00.1234567", ""), "2024-05-05T10:00:00.1234567Z")
	idtest.Fails(t, idtest.ErrorOf(dates.Parse("04/25/2024", dates.DayFirst)), iderr.ImpossibleDate)
}

func TestWhatFollowsADay(t *testing.T) {
	for _, text := range []string{"2026-01-15-05:00", "2026-01-15-00:00", "2026-01-15-03:30", "2026-01-15-12:00", "15/01/2026-5:00", "'2026-01-15\u221205:00'"} {
		idtest.Fails(t, idtest.ErrorOf(dates.Parse(text, "")), iderr.OffsetOrTime)
	}
	for text, tail := range map[string]dates.Tail{
		"2026-01-15+02:00": dates.TailOffset, "2026-01-15Z": dates.TailOffset, "2026-01-15 -05:00": dates.TailOffset,
		"2026-01-15-17:45": dates.TailTime, "2026-01-15-05:00:00": dates.TailTime, "2026-01-15-05:17": dates.TailTime,
		"2026-01-15-12:30": dates.TailTime, "2026-01-15-05:00 PM": dates.TailTime, "2026-01-15-05:00+02:00": dates.TailTime,
		"2026-01-15": "", "2026-01-15 05:00": "", "2026-01-15 - 05:00": "", "2026-01-15T05:00-05:00": "",
	} {
		if date, err := dates.Parse(text, ""); err != nil || date.Tail != tail {
			t.Errorf("%q gave %q, %v", text, date.Tail, err)
		}
	}
	for tail, span := range map[dates.Tail]string{
		dates.TailOffset: "2026-01-15T03:30:00.000Z 2026-01-16T03:29:59.999Z true",
		dates.TailTime:   "2026-01-15T03:30:00.000Z 2026-01-15T03:30:00.000Z false",
	} {
		date := idtest.Must(dates.Style{Tail: tail}.Parse("2026-01-15-03:30"))
		idtest.Equal(t, fmt.Sprint(dates.ISO(date.Time), " ", dates.ISO(date.End()), " ", date.WholeDay), span)
		idtest.Equal(t, date.Tail, "")
	}
}

func TestAgreesWithPackageTime(t *testing.T) {
	idtest.Equal(t, dates.ISO(time.UnixMilli(1<<48-1)), "+010889-08-02T05:31:50.655Z")
	idtest.Check(t, func(t *rapid.T) {
		zone := time.FixedZone("", 60*rapid.IntRange(-12*60, 14*60).Draw(t, "minutes"))
		when := time.Unix(rapid.Int64Range(-1e10, 1e11).Draw(t, "seconds"), rapid.Int64Range(0, 1e9-1).Draw(t, "ns")).In(zone)
		idtest.Equal(t, dates.ISO100ns(when), when.UTC().Format("2006-01-02T15:04:05.0000000Z"))
		idtest.Equal(t, idtest.Must(dates.Parse(when.Format(time.RFC3339Nano), "")).Equal(when), true)
		idtest.Equal(t, idtest.Must(dates.Parse(when.Format(time.RFC1123Z), "")).Unix(), when.Unix())
	})
}

// Padding means nothing, but keeps a text off the quick path.
func TestTheQuickPathAgreesWithTheGeneralOne(t *testing.T) {
	zones := []*dates.Zone{nil, dates.In(time.FixedZone("Kathmandu", 20700))}
	idtest.Check(t, func(t *rapid.T) {
		whole := rapid.StringMatching(`[0-2]\d{3}-(0\d|1[0-3])-([0-2]\d|3[0-2])[T ]([01]\d|2[0-4]):[0-6]\d:[0-6]\d(\.\d{0,11})?(Z|[+-][0-2]\d(:[0-6]\d)?)?`).Draw(t, "text")
		style := dates.Style{Zone: rapid.SampledFrom(zones).Draw(t, "zone")}
		stray := rapid.StringMatching(`[09:/.,TZ +-]`).Draw(t, "stray")
		for at := range len(whole) {
			for _, text := range []string{whole[:at+1], whole[:at] + stray + whole[at+1:]} {
				quick, quickErr := style.Parse(text)
				general, generalErr := style.Parse(" " + text)
				if !reflect.DeepEqual(quick, general) || !reflect.DeepEqual(quickErr, generalErr) {
					t.Fatalf("%q gave %#v, %v and not %#v, %v", text, quick, quickErr, general, generalErr)
				}
			}
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"Thu, 25 Apr 2024 7:34:00.5 PM GMT+02:00 (x)", "20240425T193400Z", "-1714073640.5", "+010889-08-02"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		date, err := dates.Parse(text, dates.DayFirst)
		if idtest.Explained(t, err, text); err == nil && date.Year() >= 0 && date.Year() < 999_999 {
			idtest.Equal(t, idtest.Must(dates.Parse(dates.ISO(date.Time), "")).UnixMilli(), date.UnixMilli())
		}
	})
}
