package rows

import (
	"slices"

	"idloupe/pkg/iderr"
	"idloupe/pkg/internal/census"
	"idloupe/pkg/internal/digits"
	"idloupe/pkg/note"
)

// width is how many cells a table's rows have. In a row with another number, a separator that was not
// quoted or a broken line may have moved a neighbour into the chosen column.
type width struct {
	// named counts the columns. padded is more where the rows, or the header, end in separators.
	named, padded int
	// guessed is set where the header has another number of cells than the rows, and nothing proves why.
	guessed bool
}

// check refuses a row that does not fit the table.
func (w width) check(r *Row) *iderr.Error {
	switch count := len(r.Cells); {
	case count == w.named, count == w.padded && countFilled(r.Cells[w.named:]) == 0:
		return nil
	case r.fault != nil:
		return r.fault
	case count > w.named:
		return iderr.ExtraCells.New(r.Line, count, w.named)
	default:
		return iderr.FewerCells.New(r.Line, count, w.named)
	}
}

// Check refuses a row with another number of cells than the table has.
func (l *Layout) Check(r *Row) *iderr.Error { return l.width.check(r) }

// fitHeader sets the width from a header and the rows below it, most of which have usual cells.
func (l *Layout) fitHeader(header *Row, rows []*Row, usual int, wanted string, h *Hints) {
	names := len(header.Cells)
	l.width = width{named: names}
	isPadded := func(r *Row) bool { return len(r.Cells) == usual && countFilled(r.Cells[names:]) == 0 }
	isOtherwise := func(r *Row) bool { return len(r.Cells) != names+1 }
	switch {
	case usual < names && countFilled(header.Cells[usual:]) == 0:
		l.width = width{named: usual, padded: names}
	case usual <= names:
	case 2*census.Count(rows, isPadded) > len(rows):
		l.width.padded, l.width.guessed = usual, len(rows) == 1
	case !slices.ContainsFunc(rows, isOtherwise):
		l.alignHeader(header, rows, wanted, h)
	}
}

// alignHeader decides which column has no name, when every row is one cell longer than the header.
// R writes the rows' names first, and they differ from each other and are seldom IDs.
// Nor is a header shifted if the wanted name stands above IDs or dates as it is.
func (l *Layout) alignHeader(header *Row, rows []*Row, wanted string, h *Hints) {
	names := map[string]bool{}
	for _, r := range rows {
		names[r.Cells[0]] = true
	}
	cells := rows[0].Cells
	isIDOrDate := func(i int) bool { // A short number is neither, though it is a value.
		return isValue(cells[i], h) && (!digits.IsDecimal(cells[i]) || len(cells[i]) >= len("1712345678"))
	}
	fitsAsItIs := slices.ContainsFunc(findColumns(header.Cells, wanted), func(i int) bool {
		return wanted != "" && isIDOrDate(i) && !isIDOrDate(i+1)
	})
	l.width = width{named: len(cells), guessed: true}
	if len(names) < len(rows) || isIDOrDate(0) || fitsAsItIs {
		l.Notes.Add(note.ShortHeader)
		return
	}
	l.Unnamed = 1
	l.Notes.Add(note.RowNames)
	// R quotes the rows' names, and text seldom holds a tab. Otherwise every row may hold a stray separator.
	l.width.guessed = !rows[0].startsQuoted && l.Separator != '\t'
}

// DistrustGuess holds rows to the header's own width, for a job that reads keys. Any number passes for
// a key, so a wrong guess would go unnoticed.
func (l *Layout) DistrustGuess() {
	if !l.width.guessed {
		return
	}
	l.Columns = l.Columns[l.Unnamed:][:l.headerCells]
	l.width, l.Unnamed = width{named: l.headerCells}, 0
	l.Notes = slices.DeleteFunc(l.Notes, func(n note.Note) bool { return n.Kind == note.RowNames || n.Kind == note.ShortHeader })
}
