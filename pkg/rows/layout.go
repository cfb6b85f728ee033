package rows

import (
	"strings"
	"time"

	"idloupe/pkg/iderr"
	"idloupe/pkg/note"
	"idloupe/pkg/options"
)

// Hints are what the caller knows of a table. Whatever is left unset is worked out from its start.
type Hints struct {
	Separator string
	Header    *bool
	// TitleRows is how many rows, not counting blank ones, stand above the table.
	TitleRows *int
	// Quotes is false for a table in which a quote is an ordinary character.
	Quotes *bool
	// Escape is "backslash" for a table in which \" is a quote within a quoted cell, or "doubled".
	Escape string
	// IDLayout is the option Layout, whose IDs are then not taken for headers.
	IDLayout string
	// Now decides which times in IDs are plausible. The default is the system clock's.
	Now time.Time
}

var hintsTable = options.Table[Hints]{
	options.NewRow("separator", func(h *Hints) any { return &h.Separator }, "The character between cells (default: worked out)", ",", ";", "\t", "|"),
	options.NewRow("header", func(h *Hints) any { return &h.Header }, "The first row is a header (default: worked out)"),
	options.NewRow("titleRows", func(h *Hints) any { return &h.TitleRows }, "How many rows stand above the table"),
	options.NewRow("quotes", func(h *Hints) any { return &h.Quotes }, "A quote opens a cell, which may hold separators and line breaks (the default)"),
	options.NewRow("escape", func(h *Hints) any { return &h.Escape }, "How a quote is written within a quoted cell (default: worked out)", backslashEscape, doubledEscape),
}

// AppendFields is as in [options.Holder].
func (h *Hints) AppendFields(dst []options.Field) []options.Field {
	return hintsTable.AppendFields(dst, h)
}

func (h *Hints) check() error {
	if h.Escape != "" && !options.Or(h.Quotes, true) {
		return iderr.OptionsConflict.New("escape", "quotes")
	}
	return options.CheckChoices(h.AppendFields(nil))
}

func (h *Hints) now() time.Time {
	if h.Now.IsZero() {
		return time.Now()
	}
	return h.Now
}

// Layout is how a table is laid out.
type Layout struct {
	Separator byte
	Header    bool
	// Columns are the header's cells, or empty strings when there is none. In JSON they are paths.
	Columns []string
	// Sample is the first few data rows.
	Sample [][]string
	Notes  note.List
	// Unnamed is 1 when the header has no cell for the first column, and otherwise 0.
	Unnamed int

	// rows are the data rows that the layout was told from, and start is the text that holds them.
	rows  []*Row
	start sample
	width width
	// json is set for a table of JSON.
	json *jsonTable

	// syntax splits at Separator, except in a box or in a list whose lines are not split at all.
	syntax      syntax
	headerCells int
	// areQuotesSure is set where the caller has said what a quote is.
	areQuotesSure bool
	// firstLine is where the header, or else the data, starts.
	firstLine int
}

const (
	shownRows   = 5
	noSeparator = '\x1f'
	// On a tie the earlier wins: where a file has both, its commas are decimal commas.
	separators = "\t;,|"
)

// ByteOrderMark may start a table.
const ByteOrderMark = "\ufeff"

// Preview works out the layout from the start of a table.
func Preview(text string, hints Hints) (Layout, error) {
	s, _ := sampleOf(strings.TrimPrefix(text, ByteOrderMark), &hints, "", false)
	return findLayout(s, hints, "")
}

// findLayout takes a row that holds the name of the wanted column as the header.
func findLayout(s sample, hints Hints, wanted string) (Layout, error) {
	if err := hints.check(); err != nil {
		return Layout{}, err
	}
	if isJSON(s.text) {
		return jsonLayout(s, &hints, wanted)
	}
	l := Layout{start: s, areQuotesSure: hints.Quotes != nil || hints.Escape != ""}
	switch l.syntax, l.Separator = findSyntax(s, &hints); {
	case l.syntax.drawn == markdown:
		l.Notes.Add(note.Markdown)
	case l.syntax.drawn != undrawn:
		l.Notes.Add(note.Boxed)
	case l.syntax.backslash && hints.Escape == "":
		l.Notes.Add(note.BackslashEscape)
	}
	rows, err := s.rowsIn(l.syntax)
	if len(rows) == 0 {
		if err == nil {
			err = iderr.EmptyTable.New()
		}
		return Layout{}, err
	}
	// A line that names the separator is no row, so it has no say in the table's width.
	skipped := 0
	if len(rows) > 1 && namedSeparator(s.text) != 0 {
		skipped = 1
	}
	usual, _ := usualWidth(rows[skipped:], 1)
	first, named := firstTableRow(rows[skipped:], usual, wanted, &hints)
	first += skipped
	if hints.TitleRows != nil {
		if first, named = *hints.TitleRows, false; first < 0 || first >= len(rows) {
			return Layout{}, iderr.IntegerRange.New("titleRows", 0, len(rows)-1)
		}
	}
	if first > 0 {
		l.Notes.Add(note.TitleRows, first)
	}
	rows = rows[first:]
	hasRule := l.syntax.drawn == aligned || l.syntax.drawn == markdown // Only a header has one below it.
	l.firstLine, l.Header = rows[0].Line, options.Or(hints.Header, named || hasRule || !holdsValue(rows[0], &hints))
	l.Columns, l.width = make([]string, max(usual, len(rows[0].Cells))), width{named: usual}
	if l.Header {
		l.headerCells = len(rows[0].Cells)
		l.fitHeader(rows[0], rows[1:], usual, wanted, &hints)
		copy(l.Columns[l.Unnamed:], rows[0].Cells)
		rows = rows[1:]
	} else if hints.Header == nil {
		l.Notes.Add(note.NoHeader)
	}
	l.rows = rows
	for _, r := range rows[:min(len(rows), shownRows)] {
		l.Sample = append(l.Sample, r.Cells)
	}
	return l, nil
}

// A column is judged by at most this many of its cells.
const judgedCells = 500

// cellsOf returns a column's first filled cells in start, from the rows that fit the table.
func (l *Layout) cellsOf(column int, start sample) (cells []string) {
	for reader := newSplitter(start.text, l.syntax, start.cut); len(cells) < judgedCells; {
		r, _ := l.next(reader) // A fault is reported when its row is read.
		if r == nil {
			break
		}
		if r.Kind == Data && column < len(r.Cells) && l.width.check(r) == nil && !IsNull(r.Cells[column]) {
			cells = append(cells, r.Cells[column])
		}
	}
	return cells
}

// next returns the next row of the table, with its kind.
func (l *Layout) next(from *splitter) (*Row, error) {
	if l.json != nil {
		return from.nextJSON(l.json)
	}
	r, err := from.next()
	for r != nil && r.Cells == nil { // A console drew that line.
		r, err = from.next()
	}
	switch {
	case r == nil, r.Kind == Rule && l.IsMarkdown():
	case r.Line < l.firstLine:
		r.Kind = Title
	case r.Line == l.firstLine && l.Header:
		r.Kind = Header
	case r.isBlank():
		r.Kind = Blank
	default:
		r.Kind = Data
	}
	return r, err
}

// IsMarkdown reports whether the table is Markdown.
func (l *Layout) IsMarkdown() bool { return l.syntax.drawn == markdown }
