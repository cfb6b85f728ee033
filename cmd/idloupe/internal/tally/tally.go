// Package tally counts millions of keys, and lists them the most frequent first.
//
// A map of strings takes five times as long, because the collector reads every pointer in it again and again.
package tally

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/maphash"
	"math"
	"math/bits"
)

// Tally holds its records in pages of bytes, and finds them through a hash table.
type Tally struct {
	pages [][]byte
	// A slot is a key's hash above its record's place, or 0. The hash's top bits say where to look first.
	slots []uint64
	count int
	seed  maphash.Seed
}

// A place is 32 bits: the number of a page, and an offset in it in units of 8 bytes.
const (
	pageBytes, unit = 1 << 20, 8
	placesInPage    = pageBytes / unit
	mostPages       = 1 << 32 / placesInPage
)

// ErrFull is the error for a key that there is no more room for.
var ErrFull = errors.New("at most 32 GiB of different IDs can be counted")

// New returns an empty tally.
func New() *Tally {
	// The first unit stays empty, so that no place is 0.
	return &Tally{pages: [][]byte{make([]byte, unit, pageBytes)}, slots: make([]uint64, 1<<10), seed: maphash.MakeSeed()}
}

// record is the lengths of a label and a key, a count, the label and the key. The count is stored as
// its complement, highest byte first, so that the count and label together are the bytes to sort by.
type record []byte

const countAt, labelAt = 8, 16

func (r record) labelEnd() int   { return labelAt + int(binary.BigEndian.Uint32(r)) }
func (r record) end() int        { return r.labelEnd() + int(binary.BigEndian.Uint32(r[4:])) }
func (r record) key() []byte     { return r[r.labelEnd():r.end()] }
func (r record) label() []byte   { return r[labelAt:r.labelEnd()] }
func (r record) sortKey() []byte { return r[countAt:r.labelEnd()] }
func (r record) count() uint64   { return ^binary.BigEndian.Uint64(r[countAt:]) }
func (r record) countOne()       { binary.BigEndian.PutUint64(r[countAt:], ^(r.count() + 1)) }

func (t *Tally) record(place uint32) record {
	return t.pages[place/placesInPage][place%placesInPage*unit:]
}

// Add counts a key once more. The first label that it is given stays.
func (t *Tally) Add(key []byte, label string) error {
	hash := maphash.Bytes(t.seed, key) >> 32
	at := t.firstSlot(hash)
	for ; t.slots[at] != 0; at = t.nextSlot(at) {
		if slot := t.slots[at]; slot>>32 == hash && bytes.Equal(t.record(uint32(slot)).key(), key) {
			t.record(uint32(slot)).countOne()
			return nil
		}
	}
	place, err := t.store(key, label)
	if err != nil {
		return err
	}
	t.slots[at] = hash<<32 | uint64(place)
	if t.count++; 2*t.count > len(t.slots) {
		t.grow()
	}
	return nil
}

func (t *Tally) firstSlot(hash uint64) int { return int(hash >> (33 - bits.Len(uint(len(t.slots))))) }
func (t *Tally) nextSlot(at int) int       { return (at + 1) & (len(t.slots) - 1) }

func (t *Tally) store(key []byte, label string) (place uint32, _ error) {
	size := roundUp(labelAt + len(label) + len(key))
	if len(t.pages[len(t.pages)-1])+size > pageBytes {
		if len(t.pages) == mostPages {
			return 0, ErrFull
		}
		t.pages = append(t.pages, make([]byte, 0, max(size, pageBytes)))
	}
	last := len(t.pages) - 1
	page := t.pages[last]
	r := binary.BigEndian.AppendUint32(page[len(page):], uint32(len(label)))
	r = binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint32(r, uint32(len(key))), math.MaxUint64-1)
	_ = append(append(r, label...), key...) // The page has room, so this writes into it.
	t.pages[last] = page[:len(page)+size]
	return uint32(last*placesInPage + len(page)/unit), nil
}

func roundUp(size int) int { return (size + unit - 1) / unit * unit }

func (t *Tally) grow() {
	old := t.slots
	t.slots = make([]uint64, 2*len(old))
	for _, slot := range old {
		if slot == 0 {
			continue
		}
		at := t.firstSlot(slot >> 32)
		for t.slots[at] != 0 {
			at = t.nextSlot(at)
		}
		t.slots[at] = slot
	}
}
