package main

import (
	"github.com/spf13/cobra"

	"idloupe/cmd/idloupe/internal/output"
	"idloupe/cmd/idloupe/internal/terminal"
	"idloupe/pkg/options"
)

// app is one run of the program.
type app struct {
	command *cobra.Command
	status  int

	// The flags that several commands have.
	outputPath, charset string
	quiet, json         bool
	sheet, parentSheet  sheetChoice

	out *output.Stream
	// file is where out goes with --output. isPartial keeps it from taking its place.
	file      *output.File
	isPartial bool
	progress  *terminal.Progress
	noted     map[string]bool
}

// The exit statuses beside 0.
const (
	badInput = 1
	failed   = 2
)

// define completes a command. do is its work, once its output is open and its flags have filled o.
// takes are those of package options that it has; an operation's own options it always has.
func (a *app) define(command *cobra.Command, o options.Holder, takes options.Set, do func(args []string) error) *cobra.Command {
	flags := command.Flags()
	flags.StringVarP(&a.outputPath, "output", "o", "", "Write to this `file`, whole or not at all; a .gz or .zst is compressed")
	flags.BoolVarP(&a.quiet, "quiet", "q", false, "Leave out notes and the progress bar")
	given := addOptionFlags(command, o, takes)
	command.Run = func(_ *cobra.Command, args []string) {
		a.command = command
		if err := a.openOutput(); err != nil {
			a.fail(err)
			return
		}
		err := given.parse(o, a.readOptionFile)
		if err == nil {
			err = do(args)
		}
		a.closeOutput(err)
	}
	return command
}

func (a *app) addJSONFlag(command *cobra.Command, usage string) {
	command.Flags().BoolVar(&a.json, "json", false, usage)
}
