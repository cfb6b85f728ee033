package format

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"idloupe/pkg/iderr"
	"idloupe/pkg/internal/digits"
	"idloupe/pkg/internal/marshal"
	"idloupe/pkg/note"
	"idloupe/pkg/options"
	"idloupe/pkg/radix"
)

// Digits is a value written as one number.
type Digits struct {
	Alphabet string
	// AnyCase reads both cases. The alphabet's own is the one written.
	AnyCase bool
	// Width is the number of digits, or Groups the number in each group between hyphens. With neither
	// the number has no leading zeros.
	Width  int
	Groups []int
	// MayBeShorter reads text that lacks the zeros which pad it to Width.
	MayBeShorter bool
	// Prefix stands before the digits.
	Prefix string
}

// Decimal is a plain decimal integer.
var Decimal = Digits{Alphabet: digits.Decimal}

// In a pattern, this stands for a digit and any other character for itself.
const anyDigit = '\x00'

// digitText is Digits made ready for use.
type digitText struct {
	encoding *radix.Encoding
	// values has the characters that are read, and exact those that are written.
	values, exact *digits.Values
	// pattern is the prefix and the groups. width counts its digits, and is 0 where there is no padding.
	pattern string
	width   int
}

func (s *Spec) planText() {
	d := s.Digits
	s.text = digitText{encoding: marshal.Must(radix.New(d.Alphabet)), exact: digits.Exact(d.Alphabet)}
	s.text.values = s.text.exact
	if d.Width > 0 {
		d.Groups = []int{d.Width}
	}
	groups := make([]string, len(d.Groups))
	for i, width := range d.Groups {
		groups[i] = strings.Repeat(string(anyDigit), width)
		s.text.width += width
	}
	s.text.pattern = d.Prefix + strings.Join(groups, "-")
	s.Shortest, s.Longest = len(s.text.pattern), len(s.text.pattern)

	if s.text.width == 0 || d.MayBeShorter {
		s.Shortest, s.Longest = len(d.Prefix)+1, len(d.Prefix)+cmp.Or(d.Width, s.text.encoding.Width(s.Size))
	}

	hasUpper, hasLower := d.Alphabet != digits.Lower(d.Alphabet), d.Alphabet != digits.Upper(d.Alphabet)
	switch {
	case d.Alphabet == digits.Decimal && s.text.pattern == "":
		s.Column = IntegerColumn
	case d.AnyCase:
		s.text.values = digits.AnyCase(d.Alphabet)
		s.Takes.Writing |= options.Case
	case hasUpper && hasLower:
		s.Column = MixedCaseColumn
	case hasLower && s.Hooks.Repair == nil:
		s.Hooks.Repair = Lowercase(s.Title)
	}
	if s.text.width > 0 && s.Sorts() {
		s.fitTimeToWidth()
	}
}

// fitTimeToWidth ends the time where the digits run out, if that is before the time field does.
func (s *Spec) fitTimeToWidth() {
	alphabet, plan := s.Digits.Alphabet, &s.Bits
	highest, err := s.text.encoding.AppendDecodeFixed(nil, strings.Repeat(alphabet[len(alphabet)-1:], s.text.width), s.Size)
	if err != nil || bytes.Compare(highest, s.highestAt(plan.LastTick)) >= 0 {
		return
	}
	if plan.LastTick = int64(plan.Time.Get(highest)); bytes.Compare(highest, s.highestAt(plan.LastTick)) < 0 {
		plan.LastTick--
	}
}

// FitsWidth reports whether the digits are enough for any new ID, if only for a time.
func (s *Spec) FitsWidth() bool {
	_, err := s.encodeDigits(nil, s.highestAt(max(0, s.Bits.LastTick)))
	return err == nil
}

// TextSorts reports whether texts of one length are, byte by byte, in the order of their values.
func (s *Spec) TextSorts() bool { return slices.IsSorted([]byte(s.Digits.Alphabet)) }

// IsPadded reports whether every ID is written at one length.
func (s *Spec) IsPadded() bool { return s.text.values == nil || s.text.width > 0 }

// Lowercase is the Repair of a format that is written only in lower case.
func Lowercase(title string) func(string, *note.List) string {
	return func(text string, notes *note.List) string {
		if !strings.ContainsFunc(text, unicode.IsUpper) {
			return text
		}
		notes.Add(note.Lowercased, title)
		return digits.Lower(text)
	}
}

// MayMatch rules out most text that is not recognised as the format, without the cost of an error.
func (s *Spec) MayMatch(text string) bool {
	if s.Match == OnRequest || len(text) < s.Shortest || len(text) > s.Longest || !strings.Contains(text, s.Contains) {
		return false
	}
	return s.text.values == nil || s.Digits.Groups != nil || s.text.values.FirstForeign(text) < 0
}

func (s *Spec) decodeDigits(dst []byte, text string) ([]byte, error) {
	if err := s.checkDigits(text); err != nil {
		return dst, err
	}
	if text = text[len(s.Digits.Prefix):]; s.Digits.Groups != nil || s.Digits.AnyCase && s.text.exact.FirstForeign(text) >= 0 {
		number := make([]byte, 0, len(text))
		for i := range len(text) {
			if digit := s.text.values[text[i]]; digit >= 0 { // The rest are hyphens.
				number = append(number, s.Digits.Alphabet[digit])
			}
		}
		text = string(number)
	}
	value, err := s.text.encoding.AppendDecodeFixed(dst, text, s.Size)
	if err != nil {
		return dst, iderr.ValueTooBig.New(s.Title)
	}
	return value, nil
}

func (s *Spec) checkDigits(text string) error {
	pattern := s.text.pattern
	if s.text.width == 0 || s.Digits.MayBeShorter && len(text) < len(pattern) {
		return s.checkUnpadded(text)
	}
	if len(text) == len(pattern) && len(text) == s.text.width && s.text.values.FirstForeign(text) < 0 {
		return nil
	}
	if length := utf8.RuneCountInString(text); length != len(pattern) {
		return iderr.WrongLength.New(length, s.Title, len(pattern))
	}
	for i := range len(pattern) {
		if pattern[i] == anyDigit && !s.text.values.Has(text[i]) {
			return iderr.Stray(s.Title, text, i)
		}
		if pattern[i] != anyDigit && pattern[i] != text[i] {
			return iderr.ExpectedCharacter.At(i, iderr.CharacterAt(text, i), s.Title, `"`+pattern[i:i+1]+`"`)
		}
	}
	return nil
}

func (s *Spec) checkUnpadded(text string) error {
	prefix := s.Digits.Prefix
	number, hasPrefix := strings.CutPrefix(text, prefix)
	switch at := s.text.values.FirstForeign(number); {
	case text == "":
		return iderr.EmptyText.New()
	case !hasPrefix || number == "":
		return iderr.WrongShape.At(0, s.Title, prefix+"…")
	case at >= 0:
		return iderr.Stray(s.Title, text, len(prefix)+at)
	case s.text.values[number[0]] == 0 && len(number) > 1 && s.text.width == 0:
		return iderr.LeadingZero.At(len(prefix), s.Title)
	case len(text) > s.Longest:
		return iderr.ValueTooBig.New(s.Title)
	}
	return nil
}

func (s *Spec) encodeDigits(dst, value []byte) ([]byte, error) {
	if s.text.width == 0 && len(value) == 8 && s.Digits.Alphabet == digits.Decimal { // Snowflakes, in bulk.
		return strconv.AppendUint(append(dst, s.text.pattern...), binary.BigEndian.Uint64(value), 10), nil
	}
	if s.text.width == 0 {
		return s.text.encoding.AppendNumber(append(dst, s.text.pattern...), value), nil
	}
	if base := uint(len(s.Digits.Alphabet)); base&(base-1) == 0 {
		return s.encodeBits(dst, value, bits.TrailingZeros(base))
	}
	// The digits go after the room for the text, and then move into its pattern.
	end := len(dst) + len(s.text.pattern)
	text, err := s.text.encoding.AppendFixed(append(dst, s.text.pattern...), value, s.text.width)
	if err != nil {
		return dst, iderr.ValueTooBig.New(s.Title)
	}
	for at, next := len(dst), end; at < end; at++ {
		if text[at] == anyDigit {
			text[at], next = text[next], next+1
		}
	}
	return text[:end], nil
}

// encodeBits fills the pattern where each digit stands for whole bits, and so needs no division.
func (s *Spec) encodeBits(dst, value []byte, perDigit int) ([]byte, error) {
	start, alphabet := len(dst), s.Digits.Alphabet
	dst = append(dst, s.text.pattern...)
	out := dst[start:]
	if perDigit == 4 && len(out) == s.text.width && len(out) == 2*len(value) { // Plain hex.
		for i, b := range value {
			out[2*i], out[2*i+1] = alphabet[b>>4], alphabet[b&15]
		}
		return dst, nil
	}
	pending, pendingBits := 0, 0
	for at := len(out) - 1; at >= 0; at-- {
		if out[at] != anyDigit {
			continue
		}
		if last := len(value) - 1; pendingBits < perDigit && last >= 0 {
			pending, pendingBits, value = pending|int(value[last])<<(pendingBits&7), pendingBits+8, value[:last]
		}
		out[at], pending, pendingBits = alphabet[pending&(len(alphabet)-1)], pending>>(perDigit&7), pendingBits-perDigit
	}
	for _, b := range value {
		pending |= int(b)
	}
	if pending != 0 {
		return dst[:start], iderr.ValueTooBig.New(s.Title)
	}
	return dst, nil
}

// Distance is roughly how many edits a text is from the format, or -1 if that cannot be said.
func (s *Spec) Distance(text string) int {
	switch {
	case s.Hooks.Distance != nil:
		return s.Hooks.Distance(text)
	case s.text.values == nil:
		return -1
	case s.text.width == 0:
		return Distance(text, s.text.values.Has, s.Scan.Shortest, s.Longest)
	case s.Digits.Groups != nil:
		text = strings.ReplaceAll(strings.TrimPrefix(text, s.Digits.Prefix), "-", "")
	}
	return Distance(text, s.text.values.Has, s.text.width, s.text.width)
}

// Distance counts the characters that are missing, too many, or no digit.
func Distance(text string, isDigit func(byte) bool, shortest, longest int) int {
	length := utf8.RuneCountInString(text)
	distance := max(shortest-length, length-longest, 0)
	for _, r := range text {
		if r >= utf8.RuneSelf || !isDigit(byte(r)) {
			distance++
		}
	}
	return distance
}
