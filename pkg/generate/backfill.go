package generate

import (
	"math/bits"
	"slices"
	"time"

	"idloupe/pkg/dates"
	"idloupe/pkg/field"
	"idloupe/pkg/format"
	"idloupe/pkg/formats"
	"idloupe/pkg/iderr"
	"idloupe/pkg/internal/packed"
	"idloupe/pkg/options"
)

// MaxDates is the most different times that a Backfill keeps an order for. Each takes about 35 bytes.
const MaxDates = 10_000_000

// Backfill makes IDs for past times, in any order of times. IDs for one tick rise in the order that
// they were asked for, however far apart the requests were.
type Backfill struct {
	batch Batch
	// spec is the variant of the format that the options ask for.
	spec *format.Spec
	// step is the span of time whose IDs share one order.
	step time.Duration
	// fractionBits lists the bits that hold how far into its tick a time is, if SortWithinTicks was called.
	fractionBits []int
	// lasts holds the latest ID of each step.
	lasts *packed.Map
	last  latest
}

// Backfill checks that the format sorts by time. UUIDs are v7 unless the options say 6.
func (s *Source) Backfill(name string, o options.Making) (*Backfill, error) {
	spec, err := sortableToMake(name, &o)
	if err != nil {
		return nil, err
	}
	o.Monotonic = new(true)
	b := &Backfill{lasts: packed.New(spec.Size)}
	// With no machine given, each backfill has its own, so that running a table again finds its times unused.
	if b.batch, err = s.start(name, MaxCount, &o, s.backfills%machineTurns); err != nil {
		return nil, err
	}
	s.backfills++
	b.spec, err = spec.DefaultVariant(&o.Options)
	if b.step = b.spec.Tick; formats.HoldsUUID(b.spec) && o.Version != 6 {
		b.step = time.Millisecond
	}
	return b, err
}

// sortableToMake checks the options of a job that gives each ID its own time, and completes them.
func sortableToMake(name string, o *options.Making) (*format.Spec, error) {
	spec, err := formats.Sortable(name, &o.Options)
	if err != nil {
		return nil, err
	}
	if spec.Making == format.ReadOnly {
		return nil, iderr.ReadOnly.New(spec.Title)
	}
	if spec.Takes.Making&options.Version != 0 && o.Version == 0 {
		o.Version = 7
	}
	err = options.Only(o, spec.Takes.Making&^(options.Time|options.Monotonic|options.Seed|options.Random), spec.Title)
	o.Time = &dates.Date{}
	return spec, err
}

// SortWithinTicks makes the IDs of one tick sort as their times do, to the microsecond, by giving the
// top random bits to the time. That is method 3 of RFC 9562. It reports false for a format that has
// too few to spare.
func (b *Backfill) SortWithinTicks() bool {
	const leastFreeBits, leastCounterBits = 64, 24
	if b.step < time.Millisecond {
		return true
	}
	lowest, highest, _ := b.spec.Bounds(time.UnixMilli(b.spec.Epoch), b.batch.options.Version) // The epoch is in range.
	var free []int
	for bit := range 8 * len(lowest) {
		if (lowest[bit/8]^highest[bit/8])&(0x80>>(bit%8)) != 0 {
			free = append(free, bit)
		}
	}
	hasShortCounter := slices.ContainsFunc(b.spec.Fields, func(f field.Spec) bool {
		return f.Role == field.Counter && f.Bits < leastCounterBits
	})
	if len(free) < leastFreeBits || hasShortCounter || b.spec.Takes.Making&options.Machine != 0 {
		return false
	}
	width := 12
	if b.step > time.Millisecond {
		width = 20
	}
	b.fractionBits = free[:width+1] // The last stays zero, so that counting up cannot carry into the time.
	return true
}

// At appends an ID for time t.
func (b *Backfill) At(dst []byte, t time.Time) ([]byte, error) {
	key, fraction := b.place(t)
	kept := b.lasts.Get(uint64(key))
	if b.last = append(b.last[:0], kept...); kept == nil && b.lasts.Len() >= MaxDates {
		return dst, iderr.TooManyDates.New(MaxDates)
	}
	text, err := b.batch.maker.Append(dst, 1, moment{Time: t, Exact: true}, &b.last)
	if err != nil {
		return dst, err
	}
	if kept != nil {
		copy(kept, b.last)
		return text, nil
	}
	if b.fractionBits != nil {
		b.stamp(fraction)
		text, err = format.ID{Format: b.spec, Value: b.last}.Encode(dst, b.batch.options.Style)
	}
	b.lasts.Add(uint64(key), b.last)
	return text, err
}

// stamp writes the fraction of a tick into the last value, and a zero bit after it.
func (b *Backfill) stamp(fraction int64) {
	rest := fraction << 1
	for _, bit := range slices.Backward(b.fractionBits) {
		shift := 7 - bit%8
		b.last[bit/8] = b.last[bit/8]&^(1<<shift) | byte(rest&1)<<shift
		rest >>= 1
	}
}

// place returns the key of the order that t belongs to, and how far into its step t is.
func (b *Backfill) place(t time.Time) (key, fraction int64) {
	if b.step < time.Microsecond {
		return t.Unix()*int64(time.Second/b.step) + int64(t.Nanosecond())/int64(b.step), 0
	}
	micros, step := t.UnixMicro()-b.spec.Epoch*1000, b.step.Microseconds()
	if b.fractionBits == nil || micros < 0 {
		return micros / step, 0
	}
	width := len(b.fractionBits) - 1
	high, low := bits.Mul64(uint64(micros%step*1000)+uint64(t.Nanosecond()%1000), 1<<width)
	share, _ := bits.Div64(high, low, uint64(b.step))
	return micros/step<<width | int64(share), int64(share)
}
