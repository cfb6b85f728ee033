// Package wire is what every front end shares: how options are given by name, and the JSON of replies.
package wire

import (
	"math"
	"strconv"
	"time"

	"idloupe/pkg/block"
	"idloupe/pkg/dates"
	"idloupe/pkg/iderr"
	"idloupe/pkg/options"
	"idloupe/pkg/radix"
	"idloupe/pkg/uuid"
)

// Value is an argument as a caller gave it, before its type is checked.
type Value struct {
	// Type is one of the constants, or the name of a type that nothing takes.
	Type string
	// Number holds a number, a date in Unix milliseconds, or a boolean as 0 or 1.
	Number float64
	// Content holds a string, bytes, or a bigint in hex.
	Content []byte
	Items   []Value
}

// The types, under the names that errors give them.
const (
	Boolean  = "boolean"
	Number   = "number"
	Date     = "Date"
	String   = "string"
	Bytes    = "Uint8Array"
	BigInt   = "bigint"
	List     = "array"
	Function = "function"
)

// expect refuses a value of any other type. expected is how the error puts it.
func (v Value) expect(name, expected string, types ...string) error {
	for _, allowed := range types {
		if v.Type == allowed {
			return nil
		}
	}
	return iderr.WrongType.New(name, expected, v.Type)
}

func (v Value) text(name string) (string, error) {
	return string(v.Content), v.expect(name, String, String)
}

// filled is text for a string whose absence Go writes as "".
func (v Value) filled(name string) (string, error) {
	text, err := v.text(name)
	if err == nil && text == "" {
		err = iderr.OptionEmpty.New(name)
	}
	return text, err
}

// uuidText reads a UUID's bytes as its text.
func (v Value) uuidText(name string) (string, error) {
	if size := len(uuid.ID{}); len(v.Content) != size {
		return "", iderr.OptionLength.New(name, len(v.Content), size)
	}
	return uuid.ID(v.Content).String(), nil
}

func (v Value) boolean(name string) (bool, error) {
	return v.Number != 0, v.expect(name, Boolean, Boolean)
}

func (v Value) texts(name string) ([]string, error) {
	err := v.expect(name, "string[]", List)
	texts := make([]string, len(v.Items))
	for i := 0; i < len(texts) && err == nil; i++ {
		texts[i], err = v.Items[i].text(name)
	}
	return texts, err
}

const maxSafeInteger = 1<<53 - 1

// Integer reads a whole number from lowest up. One too large to be exact comes back as the largest
// that is, so that the limit which it breaks can refuse it.
func (v Value) Integer(name string, lowest int64) (int64, error) {
	if err := v.expect(name, Number, Number); err != nil {
		return 0, err
	}
	if v.Number != math.Floor(v.Number) || v.Number < float64(lowest) || math.IsInf(v.Number, 0) {
		return 0, iderr.WholeNumber.New(name, lowest)
	}
	return int64(min(v.Number, maxSafeInteger)), nil
}

func (v Value) count(name string, lowest int64) (int, error) {
	number, err := v.Integer(name, lowest)
	return int(min(number, math.MaxInt)), err
}

// Between reads any number in a range.
func (v Value) Between(name string, lowest, highest int) (float64, error) {
	err := v.expect(name, Number, Number)
	if inRange := v.Number >= float64(lowest) && v.Number <= float64(highest); err == nil && !inRange {
		err = iderr.NumberRange.New(name, lowest, highest)
	}
	return v.Number, err
}

// Seed reads the option seed.
func (v Value) Seed(name string) (uint64, error) {
	if err := v.expect(name, "bigint | number | string", BigInt, Number, String); err != nil {
		return 0, err
	}
	if v.Type == Number && v.Number >= 0 && v.Number <= maxSafeInteger && v.Number == math.Floor(v.Number) {
		return uint64(v.Number), nil
	}
	if v.Type == Number && v.Number > maxSafeInteger {
		return 0, iderr.InexactID.New()
	}
	base := 10
	if v.Type == BigInt {
		base = 16
	}
	seed, err := strconv.ParseUint(string(v.Content), base, 64)
	if err != nil {
		return 0, iderr.BadSeed.New()
	}
	return seed, nil
}

// IDTypes is how an error names the types that ID takes.
const IDTypes = "string | bigint | number"

// ID reads an ID's text, or an integer as its decimal digits.
func (v Value) ID(name string) (string, error) {
	switch err := v.expect(name, IDTypes, String, BigInt, Number); {
	case err != nil || v.Type == String:
		return string(v.Content), err
	case v.Type == Number && v.Number > maxSafeInteger:
		return "", iderr.InexactID.New()
	case v.Type == Number:
		number, err := v.Integer(name, 0)
		return strconv.FormatInt(number, 10), err
	}
	number, err := v.BigEndian()
	return string(radix.Decimal.AppendNumber(nil, number)), err
}

// ids reads one ID, or an array of them.
func (v Value) ids(name string) ([]string, error) {
	if v.Type == List {
		return v.texts(name)
	}
	return []string{string(v.Content)}, v.expect(name, "string | string[]", String)
}

// BigEndian returns the bytes of a bigint.
func (v Value) BigEndian() ([]byte, error) {
	hex := v.Content
	if hex[0] == '-' {
		return nil, iderr.NegativeInteger.New()
	}
	if len(hex)%2 == 1 {
		hex = append([]byte{'0'}, hex...)
	}
	return block.Hex.AppendDecode(nil, view(hex))
}

// DateTypes is how an error names the types that Date takes.
const DateTypes = "number | Date | string"

// Date reads Unix milliseconds, a date, or text.
func (v Value) Date(name string, o *options.Options) (dates.Date, error) {
	switch err := v.expect(name, DateTypes, Number, Date, String); {
	case err != nil:
		return dates.Date{}, err
	case v.Type == String:
		return dates.ParseIn(string(v.Content), o.DateOrder, o.Zone())
	case math.IsNaN(v.Number) || math.IsInf(v.Number, 0):
		return dates.Date{}, iderr.BadDate.New("NaN")
	}
	return dates.Date{Time: Moment(v.Number)}, nil
}

// Moment rounds down to a millisecond. A number past any date stays past any date, and so does NaN.
func Moment(unixMs float64) time.Time {
	const farthest = 1 << 53
	if !(unixMs > -farthest && unixMs < farthest) {
		unixMs = math.Copysign(farthest, unixMs)
	}
	return time.UnixMilli(int64(math.Floor(unixMs)))
}
