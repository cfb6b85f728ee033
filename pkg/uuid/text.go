package uuid

import (
	"encoding/binary"
	"slices"
	"unicode/utf8"

	"idloupe/pkg/iderr"
	"idloupe/pkg/internal/digits"
	"idloupe/pkg/internal/marshal"
)

// Length is the number of characters in a UUID with its hyphens.
const Length = 36

const (
	pattern   = "00000000-0000-0000-0000-000000000000"
	urnPrefix = "urn:uuid:"
)

// pairs holds the two hex digits of each byte.
var pairs [256]uint16

func init() { digits.FillPairs(pairs[:], digits.Hex) }

// Parse reads a UUID of any version and variant, in either case, with all four hyphens or none,
// bare, in braces or after "urn:uuid:".
func Parse(text string) (id ID, err error) {
	high, low, ok := read(text)
	if !ok {
		return ID{}, diagnose(text)
	}
	binary.BigEndian.PutUint64(id[:], high)
	binary.BigEndian.PutUint64(id[8:], low)
	return id, nil
}

// Valid reports whether Parse takes text. It is faster, as it builds neither an ID nor an error.
func Valid(text string) bool {
	_, _, ok := read(text)
	return ok
}

// read returns the two halves of a UUID. It has no loop, which makes it about twice as fast in WebAssembly.
func read(text string) (high, low uint64, ok bool) {
	if len(text) != Length {
		text, _ = unwrap(text)
	}
	var a, b, c, d int64
	switch {
	case len(text) == Length && text[8] == '-' && text[13] == '-' && text[18] == '-' && text[23] == '-':
		a, b = read16Bits(text[0:4])<<16|read16Bits(text[4:8]), read16Bits(text[9:13])<<16|read16Bits(text[14:18])
		c, d = read16Bits(text[19:23])<<16|read16Bits(text[24:28]), read16Bits(text[28:32])<<16|read16Bits(text[32:36])
	case len(text) == 32:
		a, b, c, d = read32Bits(text), read32Bits(text[8:]), read32Bits(text[16:]), read32Bits(text[24:])
	default:
		return 0, 0, false
	}
	return uint64(a<<32 | b), uint64(c<<32 | d), a|b|c|d >= 0
}

// unwrap takes off braces or "urn:uuid:", and says where in text the rest starts.
func unwrap(text string) (body string, start int) {
	if len(text) >= 2 && text[0] == '{' && text[len(text)-1] == '}' {
		return text[1 : len(text)-1], 1
	}
	if len(text) >= len(urnPrefix) && text[3] == ':' && digits.Lower(text[:len(urnPrefix)]) == urnPrefix {
		return text[len(urnPrefix):], len(urnPrefix)
	}
	return text, 0
}

// read16Bits reads four hex digits, and is negative if any is not a hex digit.
func read16Bits(text string) int64 {
	v := &digits.HexValues
	return int64(v[text[0]])<<12 | int64(v[text[1]])<<8 | int64(v[text[2]])<<4 | int64(v[text[3]])
}

func read32Bits(text string) int64 { return read16Bits(text[0:4])<<16 | read16Bits(text[4:8]) }

// diagnose names the fault in text.
func diagnose(text string) error {
	body, start := text, 0
	if len(text) != Length {
		body, start = unwrap(text)
	}
	length := utf8.RuneCountInString(body)
	// 32 characters with a hyphen after the first eight are a hyphenated UUID that was cut short.
	if length != Length && (length != 32 || body[8] == '-') {
		return iderr.UUIDLength.New(length)
	}
	at := 0
	for ; length == Length && pattern[at] == '-' || digits.HexValues.Has(body[at]); at++ {
		if length == Length && pattern[at] == '-' && body[at] != '-' {
			return iderr.ExpectedCharacter.At(start+at, iderr.CharacterAt(body, at), title, `"-"`)
		}
	}
	if body[at] == '-' && length == Length {
		return iderr.ExpectedCharacter.At(start+at, `"-"`, title, "0-9 / a-f")
	}
	return iderr.Stray(title, text, start+at)
}

// MustParse is Parse for constants: it panics on an error.
func MustParse(text string) ID { return marshal.Must(Parse(text)) }

// AppendTo appends the 36 lower-case characters.
func (id ID) AppendTo(dst []byte) []byte { return AppendAll(dst, []ID{id}) }

// AppendAll appends each ID as [ID.AppendTo] does, with nothing between them. It saves a call for each.
func AppendAll(dst []byte, ids []ID) []byte {
	start := len(dst)
	dst = slices.Grow(dst, Length*len(ids))[:start+Length*len(ids)]
	for i := range ids {
		id, out := &ids[i], (*[Length]byte)(dst[start+Length*i:])
		out[8], out[13], out[18], out[23] = '-', '-', '-', '-'
		binary.LittleEndian.PutUint32(out[0:], fourDigits(id[0], id[1]))
		binary.LittleEndian.PutUint32(out[4:], fourDigits(id[2], id[3]))
		binary.LittleEndian.PutUint32(out[9:], fourDigits(id[4], id[5]))
		binary.LittleEndian.PutUint32(out[14:], fourDigits(id[6], id[7]))
		binary.LittleEndian.PutUint32(out[19:], fourDigits(id[8], id[9]))
		binary.LittleEndian.PutUint32(out[24:], fourDigits(id[10], id[11]))
		binary.LittleEndian.PutUint32(out[28:], fourDigits(id[12], id[13]))
		binary.LittleEndian.PutUint32(out[32:], fourDigits(id[14], id[15]))
	}
	return dst
}

func fourDigits(high, low byte) uint32 { return uint32(pairs[high]) | uint32(pairs[low])<<16 }

func (id ID) String() string { return string(id.AppendTo(make([]byte, 0, Length))) }

// Style is a way to write a UUID that Parse reads back. The zero Style is AppendTo's.
// A URN has one spelling, so it overrules NoHyphens and Braces.
type Style struct {
	Upper, NoHyphens, Braces, URN bool
}

// AppendStyled appends id in that style.
func (id ID) AppendStyled(dst []byte, style Style) []byte {
	if style.URN {
		dst = append(dst, urnPrefix...)
	} else if style.Braces {
		dst = append(dst, '{')
	}
	for _, c := range id.AppendTo(make([]byte, 0, Length)) {
		if style.Upper && c >= 'a' {
			c -= 'a' - 'A'
		}
		if c != '-' || !style.NoHyphens || style.URN {
			dst = append(dst, c)
		}
	}
	if style.Braces && !style.URN {
		dst = append(dst, '}')
	}
	return dst
}
