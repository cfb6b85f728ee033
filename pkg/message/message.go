// Package message fills the English templates of errors and notes, and keeps their figures by
// name so that a page can say the same thing in another language.
package message

import (
	"strconv"
	"strings"
	"unicode"

	"idloupe/pkg/internal/digits"
)

// Detail is one figure of a message. Value is a string, an int, an int64 or a []string.
type Detail struct {
	Name  string
	Value any
}

// Message is a template such as "{length} characters" with one argument per placeholder, in order.
// Nothing is formatted until it is asked for, so a failed parse stays cheap.
type Message struct {
	Template string
	Args     []any
}

// Details pairs each argument with the name of its placeholder.
func (m Message) Details() []Detail {
	details := make([]Detail, len(m.Args))
	rest := m.Template
	for i, value := range m.Args {
		_, rest, _ = strings.Cut(rest, "{")
		details[i].Name, rest, _ = strings.Cut(rest, "}")
		details[i].Value = value
	}
	return details
}

// Text returns the message in English.
func (m Message) Text() string { return m.Spelled(func(option string) string { return option }).fill() }

// Spelled returns the message with each option that it names written as a front end would. A template
// names one in square brackets, perhaps with a value: [dialect], [from: uuid], [date order].
func (m Message) Spelled(spell func(option string) string) Message {
	for at := strings.IndexByte(m.Template, '['); at >= 0; at = strings.IndexByte(m.Template, '[') {
		option, rest, _ := strings.Cut(m.Template[at+1:], "]")
		m.Template = m.Template[:at] + spell(option) + rest
	}
	return m
}

func (m Message) fill() string {
	text, rest := "", m.Template
	for _, value := range m.Args {
		before, after, _ := strings.Cut(rest, "{")
		_, rest, _ = strings.Cut(after, "}")
		figure := spell(value)
		text += withArticleFor(figure, before) + figure
		if figure == "1" {
			rest = singular(rest)
		}
	}
	return text + rest
}

func spell(value any) string {
	switch value := value.(type) {
	case int:
		return strconv.Itoa(value)
	case int64:
		return strconv.FormatInt(value, 10)
	case []string:
		return strings.Join(value, ", ")
	}
	return value.(string)
}

// withArticleFor gives "an XID" and "an ObjectId", and leaves "a ULID".
func withArticleFor(noun, before string) string {
	endsInArticle := before == "A " || strings.HasSuffix(before, " a ")
	if endsInArticle && noun != "" && strings.IndexByte("AEIOXaeiox", noun[0]) >= 0 {
		return before[:len(before)-1] + "n "
	}
	return before
}

// singular and withArticleFor have their like in site/elements/core/agreement.ts, for the pages.
func singular(rest string) string {
	for _, unit := range [...]string{" character", " byte", " digit", " row", " cell", " column", " bit", " hour"} {
		if after, found := strings.CutPrefix(rest, unit+"s"); found {
			return unit + after
		}
	}
	return rest
}

// Character shows r in quotes, or as U+200B where it would be hard to see.
func Character(r rune) string {
	if r > ' ' && r < 0x7f || unicode.IsLetter(r) {
		return `"` + string(r) + `"`
	}
	code := "000" + strconv.FormatInt(int64(r), 16)
	return "U+" + digits.Upper(code[min(3, len(code)-4):])
}

// Excerpt shortens what a user wrote to a length that a message can quote.
func Excerpt(text string) string {
	const longest = 60
	for i := range text {
		if i >= longest {
			return text[:i] + "…"
		}
	}
	return strings.Clone(text)
}
