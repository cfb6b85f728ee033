package wire

import (
	"idloupe/pkg/block"
	"idloupe/pkg/dates"
	"idloupe/pkg/iderr"
	"idloupe/pkg/message"
	"idloupe/pkg/options"
	"idloupe/pkg/rows"
	"idloupe/pkg/table"
)

// Parser fills an operation's options by name. It checks types and fixed choices; the operation checks
// which options apply.
type Parser struct {
	// Fields are those of the operation's options, and any that only this call has. Subject names the call.
	Fields  []options.Field
	Subject string
	// LoadZone looks up an IANA name, and returns nil for one that it does not know.
	LoadZone func(name string) *dates.Zone
	// date waits for Finish, because the options that say how to read it may follow.
	date       Value
	dateTarget **dates.Date
}

// No name, alphabet or date is near this long.
const longestSetting = 1 << 18

// CheckLength refuses an argument of that many characters or bytes, so that it need not be fetched.
func CheckLength(name string, length int) error {
	switch name {
	case "name": // It is data to hash.
		if length > block.MaxBytes {
			return iderr.DataTooLarge.New(name, block.MaxBytes)
		}
	case "table":
		return table.CheckParentSize(length)
	default:
		if length > longestSetting {
			return iderr.TextTooLong.New(name, longestSetting)
		}
	}
	return nil
}

// Find returns the option with that name.
func (p *Parser) Find(name string) (options.Field, error) {
	for _, field := range p.Fields {
		if field.Name == name {
			return field, nil
		}
	}
	if options.Named(name) != 0 {
		return options.Field{}, iderr.NotApplicable.New(message.Excerpt(name), p.Subject)
	}
	return options.Field{}, iderr.UnknownOption.New(message.Excerpt(name))
}

// Set gives an option its value. The type of the field says what it takes.
func (p *Parser) Set(field options.Field, v Value) (err error) {
	switch name := field.Name; target := field.Value.(type) {
	case *string:
		if name == "namespace" && v.Type == Bytes {
			*target, err = v.uuidText(name)
		} else if *target, err = v.filled(name); err == nil && field.Choices != nil {
			err = options.Choose(name, *target, field.Choices...)
		}
	case *Callback:
		*target, err = true, v.expect(name, Function, Function)
	case *options.AnyText:
		*(*string)(target), err = v.text(name)
	case **string:
		*target, err = present(v.text(name))
	case *[]string:
		*target, err = v.texts(name)
	case *options.IDs:
		*target, err = v.ids(name)
	case *int: // Zero would mean that it is not set.
		*target, err = v.count(name, 1)
	case **int:
		*target, err = present(v.count(name, 0))
	case **int64:
		*target, err = present(v.Integer(name, -maxSafeInteger))
	case **uint64:
		*target, err = present(v.Seed(name))
	case *bool:
		*target, err = v.boolean(name)
	case **bool:
		*target, err = present(v.boolean(name))
	case *[]byte:
		if *target, err = v.Content, v.expect(name, Bytes, Bytes); name == "name" {
			err = v.expect(name, "string | Uint8Array", String, Bytes)
		}
	case **dates.Date:
		p.date, p.dateTarget, err = v, target, v.expect(name, DateTypes, Number, Date, String)
	case **dates.Zone:
		var zone string
		if zone, err = v.filled(name); err == nil {
			*target, err = dates.ZoneNamed(zone, p.LoadZone)
		}
	case rows.Choice:
		if v.Type == Number {
			*target.Position, err = present(v.count(name, 0))
		} else {
			*target.Header, err = v.filled(name)
		}
	case *options.Document:
		*target, err = options.Document(view(v.Content)), v.expect(name, String, String)
	}
	return err
}

func present[T any](value T, err error) (*T, error) { return &value, err }

// Finish reads the option that is a date, if it was given, as o says to.
func (p *Parser) Finish(o *options.Options) (err error) {
	if p.dateTarget != nil {
		*p.dateTarget, err = present(p.date.Date("time", o))
	}
	return err
}

// Callback says that a function was given. Only the front end can call it.
type Callback bool

// Own is the field of an option that only one call of a front end has.
func Own(name string, value any) options.Field {
	return options.Field{Option: &options.Option{Name: name}, Value: value}
}
