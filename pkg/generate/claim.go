package generate

import (
	"sort"
	"time"

	"idloupe/pkg/iderr"
	"idloupe/pkg/internal/issued"
)

func (f *filler) openSeries(layoutName string) (err error) {
	f.tracked = f.counting.Spread(1<<issued.MaxCountBits - 1)
	f.series, err = issued.Open(layoutName, f.machine, f.spec.Tick, f.tracked.Count())
	return err
}

// claim raises the value being made to one that the process has not given out, and marks that as given.
func (f *filler) claim(at moment) error {
	for {
		drawn := f.tracked.Gather(f.next)
		wanted := drawn
		if f.reserved > 0 {
			size := uint64(1) << f.tracked.Count()
			wanted, f.reserved = min(drawn, size-min(size, uint64(f.reserved))), 0
		}
		count, nextTick := f.series.Take(f.tick, wanted)
		if nextTick == f.tick {
			if count != drawn {
				f.tracked.Copy(f.next, f.tracked.Spread(count))
			}
			return nil
		}
		if err := f.moveOn(nextTick, at); err != nil {
			return err
		}
	}
}

func (f *filler) reserve(count int, t time.Time) error {
	tick, err := f.spec.TickOf(t)
	if err != nil {
		return err
	}
	endOfMillisecond := time.UnixMilli(t.UnixMilli() + 1).Add(-1)
	lastTick, _ := f.spec.TickOf(endOfMillisecond) // Past the format's end, Append has the last word.
	if err := checkRoom(f.series, f.spec.Title, count, tick, max(tick, lastTick)); err != nil {
		return err
	}
	f.reserved = count
	return nil
}

// checkRoom refuses a batch that does not fit between two ticks, and says how many would.
func checkRoom(series *issued.Series, title string, count int, tick, lastTick int64) error {
	if series.HasRoom(count, tick, lastTick) {
		return nil
	}
	room := sort.Search(count, func(n int) bool { return !series.HasRoom(n+1, tick, lastTick) })
	if room == 0 {
		return iderr.SequenceExhausted.New(title)
	}
	return iderr.TooManyAtOneTime.New(room, "count")
}
