package options

import (
	"math/bits"
	"slices"

	"idloupe/pkg/dates"
	"idloupe/pkg/iderr"
	"idloupe/pkg/message"
)

// Option describes one option. In its Usage, another option stands in square brackets.
type Option struct {
	Name, Usage string
	// Choices is nil for an option that takes any value of its type, or one from the catalogue.
	Choices []string
}

// Set is some of this package's options, as a format lists those that it takes.
type Set uint64

// defined holds this package's options, in the order of their bits. haveChoices are those with fixed choices.
var (
	defined     []*Option
	haveChoices Set
)

// Table describes the fields of a struct of options.
type Table[S any] []Row[S]

// Row is an option, and how to reach its field.
type Row[S any] struct {
	*Option
	field func(*S) any
	bit   Set
}

// NewRow is for an operation's own option, which no format knows of.
func NewRow[S any](name string, field func(*S) any, usage string, choices ...string) Row[S] {
	return Row[S]{Option: &Option{name, usage, choices}, field: field}
}

func (t *Table[S]) define(name string, field func(*S) any, usage string, choices ...string) Set {
	row := NewRow(name, field, usage, choices...)
	if row.bit = 1 << len(defined); choices != nil {
		haveChoices |= row.bit
	}
	*t, defined = append(*t, row), append(defined, row.Option)
	return row.bit
}

// Field is an option and a pointer to its value, whose type says what the option takes.
type Field struct {
	*Option
	Value any
}

// A field of one of these types is a string that is given otherwise than most.
type (
	// AnyText may be empty.
	AnyText string
	// Document is too long to type or to copy.
	Document string
)

// IDs is an option that takes one ID or several.
type IDs []string

// AppendFields appends the fields of s.
func (t Table[S]) AppendFields(dst []Field, s *S) []Field {
	for _, row := range t {
		dst = append(dst, Field{row.Option, row.field(s)})
	}
	return dst
}

func (t Table[S]) given(s *S) (given Set) {
	for _, row := range t {
		if isSet(row.field(s)) {
			given |= row.bit
		}
	}
	return given
}

func isSet(value any) bool {
	switch value := value.(type) {
	case *string:
		return *value != ""
	case *bool:
		return *value
	case *int:
		return *value != 0
	case *[]byte:
		return *value != nil
	case *[]string:
		return *value != nil
	case *IDs:
		return *value != nil
	case **int:
		return *value != nil
	case **int64:
		return *value != nil
	case **uint64:
		return *value != nil
	case **bool:
		return *value != nil
	case **dates.Zone:
		return *value != nil
	case **string:
		return *value != nil
	}
	return *value.(**dates.Date) != nil
}

// Names lists the options in the set.
func (s Set) Names() []string {
	names := []string{}
	for ; s != 0; s &= s - 1 {
		names = append(names, defined[bits.TrailingZeros64(uint64(s))].Name)
	}
	return names
}

// Holds reports whether the option is in the set.
func (s Set) Holds(option *Option) bool {
	at := slices.Index(defined, option)
	return at >= 0 && s&(1<<at) != 0
}

// Choices lists those of the first option in the set.
func (s Set) Choices() []string { return defined[bits.TrailingZeros64(uint64(s))].Choices }

// Named returns the option of this package that has the name, or 0.
func Named(name string) Set {
	if at := slices.IndexFunc(defined, func(o *Option) bool { return o.Name == name }); at >= 0 {
		return 1 << at
	}
	return 0
}

// Only refuses any option outside allowed, because ignoring one would hide a mistake. It also refuses
// a value that is none of its option's choices.
func Only(h Holder, allowed Set, subject string) error {
	given := h.Given()
	if extra := given &^ allowed; extra != 0 {
		return iderr.NotApplicable.New(extra.Names()[0], subject)
	}
	if given&haveChoices == 0 {
		return nil
	}
	return CheckChoices(h.AppendFields(make([]Field, 0, len(defined))))
}

// CheckChoices refuses a value that is none of its option's fixed choices.
func CheckChoices(fields []Field) error {
	for _, field := range fields {
		if value, isText := field.Value.(*string); isText && field.Choices != nil {
			if err := Choose(field.Name, *value, field.Choices...); err != nil {
				return err
			}
		}
	}
	return nil
}

// Choose refuses a value that is set and is none of the choices.
func Choose(name, value string, choices ...string) error {
	if value == "" || slices.Contains(choices, value) {
		return nil
	}
	return Unknown(name, value, slices.Clone(choices))
}

// Unknown is the error for a value that is none of the choices.
func Unknown(name, value string, choices []string) error {
	return iderr.UnknownChoice.New(name, message.Excerpt(value), choices)
}
