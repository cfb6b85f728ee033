package generate

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"idloupe/internal/idtest"
	"idloupe/pkg/formats"
	"idloupe/pkg/options"
	"idloupe/pkg/snowflake"
)

func TestTheFillerMakesTheSnowflakesThatThePackageDoes(t *testing.T) {
	idtest.Check(t, func(t *rapid.T) {
		startsAtZero := func(d snowflake.Dialect) bool { return d.MaxMachine() > 0 }
		d := rapid.SampledFrom(snowflake.Dialects()).Filter(startsAtZero).Draw(t, "dialect")
		machine := rapid.IntRange(0, d.MaxMachine()).Draw(t, "machine")
		o := options.Making{Options: options.Options{Dialect: d.Name()}, Machine: &machine}
		m := idtest.Must(newMaker(formats.Snowflake, &o, &state{}))
		var last latest
		var previous *snowflake.ID
		for range 4 {
			now := idtest.Now.Add(time.Duration(rapid.IntRange(-12, 12).Draw(t, "ms")) * time.Millisecond)
			count, want := rapid.IntRange(1, 300).Draw(t, "count"), []string{}
			for range count {
				previous = new(idtest.Must(d.After(previous, now, false, machine)))
				want = append(want, previous.String())
			}
			idtest.Equal(t, string(idtest.Must(m.Append(nil, count, moment{Time: now}, &last))), strings.Join(want, "\n"))
		}
	})
}
