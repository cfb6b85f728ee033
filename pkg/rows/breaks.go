package rows

import (
	"math/bits"
	"strings"
)

// IndexBreak returns the position of the first comma, semicolon, tab or line end, or -1. A spreadsheet
// may end a cell at any of them if it expects another separator than the file's. It then misses the file's
// quotes too.
func IndexBreak(text string) int {
	for at := skipPlain(text, 0, ','); at < len(text); at = skipPlain(text, at+1, ',') {
		if c := text[at]; c > '\r' || c == '\t' || c == '\n' || c == '\r' {
			return at
		}
	}
	return -1
}

// skipPlain returns the position, from at on, of the first comma, semicolon, control code up to CR, or
// other. It sees every byte of a table, so it tests eight at once.
func skipPlain(text string, at int, other byte) int {
	const ones, tops = 0x0101010101010101, 0x8080808080808080
	for ; at+8 <= len(text); at += 8 {
		b := text[at : at+8]
		eight := uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
			uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
		// An ASCII byte gains its top bit only by going below zero. Its borrow can mark later bytes, never earlier ones.
		marks := (eight ^ ','*ones - ones) | (eight ^ ';'*ones - ones) | (eight ^ uint64(other)*ones - ones) | (eight - ('\r'+1)*ones)
		if marks &= tops &^ eight; marks != 0 {
			return at + bits.TrailingZeros64(marks)/8
		}
	}
	for at < len(text) && text[at] > '\r' && text[at] != ',' && text[at] != ';' && text[at] != other {
		at++
	}
	return at
}

// IsPlain reports whether a new cell needs no quotes, and has no break.
func (l *Layout) IsPlain(cell string) bool {
	return skipPlain(cell, 0, l.Separator) == len(cell) && strings.IndexByte(cell, '"') < 0
}
