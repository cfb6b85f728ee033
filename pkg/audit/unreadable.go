package audit

import (
	"strings"
	"time"

	"idloupe/pkg/format"
	"idloupe/pkg/formats"
	"idloupe/pkg/internal/census"
	"idloupe/pkg/note"
)

// unreadable finds cells that are not of the list's kind.
var unreadable = check{"unreadable", Fault, note.UnreadableAdvice, func(f *facts, out *verdict) {
	if r := f.unreadable; r.count > 0 {
		out.foundIn(r.count, r.examples, noteOf(note.UnreadableSeen, r.count))
	}
}}

// cutReader returns the reader of UUIDs or ULIDs if a narrow column has cut them all short, and otherwise nil.
func cutReader(cells []string, now time.Time) *reader {
	const fewest, shortest = 3, 20
	for _, spec := range [...]*format.Spec{formats.UUID, formats.ULID} {
		isCut := func(cell string) bool {
			// Other tokens may start with a time in hex, which would pass for a ULID's.
			if len(cell) < shortest || len(cell) >= len(spec.Example) || !strings.ContainsAny(cell, "-GHJKMNPQRSTVWXYZ") {
				return false
			}
			value, err := spec.Decode(nil, cell+spec.Example[len(cell):])
			if err != nil || spec == formats.UUID {
				return err == nil && formats.IsWellFormed(value)
			}
			t, _ := format.ID{Format: spec, Value: value}.Time()
			return format.InWindow(t, now)
		}
		if len(cells) >= fewest && census.IsMost(census.Count(cells, isCut), len(cells)) {
			return readerOf(spec)
		}
	}
	return nil
}
