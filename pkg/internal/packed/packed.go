// Package packed holds a map for millions of small values. Beside a Go map it takes about half the memory,
// is several times as fast in WebAssembly, and gives the collector almost nothing to read.
package packed

import (
	"encoding/binary"
	"hash/maphash"
)

// A slot is zero, or holds the number of a record, counted from 1, under a few bits of its key's hash.
// Those spare most look-ups from reading the records of other keys.
const (
	numberBits = 25
	// MaxLen is the most keys that a Map can hold. Its callers have lower limits of their own.
	MaxLen = 1<<numberBits - 1

	keySize        = 8
	recordsPerPage = 1 << 14
)

// Map has keys of 64 bits, and values that are all one size. Each key takes 13 to 19 bytes beside its value.
type Map struct {
	// pages hold the records, each a key and then its value. A full page is never copied.
	pages      [][]byte
	recordSize int
	count      int
	slots      []uint32
	seed       uint64
}

// New returns an empty map for values of that many bytes, at least one.
func New(valueSize int) *Map {
	return &Map{recordSize: keySize + valueSize, slots: make([]uint32, 16), seed: maphash.String(maphash.MakeSeed(), "seed")}
}

// Len returns the number of keys.
func (m *Map) Len() int { return m.count }

// Get returns the key's value, or nil. The caller may change it until the next Add.
func (m *Map) Get(key uint64) []byte {
	at, mark := m.place(key)
	for ; m.slots[at] != 0; at = (at + 1) & (len(m.slots) - 1) {
		if slot := m.slots[at]; slot&^MaxLen == mark {
			if record := m.record(slot & MaxLen); binary.LittleEndian.Uint64(record) == key {
				return record[keySize:]
			}
		}
	}
	return nil
}

// Add copies in the value of a key that the map lacks.
func (m *Map) Add(key uint64, value []byte) {
	if m.count == 0 {
		m.pages = [][]byte{nil} // The first page grows as it fills, since most maps stay small.
	} else if m.count%recordsPerPage == 0 {
		m.pages = append(m.pages, make([]byte, 0, recordsPerPage*m.recordSize))
	}
	page := &m.pages[len(m.pages)-1]
	*page = append(binary.LittleEndian.AppendUint64(*page, key), value...)
	if m.count++; 4*m.count <= 3*len(m.slots) {
		m.index(key, uint32(m.count))
		return
	}
	m.slots = make([]uint32, 2*len(m.slots))
	for number := uint32(1); int(number) <= m.count; number++ {
		m.index(binary.LittleEndian.Uint64(m.record(number)), number)
	}
}

func (m *Map) record(number uint32) []byte {
	start := int((number-1)%recordsPerPage) * m.recordSize
	return m.pages[(number-1)/recordsPerPage][start : start+m.recordSize]
}

func (m *Map) index(key uint64, number uint32) {
	at, mark := m.place(key)
	for m.slots[at] != 0 {
		at = (at + 1) & (len(m.slots) - 1)
	}
	m.slots[at] = mark | number
}

// place returns the first slot to try, and the bits of hash to keep in it. Keys such as times follow
// patterns, so they are mixed first.
func (m *Map) place(key uint64) (at int, mark uint32) {
	const odd = 0x9e3779b97f4a7c15
	hash := (key ^ m.seed) * odd
	hash = (hash ^ hash>>32) * odd
	return int(hash>>32) & (len(m.slots) - 1), uint32(hash) &^ MaxLen
}
