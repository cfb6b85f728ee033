package main

import (
	"errors"
	"runtime/debug"

	"github.com/spf13/cobra"

	"idloupe/cmd/idloupe/internal/input"
	"idloupe/internal/wire"
	"idloupe/pkg/audit"
	"idloupe/pkg/iderr"
)

func (a *app) auditCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "audit [FILE...]",
		Short: "Check whether a list of IDs is healthy",
		Long: `Check a list with one ID a line, or a table's column, for rounding, weak randomness, repeats and more.
Several files are one list. The exit status is 1 if it has a fault.`,
		Example: `  idloupe audit keys.txt
  idloupe audit orders.csv --column id --ordered
  idloupe scan app.log | idloupe audit`,
	}
	a.addJSONFlag(command, "Print the report as JSON")
	a.addCharsetFlag(command)
	a.sheet.addFlag(command, "sheet", "the input")
	request := new(audit.Request)
	return a.define(command, request, reading, func(args []string) error { return a.audit(orStandardInput(args), request) })
}

func (a *app) audit(paths []string, request *audit.Request) error {
	auditor, err := audit.New(request)
	if err != nil {
		return err
	}
	// By default the heap may grow to twice the list. The list has few pointers, so collecting often is cheap.
	debug.SetGCPercent(40)
	for _, path := range paths {
		name := ""
		if len(paths) > 1 {
			name = nameOf(path)
		}
		if err := a.readText(source{path: path, sheet: &a.sheet}, func(text *input.Text) error { return blameList(auditor.AddFile(name, text)) }); err != nil {
			return err
		}
	}
	debug.FreeOSMemory() // The checks take two large blocks, which the garbage of reading is too scattered to hold.
	report, err := auditor.End()
	if err != nil {
		return blameList(err)
	}
	if a.notes(report.Notes); a.json {
		a.out.Line(wire.Report(nil, report))
	} else {
		reportWriter{a.out}.report(report)
	}
	if report.HasFault() {
		a.status = badInput
	}
	return nil
}

func blameList(err error) error {
	if known, ok := errors.AsType[*iderr.Error](err); ok && (known.Reason == iderr.NothingToAudit || known.Reason == iderr.TooManyToAudit) {
		return inputError{err}
	}
	return blame(err)
}
