package generate

import (
	"encoding/binary"
	"io"

	"idloupe/pkg/format"
	"idloupe/pkg/iderr"
	"idloupe/pkg/internal/ledger"
	"idloupe/pkg/options"
	"idloupe/pkg/seeded"
)

// What the makers of ULIDs and UUIDs share: they take a seed, or the caller's own random bytes.

func isRepeatable(o *options.Making) bool { return o.Seed != nil || o.Random != nil }

// randomBytes is how many bytes the option random has: those of a ULID's random field, or a whole UUID.
func randomBytes(s *format.Spec) int {
	if s.Fields == nil {
		return s.Size
	}
	return s.Fields[len(s.Fields)-1].Bits / 8
}

// randomSource returns where the random bits come from: a seed, the caller's own bytes, or the state.
func randomSource(s *format.Spec, o *options.Making, state *state, timed bool) (io.Reader, error) {
	given := randomBytes(s)
	switch {
	case o.Seed != nil && o.Random != nil:
		return nil, iderr.OptionsConflict.New("seed", "random")
	case o.Seed != nil && state.Own:
		return &walk{*o.Seed, state.ledger.Slot("seed")}, nil
	case o.Seed != nil && timed && o.Time == nil:
		return nil, iderr.OptionMissing.New("seed", "time")
	case o.Seed != nil:
		return seeded.New(*o.Seed), nil
	case o.Random == nil:
		return state.Random, nil
	case len(o.Random) != given:
		return nil, iderr.RandomLength.New(len(o.Random), s.Title, given)
	}
	return givenBytes(append(make([]byte, 16-given, 16), o.Random...)), nil
}

// givenBytes yields the caller's own bytes for every ID that is drawn.
type givenBytes []byte

func (g givenBytes) Read(p []byte) (int, error) { return copy(p, g), nil }

// walk yields a seed's bytes, and keeps its place among them in a ledger.
type walk struct {
	seed  uint64
	place ledger.Slot
}

func (w *walk) Read(p []byte) (int, error) {
	state := seeded.New(w.seed).State()
	for i, saved := 0, w.place.Get(); 8*i < len(saved); i++ {
		state[i] = binary.BigEndian.Uint64(saved[8*i:])
	}
	source := seeded.FromState(state)
	n, err := source.Read(p)
	saved := make([]byte, 0, ledger.MaxValue)
	for _, word := range source.State() {
		saved = binary.BigEndian.AppendUint64(saved, word)
	}
	w.place.Set(saved)
	return n, err
}

// withOrder sets how the IDs of a maker relate to each other.
func withOrder(m maker, o *options.Making, state *state, monotonic bool, sequence string) maker {
	if monotonic && (state.Own || !isRepeatable(o)) {
		m.Sequence = sequence
	}
	if !monotonic && o.Random != nil {
		m.FixedBy = "random"
	}
	return m
}

// last128 returns the latest 16-byte value, or nil before the first.
func last128(last *latest) *[16]byte {
	if len(*last) == 0 {
		return nil
	}
	return (*[16]byte)(*last)
}
