package inspect

import (
	"slices"

	"idloupe/pkg/codec"
	"idloupe/pkg/format"
	"idloupe/pkg/iderr"
	"idloupe/pkg/internal/census"
)

// Column reads the cells of one column, which has one kind. A cell alone can fit another by chance, as
// a ULID that was cut short fits a TSID.
type Column struct {
	reader  *Reader
	purpose purpose
	// converter is set where the cells are read for their value.
	converter *Converter
	// kind is what from or dialect calls the column's IDs. It is empty for a mixed column.
	kind string
	// hasSoundUUIDs is set where the UUIDs make sense as they are written.
	hasSoundUUIDs bool
}

// Column judges a column by its first filled cells. The error is the one question that they raise.
func (r *Reader) Column(cells []string) (*Column, error) {
	column := &Column{reader: r, purpose: forMeaning}
	return column, column.judge(cells)
}

// Column is Reader.Column for cells to convert.
func (c *Converter) Column(cells []string) (*Column, error) {
	column := &Column{reader: c.reader, purpose: forValue, converter: c}
	return column, column.judge(cells)
}

// tally counts cells by what they may be, and by what each is when it stands alone.
type tally struct {
	kindCount
	chosen map[string]int
	// questions holds the error of each ambiguous cell.
	questions []*iderr.Error
	uuids     []format.ID
}

func (c *Column) tally(cells []string) tally {
	t := tally{chosen: map[string]int{}}
	for _, cell := range cells {
		s, _ := c.reader.search(cell) // choose gives the error.
		if at := slices.IndexFunc(s.found, isStoredUUID); at >= 0 {
			t.uuids = append(t.uuids, s.found[at].ID)
		}
		claims := s.claims()
		switch chosen, err := c.reader.choose(cell, c.purpose); {
		case err == nil:
			t.chosen[kindOf(chosen)]++
			claims = append(claims, chosen)
		case iderr.From(err).Is(iderr.Ambiguous):
			t.questions = append(t.questions, iderr.From(err))
		}
		t.add(claims)
	}
	return t
}

func (c *Column) judge(cells []string) (err error) {
	t := c.tally(cells)
	if 2*t.readable < len(cells) { // It is no column of IDs, and each cell will say why.
		return nil
	}
	if r := c.reader; r.from == nil && r.options.As == "" && 2*len(t.uuids) > t.readable {
		if c.hasSoundUUIDs, err = c.judgeUUIDs(t.uuids); err != nil {
			return err
		}
	}
	for _, kind := range t.kinds {
		if census.IsMost(t.chosen[kind.name()], t.readable) {
			c.kind = kind.name()
			return nil
		}
	}
	var leaders []string
	for _, kind := range t.leaders() {
		leaders = append(leaders, kind.name())
	}
	switch {
	case len(leaders) == 0 && 2*len(t.questions) <= t.readable:
		return nil
	case len(leaders) == 0 || len(t.questions) > 0 && t.questions[0].Reason != iderr.SeveralReadings:
		return t.questions[0]
	}
	if c.purpose == forValue && len(t.questions) > 0 && offersInteger(t.questions[0]) {
		leaders = append(leaders, codec.Integer.Name)
	}
	return iderr.ColumnReadings.New(leaders)
}

func offersInteger(question *iderr.Error) bool {
	choices, _ := question.Args[0].([]string)
	return slices.Contains(choices, codec.Integer.Name)
}

// choose reads a cell as the column's kind, unless it is unmistakably another.
func (c *Column) choose(cell string) (candidate, error) {
	chosen, err := c.reader.choose(cell, c.purpose)
	switch {
	case err == nil && c.hasSoundUUIDs && isStoredUUID(chosen):
		return chosen, c.checkByteOrder(chosen.ID)
	case c.kind == "", err == nil && (kindOf(chosen) == c.kind || isCertain(chosen)):
		return chosen, err
	case err != nil && iderr.From(err).Reason != iderr.SeveralReadings && iderr.From(err).Reason != iderr.MayBeOrdinary:
		return chosen, err
	}
	s, _ := c.reader.search(cell) // It has no error, since choose had none of its own.
	for _, other := range s.found {
		other = s.applyAs(other)
		if t, timed := other.Time(); kindOf(other) == c.kind && (!timed || c.purpose == forValue || !other.IsFarOff(t, s.now)) {
			return other, nil
		}
	}
	rank(s.found, s.now)
	return candidate{}, iderr.OtherKind.New(kindOf(s.found[0]), c.kind)
}

// ID returns the one ID that a cell is.
func (c *Column) ID(cell string) (format.ID, error) {
	chosen, err := c.choose(cell)
	if err == nil && chosen.Format == nil {
		_, err = chosen.value.AsUUID()
	}
	return chosen.ID, err
}

// Append appends a cell in the converter's form.
func (c *Column) Append(dst []byte, cell string) ([]byte, error) {
	source, err := c.choose(cell)
	if err != nil {
		return dst, err
	}
	return write(dst, source, c.converter.to, &c.converter.writing)
}
