package main

import (
	"bytes"
	"errors"
	"runtime"
	"slices"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding"

	"idloupe/cmd/idloupe/internal/input"
	"idloupe/cmd/idloupe/internal/output"
	"idloupe/pkg/iderr"
	"idloupe/pkg/note"
	"idloupe/pkg/options"
	"idloupe/pkg/rows"
	"idloupe/pkg/table"
)

// columnJob is a call of column.
type columnJob struct {
	*app
	request table.Request
	exact   bool
	// reencodes is set when the table is written back in the character set that it came in.
	reencodes bool
}

func (a *app) columnCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "column [FILE] --column NAME --add WHAT",
		Short: "Add a column to a table",
		Long: `Add a column beside the chosen one in a CSV, TSV or JSON table of any length. Every row comes out.
A formula that a spreadsheet would run gains a ' before it, unless --exact is given or -o replaces the input.`,
		Example: `  idloupe column orders.csv --column id --add time -o orders.csv
  idloupe column orders.csv --column id --add form --to ulid
  idloupe column users.csv --column created --add id --format uuid --key id --secret-file secret.txt --exact
  idloupe column orders.csv --column id --add encode --to base62 --secret-file secret.txt --width 7
  idloupe column orders.csv --column user_id --add lookup --table new-users.csv --key id --value created_uuid`,
		Args: between(0, 1),
	}
	job := &columnJob{app: a}
	command.Flags().BoolVar(&job.exact, "exact", false, "Change no cell, as for loading into a database")
	addSecretFileFlag(command)
	a.addCharsetFlag(command)
	a.sheet.addFlag(command, "sheet", "the input")
	a.parentSheet.addFlag(command, "table-sheet", "--table")
	return a.define(command, &job.request, reading|writing|options.Version|options.Dates, func(args []string) error {
		if err := a.readSecret(command, &job.request.Secret, orStandardInput(args)[0] == standardInput); err != nil {
			return err
		}
		return job.run(args)
	})
}

// readOptionFile reads an option that is given as a path. The only one is a parent table.
func (a *app) readOptionFile(path string) (string, error) {
	return a.readWhole(source{path: path, sheet: &a.parentSheet}, table.MaxParentBytes)
}

func (c *columnJob) run(args []string) error {
	job, err := table.New(&c.request, newSource())
	if err != nil {
		return blame(err)
	}
	c.request.Parent = "" // The job has copied what it needs.
	defer c.tableNotes(job)
	// The collector runs each time the heap doubles, which for so small a heap is a fifth of the work.
	// This block makes it run less often. It is never touched, so it takes no memory itself.
	defer runtime.KeepAlive(make([]byte, 8<<20))
	return c.readText(source{path: orStandardInput(args)[0], mayBeReplaced: true, sheet: &c.sheet}, func(text *input.Text) error {
		if c.file != nil && c.file.ReplacesInput {
			if err := c.keepAsItIs(text); err != nil {
				return err
			}
		}
		if text.HasMark { // The output keeps it, because a spreadsheet needs it to read UTF-8.
			job.Feed([]byte(rows.ByteOrderMark), false)
		}
		err := text.Pieces(func(piece []byte) error { return job.PushParallel(piece, c.write) })
		if err == nil {
			err = job.End(c.write)
		}
		return blame(err)
	})
}

// keepAsItIs makes a table that replaces its input differ from it by the new column alone.
func (c *columnJob) keepAsItIs(text *input.Text) error {
	c.exact = true
	if !output.CanPack(text.Packing) {
		return errors.New("--output cannot write " + text.Packing + ", so it cannot replace this input; choose another path")
	}
	c.file.Pack(text.Packing)
	if c.reencodes = text.Charset != encoding.Nop; c.reencodes {
		c.file.Encode(text.Charset)
	}
	return nil
}

var tableFaults = []*iderr.Reason{
	iderr.EmptyTable, iderr.OpenQuote, iderr.EscapedQuote, iderr.RowTooLong, iderr.RowTooWide,
	iderr.BrokenJSON, iderr.JSONTooDeep, iderr.NotAnObject, iderr.NoMembers,
	iderr.TooManyDates, iderr.TooManyKeys, iderr.TooManyParents,
}

// blame marks an error as the input's if the table has a fault or leaves a question open. Which
// column to read is the call's to say.
func blame(err error) error {
	known, ok := errors.AsType[*iderr.Error](err)
	if !ok || known.Reason == iderr.SeveralColumns || known.Reason == iderr.RepeatedColumn {
		return err
	}
	if known.Reason.Code == iderr.Ambiguous || slices.Contains(tableFaults, known.Reason) {
		return inputError{err}
	}
	return err
}

func (c *columnJob) write(part table.Part) error {
	if c.reencodes && bytes.ContainsRune(part.Exact, utf8.RuneError) {
		return inputError{errors.New("some of its bytes are not in its character set, and would be lost; check --encoding, or write to another file")}
	}
	if c.exact {
		c.out.Bytes(part.Exact)
	} else {
		c.out.Bytes(part.Safe)
	}
	for i := range part.Rows {
		if row := &part.Rows[i]; row.Problem != nil {
			c.reject(placeOf(row.Line, row.Cell), row.Problem)
		}
	}
	return nil
}

func (c *columnJob) tableNotes(job *table.Job) {
	c.notes(slices.DeleteFunc(slices.Clone(job.Notes), func(n note.Note) bool { return c.exact && n.Kind == note.GuardedCells }))
	if !c.exact && job.Notes.Has(note.GuardedCells) {
		c.note("--exact leaves those cells as they are")
	}
}
