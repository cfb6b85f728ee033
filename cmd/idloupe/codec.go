package main

import (
	"encoding/hex"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"idloupe/internal/wire"
	"idloupe/pkg/block"
	"idloupe/pkg/codec"
	"idloupe/pkg/iderr"
	"idloupe/pkg/options"
	"idloupe/pkg/radix"
)

// notation is how bytes are written on the side that is not encoded. With neither set, they are raw.
type notation struct{ hex, integer bool }

func (n *notation) isRaw() bool { return !n.hex && !n.integer }

// The longest line is the most bytes that an encoding takes, in hex.
const longestEncoded = 2 * block.MaxBytes

// codecCommand adds what encode and decode have in common.
func (a *app) codecCommand(command *cobra.Command, takes options.Set, do func(*codec.Form, []string, *notation, *options.Encoding) error) *cobra.Command {
	var n notation
	o := new(options.Encoding)
	command.Args, command.ValidArgsFunction = between(1, 2), offerFirst(append(codec.Names(codec.Codecs), codec.Custom.Name))
	command.Flags().BoolVar(&n.hex, "hex", false, "The bytes are written in hex, one value a line")
	command.Flags().BoolVar(&n.integer, "integer", false, "The bytes are written as a decimal integer, one a line")
	addSecretFileFlag(command)
	return a.define(command, o, takes|options.Alphabet|options.LeadingZeros|options.PublicID, func(args []string) error {
		form, err := codec.Named(args[0])
		if err != nil {
			return err
		}
		if n.hex && n.integer {
			return iderr.OptionsConflict.New("hex", "integer")
		}
		if err := a.readSecret(command, &o.Secret, len(args) == 1); err != nil {
			return err
		}
		n.integer = n.integer || !n.hex && form.IsPublic(o)
		return do(form, args[1:], &n, o)
	})
}

func (a *app) encodeCommand() *cobra.Command {
	return a.codecCommand(&cobra.Command{
		Use:   "encode FORMAT [TEXT]",
		Short: "Write bytes or an integer as text",
		Long:  "Write TEXT, or all the bytes of standard input, in an encoding or an ID's format.",
		Example: `  idloupe encode base62 hello
  idloupe encode base62 --integer 123456789
  idloupe encode base62 --integer 1000 --secret-file secret.txt --width 7 --prefix ord_
  idloupe encode ulid --hex 018eafc184350cf05803c72d06e78011
  idloupe encode base64url < key.bin`,
	}, writing, a.encode)
}

func (a *app) decodeCommand() *cobra.Command {
	command := a.codecCommand(&cobra.Command{
		Use:   "decode FORMAT [TEXT]",
		Short: "Give the bytes or the integer of a text",
		Long:  "Give the bytes of TEXT, or of each line of standard input. It is strict: nothing is repaired.",
		Example: `  idloupe decode base62 7tQLFHz
  idloupe decode base62 --integer 8M0kX
  idloupe decode base62 --integer ord_E9esgGZ --secret-file secret.txt --width 7 --prefix ord_
  idloupe decode ulid --hex 01HTQW311N1KR5G0Y75M3EF00H
  idloupe decode base64url < key.txt > key.bin`,
	}, decoding|options.Length, a.decode)
	a.addCharsetFlag(command)
	return command
}

// wrongOption keeps the error of a trial only if the options are to blame, whatever the input.
func wrongOption(_ []byte, err error) error {
	if err != nil && codec.IsTextFault(err) {
		return nil
	}
	return err
}

func (a *app) encode(form *codec.Form, args []string, n *notation, o *options.Encoding) error {
	if err := wrongOption(form.Encode(nil, codec.Value{IsInteger: n.integer}, o)); err != nil {
		return err
	}
	write := func(value codec.Value) error {
		text, err := form.Encode(nil, value, o)
		if err == nil {
			a.out.Line(text)
		}
		return err
	}
	switch {
	case !n.isRaw():
		return a.answerEach(args, answerer{gap: "\n", longest: longestEncoded, answer: func(text string) error {
			value, err := n.read(text)
			if err != nil {
				return err
			}
			return write(value)
		}})
	case len(args) > 0 && form.Format != nil:
		return errors.New("an ID holds no text; give its value with --hex or --integer, or its bytes on standard input")
	case len(args) > 0:
		return asInputError(write(codec.Value{Bytes: []byte(args[0])}))
	}
	return a.readBytes(source{path: standardInput}, func(file io.Reader) error {
		data, err := readAll(file, block.MaxBytes)
		if err != nil {
			return err
		}
		return asInputError(write(codec.Value{Bytes: []byte(data)}))
	})
}

func (n *notation) read(text string) (value codec.Value, err error) {
	switch value.IsInteger = n.integer; {
	case n.hex:
		value.Bytes, err = wire.FromHex(text)
	case text == "": // An unset variable in a script must not give the ID of row 0.
		err = iderr.NoDigits.New()
	default:
		if err = codec.Integer.CheckText(len(text), nil); err == nil {
			value.Bytes, err = radix.Decimal.AppendDecodeNumber(nil, text)
		}
	}
	return value, err
}

func (a *app) decode(form *codec.Form, args []string, n *notation, o *options.Encoding) error {
	decode := form.Decode
	if n.integer {
		decode = form.DecodeInteger
	}
	if err := wrongOption(decode(nil, "", o)); err != nil {
		return err
	}
	// Raw bytes follow each other with nothing between, which joins the lines that base64 and xxd wrap.
	gap := "\n"
	if n.isRaw() && !a.out.IsTerminal {
		gap = ""
	}
	return a.answerEach(args, answerer{gap: gap, longest: longestEncoded, answer: func(text string) error {
		if err := form.CheckText(len(text), o); err != nil {
			return err
		}
		value, err := decode(nil, text, o)
		if err == nil {
			value, err = n.write(value)
		}
		if err == nil {
			a.out.Bytes(value)
			a.out.Text(gap)
		}
		return err
	}})
}

func (n *notation) write(value []byte) ([]byte, error) {
	switch {
	case n.hex:
		return hex.AppendEncode(nil, value), nil
	case n.integer:
		return codec.Integer.Encode(nil, codec.Value{Bytes: value, IsInteger: true}, nil)
	}
	return value, nil
}
