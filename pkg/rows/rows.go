// Package rows reads the rows of a table as people save it. It works out the separator, the header and
// the quoting from the table's start, and keeps each row's own text, so that it can be written again.
// JSON Lines and an array of objects are tables too, whose columns are paths such as user.id.
package rows

import (
	"strings"

	"idloupe/pkg/iderr"
)

// The largest table that is given whole, or row of one that arrives in pieces, and the widest row,
// which is a spreadsheet's.
const (
	MaxBytes = 64 << 20
	MaxCells = 16_384
)

// CheckSize refuses a table of that many bytes if it is too large.
func CheckSize(size int) error {
	if size > MaxBytes {
		return iderr.DataTooLarge.New("csv", MaxBytes)
	}
	return nil
}

// Kind is what a row is to its table.
type Kind int

// The kinds of row.
const (
	Data Kind = iota
	Header
	// Title is a row above the table or the end of an array, Blank an empty one within it, and Rule the line under a Markdown header.
	Title
	Blank
	Rule
)

// Row is a record and where it lies in the text.
type Row struct {
	// Line is where the row starts, counted from 1.
	Line  int
	Cells []string
	Kind  Kind
	// MayHoldBreaks is false if no cell that is written without quotes has a byte that [IndexBreak] finds.
	MayHoldBreaks bool

	// The row is text[start:next], with its line end. Cell i is written at text[starts[i]:starts[i+1]-1].
	text        string
	start, next int
	starts      []int
	// Only the rows of a sample have these: the next row, and whether the first cell is quoted.
	below        *Row
	startsQuoted bool

	// Only a row of JSON has these, and it has no starts. One with a fault has no cells. linesAbove
	// counts the line ends before its value, and hasTitle is set if it has the member that is to be added.
	members    []member
	value      string
	fault      *iderr.Error
	linesAbove int
	hasTitle   bool
}

// Raw returns a cell as it is written.
func (r *Row) Raw(i int) string { return r.text[r.starts[i] : r.starts[i+1]-1] }

// Text returns the row as it is written, with its line end.
func (r *Row) Text() string { return r.text[r.start:r.next] }

// Content returns the row as it is written, without what parts it from other rows.
func (r *Row) Content() string {
	if r.value != "" {
		return r.value
	}
	return strings.TrimSpace(r.Text())
}

// CutAfter returns the row's text up to the end of a cell, and the rest.
func (r *Row) CutAfter(i int) (head, tail string) {
	cut := r.starts[i+1] - 1
	return r.text[r.start:cut], r.text[cut:r.next]
}

// LineEnd returns what follows the last cell.
func (r *Row) LineEnd() string { return r.text[r.starts[len(r.starts)-1]-1 : r.next] }

// Trimmed returns a cell without the space around it, or "" if the row is too short to have it.
func (r *Row) Trimmed(i int) string {
	if i >= len(r.Cells) {
		return ""
	}
	return strings.TrimSpace(r.Cells[i])
}

func (r *Row) filled() int { return countFilled(r.Cells) }

func (r *Row) isBlank() bool {
	return len(r.Cells) == 0 || IsBlank(r.Cells[0]) && r.filled() == 0 // The first cell nearly always tells.
}

func countFilled(cells []string) (count int) {
	for _, cell := range cells {
		if !IsBlank(cell) {
			count++
		}
	}
	return count
}

// IsBlank reports whether a cell is empty, or only space.
func IsBlank(cell string) bool {
	return cell == "" || (cell[0] <= ' ' || cell[0] >= 0x80) && strings.TrimSpace(cell) == ""
}

// IsNull reports whether a cell is blank, or is how databases export NULL.
func IsNull(cell string) bool {
	cell = strings.TrimSpace(cell)
	return cell == "" || cell == "NULL" || cell == `\N`
}
