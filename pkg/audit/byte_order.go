package audit

import (
	"slices"
	"time"

	"idloupe/pkg/codec"
	"idloupe/pkg/format"
	"idloupe/pkg/formats"
	"idloupe/pkg/iderr"
	"idloupe/pkg/inspect"
	"idloupe/pkg/internal/census"
	"idloupe/pkg/note"
	"idloupe/pkg/options"
	"idloupe/pkg/uuid"
)

// byteOrder finds UUIDs that make sense only in another byte order, or as ULIDs.
var byteOrder = check{"byte_order", Fault, note.ByteOrderAdvice, func(f *facts, out *verdict) {
	var odd tally
	var cells []string
	for id := range f.list.count {
		if f.otherOrder != nil && f.spellingOf(id).reader == f.otherOrder.reader {
			odd.add(id)
		} else if f.otherOrder == nil && f.isOddUUID(id) {
			if odd.add(id); len(cells) < judgedOdd {
				cells = append(cells, string(f.appendText(nil, id)))
			}
		}
	}
	found := f.otherOrder
	if found == nil {
		found = f.reorderingOf(cells)
	}
	switch {
	case found != nil:
		if f.otherOrder == nil {
			f.forgetChanceVersions(&odd)
		}
		out.found(&odd, found.seen, found.args...)
	case odd.count > 0 && odd.count < fewestReordered:
		out.untested(note.TooFewOdd, fewestReordered)
	}
}}

// One UUID in sixteen makes sense in another order by chance, and six together less than once in a million lists.
const fewestReordered, judgedOdd = 6, 500

// forgetChanceVersions counts among the odd UUIDs those whose version is one that a few of them would show
// by chance, and marks them all, so that no other check takes their bits for a time or a node.
func (f *facts) forgetChanceVersions(odd *tally) {
	few := odd.count / 4
	f.misread = f.newMarks()
	for id := range f.list.count {
		g := f.groupOf(id)
		if isOdd := f.isOddUUID(id); isOdd || g.Format == formats.UUID && g != f.groups[0] && g.Count <= few {
			if f.misread.add(id); !isOdd {
				odd.add(id)
			}
		}
	}
}

func (f *facts) isMisread(id int) bool { return f.misread != nil && f.misread.has(id) }

func (f *facts) isOddUUID(id int) bool {
	g := f.groupOf(id)
	if g.Format != formats.UUID || g.From != "" || g.Version == 4 {
		return false
	}
	if ms, timed := f.timeOf(id); timed && (ms > year2000 && ms < f.now.UnixMilli() || countsSeconds(g.Format, ms, f.now)) { // As nearly all are, so this comes first.
		return false
	}
	return !formats.JudgeUUIDBits(format.ID{Format: g.Format, Value: f.list.value(id)}, f.now).IsConfident()
}

// reordering is how UUIDs turn out to be stored.
type reordering struct {
	reader *reader
	seen   *note.Kind
	args   []any
	// version is that of the UUIDs in their right order, and isPaused is set within a run of plain ones.
	version  int
	isPaused bool
}

// applies reports whether a cell is stored in the other order. One that makes sense both ways goes with the cell before it.
func (r *reordering) applies(cell string, now time.Time) bool {
	plain, err := uuid.Parse(cell)
	other, ok := r.reader.read(cell)
	if err != nil || !ok {
		return ok
	}
	fits := func(spec *format.Spec, value []byte) bool {
		id := format.ID{Format: spec, Value: value}
		if spec == formats.ULID {
			t, _ := id.Time()
			return format.InWindow(t, now)
		}
		version, _ := uuid.ID(value).Version()
		return (version == r.version || r.version == 0) && formats.JudgeUUIDBits(id, now).IsConfident()
	}
	if fitsOther := fits(r.reader.spec, other); !fitsOther || !fits(formats.UUID, plain[:]) {
		r.isPaused = !fitsOther
	}
	return !r.isPaused
}

// reorderingOf asks what a table's column would, and returns nil if the cells raise no such question.
func (f *facts) reorderingOf(cells []string) *reordering {
	if census.Count(cells, func(cell string) bool { _, err := formats.UUID.Decode(nil, cell); return err == nil }) < fewestReordered {
		return nil
	}
	plain, _ := inspect.NewReader(nil, f.now, "audit") // It has no option to refuse.
	switch _, err := plain.Column(cells); {
	case err == nil:
	case iderr.From(err).Reason == iderr.ColumnOfULIDs:
		return &reordering{reader: &reader{spec: formats.ULID, name: formats.ULID.Name, written: formats.UUID}, seen: note.ULIDsSeen}
	case iderr.From(err).Reason == iderr.ColumnByteOrder:
		args := iderr.From(err).Args
		form, _ := codec.FormNamed("from", args[len(args)-1].(string)) // It has just named that form.
		r := &reader{spec: formats.UUID, name: formats.UUID.Name, form: form, options: new(options.Options)}
		versions := make([]int, 16)
		for _, cell := range cells {
			if value, ok := r.read(cell); ok {
				version, _ := uuid.ID(value).Version()
				versions[version]++
			}
		}
		return &reordering{reader: r, seen: note.ByteOrderSeen, args: args, version: slices.Index(versions, slices.Max(versions))}
	}
	return nil
}
