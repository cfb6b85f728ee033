package table

import (
	"cmp"
	"encoding/binary"
	"hash/maphash"
	"strings"

	"idloupe/pkg/iderr"
	"idloupe/pkg/internal/packed"
	"idloupe/pkg/message"
	"idloupe/pkg/note"
	"idloupe/pkg/options"
	"idloupe/pkg/rows"
)

// The largest parent table. It is held whole, with about 30 bytes more for each row.
const (
	MaxParentBytes = 256 << 20
	MaxParentRows  = 10_000_000
)

// CheckParentSize refuses a parent table of that many bytes if it is too large.
func CheckParentSize(size int) error {
	if size > MaxParentBytes {
		return iderr.DataTooLarge.New("table", MaxParentBytes)
	}
	return nil
}

// lookup finds each foreign key in a parent table. Space around a key does not count.
type lookup struct {
	title string
	// hasRowNames is set where the parent's first column was taken to have no name.
	hasRowNames bool
	// pairs holds each key and then its value, and entries says where. The collector would read every
	// string of a map[string]string on each of its rounds.
	pairs   []byte
	entries *packed.Map
	seed    maphash.Seed
}

// An entry is where a key starts, where its value starts, and where that ends, in four bytes each.
const entrySize = 12

func newLookup(r *Request) (*lookup, error) {
	if err := options.Only(r, 0, `add: "lookup"`); err != nil {
		return nil, err
	}
	if err := CheckParentSize(len(r.Parent)); err != nil {
		return nil, err
	}
	l := &lookup{entries: packed.New(entrySize), seed: maphash.MakeSeed()}
	problem := problemOf(l.index(r))
	r.Parent = "" // What is needed of it has been copied.
	switch {
	case problem == nil:
		return l, nil
	case problem.Reason == iderr.RepeatedKey || problem.Is(iderr.TooLarge):
		return nil, problem
	}
	inParent := iderr.BadParent.New()
	inParent.Nearest = problem
	return nil, inParent
}

func (l *lookup) index(r *Request) error {
	stream := rows.StreamOf(r.Parent)
	if _, err := stream.Begin(rows.Hints{Quotes: r.Quotes, Escape: r.Escape, Now: r.Now}, r.Key); err != nil {
		return err
	}
	layout := &stream.Layout
	layout.DistrustGuess()
	key, err := layout.Choose("key", r.Key, r.KeyPosition)
	if err != nil {
		return err
	}
	value, err := layout.Choose("value", r.Value, r.ValuePosition)
	if err != nil {
		return err
	}
	l.title = cmp.Or(strings.TrimSpace(layout.Columns[value]), "lookup")
	l.hasRowNames = layout.Unnamed > 0
	for {
		parent, err := stream.Next()
		if parent == nil {
			return err
		}
		if parent.Kind != rows.Data {
			continue
		}
		if misfit := layout.Check(parent); misfit != nil {
			return misfit
		}
		if err := l.keep(parent.Trimmed(key), parent.Trimmed(value), parent.Line); err != nil {
			return err
		}
	}
}

// find returns the key's value, or else the free slot for it. Keys whose hashes collide take the next slot.
func (l *lookup) find(key string) (slot uint64, value []byte, found bool) {
	for slot = maphash.String(l.seed, key); ; slot++ {
		entry := l.entries.Get(slot)
		if entry == nil {
			return slot, nil, false
		}
		start, middle, end := binary.LittleEndian.Uint32(entry), binary.LittleEndian.Uint32(entry[4:]), binary.LittleEndian.Uint32(entry[8:])
		if string(l.pairs[start:middle]) == key {
			return slot, l.pairs[middle:end], true
		}
	}
}

func (l *lookup) keep(key, value string, line int) error {
	slot, _, found := l.find(key)
	switch {
	case key == "":
		return nil
	case found:
		return iderr.RepeatedKey.New(message.Excerpt(key), line)
	case l.entries.Len() == MaxParentRows:
		return iderr.TooManyParents.New(MaxParentRows)
	}
	start := len(l.pairs)
	l.pairs = append(append(l.pairs, key...), value...)
	var entry [entrySize]byte
	for i, at := range [...]int{start, start + len(key), len(l.pairs)} {
		binary.LittleEndian.PutUint32(entry[4*i:], uint32(at))
	}
	l.entries.Add(slot, entry[:])
	return nil
}

func (l *lookup) start(child *rows.Layout, _ []string) error {
	if l.hasRowNames {
		child.Notes.Add(note.RowNames)
	}
	return nil
}

func (l *lookup) name() string { return l.title }

func (l *lookup) add(dst []byte, cell string, _ *rows.Row) ([]byte, *iderr.Error, error) {
	switch _, value, found := l.find(strings.TrimSpace(cell)); {
	case !found && rows.IsNull(cell):
		return dst, nil, nil
	case !found:
		return dst, cmp.Or(damagedKey(cell), iderr.Orphan.New()), nil
	case len(value) == 0:
		return dst, iderr.NoParentValue.New(), nil
	default:
		return append(dst, value...), nil, nil
	}
}
