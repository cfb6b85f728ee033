package rows

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"idloupe/internal/idtest"
)

func TestEightBytesAtOnceFindWhatOneByOneDoes(t *testing.T) {
	nearMisses := rapid.SampledFrom([]byte("aaaaaaaaaaaa\x00\t\n\x0b\r\x0e+,-:;<{|}\x80\x8d\xac\xbb\xfc\xff"))
	rapid.Check(t, func(t *rapid.T) {
		text := string(rapid.SliceOfN(nearMisses, 0, 40).Draw(t, "text"))
		idtest.Equal(t, IndexBreak(text), strings.IndexAny(text, ",;\t\r\n"))
		for at, want := len(text), len(text); at >= 0; at-- {
			if at < len(text) && (text[at] <= '\r' || strings.ContainsAny(text[at:at+1], ",;|")) {
				want = at
			}
			idtest.Equal(t, skipPlain(text, at, '|'), want)
		}
	})
}
