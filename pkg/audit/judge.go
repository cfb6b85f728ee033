package audit

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"idloupe/pkg/codec"
	"idloupe/pkg/dates"
	"idloupe/pkg/format"
	"idloupe/pkg/formats"
	"idloupe/pkg/inspect"
	"idloupe/pkg/internal/census"
	"idloupe/pkg/nanoid"
	"idloupe/pkg/note"
	"idloupe/pkg/uuid"
)

// judge chooses the readers from the first cells. Random tokens fit many formats by chance, and would
// then seem to have its faults, so a format must fit nearly all the cells that have its length.
func (a *Auditor) judge(cells []string) {
	f := &a.facts
	cells = slices.DeleteFunc(cells, dates.IsRounded)
	for i, cell := range cells {
		if !strings.ContainsAny(cell, `("':`) {
			continue
		}
		if found, ok := a.reader.Sure(cell); ok { // It is in a link, or in a call such as ObjectId("…").
			cells[i] = found.Canonical
		}
	}
	named := a.namedReader(cells)
	if named != nil {
		f.readers = []*reader{named}
	} else if f.otherOrder = f.reorderingOf(cells); f.otherOrder != nil {
		f.readers = []*reader{f.otherOrder.reader, readerOf(formats.UUID)}
	} else if areCOMBs(cells, f.now) {
		f.readers = []*reader{readerOf(formats.COMB)}
	} else {
		f.readers = a.likelyReaders(cells)
	}
	f.lacksVersions = f.otherOrder == nil && lackVersions(cells)
	integers := census.Count(cells, func(cell string) bool { _, ok := parseInteger(cell); return ok })
	switch {
	case len(f.readers) == 0 && 2*integers < len(cells):
		f.readers = []*reader{cmp.Or(cutReader(cells, f.now), textReader(cells))}
	case len(f.readers) == 0, named == nil && f.readers[0].spec != formats.UnixTime && 2*integers > len(cells) && endInThousands(cells):
		f.readers = []*reader{{name: integerKind}}
	case named == nil && integers > 2 && !census.IsMost(len(cells)-integers, len(cells)),
		a.request.Layout == "" && f.readers[0].spec != nil && f.readers[0].spec.Column == format.IntegerColumn:
		f.readers = append(f.readers, &reader{name: integerKind}) // They are older keys, or overflow a dialect that the rest fit.
	}
	if spec := f.readers[0].spec; spec != nil && spec.Dialect != "" {
		f.isUsual = census.IsMost(census.Count(cells, func(cell string) bool { return a.isLikely(cell, spec) }), len(cells))
		if named == nil {
			f.notes.Add(note.DialectGuessed, spec.Dialect)
		}
	}
}

// areCOMBs tells them from v4s, among which their time would pass for stuck bits.
func areCOMBs(cells []string, now time.Time) bool {
	ids := make([]uuid.ID, len(cells))
	for i, cell := range cells {
		ids[i], _ = uuid.Parse(cell) // Any other cell counts against them.
	}
	return formats.COMBKindOf(ids, now) != formats.NoCOMB
}

// lackVersions reports whether the UUIDs are only hashes or random bytes, of which one in eight seems to have a version.
func lackVersions(cells []string) bool {
	const fewest = 12
	all, wellFormed := 0, 0
	for _, cell := range cells {
		if id, err := uuid.Parse(cell); err == nil && id != uuid.Nil() {
			if all++; formats.IsWellFormed(id[:]) {
				wellFormed++
			}
		}
	}
	return all >= fewest && 3*wellFormed < all
}

// endInThousands reports whether the low bits, which tell one dialect from another, have been rounded away.
func endInThousands(cells []string) bool {
	return census.IsMost(census.Count(cells, func(cell string) bool { return strings.HasSuffix(cell, "000") }), len(cells))
}

func (a *Auditor) isLikely(cell string, spec *format.Spec) bool {
	readings, _ := inspect.Readings(cell, nil, a.facts.now) // A cell with no reading is not likely.
	return slices.ContainsFunc(readings, func(r format.Reading) bool { return r.Format == spec && r.Confidence != format.Possible })
}

// namedReader returns the one that the options ask for, or nil. New has checked them.
func (a *Auditor) namedReader(cells []string) *reader {
	o := &a.request.Options
	form, _ := codec.FormNamed("from", o.From)
	var r *reader
	switch {
	case o.Layout != "":
		spec, _ := formats.Named(formats.Custom.Name, o)
		return readerOf(spec)
	case o.Dialect != "" || o.Epoch != nil:
		spec, _ := formats.Snowflake.Variant(o)
		return readerOf(spec)
	case form == nil && o.As == "", form != nil && form.Format == formats.Snowflake:
		return nil
	case form == nil:
		r = readerOf(formats.UUID)
		if len(cells) > 0 && strings.Contains(cells[0], "_") {
			r = readerOf(formats.TypeID)
		}
	case form.Format != nil:
		spec, err := form.Format.Variant(o)
		if err != nil {
			spec = form.Format
		}
		r = readerOf(spec)
	case form == codec.Integer && o.As == "" && !a.fits(&reader{spec: formats.UUID, form: form, options: o}, cells):
		return &reader{name: integerKind}
	default:
		r = &reader{spec: formats.UUID, name: formats.UUID.Name, form: form, options: o}
		if form.UUID == nil && o.As == "" && !a.fits(r, cells) { // They are in those digits, and are no UUIDs.
			return textReader(cells)
		}
	}
	if o.As != "" && formats.HoldsUUID(r.spec) {
		r.spec, r.name = formats.ULID, formats.ULID.Name
	}
	return r
}

// likelyReaders returns those of the kind that most cells may be, and of any others that several are.
func (a *Auditor) likelyReaders(cells []string) (readers []*reader) {
	take := func(r *reader) {
		isTaken := slices.ContainsFunc(readers, func(other *reader) bool { return other.name == r.name && other.form == r.form })
		if !isTaken && a.fits(r, cells) {
			readers = append(readers, r)
			cells = slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { _, ok := r.read(cell); return ok })
		}
	}
	total := len(cells)
	for _, kind := range inspect.KindsOf(cells, nil, a.facts.now) {
		if r := readerOf(kind.Format); len(readers) == 0 && (kind.Format != formats.UnixTime || mayBeClock(cells)) {
			if kind.From != "" {
				r.written, r.options = nil, &a.request.Options
				r.form, _ = codec.FormNamed("from", kind.From) // It has just named that form.
			}
			take(r)
		}
	}
	for _, spec := range formats.Known() {
		if spec.Dialects == nil && spec != formats.UnixTime && (spec.Common || spec.Match == format.Unmistakable) && (len(cells) > 1 || len(cells) == total) {
			take(readerOf(spec))
		}
	}
	if 2*len(cells) > total && !slices.ContainsFunc(readers, func(r *reader) bool { return r.spec.Match == format.Unmistakable }) {
		return nil
	}
	return readers
}

// fits reports whether the reader's kind explains the cells that are as long as those which it reads.
func (a *Auditor) fits(r *reader, cells []string) bool {
	var lengths []int
	read, sound := 0, 0
	for _, cell := range cells {
		if value, ok := r.read(cell); ok {
			if read++; !slices.Contains(lengths, len(cell)) {
				lengths = append(lengths, len(cell))
			}
			if a.isSound(r, format.ID{Format: r.spec, Value: value}, cell) {
				sound++
			}
		}
	}
	alike := census.Count(cells, func(cell string) bool { return slices.Contains(lengths, len(cell)) })
	switch {
	case read == 0 || read == 1 && len(cells) > 2 && r.spec.Match != format.Unmistakable:
		return false
	case r.spec == formats.NanoID:
		return census.IsMost(read, alike) && looksLikeNanoIDs(cells)
	case r.spec == formats.ULID && read == alike: // Whatever their times: three in four random texts are too large for one.
		return true
	}
	return census.IsMost(sound, alike)
}

// isSound reports whether an ID's own bits speak for its format.
func (a *Auditor) isSound(r *reader, id format.ID, cell string) bool {
	now := a.facts.now
	t, timed := id.Time()
	switch {
	case r.form != nil:
		return formats.JudgeUUIDBits(id, now).IsConfident()
	case r.spec == formats.UUID && strings.Contains(cell, "-"):
		return true
	case timed && r.spec.Column == format.IntegerColumn: // A company's own Snowflakes have unusual low bits.
		const fewestDigits = 17 // Any smaller number is a plausible time in a service's first weeks.
		return len(cell) >= fewestDigits && id.JudgeTime(t, now).IsConfident()
	case timed && countsSeconds(r.spec, t.UnixMilli(), now):
		return true
	}
	return id.Judge(cell, now).IsConfident()
}

// looksLikeNanoIDs tells them from other tokens of their length: about half hold a "-" or a "_".
func looksLikeNanoIDs(cells []string) bool {
	const fewest = 10
	marked := census.Count(cells, func(cell string) bool { return len(cell) == nanoid.DefaultSize && strings.ContainsAny(cell, "-_") })
	return len(cells) >= fewest && 5*marked >= len(cells) && 5*marked <= 4*len(cells)
}

// textReader reads tokens in no known format. Where nearly all have one length, a much shorter one was cut.
func textReader(cells []string) *reader {
	r := &reader{name: textKind, shortest: 1}
	for _, cell := range cells[:min(len(cells), 20)] {
		if length := len(cell); census.IsMost(census.Count(cells, func(other string) bool { return len(other) == length }), len(cells)) {
			// A number that is not padded is a digit shorter now and then.
			r.shortest = max(1, length-max(4, length/4))
		}
	}
	return r
}
