// Package input reads files as people keep them: compressed or not, in any character set, with any line end.
package input

import (
	"bufio"
	"errors"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// Text is a stream as UTF-8. It never waits for more than it needs, so it can follow a growing log.
type Text struct {
	io.Reader
	// HasMark says that it began with a byte-order mark, which has been taken off.
	HasMark bool
	// Packing names how it was compressed, if it was.
	Packing string
	// Charset is what it was decoded from. It is encoding.Nop where the bytes pass unchanged.
	Charset encoding.Encoding
}

// A buffer is large enough that system calls cost little, and a piece that it is worth sharing among the cores.
const bufferSize, pieceSize = 128 << 10, 2 << 20

// NewText unpacks what is compressed, and decodes charset unless a byte-order mark names another. With neither, the
// bytes pass unchanged, so a table in an unknown character set loses nothing.
func NewText(source io.Reader, charset encoding.Encoding) (*Text, error) {
	buffered := bufio.NewReaderSize(&stickyReader{source: source}, bufferSize)
	text := &Text{Charset: charset}
	if packing := packingOf(buffered); packing != nil {
		unpacked, err := packing.unpack(buffered)
		if err != nil {
			return nil, err
		}
		text.Packing, buffered = packing.name, bufio.NewReaderSize(unpacked, bufferSize)
	}
	for mark, marked := range byteOrderMarks {
		if startsWith(buffered, mark) {
			_, _ = buffered.Discard(len(mark)) // It is in the buffer.
			text.HasMark, text.Charset = true, marked
			break
		}
	}
	if text.Reader = buffered; text.Charset != encoding.Nop {
		text.Reader = text.Charset.NewDecoder().Reader(buffered)
	}
	return text, nil
}

var byteOrderMarks = map[string]encoding.Encoding{
	"\ufeff":   encoding.Nop,
	"\xff\xfe": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	"\xfe\xff": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
}

// startsWith asks for a byte only once those before it have matched.
func startsWith(r *bufio.Reader, prefix string) bool {
	for length := 1; length <= len(prefix); length++ {
		if start, _ := r.Peek(length); string(start) != prefix[:length] {
			return false
		}
	}
	return true
}

// Pieces passes on the text as it arrives. A piece is good until take returns.
func (t *Text) Pieces(take func(piece []byte) error) error {
	buffer := make([]byte, pieceSize)
	for {
		length, err := t.Read(buffer)
		if length > 0 {
			if err := take(buffer[:length]); err != nil {
				return err
			}
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// stickyReader repeats its first error, which Peek would lose. A terminal gives EOF once for each Ctrl-D.
type stickyReader struct {
	source io.Reader
	err    error
}

func (r *stickyReader) Read(dst []byte) (length int, _ error) {
	if r.err == nil {
		length, r.err = r.source.Read(dst)
	}
	return length, r.err
}
