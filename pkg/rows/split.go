package rows

import (
	"strings"

	"idloupe/pkg/iderr"
)

// syntax is how a table's text is cut into cells.
type syntax struct {
	separator byte
	// plainQuotes makes a quote an ordinary character.
	plainQuotes bool
	// backslash makes \" a quote within a quoted cell.
	backslash bool
	drawn     drawing
}

// splitter splits RFC 4180 text, with any line end. encoding/csv, which the tests compare it with,
// ends no row at a lone CR, and rewrites line ends within cells.
type splitter struct {
	syntax
	text string
	// open is set while more text may follow.
	open     bool
	at, line int
	last     Row
}

func newSplitter(text string, s syntax, open bool) *splitter {
	return &splitter{syntax: s, text: text, open: open, line: 1}
}

// next returns the next row, which is good until the next call, or nil if no whole one is left.
func (r *splitter) next() (*Row, error) {
	if r.at >= len(r.text) {
		return nil, nil
	}
	read := &r.last
	read.text, read.MayHoldBreaks = r.text, r.drawn != undrawn
	read.Line, read.start, read.Cells, read.starts = r.line, r.at, read.Cells[:0], append(read.starts[:0], r.at)
	err := r.readCells(read)
	// A CR at the very end may be half of a CR LF.
	if r.open && (r.at > len(r.text) || r.at == len(r.text) && r.text[r.at-1] == '\r') {
		r.rewind(read)
		return nil, nil
	}
	if err != nil {
		r.rewind(read)
		return nil, err
	}
	if r.at < len(r.text) && r.text[r.at-1] == '\r' && r.text[r.at] == '\n' {
		r.at++
	}
	r.at, r.line = min(r.at, len(r.text)), r.line+1
	switch read.next = r.at; r.drawn {
	case boxed, aligned:
		read.Cells = consoleCells(read.Cells[0], r.drawn)
	case markdown:
		if err := cutMarkdown(read); err != nil {
			return nil, err
		}
	}
	return read, nil
}

// rewind goes back to the start of the row that was just read.
func (r *splitter) rewind(read *Row) { r.at, r.line = read.start, read.Line-read.linesAbove }

// readCells stops just past the row's line end, or one past the text.
func (r *splitter) readCells(read *Row) error {
	for {
		var cell string
		var err error
		// Most cells have no quote and end at their first break. WebAssembly is slow to call, so they are cut here.
		if end := skipPlain(r.text, r.at, r.separator); end < len(r.text) && r.text[r.at] != '"' && (r.text[end] == r.separator || r.text[end] == '\n') {
			cell, r.at = r.text[r.at:end], end
		} else {
			cell, err = r.cell()
		}
		r.at++
		if err != nil {
			return err
		}
		if len(read.Cells) == MaxCells {
			return iderr.RowTooWide.New(read.Line, MaxCells)
		}
		read.Cells, read.starts = append(read.Cells, cell), append(read.starts, r.at)
		if r.at > len(r.text) || r.text[r.at-1] != r.separator {
			return nil
		}
	}
}

func (r *splitter) skipToCellEnd() {
	text, at, separator := r.text, r.at, r.separator
	for at = skipPlain(text, at, separator); at < len(text); at = skipPlain(text, at+1, separator) {
		if c := text[at]; c == separator || c == '\n' || c == '\r' {
			break
		}
		r.last.MayHoldBreaks = true
	}
	r.at = at
}

// cell reads up to the next separator or line end. A quote within a cell, as in 5" disk, is text.
func (r *splitter) cell() (string, error) {
	start := r.at
	if r.plainQuotes || !strings.HasPrefix(r.text[start:], `"`) {
		r.skipToCellEnd()
		return r.text[start:r.at], nil
	}
	for strings.HasPrefix(r.text[r.at:], `"`) { // A doubled quote closes and opens again.
		length := r.closingQuote(r.text[r.at+1:])
		if length < 0 {
			r.at = len(r.text)
			return "", iderr.OpenQuote.New(r.line)
		}
		r.at += length + 2
	}
	closed, content := r.at, r.text[start+1:r.at-1]
	if r.skipToCellEnd(); strings.TrimLeft(r.text[closed:r.at], " ") != "" {
		// "Best" seller is text. Around a separator or a line end, such quotes could mean anything.
		if strings.IndexByte(content, r.separator) >= 0 || lineBreaks(content) > 0 {
			return "", r.openQuote(content)
		}
		return r.text[start:r.at], nil
	}
	r.line += lineBreaks(content)
	return r.unescaped(content), nil
}

// openQuote is the error for a cell that goes on after the quote that follows content.
func (r *splitter) openQuote(content string) error {
	if !r.backslash && strings.HasSuffix(content, `\`) {
		return iderr.EscapedQuote.New(r.line)
	}
	return iderr.OpenQuote.New(r.line)
}

func lineBreaks(text string) int {
	count := strings.Count(text, "\n")
	if returns := strings.Count(text, "\r"); returns > 0 {
		count += returns - strings.Count(text, "\r\n")
	}
	return count
}
