package main

import (
	"cmp"
	"strconv"

	"idloupe/pkg/scan"
)

var countKinds = []string{"id", "format", "file"}

// countMatch counts for --count-by. An ID's label is the first spelling that was seen.
func (s *scanJob) countMatch(m *scan.Match) {
	label := cmp.Or(m.Followed, m.Text)
	switch s.countBy {
	case "format":
		label = m.Format.Name
	case "file":
		label = s.file
	}
	if s.countBy == "id" && m.Followed == "" {
		// The formats of one family write the same values. What was found can be decoded.
		s.line = append(append(s.line[:0], cmp.Or(m.Format.Family, m.Format.Name)...), ' ')
		s.line, _ = m.Format.Decode(s.line, m.Text)
	} else {
		s.line = append(s.line[:0], label...)
	}
	s.tally.Add(s.line, label)
}

func (s *scanJob) printCount(count uint64, label []byte) {
	s.line = append(append(strconv.AppendUint(s.line[:0], count, 10), '\t'), label...)
	s.out.Line(s.line)
}
