package audit

import (
	"bytes"
	"hash/maphash"
	"slices"

	"idloupe/internal/keysort"
)

// list holds every ID's value in the order of the input. It grows a page at a time, so that growing
// never needs twice the memory.
type list struct {
	pages []*page
	// size counts the bytes of the values.
	count, size int
}

const pageIDs = 1 << 14

type page struct {
	values    []byte
	ends      []uint32
	lines     []uint32
	spellings []uint8
}

func (l *list) add(value []byte, line int, spelling uint8) {
	if l.count%pageIDs == 0 {
		next := new(page)
		if l.count > 0 { // A list that has filled one page will likely fill the next.
			next.values, next.spellings = make([]byte, 0, len(l.pages[len(l.pages)-1].values)), make([]uint8, 0, pageIDs)
			next.ends, next.lines = make([]uint32, 0, pageIDs), make([]uint32, 0, pageIDs)
		}
		l.pages = append(l.pages, next)
	}
	p := l.pages[len(l.pages)-1]
	p.values, p.spellings = append(p.values, value...), append(p.spellings, spelling)
	p.ends, p.lines = append(p.ends, uint32(len(p.values))), append(p.lines, uint32(line))
	l.count, l.size = l.count+1, l.size+len(value)
}

func (l *list) value(id int) []byte {
	p, at, start := l.pages[id/pageIDs], id%pageIDs, uint32(0)
	if at > 0 {
		start = p.ends[at-1]
	}
	return p.values[start:p.ends[at]]
}

func (l *list) line(id int) int       { return int(l.pages[id/pageIDs].lines[id%pageIDs]) }
func (l *list) spelling(id int) uint8 { return l.pages[id/pageIDs].spellings[id%pageIDs] }

// entry is a key to sort by, above an ID's place in the list.
type entry uint64

// placeBits are enough for MaxIDs.
const placeBits, keyBits = 27, 64 - 27

func newEntry(key uint64, id int) entry { return entry(key<<placeBits | uint64(id)) }

func (e entry) key() uint64 { return uint64(e >> placeBits) }
func (e entry) id() int     { return int(e & (1<<placeBits - 1)) }

// sortEntries keeps the order of entries with one key. spare is as long as entries.
func sortEntries(entries, spare []entry) { keysort.Sort(entries, spare, placeBits) }

// room returns an empty slice with room for an entry for each ID, which the checks use in turn.
func (f *facts) room() []entry {
	if f.entries == nil {
		f.entries, f.spare = make([]entry, f.list.count), make([]entry, f.list.count)
	}
	return f.entries[:0]
}

// keyFunc returns the part of an ID that others may share. It may append that to dst.
type keyFunc func(dst []byte, id int) []byte

// clusters visits each set of the group's IDs that have one key, in the order of the list within it.
// A nil group is all of them. visit may reorder a set, or give its entries other keys.
func (f *facts) clusters(g *group, key keyFunc, visit func(members []entry)) {
	entries, seed := f.room(), maphash.MakeSeed()
	own, other := make([]byte, 0, 64), make([]byte, 0, 64)
	for id := range f.list.count {
		if g == nil || f.groupOf(id) == g {
			entries = append(entries, newEntry(maphash.Bytes(seed, key(own, id))>>placeBits, id))
		}
	}
	sortEntries(entries, f.spare)
	for len(entries) > 0 {
		size, end := 1, 1
		for end < len(entries) && entries[end].key() == entries[0].key() {
			end++
		}
		// Different keys may have one hash. Those that differ from the first are left for the next round.
		if end > 1 {
			first, rest := key(own, entries[0].id()), f.spare[:0]
			for _, e := range entries[1:end] {
				if bytes.Equal(first, key(other, e.id())) {
					entries[size], size = e, size+1
				} else {
					rest = append(rest, e)
				}
			}
			copy(entries[size:], rest)
		}
		visit(entries[:size])
		entries = entries[size:]
	}
}

// marks is a set of IDs.
type marks []uint64

func (f *facts) newMarks() marks { return make(marks, f.list.count/64+1) }

func (m marks) add(id int)      { m[id/64] |= 1 << (id % 64) }
func (m marks) has(id int) bool { return m[id/64]>>(id%64)&1 != 0 }

const mostExamples = 5

// tally counts IDs, and keeps the earliest few as examples.
type tally struct {
	count int
	ids   []int
}

func (t *tally) add(id int) {
	t.count++
	t.show(id)
}

// show offers an example that does not count.
func (t *tally) show(id int) {
	at := len(t.ids)
	for at > 0 && t.ids[at-1] >= id {
		at--
	}
	if at < mostExamples && (at == len(t.ids) || t.ids[at] != id) {
		t.ids = slices.Insert(t.ids, at, id)
		t.ids = t.ids[:min(len(t.ids), mostExamples)]
	}
}
