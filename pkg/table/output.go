package table

import "idloupe/pkg/rows"

// Output is a table written twice.
type Output struct {
	// Exact has every cell as it is, for a database.
	Exact []byte
	// Safe has a ' before each cell that a spreadsheet would run. Guarded counts those cells.
	Safe    []byte
	Guarded int
	// copied is how much of Exact has gone into Safe.
	copied int
}

func (o *Output) verbatim(text string) { o.Exact = append(o.Exact, text...) }

func (o *Output) separator(c byte) { o.Exact = append(o.Exact, c) }

// catchUp gives Safe all that needed no guard, in one copy.
func (o *Output) catchUp() { o.Safe, o.copied = append(o.Safe, o.Exact[o.copied:]...), len(o.Exact) }

// cell writes raw, which is how value is spelled in the file.
func (o *Output) cell(raw, value string) {
	if !needsGuard(raw, value) {
		o.verbatim(raw)
		return
	}
	o.catchUp()
	o.Exact, o.Safe = append(o.Exact, raw...), appendGuarded(o.Safe, raw, value)
	o.Guarded, o.copied = o.Guarded+1, len(o.Exact)
}

// AddRow writes one comma-separated row, ended by CR LF as RFC 4180 has it.
func (o *Output) AddRow(cells []string) {
	for i, cell := range cells {
		if i > 0 {
			o.separator(',')
		}
		o.cell(rows.Quoted(cell), cell)
	}
	if len(cells) == 1 && cells[0] == "" {
		o.verbatim(`""`) // An empty line is no row.
	}
	o.verbatim("\r\n")
	o.catchUp()
}
