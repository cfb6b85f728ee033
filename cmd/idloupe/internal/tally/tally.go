// Package tally counts millions of keys, and lists them the most frequent first.
//
// A map of strings takes several times as long, because the collector reads every pointer in it again and again.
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
	// waiting holds the records of a batch of keys that are not yet counted, and hashes their hashes.
	waiting []byte
	hashes  []uint64
	// fetched is the sum of what was read only to bring it into the cache, so that the compiler keeps those reads.
	fetched uint64
}

// Nearly all the time would go on waiting for memory. In a short loop over a batch, those waits overlap.
const batch = 128

// A place is 32 bits: the number of a page, and an offset in it in units of 8 bytes.
const (
	pageBytes, unit = 8 << 20, 8
	placesInPage    = pageBytes / unit
	// Half of what a place can name, which leaves room for the keys that come before a caller asks for Err.
	mostPages = 1 << 31 / placesInPage
)

// New returns an empty tally.
func New() *Tally {
	// The first page stays empty, so that no place is 0.
	return &Tally{pages: [][]byte{nil}, slots: make([]uint64, 1<<10), seed: maphash.MakeSeed()}
}

// record is the lengths of a label and a key, a count, the label and the key. The count is stored
// negated, highest byte first, so that the count and label together are the bytes to sort by.
type record []byte

const countAt, labelAt = 8, 16

func (r record) labelEnd() int   { return labelAt + int(binary.BigEndian.Uint32(r)) }
func (r record) end() int        { return r.labelEnd() + int(binary.BigEndian.Uint32(r[4:])) }
func (r record) key() []byte     { return r[r.labelEnd():r.end()] }
func (r record) label() []byte   { return r[labelAt:r.labelEnd()] }
func (r record) sortKey() []byte { return r[countAt:r.labelEnd()] }
func (r record) count() uint64   { return -binary.BigEndian.Uint64(r[countAt:]) }
func (r record) countOne()       { binary.BigEndian.PutUint64(r[countAt:], -(r.count() + 1)) }

func (t *Tally) record(place uint32) record {
	return t.pages[place/placesInPage][place%placesInPage*unit:]
}

// Add counts a key once more. The first label that it is given stays.
func (t *Tally) Add(key []byte, label string) {
	r := binary.BigEndian.AppendUint32(t.waiting, uint32(len(label)))
	r = binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint32(r, uint32(len(key))), math.MaxUint64) // A count of 1.
	t.waiting = append(append(r, label...), key...)
	if t.hashes = append(t.hashes, maphash.Bytes(t.seed, key)>>32); len(t.hashes) == batch {
		t.addWaiting()
	}
}

// Err returns an error once there is no room for more keys.
func (t *Tally) Err() error {
	if len(t.pages) > mostPages {
		return errors.New("at most 16 GiB of different IDs can be counted")
	}
	return nil
}

func (t *Tally) addWaiting() {
	for _, hash := range t.hashes {
		t.fetched += t.slots[t.firstSlot(hash)]
	}
	rest := record(t.waiting)
	for _, hash := range t.hashes {
		t.add(rest[:rest.end()], hash)
		rest = rest[rest.end():]
	}
	t.waiting, t.hashes = t.waiting[:0], t.hashes[:0]
}

func (t *Tally) add(r record, hash uint64) {
	at := t.firstSlot(hash)
	for ; t.slots[at] != 0; at = t.nextSlot(at) {
		if slot := t.slots[at]; slot>>32 == hash && bytes.Equal(t.record(uint32(slot)).key(), r.key()) {
			t.record(uint32(slot)).countOne()
			return
		}
	}
	t.slots[at] = hash<<32 | uint64(t.store(r))
	if t.count++; 2*t.count > len(t.slots) {
		t.grow()
	}
}

func (t *Tally) firstSlot(hash uint64) int { return int(hash >> (33 - bits.Len(uint(len(t.slots))))) }
func (t *Tally) nextSlot(at int) int       { return (at + 1) & (len(t.slots) - 1) }

func (t *Tally) store(r record) (place uint32) {
	size := roundUp(len(r))
	if page := t.pages[len(t.pages)-1]; len(page)+size > cap(page) {
		t.pages = append(t.pages, makeLarge[byte](max(size, pageBytes))[:0])
	}
	last := len(t.pages) - 1
	page := t.pages[last]
	t.pages[last] = append(page, r...)[:len(page)+size]
	return uint32(last*placesInPage + len(page)/unit)
}

func roundUp(size int) int { return (size + unit - 1) / unit * unit }

func (t *Tally) grow() {
	old := t.slots
	t.slots = makeLarge[uint64](2 * len(old))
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
