package tally

import (
	"encoding/binary"
	"math/bits"

	"idloupe/internal/keysort"
)

// Drain passes on each count and label, the highest count first and then by label. It ends the tally.
func (t *Tally) Drain(take func(count uint64, label []byte)) {
	t.addWaiting()
	entries, countBits := t.slots[:0], uint64(0)
	for number, page := range t.pages {
		for at := 0; at < len(page); at += roundUp(record(page[at:]).end()) {
			entries = append(entries, uint64(number*placesInPage+at/unit))
			countBits |= record(page[at:]).count() - 1
		}
	}
	// The bytes in which no count differs need no pass.
	t.drain(entries, bits.LeadingZeros64(countBits)/8, take)
}

// drain takes places whose sort keys agree in their first depth bytes. It puts the next four bytes above
// each place and sorts those numbers, since comparing the records themselves would miss the cache at every step.
func (t *Tally) drain(entries []uint64, depth int, take func(uint64, []byte)) {
	hasMore := false
	for i := 0; i < len(entries) && len(entries) > 1; i++ {
		if i > 0 && i%batch == 0 { // The caller has fetched the first batch.
			t.fetch(entries[i:])
		}
		var four [4]byte
		place := uint32(entries[i])
		if key := t.record(place).sortKey(); depth < len(key) {
			copy(four[:], key[depth:])
			hasMore = true
		}
		entries[i] = uint64(binary.BigEndian.Uint32(four[:]))<<32 | uint64(place)
	}
	if !hasMore {
		for _, entry := range entries {
			r := t.record(uint32(entry))
			take(r.count(), r.label())
		}
		return
	}
	keysort.Sort(entries, t.slots[t.count:][:len(entries)], 32) // Half of the slots are free.
	for start, end, fetched := 0, 0, 0; start < len(entries); start = end {
		for end < len(entries) && entries[end]>>32 == entries[start]>>32 {
			end++
		}
		if fetched < end {
			fetched = start + t.fetch(entries[start:])
		}
		t.drain(entries[start:end], depth+4, take)
	}
}

// fetch brings the records of the first batch of entries into the cache, and returns how many that is.
func (t *Tally) fetch(entries []uint64) int {
	entries = entries[:min(batch, len(entries))]
	for _, entry := range entries {
		t.fetched += uint64(t.record(uint32(entry))[labelAt-1])
	}
	return len(entries)
}
