package generate_test

import (
	"crypto/rand"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"idloupe/internal/idtest"
	"idloupe/pkg/dates"
	"idloupe/pkg/generate"
	"idloupe/pkg/iderr"
	"idloupe/pkg/options"
	"idloupe/pkg/seeded"
	"idloupe/pkg/snowflake"
)

func ExampleSource_Many() {
	noon := idtest.Must(dates.Parse("2026-01-15T12:00:00Z", ""))
	fixtures := options.Making{Options: options.Options{Version: 7}, Seed: new(uint64(42)), Time: &noon, Monotonic: new(true)}
	fmt.Println(generate.NewSource(rand.Reader).Many("uuid", 2, &fixtures, time.Now()))
	// Output: [019bc186-de00-7716-a104-d9866d113a7e 019bc186-de00-7716-a104-d9866d113a7f] <nil>
}

func TestAGivenTimeLeavesTheClocksOrderAlone(t *testing.T) {
	source := generate.NewSource(seeded.New(1))
	v7 := func(at *dates.Date, now time.Time) string {
		return idtest.Must(source.Many("uuid", 1, &options.Making{Options: options.Options{Version: 7}, Time: at, Monotonic: new(true)}, now))[0]
	}
	first := v7(nil, idtest.Now)
	idtest.Equal(t, v7(&dates.Date{Time: time.UnixMilli(1718150400000)}, idtest.Now)[:15], "019009be-8800-7")
	v7(&dates.Date{Time: idtest.Now.Add(time.Hour)}, idtest.Now)
	second := v7(nil, idtest.Now.Add(-time.Second))
	idtest.Equal(t, second > first && second[:14] == first[:14], true)
}

func TestOptionsThatCannotBeHonouredAreRefused(t *testing.T) {
	seed, bytes16, yes := new(uint64(1)), make([]byte, 16), new(true)
	for _, c := range []struct {
		format string
		o      options.Making
		want   *iderr.Reason
	}{
		{"ulid", options.Making{Seed: seed}, iderr.OptionMissing},
		{"ulid", options.Making{Random: bytes16}, iderr.RandomLength},
		{"ksuid", options.Making{Seed: seed}, iderr.NotApplicable},
		{"uuid", options.Making{Time: &dates.Date{}}, iderr.NotApplicable},
		{"uuid", options.Making{Monotonic: yes}, iderr.NotSortable},
		{"uuid", options.Making{Random: bytes16}, iderr.RepeatedBatch},
		{"uuid", options.Making{Random: bytes16, Seed: seed}, iderr.OptionsConflict},
		{"uuid", options.Making{Options: options.Options{Version: 2}}, iderr.UnknownChoice},
		{"uuid", options.Making{Options: options.Options{Version: 5}, Name: []byte("a")}, iderr.OptionMissing},
		{"uuid", options.Making{Options: options.Options{Version: 5}, Name: []byte("a"), Namespace: "dns"}, iderr.RepeatedBatch},
		{"snowflake", options.Making{Options: options.Options{Dialect: "myspace"}}, iderr.UnknownChoice},
	} {
		idtest.Fails(t, idtest.ErrorOf(generate.NewSource(rand.Reader).Many(c.format, 2, &c.o, idtest.Now)), c.want)
	}
}

func TestBackfillKeepsRowOrderWithinATick(t *testing.T) {
	for _, format := range []string{"ulid", "uuid", "typeid", "ksuid", "objectid", "xid", "snowflake"} {
		backfill := idtest.Must(generate.NewSource(seeded.New(1)).Backfill(format, options.Making{}))
		var byTime [3][]string
		for row := range 300 {
			day := row * 7 % 3
			byTime[day] = append(byTime[day], string(idtest.Must(backfill.At(nil, idtest.Now.AddDate(0, 0, day)))))
		}
		ids := slices.Concat(byTime[:]...)
		idtest.Equal(t, slices.IsSorted(ids) && len(slices.Compact(ids)) == 300, true)
	}
}

func TestMachinesDoNotPushEachOthersTimeAhead(t *testing.T) {
	source := generate.NewSource(seeded.New(1))
	for i := range 100 {
		id := idtest.Must(source.Many("snowflake", 1, &options.Making{Machine: new(i % 4)}, idtest.Now))[0]
		made, _ := snowflake.Twitter.Time(snowflake.MustParse(id))
		idtest.Equal(t, made, idtest.Now)
	}
}

func TestTwoCallsForOneTimeDifferWithoutMachineBits(t *testing.T) {
	source, o := generate.NewSource(seeded.New(1)), options.Making{Options: options.Options{Dialect: "mastodon"}, Time: &dates.Date{Time: idtest.Now}}
	first := idtest.Must(source.Many("snowflake", 1, &o, idtest.Now))
	second := idtest.Must(source.Many("snowflake", 1, &o, idtest.Now))
	idtest.Equal(t, first[0] != second[0], true)
}

func TestSourcesAndGeneratorsOfOneProcessRepeatNoSnowflake(t *testing.T) {
	for _, dialect := range snowflake.Dialects() {
		now := idtest.Now.AddDate(1, 0, 0)
		o := options.Making{Options: options.Options{Dialect: dialect.Name()}, Machine: new(0)}
		timed := o
		timed.Time = &dates.Date{Time: now}
		var made [20][]string
		var group sync.WaitGroup
		for i := range made {
			group.Go(func() {
				source := generate.NewSource(rand.Reader)
				packaged := idtest.Must(snowflake.NewGenerator(dialect, idtest.Clock(now.UnixMilli()), 0))
				made[i] = append(idtest.Must(source.Many("snowflake", 2, &o, now)),
					idtest.Must(source.Many("snowflake", 1, &timed, now))[0],
					string(idtest.Must(idtest.Must(source.Backfill("snowflake", o)).At(nil, now))),
					string(idtest.Must(idtest.Must(generate.NewGenerator("snowflake", &o, rand.Reader, nil)).NextAt(nil, 1, 1, now))),
					idtest.Must(packaged.New()).String())
			})
		}
		group.Wait()
		idtest.Equal(t, len(slices.Compact(slices.Sorted(slices.Values(slices.Concat(made[:]...))))), 120)
	}
}

func TestAShortRandomFieldNeverRepeats(t *testing.T) {
	o := options.Making{Options: options.Options{Layout: "time:48 random:8 text=hex"}}
	ids := idtest.Must(generate.NewSource(seeded.New(1)).Many("custom", 1000, &o, idtest.Now))
	idtest.Equal(t, slices.IsSorted(ids) && len(slices.Compact(ids)) == 1000, true)
	o.Time = &dates.Date{Time: idtest.Now.Add(time.Hour)}
	many := func(count int) error {
		return idtest.ErrorOf(generate.NewSource(seeded.New(1)).Many("custom", count, &o, idtest.Now))
	}
	idtest.Fails(t, many(1000), iderr.TooManyAtOneTime)
	idtest.Equal(t, iderr.From(many(257)).Args[0], any(256))
	idtest.Equal(t, many(256), nil)
	idtest.Fails(t, many(2), iderr.SequenceExhausted)
}
