package main

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// addGroup lists commands under the job that they do.
func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
	for _, command := range commands {
		command.GroupID = title
		root.AddCommand(command)
	}
}

// aboutIDs is the annotation of a flag that says how IDs or dates are read or written, as many commands do.
const aboutIDs = "about IDs"

// listFlagsInTwoParts keeps a command's own flags from being lost among those.
func listFlagsInTwoParts(root *cobra.Command) {
	cobra.AddTemplateFunc("inTwoParts", func(all *pflag.FlagSet) string {
		var own, shared pflag.FlagSet
		all.VisitAll(func(flag *pflag.Flag) {
			if _, isShared := flag.Annotations[aboutIDs]; isShared {
				shared.AddFlag(flag)
			} else {
				own.AddFlag(flag)
			}
		})
		if !shared.HasFlags() {
			return own.FlagUsages()
		}
		return own.FlagUsages() + "\nFlags for the IDs and dates:\n" + shared.FlagUsages()
	})
	root.SetUsageTemplate(strings.Replace(root.UsageTemplate(), ".LocalFlags.FlagUsages", ".LocalFlags | inTwoParts", 1))
}
