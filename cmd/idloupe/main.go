// Command idloupe makes, reads, converts and finds IDs. docs/command.md is its manual.
package main

import (
	"cmp"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"
)

// version is set by build.sh. go install leaves it to the module's own.
var version string

func main() {
	signal.Ignore(syscall.SIGPIPE) // A closed pipe is then an error of a write, which ends the work quietly.
	a := &app{}
	command, err := a.rootCommand().ExecuteC()
	if err != nil { // The commands report their own errors, so this one is about the call.
		a.fail(err)
		a.say("Run '" + command.CommandPath() + " --help' for usage")
	}
	os.Exit(a.status)
}

func (a *app) rootCommand() *cobra.Command {
	if build, ok := debug.ReadBuildInfo(); ok {
		version = cmp.Or(version, build.Main.Version)
	}
	root := &cobra.Command{
		Use: "idloupe",
		Long: `Make, read, convert and find IDs: UUID, ULID, Snowflake and many more. Nothing leaves this machine.

With no ID or file, a command reads standard input. Results go to standard output, and notes to standard error.
The exit status is 0 for success, 1 for some bad input or nothing found, and 2 for a wrong call or an I/O error.`,
		Example: `  idloupe new uuid --version 7
  idloupe inspect 01HTQW311N1KR5G0Y75M3EF00H
  idloupe scan app.log app.log.1.gz
  idloupe column orders.csv --column id --add time`,
		Version:       version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	cobra.EnableCommandSorting = false
	addGroup(root, "Read an ID", a.inspectCommand(), a.timeCommand(), a.convertCommand(), a.formsCommand(), a.decodeCommand(),
		a.discoverCommand(), a.formatsCommand())
	addGroup(root, "Make IDs", a.newCommand(), a.encodeCommand())
	addGroup(root, "Work on a file", a.scanCommand(), a.columnCommand(), a.auditCommand())
	addGroup(root, "Work on a database", a.rangeCommand(), a.sqlCommand())
	listFlagsInTwoParts(root)
	return root
}
