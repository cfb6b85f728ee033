package input

import "bytes"

// PiecesWithLF is Pieces with an LF at the end of every line: in place of CR LF or a lone CR, and after a
// last line that has no end.
func (t *Text) PiecesWithLF(take func(piece []byte) error) error {
	var afterCR, inLine bool
	err := t.Pieces(func(piece []byte) error {
		if afterCR {
			piece = bytes.TrimPrefix(piece, lf)
		}
		if afterCR = bytes.HasSuffix(piece, cr); len(piece) == 0 {
			return nil
		}
		if bytes.Contains(piece, cr) {
			piece = bytes.ReplaceAll(bytes.ReplaceAll(piece, []byte("\r\n"), lf), cr, lf)
		}
		inLine = !bytes.HasSuffix(piece, lf)
		return take(piece)
	})
	if err == nil && inLine {
		return take(lf)
	}
	return err
}

var cr, lf = []byte{'\r'}, []byte{'\n'}

// Lines passes on each line as soon as it ends. Of one past longest bytes, only longest+1 are kept.
func (t *Text) Lines(longest int, take func(line string) error) error {
	var line []byte
	return t.PiecesWithLF(func(piece []byte) error {
		for segment := range bytes.Lines(piece) {
			segment, ended := bytes.CutSuffix(segment, lf)
			if line = append(line, segment[:min(len(segment), longest+1-len(line))]...); !ended {
				break
			}
			if err := take(string(line)); err != nil {
				return err
			}
			line = line[:0]
		}
		return nil
	})
}
