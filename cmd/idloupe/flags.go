package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"idloupe/internal/wire"
	"idloupe/pkg/iderr"
	"idloupe/pkg/message"
	"idloupe/pkg/options"
)

// optionFlags are the flags that come from the table of options, which the module shares.
type optionFlags struct {
	parser wire.Parser
	all    []*optionFlag
}

// optionFlag keeps what was typed for one option. It is a pflag.Value.
type optionFlag struct {
	field    options.Field
	spelling wire.Spelling
	text     string
	given    bool
}

func (f *optionFlag) String() string { return f.text }

// Type is what help shows after the flag.
func (f *optionFlag) Type() string {
	if choices := f.field.Choices; choices != nil {
		return "{" + strings.Join(typed(choices), " ") + "}"
	}
	return string(f.spelling)
}

func (f *optionFlag) Set(text string) error {
	if separator := f.spelling.Separator(); f.given && separator != "" {
		text = f.text + separator + text
	}
	if (text == "tab" || text == `\t`) && slices.Contains(f.field.Choices, "\t") {
		text = "\t"
	}
	f.text, f.given = text, true
	return nil
}

// addOptionFlags gives the command a flag for each option that it takes.
func addOptionFlags(command *cobra.Command, o options.Holder, takes options.Set) *optionFlags {
	flags := &optionFlags{parser: wire.Parser{LoadZone: loadZone}}
	for _, field := range o.AppendFields(nil) {
		if leftOut := ^takes; !leftOut.Holds(field.Option) {
			flags.add(command, field)
		}
	}
	return flags
}

func (flags *optionFlags) add(command *cobra.Command, field options.Field) {
	name, value := flagName(field.Name), &optionFlag{field: field, spelling: wire.SpellingOf(field)}
	flags.all = append(flags.all, value)
	flag := command.Flags().VarPF(value, name, "", inFlags(message.Message{Template: field.Usage}).Text())
	if (reading | writing | options.Dates).Holds(field.Option) {
		flag.Annotations = map[string][]string{aboutIDs: nil}
	}
	if value.spelling != wire.AsFile {
		offer(command, name, typed(wire.ChoicesOf(field.Option))...)
	}
	if value.spelling != wire.AsSwitch {
		return
	}
	flag.NoOptDefVal, flag.DefValue = "true", "false"
	command.Flags().BoolFunc("no-"+name, "The opposite of --"+name, func(text string) error {
		off, err := strconv.ParseBool(text)
		value.text, value.given = strconv.FormatBool(!off), true
		return err
	})
	opposite := command.Flags().Lookup("no-" + name)
	_, isOffByDefault := field.Value.(*bool)
	opposite.Hidden, opposite.Annotations = isOffByDefault, flag.Annotations
}

// typed returns choices as they are typed. A tab is hard to type in a shell, so it has a name.
func typed(choices []string) []string {
	choices = slices.Clone(choices)
	if at := slices.Index(choices, "\t"); at >= 0 {
		choices[at] = "tab"
	}
	return choices
}

// parse sets each option that was given. load reads one that is given as a file's path.
func (flags *optionFlags) parse(o options.Holder, load func(path string) (string, error)) (err error) {
	for _, flag := range flags.all {
		if !flag.given {
			continue
		}
		text := flag.text
		if flag.spelling == wire.AsFile {
			if text, err = load(text); err != nil {
				return err
			}
		}
		if err = flags.parser.SetText(flag.field, text); err != nil {
			return flag.explain(err)
		}
	}
	return flags.parser.Finish(o.Reading())
}

var expectations = map[wire.Spelling]string{
	wire.AsNumber: "a whole number", wire.AsSwitch: "true or false", wire.AsHex: "bytes in hex, such as 00ff",
}

// explain replaces an error that speaks of JavaScript's types.
func (f *optionFlag) explain(err error) error {
	if expected := expectations[f.spelling]; expected != "" && iderr.From(err).Reason == iderr.WrongType {
		return fmt.Errorf("--%s takes %s, not %q", flagName(f.field.Name), expected, message.Excerpt(f.text))
	}
	return err
}
