// Package generate makes IDs of any format by name, and keeps monotonic order between calls.
// No ID repeats within a process, whichever sources and generators make them.
package generate

import (
	"bytes"
	"io"
	"iter"
	"slices"
	"time"

	"idloupe/pkg/format"
	"idloupe/pkg/formats"
	"idloupe/pkg/iderr"
	"idloupe/pkg/internal/ledger"
	"idloupe/pkg/options"
	"idloupe/pkg/seeded"
)

// The most IDs in one batch, and the most text that they may come to.
const (
	MaxCount = 1_000_000
	MaxBytes = 256 << 20
)

// Source holds the randomness and the order that its batches share. It is not safe for concurrent
// use; each format's own Generator is.
type Source struct {
	state state
	// backfills counts those that were started.
	backfills uint64
}

// NewSource returns a source that draws from random.
func NewSource(random io.Reader) *Source {
	return &Source{state: state{Random: random, Issuing: true}}
}

// Saved returns all that the source remembers: its orders, machine numbers and counters. The bytes are
// the source's own, and change as it works.
func (s *Source) Saved() []byte { return s.state.ledger.Bytes() }

// Resume goes on from what Saved returned: for this source, or, if this one is new, for another.
func (s *Source) Resume(saved []byte) { s.state.ledger.Load(saved) }

// Forget starts every order afresh, so that the next IDs hold the clock's time even if it has gone back.
// They still repeat no earlier ID.
func (s *Source) Forget() { s.state.ledger.Clear() }

// Batch is a request for IDs, which can be worked through a block at a time.
type Batch struct {
	// Format is the format as it was named, before any dialect.
	Format *format.Spec
	// SameLength says that every ID is ASCII and as long as the others, and Timed that they hold a time.
	SameLength, Timed bool
	// InLines says that the IDs are ASCII of any length, so Next puts a line feed between them.
	InLines bool
	// Counted says that a tick holds few IDs, so that each one uses a part of it up.
	Counted bool

	maker   maker
	options *options.Making
	// onSpareMachine says that the source's own machine number had no room.
	onSpareMachine bool
	// last keeps the order within the batch, and shared, if it exists, across batches.
	last   latest
	shared ledger.Slot
}

// A source that was given no machine number may use this many, from the one that it drew.
const machineTurns = 64

// Start checks a request for count IDs.
func (s *Source) Start(name string, count int, o *options.Making) (Batch, error) {
	o = options.OrDefaults(o)
	for turn := uint64(0); ; turn++ {
		batch, err := s.start(name, count, o, turn)
		if err != nil || o.Time == nil || !batch.Counted {
			return batch, err
		}
		// Where earlier calls have used this time up, another machine number still has room.
		if err = batch.maker.Reserve(count, o.Time.Time); err == nil || o.Machine != nil || turn == machineTurns-1 {
			return batch, err
		}
	}
}

func (s *Source) start(name string, count int, o *options.Making, machineTurn uint64) (Batch, error) {
	spec, err := formats.Named(name, &o.Options)
	switch {
	case err != nil:
		return Batch{}, err
	case spec.Making == format.ReadOnly:
		return Batch{}, iderr.ReadOnly.New(spec.Title)
	}
	if err := checkOptions(spec, o); err != nil {
		return Batch{}, err
	}
	s.state.MachineTurn = machineTurn
	m, err := newMaker(spec, o, &s.state)
	if err != nil {
		return Batch{}, err
	}
	if count > 1 && m.FixedBy != "" {
		return Batch{}, iderr.RepeatedBatch.New(m.FixedBy)
	}
	batch := Batch{Format: spec, SameLength: m.SameLength, InLines: m.InLines, Timed: m.Timed, Counted: m.Reserve != nil, maker: m, options: o}
	batch.onSpareMachine = machineTurn > 0
	switch {
	case m.Sequence == "":
	case o.Time == nil || s.state.Own && options.Or(o.Monotonic, false):
		batch.shared = s.state.ledger.Slot(m.Sequence)
	case s.state.Own: // Given times must not move the order of the clock.
		batch.shared = s.state.ledger.Slot("given times")
	}
	return batch, batch.CheckCount(count)
}

func checkOptions(spec *format.Spec, o *options.Making) error {
	takes := spec.Takes.Making
	if o.Time != nil { // They have served to read it.
		takes |= options.Dates
	}
	return options.Only(o, takes, spec.Title)
}

// CheckCount refuses to make that many IDs in one call, if it is past a limit.
func (b *Batch) CheckCount(count int) error {
	switch {
	case count > MaxCount:
		return iderr.TooManyIDs.New(MaxCount)
	case count < 0:
		return iderr.IntegerRange.New("count", 0, MaxCount)
	case count*b.maker.Longest > MaxBytes:
		return iderr.TooManyIDs.New(MaxBytes / b.maker.Longest)
	}
	return nil
}

// Ordered reports whether the batch is part of an order that other batches continue.
func (b *Batch) Ordered() bool { return b.shared.Exists() }

// idsPerBlock share one reading of the clock. More would save no time.
const idsPerBlock = 256

// BlockSize returns how many of the IDs that are left to ask Next for, so that its text can be cut apart.
func (b *Batch) BlockSize(left int) int {
	if b.SameLength || b.InLines {
		return min(left, idsPerBlock)
	}
	return min(left, 1)
}

// Next appends the next count IDs, at least one. now is their time unless the options give one.
func (b *Batch) Next(dst []byte, count int, now time.Time) ([]byte, error) {
	at := moment{Time: now}
	if given := b.options.Time; given != nil {
		at = moment{Time: given.Time, Exact: true}
	}
	if !b.Ordered() {
		return b.maker.Append(dst, count, at, &b.last)
	}
	b.last = append(b.last[:0], b.shared.Get()...)
	dst, err := b.maker.Append(dst, count, at, &b.last)
	b.shared.Set(b.last)
	return dst, err
}

// Restart turns a batch that was given a time into a request for one ID at the time t, and changes its
// options to match. It is false if only Start can find room there.
func (b *Batch) Restart(t time.Time) bool {
	b.options.Time.Time, b.last = t, b.last[:0]
	return !b.Counted || !b.onSpareMachine && b.maker.Reserve(1, t) == nil
}

// Reseed makes a batch that was given a seed start the list of another, and changes its options to match.
func (b *Batch) Reseed(seed uint64) {
	if list, isSeeded := b.maker.Random.(*seeded.Source); isSeeded {
		*list, *b.options.Seed, b.last = *seeded.New(seed), seed, b.last[:0]
	}
}

// TimeAhead returns the time in the latest ID, and whether full ticks have pushed it over a second past now.
func (b *Batch) TimeAhead(now time.Time) (made time.Time, isAhead bool) {
	spec, err := b.Format.DefaultVariant(&b.options.Options)
	if err != nil || len(b.last) == 0 || b.options.Time != nil {
		return made, false
	}
	made, _ = format.ID{Format: spec, Value: b.last}.Time()
	return made, made.Sub(now) > time.Second
}

// ContinueAfter makes the order go on from the ID in text, such as the last one that was stored.
func (b *Batch) ContinueAfter(text string) error {
	value, err := b.Format.Decode(nil, text)
	if err == nil && b.Ordered() {
		b.shared.Set(value)
	}
	return err
}

// IDs yields count IDs, however many that is. Each is good until the next.
func (b *Batch) IDs(count int, clock func() time.Time) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		var block []byte
		var err error
		if b.Counted && b.options.Time != nil {
			err = b.maker.Reserve(count, b.options.Time.Time)
		}
		for left := count; left > 0 && err == nil; {
			size := b.BlockSize(left)
			if block, err = b.Next(block[:0], size, clock()); err != nil {
				break
			}
			ids := slices.Chunk(block, len(block)/size)
			if b.InLines {
				ids = bytes.SplitSeq(block, []byte{'\n'})
			}
			for id := range ids {
				if !yield(id, nil) {
					return
				}
			}
			left -= size
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

// Many returns count IDs as strings.
func (s *Source) Many(name string, count int, o *options.Making, now time.Time) ([]string, error) {
	batch, err := s.Start(name, count, o)
	if err != nil {
		return nil, err
	}
	ids := make([]string, 0, count)
	for id, err := range batch.IDs(count, func() time.Time { return now }) {
		if err != nil {
			return nil, err
		}
		ids = append(ids, string(id))
	}
	return ids, nil
}
