package scan

import "idloupe/pkg/internal/parallel"

// PushParallel is Push and then FinishLines, but searches a long piece on all cores. The matches and
// their order are the same, and found is called on the caller's goroutine.
func (s *Scanner) PushParallel(piece []byte, found func(Match)) {
	head, lines, tail := parallel.Cut(piece)
	s.Push(head, found)
	if s.FinishLines(found); lines == nil {
		return
	}
	// No match depends on another line, so the search starts afresh with each block.
	s.counter.advance(s.window, len(s.window))
	s.restart(s.window[:0], s.counter.Position)
	for w := range s.crew.Work(lines, s.assign, (*worker).searchBlock) {
		for _, match := range w.matches {
			match.Position = s.counter.plus(match.Position)
			found(match)
		}
		s.counter.Position = s.counter.plus(w.scanner.counter.Position)
	}
	s.Push(tail, found)
	s.FinishLines(found)
}

// restart puts the scanner at the start of a line, with which window begins.
func (s *Scanner) restart(window []byte, at Position) {
	s.window, s.next, s.matchedTo = window, 0, 0
	s.counter = counter{Position: at, onlyBytes: s.counter.onlyBytes}
}

func (p Position) plus(more Position) Position {
	return Position{p.Offset + more.Offset, p.UTF16Offset + more.UTF16Offset, p.Line + more.Line}
}

// worker searches one block of lines, and counts its positions from zero.
type worker struct {
	scanner *Scanner
	matches []Match
}

func (s *Scanner) assign(w *worker, block []byte) {
	if w.scanner == nil {
		own := *s
		own.value, w.scanner = nil, &own
	}
	w.scanner.restart(block, Position{})
}

func (w *worker) searchBlock() {
	s, matches := w.scanner, w.matches[:0]
	s.End(func(match Match) { matches = append(matches, match) })
	s.counter.advance(s.window, len(s.window))
	w.matches = matches
}
