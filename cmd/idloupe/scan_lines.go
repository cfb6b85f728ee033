package main

import (
	"bytes"
	"cmp"

	"idloupe/cmd/idloupe/internal/input"
	"idloupe/cmd/idloupe/internal/terminal"
	"idloupe/pkg/formats"
	"idloupe/pkg/scan"
)

// heldBytes is how much of a line is sure to be kept while it has shown no ID.
const heldBytes = 4 << 20

// unsearchedBytes is more than a scanner holds back of an unfinished line, where a token may yet have to be masked.
const unsearchedBytes = 64 << 10

// linePrinter prints the lines that hold an ID, in bounded memory however long they are.
type linePrinter struct {
	*scanJob
	// held is the part of the line that is neither printed nor dropped, and start its offset in the stream.
	held  []byte
	start int64
	// ids are where this line's IDs start and end in the stream, and number is the line's if it has had any.
	ids    [][2]int64
	number int64
	// first is the line's first ID that holds a time.
	first scan.Match
	// begun says that some of the line is printed, and cut that its start was dropped.
	begun, cut bool
}

func (s *scanJob) printLines(text *input.Text, scanner *scan.Scanner) error {
	p := &linePrinter{scanJob: s}
	var unread []byte
	holdNextLine := func() {
		p.releaseWhatIsDue()
		end := cmp.Or(bytes.IndexByte(unread, '\n')+1, len(unread))
		p.held, unread = append(p.held, unread[:end]...), unread[end:]
	}
	found := func(m scan.Match) {
		for m.Offset >= p.start+int64(len(p.held)) {
			holdNextLine()
		}
		p.mark(&m)
	}
	return text.PiecesWithLF(func(piece []byte) error {
		unread = piece
		holdNextLine() // An ID that began in the last piece ends in this line.
		scanner.PushParallel(piece, found)
		for len(unread) > 0 {
			holdNextLine()
		}
		p.releaseWhatIsDue()
		return s.checkSize()
	})
}

// mark notes an ID of the line that is held.
func (p *linePrinter) mark(m *scan.Match) {
	if m.Format == formats.Token {
		copy(p.held[m.Offset-p.start:], m.Text) // A token that is masked in the match must be so in its line.
	}
	if p.keeps(m) {
		p.ids, p.number = append(p.ids, [2]int64{m.Offset, m.Offset + int64(len(m.Text))}), m.Line
		if !p.first.HasTime {
			p.first = *m
		}
	}
}

func (p *linePrinter) releaseWhatIsDue() {
	switch {
	case bytes.HasSuffix(p.held, []byte{'\n'}):
		p.release(len(p.held))
		if p.number > 0 {
			p.sorter.endResult(&p.first)
		}
		p.number, p.first.HasTime, p.begun, p.cut = 0, false, false, false
	case p.number > 0 && len(p.held) > heldBytes:
		count := len(p.held) - unsearchedBytes
		if len(p.ids) > 0 {
			count = max(count, int(p.ids[len(p.ids)-1][1]-p.start))
		}
		p.release(count)
	case len(p.held) > 2*heldBytes:
		p.release(heldBytes)
		p.cut = true
	}
}

// release lets go of the first count bytes, and prints them if the line has an ID.
func (p *linePrinter) release(count int) {
	if p.number > 0 {
		p.print(p.held[:count])
	}
	p.held, p.start, p.ids = p.held[:copy(p.held, p.held[count:])], p.start+int64(count), p.ids[:0]
}

func (p *linePrinter) print(text []byte) {
	if !p.begun && p.cut {
		p.note("A line whose first ID is megabytes from its start is printed without that start, after …")
	}
	if !p.begun {
		p.sorter.readLoggedTime(text)
		if p.printPlace(p.number); p.withTimes {
			p.printTime(&p.first)
			p.results.Text("\t")
		}
		if p.cut {
			p.results.Text("…")
		}
		p.begun = true
	}
	at := 0
	for _, id := range p.ids {
		from, to := max(at, int(id[0]-p.start)), max(at, int(id[1]-p.start))
		p.results.Bytes(text[at:from])
		p.results.Paint(terminal.Found, string(text[from:to]))
		at = to
	}
	p.results.Bytes(text[at:])
}
