package generate

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strconv"

	"idloupe/pkg/entropy"
	"idloupe/pkg/field"
	"idloupe/pkg/format"
	"idloupe/pkg/iderr"
	"idloupe/pkg/internal/counted"
	"idloupe/pkg/internal/issued"
	"idloupe/pkg/internal/ledger"
	"idloupe/pkg/options"
)

// filler makes IDs by filling each field as its role says.
type filler struct {
	spec    *format.Spec
	options *options.Making
	state   *state
	machine uint64
	ordered bool
	// startsAtZero says that each tick's count does, and not at random.
	startsAtZero bool
	// series is set where chance alone would not keep IDs apart, and tracked selects the count that it gives.
	series  *issued.Series
	tracked field.Mask
	// reserved is how many IDs a random start must leave room for.
	reserved int
	// tail holds the latest tail of a format that counts per process.
	tail ledger.Slot
	// counting selects the bits that count up within a tick: the counter, or else all that are free.
	// random selects the free bits that are not the counter.
	// redrawn selects those of random that lie below the count, and so may change within a tick.
	counting, random, redrawn field.Mask
	redraws                   bool
	// Every value starts as blank, which holds the machine and blankTick. next is the one being made, and drawn holds its random bytes.
	blank, next, drawn []byte
	blankTick          int64
	// tick is that of next. previous is the value before it.
	tick     int64
	previous []byte
}

func makerFromFields(s *format.Spec, o *options.Making, state *state) (maker, error) {
	f := &filler{spec: s, options: o, state: state, counting: s.Bits.Free, random: s.Bits.Free.Without(s.Bits.Counter)}
	if s.Bits.Counter.Count() > 0 {
		f.counting = s.Bits.Counter
	}
	f.redrawn = f.random.Without(field.Span{Offset: 0, Bits: f.counting.End()}.Mask(s.Size))
	f.next, f.drawn = make([]byte, s.Size), make([]byte, s.Size)
	// With no random bits, order is all that keeps the IDs of one tick apart.
	f.ordered = options.Or(o.Monotonic, s.Making == format.InOrder) || f.random.Count() == 0
	// With no machine, a start at zero would give every process the same IDs.
	f.startsAtZero = f.random.Count() == 0 && s.Bits.Machine.Count() > 0
	m := maker{Append: f.appendIDs, SameLength: s.IsPadded(), InLines: !s.IsPadded(), Timed: s.HoldsTime()}
	if err := f.chooseMachine(); err != nil {
		return m, err
	}
	f.blank = s.Bits.Machine.Spread(f.machine)
	isShort := f.startsAtZero || s.Making == format.InOrder && s.Bits.Free.Count() < format.EnoughRandomBits
	f.redraws = f.redrawn.Count() > 0 || !isShort // The IDs from a seeded source depend on how many bytes are read.
	if !f.ordered && !isShort {
		if s.Making == format.PerProcess {
			f.tail = state.ledger.Slot("tail")
		}
		return m, nil
	}
	name := issued.LayoutName(s.Fields, s.Epoch, s.Tick)
	if f.ordered {
		m.Sequence = s.Family + name + "/" + strconv.FormatUint(f.machine, 36)
	}
	if !isShort || !state.Issuing {
		return m, nil
	}
	m.Reserve = f.reserve
	return m, f.openSeries(name)
}

// The option machine is a JavaScript number, which is exact to this many bits.
const widestMachine = 53

// chooseMachine takes the caller's number, or else a random one, which is drawn once.
func (f *filler) chooseMachine() error {
	width := f.spec.Bits.Machine.Count()
	greatest := 1<<min(width, widestMachine) - 1
	if given := f.options.Machine; given != nil {
		if f.machine = uint64(*given); *given < 0 || *given > greatest {
			return iderr.IntegerRange.New("machine", 0, greatest)
		}
		return nil
	}
	if f.spec.Making != format.InOrder && width == 0 {
		return nil
	}
	name, size := "narrow machine", 2
	if width > 16 {
		name, size = "wide machine", 8
	}
	drawn := f.state.ledger.Slot(name)
	if len(drawn.Get()) == 0 {
		number := make([]byte, 8)
		if err := entropy.Read(f.state.Random, number[8-size:]); err != nil {
			return err
		}
		drawn.Set(number)
	}
	f.machine = (binary.BigEndian.Uint64(drawn.Get()) + f.state.MachineTurn) & (1<<width - 1)
	return nil
}

func (f *filler) appendIDs(dst []byte, count int, at moment, last *latest) ([]byte, error) {
	tick, err := f.spec.TickOf(at.Time)
	if f.previous = append(f.previous[:0], *last...); len(*last) > 0 {
		f.tick = int64(f.spec.Bits.Time.Get(*last))
	}
	// An earlier time that was given is raised only if the caller asked for order.
	raises := !at.Exact || options.Or(f.options.Monotonic, false)
	for i := 0; i < count && err == nil; i++ {
		if i > 0 && !f.spec.IsPadded() {
			dst = append(dst, '\n')
		}
		if f.ordered && len(f.previous) > 0 && (tick == f.tick || tick < f.tick && raises) {
			err = f.after(at)
		} else {
			err = f.first(tick)
		}
		if err == nil && f.series != nil {
			err = f.claim(at)
		}
		if f.ordered {
			f.previous = append(f.previous[:0], f.next...)
		}
		if err == nil {
			dst, err = format.ID{Format: f.spec, Value: f.next}.Encode(dst, f.options.Style)
		}
	}
	if err == nil {
		*last = append((*last)[:0], f.next...)
	}
	return dst, err
}

func isNotZero(b byte) bool { return b != 0 }

// A count of up to this many bits starts in its lower half, to leave room for the rest of its tick.
const shortCount = 32

// first makes a value that follows no other in its tick.
func (f *filler) first(tick int64) error {
	if f.startsAtZero {
		return f.draw(tick, f.random)
	}
	err := f.draw(tick, f.spec.Bits.Free)
	if !f.ordered && f.series == nil {
		return err
	}
	if top := slices.IndexFunc(f.counting, isNotZero); top >= 0 && f.counting.Count() <= shortCount {
		f.next[top] &^= 0x80 >> bits.LeadingZeros8(f.counting[top])
	}
	return err
}

// after makes the value that follows previous, in its tick if there is room.
func (f *filler) after(at moment) error {
	if f.redraws {
		if err := f.draw(f.tick, f.random); err != nil {
			return err
		}
		f.redrawn.Copy(f.previous, f.drawn)
	}
	if copy(f.next, f.previous); field.Increment(f.next, f.counting) {
		return nil
	}
	return f.moveOn(f.tick+1, at)
}

// moveOn starts a later tick, because the count of this one has run out. An exact time keeps its millisecond.
func (f *filler) moveOn(tick int64, at moment) error {
	s := f.spec
	msOf := func(tick int64) int64 { return s.StartOf(tick).UnixMilli() }
	if s.Making != format.InOrder || tick > s.Bits.LastTick || at.Exact && msOf(tick) > max(at.Time.UnixMilli(), msOf(f.tick)) {
		return iderr.SequenceExhausted.New(s.Title)
	}
	return f.first(tick)
}

// draw makes a value with the tick, the machine, and the selected bits at random.
func (f *filler) draw(tick int64, selected field.Mask) (err error) {
	s := f.spec
	if tick != f.blankTick {
		s.Bits.Time.Put(f.blank, uint64(tick))
		f.blankTick = tick
	}
	copy(f.next, f.blank)
	f.tick = tick
	switch start := slices.IndexFunc(selected, isNotZero); {
	case start < 0:
	case f.tail.Exists():
		tail := f.drawn[s.Size-counted.TailSize:]
		if err = counted.Next(tail, f.tail.Get(), f.state.Random); err == nil {
			f.tail.Set(tail)
		}
	default: // Never under eight bytes: the IDs from a seeded source depend on how many are read.
		err = entropy.Read(f.state.Random, f.drawn[max(0, min(start, s.Size-8)):])
	}
	selected.Copy(f.next, f.drawn)
	return err
}
