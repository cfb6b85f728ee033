package table

import (
	"errors"

	"idloupe/pkg/internal/digits"
	"idloupe/pkg/note"
	"idloupe/pkg/rows"
)

// writePart writes the rows that have come, until it reaches either limit. It reuses the last part's memory.
func (j *Job) writePart(mostRows, mostBytes int) (Part, error) {
	j.last = Part{Output{Exact: j.last.Exact[:0], Safe: j.last.Safe[:0]}, j.last.Rows[:0]}
	room := j.allAdded.Len()
	j.allAdded.Reset()
	j.allAdded.Grow(room + room/8)
	err := j.writeRows(&j.last, mostRows, mostBytes)
	j.last.catchUp()
	return j.last, err
}

func (j *Job) writeRows(part *Part, mostRows, mostBytes int) error {
	for count := 0; count < mostRows && len(part.Exact) < mostBytes; count++ {
		r, err := j.stream.Next()
		if j.Notes.Merge(j.stream.Layout.Notes); r == nil {
			j.done = err == nil && j.stream.IsWhole()
			return err
		}
		if err = j.write(part, r); errors.Is(err, errUnsettled) {
			j.stream.Unread(r)
			return j.lookAhead()
		} else if err != nil {
			return err
		}
	}
	return nil
}

// nowhere is the position of the new cell in a row that gets none, such as a title.
const nowhere = -1

// write copies a row, with the new cell after the chosen column.
func (j *Job) write(part *Part, r *rows.Row) error {
	added, before := "", j.column.Position+1
	switch r.Kind {
	case rows.Data:
		result, err := j.convert(r)
		if err != nil {
			return err
		}
		result.BlankBefore, j.blankRows = j.blankRows, 0
		part.Rows, added = append(part.Rows, result), result.Added
	case rows.Header:
		added, before = j.title, before-j.stream.Layout.Unnamed
	case rows.Rule:
		added = "---"
	case rows.Blank:
		if j.blankRows++; len(r.Cells) == 1 {
			before = nowhere
		}
	case rows.Title:
		before = nowhere
	}
	part.verbatim(j.mark)
	j.mark = ""
	switch hasPlace := before > 0 && before <= len(r.Cells); {
	case j.stream.Layout.IsJSON(): // No spreadsheet runs it, so nothing is guarded.
		part.Exact = r.AppendWithMember(part.Exact, j.column.Position, j.title, added)
	case !j.stream.Layout.IsMarkdown():
		j.writeCells(part, r, added, before)
	case hasPlace: // No cell is guarded, because Markdown is not for a spreadsheet.
		head, tail := r.CutAfter(before - 1)
		part.verbatim(head + rows.MarkdownCell(added, r.Raw(before-1)) + tail)
	default:
		part.verbatim(r.Text())
	}
	return nil
}

// writeCells puts added before the cell at that position. A row too short for it comes out as it is.
func (j *Job) writeCells(part *Part, r *rows.Row, added string, before int) {
	layout := &j.stream.Layout
	if before > 0 && before <= len(r.Cells) && !layout.IsRewritten() && !needsAnyGuard(r) { // As nearly every row is.
		head, tail := r.CutAfter(before - 1)
		part.verbatim(head)
		part.separator(layout.Separator)
		if layout.IsPlain(added) && !mayStartFormula(added) {
			part.verbatim(added)
		} else {
			part.cell(layout.Quoted(added), added)
		}
		part.verbatim(tail)
		return
	}
	if before == 0 {
		part.cell(layout.Quoted(added), added)
		part.separator(layout.Separator)
	}
	for i, cell := range r.Cells {
		if i > 0 {
			part.separator(layout.Separator)
		}
		part.cell(layout.Spelling(r, i), cell)
		if i+1 == before {
			part.separator(layout.Separator)
			part.cell(layout.Quoted(added), added)
		}
	}
	part.verbatim(r.LineEnd())
}

func needsAnyGuard(r *rows.Row) bool {
	for i, cell := range r.Cells {
		if raw := r.Raw(i); (r.MayHoldBreaks || mayStartFormula(raw)) && needsGuard(raw, cell) {
			return true
		}
	}
	return false
}

// A spreadsheet keeps this many digits of a number.
const spreadsheetDigits = 15

// convert fails only for a fault that no cell is to blame for.
func (j *Job) convert(r *rows.Row) (Row, error) {
	result := Row{Line: r.Line}
	if result.Cell, result.Problem = j.column.Cell(r); result.Problem != nil {
		return result, nil
	}
	var err error
	if j.added, result.Problem, err = j.adder.add(j.added[:0], result.Cell, r); err == nil && result.Problem == nil {
		start := j.allAdded.Len()
		j.allAdded.Write(j.added)
		if result.Added = j.allAdded.String()[start:]; len(j.added) > spreadsheetDigits && digits.IsDecimal(result.Added) && !j.stream.Layout.IsJSON() {
			j.Notes.Add(note.LongIntegers)
		}
	}
	return result, err
}
