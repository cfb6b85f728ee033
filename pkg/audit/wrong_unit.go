package audit

import (
	"time"

	"idloupe/pkg/dates"
	"idloupe/pkg/format"
	"idloupe/pkg/formats"
	"idloupe/pkg/internal/census"
	"idloupe/pkg/note"
)

// wrongUnit finds seconds where the format has milliseconds.
var wrongUnit = check{"wrong_unit", Fault, note.WrongUnitAdvice, func(f *facts, out *verdict) {
	for _, g := range f.groups {
		var early tally
		for id := 0; id < f.list.count && g.time.Count() > 0; id++ {
			if f.groupOf(id) != g {
				continue
			}
			if ms, timed := f.timeOf(id); timed && countsSeconds(g.Format, ms, f.now) {
				early.add(id)
			}
		}
		// A service's first IDs are that small too, but they are never most of a list.
		if early.count > 0 && (g.Format.Epoch == 0 && !g.isInteger() || early.count > 2 && census.IsMost(early.count, g.Count)) {
			f.inSeconds = g
			ms, _ := f.timeOf(early.ids[0])
			out.found(&early, note.WrongUnitSeen, dates.ISO(time.UnixMilli(ms)), dates.ISO(asSeconds(g.Format, ms, f.now)))
			return
		}
	}
}}

// isInSeconds reports whether this finding explains an ID's odd time.
func (f *facts) isInSeconds(id int) bool {
	ms, _ := f.timeOf(id)
	return f.groupOf(id) == f.inSeconds && countsSeconds(f.inSeconds.Format, ms, f.now)
}

const (
	dayMs    = 24 * 60 * 60 * 1000
	year2000 = 946_684_800_000
)

// asSeconds returns the time that was meant, if the format's count of milliseconds is one of seconds:
// from its own epoch, or else from 1970.
func asSeconds(spec *format.Spec, ms int64, now time.Time) time.Time {
	if meant := time.Unix(ms-spec.Epoch, 0); spec.Epoch == 0 || format.InWindow(meant, now) {
		return meant
	}
	return time.Unix(spec.Epoch/1000+ms-spec.Epoch, 0)
}

func countsSeconds(spec *format.Spec, ms int64, now time.Time) bool {
	const longestCount, shortestCount = 1 << 32, 30 * dayMs / 1000
	count := ms - spec.Epoch
	hasMilliseconds := spec.Tick == time.Millisecond || formats.HoldsUUID(spec)
	return count > shortestCount && count < longestCount && hasMilliseconds && format.InWindow(asSeconds(spec, ms, now), now)
}
