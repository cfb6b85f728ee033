package rows

// CanFork reports whether the stream has begun, is past its header, and has rows that end where lines do.
func (s *Stream) CanFork() bool {
	json := s.Layout.json
	return s.splitter.line > max(1, s.Layout.firstLine) && !s.isWhole && (json == nil || json.shape == jsonLines)
}

// LastLine returns the number of the line that the next piece starts in.
func (s *Stream) LastLine() int {
	return s.splitter.line + lineBreaks(s.splitter.text[s.splitter.at:])
}

// Fork returns a stream with the same layout, with which another goroutine can read a later part of the table.
func (s *Stream) Fork() *Stream {
	fork := &Stream{Layout: s.Layout, splitter: splitter{syntax: s.splitter.syntax, open: true}}
	if s.Layout.json != nil {
		own := *s.Layout.json
		own.scratch, fork.Layout.json = nil, &own
	}
	return fork
}

// Restart gives a fork some whole lines, and the number of the first.
func (s *Stream) Restart(lines []byte, firstLine int) {
	s.splitter.text, s.splitter.at, s.splitter.line = string(lines), 0, firstLine
	s.checked, s.Layout.Notes = 0, nil
}

// Join goes on from where a fork has got to. It reports false, and does nothing, unless the stream has
// read all that it was given, and stands at the line where the fork started.
func (s *Stream) Join(fork *Stream, firstLine int) bool {
	if s.unread() > 0 || s.splitter.line != firstLine {
		return false
	}
	s.splitter.line = fork.splitter.line
	s.Feed([]byte(fork.splitter.text[fork.splitter.at:]), false)
	return true
}
