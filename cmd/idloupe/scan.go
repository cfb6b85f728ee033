package main

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"idloupe/cmd/idloupe/internal/input"
	"idloupe/cmd/idloupe/internal/output"
	"idloupe/cmd/idloupe/internal/tally"
	"idloupe/cmd/idloupe/internal/terminal"
	"idloupe/internal/wire"
	"idloupe/pkg/dates"
	"idloupe/pkg/options"
	"idloupe/pkg/scan"
)

// scanJob is a call of scan.
type scanJob struct {
	*app
	options               options.Scanning
	window                timeWindow
	count, lines          bool
	countBy, sort         string
	withPlaces, withTimes bool
	timeline              bool

	// results is the output, or the sorter's stream if there is one.
	results *output.Stream
	sorter  *sorter
	zone    *dates.Zone
	// file is the one being read. namesFiles is set when there are several.
	file       string
	namesFiles bool
	found      int64
	tally      *tally.Tally
	line       []byte
}

func (a *app) scanCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "scan [FILE...]",
		Short: "Find the IDs in logs or any text",
		Long:  "Find the IDs in text of any length, plain or in gzip, zstd, xz or bzip2, and print them one a line.",
		Example: `  idloupe scan app.log app.log.*.gz
  tail -f app.log | idloupe scan --times
  idloupe scan app.log --lines --since '2024-04-05 19:00' --until '2024-04-05 20:00'
  idloupe scan --id 01HTQW311N1KR5G0Y75M3EF00H --timeline api.log db.log.zst
  idloupe scan app.log --since 90m --sort time --times
  idloupe scan app.log --count-by id | head
  idloupe scan bot.log --formats snowflake --dialect discord --json`,
	}
	job, flags := &scanJob{app: a, tally: tally.New()}, command.Flags()
	a.addJSONFlag(command, "Print one match a line as JSON")
	flags.BoolVarP(&job.count, "count", "c", false, "Print only how many IDs there are")
	flags.StringVar(&job.countBy, "count-by", "", "Print how many there are of each `kind`, the most first: id, format or file")
	flags.BoolVar(&job.lines, "lines", false, "Print the lines that hold an ID")
	flags.BoolVarP(&job.withPlaces, "line-number", "n", false, "Start each result with its line's number, and its file if there are several")
	flags.BoolVar(&job.withTimes, "times", false, "Print a tab and its time after each ID, or with --lines before the line")
	flags.StringVar(&job.sort, "sort", "", "Print in this `order`: time, which is when each ID was made")
	flags.BoolVar(&job.timeline, "timeline", false, "Print the lines of all files in the order of the times written in them")
	flags.StringVar(&job.window.since, "since", "", "Keep only IDs made at this `date` or later; 90m, 1h or 7d is that long ago")
	flags.StringVar(&job.window.until, "until", "", "Keep only IDs made at this `date` or earlier; a bare date ends its day")
	command.MarkFlagsMutuallyExclusive("json", "count", "count-by", "lines")
	command.MarkFlagsMutuallyExclusive("json", "timeline")
	command.MarkFlagsMutuallyExclusive("json", "count", "count-by", "times")
	command.MarkFlagsMutuallyExclusive("count", "count-by", "sort", "timeline")
	offer(command, "sort", "time")
	command.MarkFlagsMutuallyExclusive("json", "count", "count-by", "line-number")
	offer(command, "count-by", countKinds...)
	a.addCharsetFlag(command)
	return a.define(command, &job.options, options.Snowflake|options.As|options.Layout|options.Dates|options.Formats|options.ID|options.From|options.Reveal, job.run)
}

func (s *scanJob) run(args []string) error {
	if err := s.readOptions(); err != nil {
		return err
	}
	if err := s.checkEachID(); err != nil {
		return err
	}
	s.namesFiles = len(args) > 1
	for _, path := range orStandardInput(args) {
		scanner, err := scan.New(&s.options, time.Now())
		if err != nil {
			return err
		}
		s.file = strings.ToValidUTF8(nameOf(path), "\ufffd")
		err = s.readText(source{path: path}, func(text *input.Text) error { return s.search(text, scanner) })
		if tooMany := s.checkSize(); tooMany != nil {
			return tooMany
		}
		if _, isOneFile := errors.AsType[fileError](err); isOneFile && s.out.Err() == nil {
			s.fail(err)
		} else if err != nil {
			return err
		}
	}
	s.finish()
	return nil
}

func (s *scanJob) readOptions() error {
	if err := options.Choose("countBy", s.countBy, countKinds...); err != nil {
		return err
	}
	if err := options.Choose("sort", s.sort, "time"); err != nil {
		return err
	}
	if s.options.From != "" && s.options.ID == nil {
		return errors.New("--from applies only to --id")
	}
	style := s.options.TakeDateOptions()
	s.lines, s.withPlaces = s.lines || s.timeline, s.withPlaces || s.timeline
	if s.results = s.out; s.sort != "" || s.timeline {
		s.sorter = newSorter(s, style)
		s.results = s.sorter.stream
	}
	if readsLines := s.lines && s.sorter != nil; !readsLines && !s.window.isSet() && (style.Order != "" || style.Zone != nil && !s.withTimes) {
		return errors.New("--date-order applies only to --since and --until, and --time-zone to those and --times")
	}
	s.zone = style.Zone
	notes, err := s.window.parse(style)
	s.notes(notes)
	return err
}

// checkEachID says which of several cannot be read.
func (s *scanJob) checkEachID() error {
	one := s.options
	for _, id := range s.options.ID {
		one.ID = options.IDs{id}
		if _, err := scan.New(&one, time.Now()); err != nil && len(s.options.ID) > 1 {
			return inFile(placeOf(0, id), err)
		}
	}
	return nil
}

func (s *scanJob) search(text *input.Text, scanner *scan.Scanner) error {
	if !s.json && !s.withPlaces && !s.lines {
		scanner.CountOnlyBytes()
	}
	if s.lines {
		return s.printLines(text, scanner)
	}
	found := func(m scan.Match) {
		if s.keeps(&m) {
			s.report(&m)
		}
	}
	err := text.Pieces(func(piece []byte) error {
		scanner.PushParallel(piece, found)
		return s.checkSize()
	})
	if err == nil { // After an error the last word may be cut short, and so pass for another ID.
		scanner.End(found)
	}
	return err
}

// checkSize refuses more results than can be held until the end.
func (s *scanJob) checkSize() error { return cmp.Or(s.tally.Err(), s.sorter.checkSize()) }

// keeps applies the time filter, and counts what passes.
func (s *scanJob) keeps(m *scan.Match) bool {
	if !s.window.holds(m) {
		return false
	}
	s.found++
	return true
}

func (s *scanJob) report(m *scan.Match) {
	switch {
	case s.count:
	case s.countBy != "":
		s.countMatch(m)
	case s.json:
		file := ""
		if s.namesFiles {
			file = s.file
		}
		s.line = wire.Match(s.line[:0], m, file)
		s.results.Line(s.line)
	default:
		s.printPlace(m.Line)
		if s.results.Text(m.Text); s.withTimes {
			s.results.Text("\t")
			s.printTime(m)
		}
		s.results.EndLine()
	}
	s.sorter.endResult(m)
}

func (s *scanJob) printTime(m *scan.Match) {
	if m.HasTime {
		s.line = dates.AppendISO(s.line[:0], time.UnixMilli(m.UnixMilli), 3, s.zone)
		s.results.Bytes(s.line)
	}
}

// printPlace writes file:line: as grep does.
func (s *scanJob) printPlace(line int64) {
	if !s.withPlaces {
		return
	}
	if s.namesFiles {
		s.results.Paint(terminal.Magenta, s.file)
		s.results.Text(":")
	}
	s.results.Paint(terminal.Green, strconv.FormatInt(line, 10))
	s.results.Text(":")
}

func (s *scanJob) finish() {
	s.sorter.print()
	if s.count {
		s.results.Text(fmt.Sprintln(s.found))
	}
	s.tally.Drain(s.printCount)
	if s.window.timeless > 0 {
		s.note(fmt.Sprintf("IDs that hold no time were left out: %d", s.window.timeless))
	}
	if s.found == 0 {
		s.status = max(s.status, badInput)
	}
}
