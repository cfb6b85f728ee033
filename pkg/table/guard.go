package table

import (
	"strings"
	"unicode"

	"idloupe/pkg/internal/digits"
	"idloupe/pkg/rows"
)

// The guard puts a ' before text that a spreadsheet would compute or call something with. Text that
// only starts as a formula does, such as +44 20 7946 0958, @bob or a push ID, is left alone.

// needsGuard reports whether a cell needs a '. raw is how value is written in the file.
func needsGuard(raw, value string) bool {
	return mayStartFormula(raw) && startsFormula(raw, value) || nextInnerFormula(raw) >= 0
}

// appendGuarded appends raw with a ' before each formula in it.
func appendGuarded(dst []byte, raw, value string) []byte {
	if startsFormula(raw, value) {
		if rest, isQuoted := strings.CutPrefix(raw, `"`); isQuoted {
			dst, raw = append(dst, '"'), rest
		}
		dst = append(dst, '\'')
	}
	for at := nextInnerFormula(raw); at >= 0; at = nextInnerFormula(raw) {
		dst, raw = append(append(dst, raw[:at]...), '\''), raw[at:]
	}
	return append(dst, raw...)
}

// mayStartFormula rules out nearly every cell by its first byte as it is written.
func mayStartFormula(raw string) bool { return raw != "" && !digits.IsAlphanumeric(raw[0]) }

// startsFormula reports whether a spreadsheet would run a cell.
func startsFormula(raw, value string) bool {
	// Where quotes were kept as text, a spreadsheet still takes them off: "=1+1"x.
	hasQuotes := raw == value
	sign, body := cutSign(value, hasQuotes)
	if sign == 0 || sign == '=' {
		return sign == '='
	}
	if isAmount(body) || sign == '-' && isHyphenatedID(body) {
		return false
	}
	return calls(body) || computes(body) || hasQuotes && computes(strings.ReplaceAll(body, `"`, ""))
}

// nextInnerFormula returns where a formula starts after a cell break in raw, or -1.
func nextInnerFormula(raw string) int {
	for at := 0; ; {
		skipped := rows.IndexBreak(raw[at:])
		if skipped < 0 {
			return -1
		}
		if at += skipped + 1; !mayStartFormula(strings.TrimPrefix(raw[at:], " ")) {
			continue
		}
		end := at
		for end < len(raw) && raw[end] != raw[at-1] && raw[end] != '\r' && raw[end] != '\n' {
			end++
		}
		if isInnerFormula(raw[at:end]) {
			return at
		}
	}
}

// isInnerFormula asks for more than startsFormula does, because the middle of a cell is where prose
// has its lists, underlines and phone numbers.
func isInnerFormula(text string) bool {
	sign, body := cutSign(text, true)
	if sign != '=' {
		return sign != 0 && calls(withoutRemarks(body))
	}
	// A spreadsheet may split at several separators at once, and so end the formula at any of them.
	shortest := text
	if end := strings.IndexAny(text, ",;\t"); end >= 0 {
		shortest = text[:end]
	}
	_, shortBody := cutSign(shortest, true)
	return calls(body) || computes(body) || computes(strings.TrimSuffix(body, `"`)) || computes(shortBody)
}

// cutSign returns the sign that makes text a formula, or 0, and what follows it. Gnumeric skips any
// space before the sign, and LibreOffice a NUL.
func cutSign(text string, skipQuotes bool) (sign byte, body string) {
	for at, r := range text {
		switch r = narrow(r); {
		case r == '=' || r == '+' || r == '-' || r == '@':
			return byte(r), strings.Map(narrow, text[at:])[1:]
		case r != ' ' && (r != '"' || !skipQuotes):
			return 0, ""
		}
	}
	return 0, ""
}

// narrow turns whatever is blank into a space, and the full-width ＝ and its kin, which spreadsheets
// accept in East Asia, into ASCII.
func narrow(r rune) rune {
	switch {
	case r < ' ' || r == '\ufeff' || unicode.IsSpace(r):
		return ' '
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	}
	return r
}

// isHyphenatedID reports whether what follows a hyphen could be the rest of a push ID or a NanoID.
// A rare one reads as a subtraction, but none can call anything.
func isHyphenatedID(rest string) bool {
	const pushIDLength = 20
	return 1+len(rest) >= pushIDLength && strings.Trim(rest, digits.Base64URL) == ""
}
