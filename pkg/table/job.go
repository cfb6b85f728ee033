package table

import (
	"cmp"
	"strings"
	"time"

	"idloupe/pkg/generate"
	"idloupe/pkg/inspect"
	"idloupe/pkg/internal/parallel"
	"idloupe/pkg/note"
	"idloupe/pkg/rows"
)

// Job adds a column in short steps, so that a caller can show progress and stop. It keeps only the
// text that it has not yet written, so a table may arrive in pieces and be of any length.
type Job struct {
	// Notes are complete once the job is done.
	Notes note.List

	request Request
	adder   adder
	survey  dateSurvey
	stream  *rows.Stream

	// These are set once enough has arrived to tell the layout.
	started bool
	column  rows.Column
	title   string

	// mark is the byte-order mark that the output still has to start with.
	mark  string
	last  Part
	added []byte
	// allAdded holds the new cells of a part, which then take one allocation between them.
	allAdded         strings.Builder
	blankRows        int
	guarded          int
	done, hasWritten bool
	crew             parallel.Crew[worker]
}

// New checks a request, for a table that Push and End will bring. source is where new IDs come from.
func New(r *Request, source *generate.Source) (j *Job, err error) {
	j = &Job{request: *r, stream: new(rows.Stream)}
	if j.request.IDLayout = r.Layout; r.Now.IsZero() {
		j.request.Now = time.Now()
	}
	if j.adder, err = j.chooseAdder(source); err != nil {
		return nil, err
	}
	return j, nil
}

// Start checks a request against a whole table.
func Start(text string, r *Request, source *generate.Source) (*Job, error) {
	if err := rows.CheckSize(len(text)); err != nil {
		return nil, err
	}
	j, err := New(r, source)
	if err != nil {
		return nil, err
	}
	j.stream = rows.StreamOf(text)
	if err := j.start(); err != nil {
		return nil, err
	}
	return j, nil
}

// Push takes the next piece of the table, cut anywhere, and passes on the parts that it completes.
// A part is good only until write returns.
func (j *Job) Push(piece []byte, write func(Part) error) error {
	j.Feed(piece, false)
	return j.drain(write)
}

// End passes on the rest.
func (j *Job) End(write func(Part) error) error {
	j.Feed(nil, true)
	return j.drain(write)
}

func (j *Job) drain(write func(Part) error) error {
	for j.Ready() {
		part, err := j.Step()
		// A table with a fault near its start gives nothing, and any other gives every row before its fault.
		if len(part.Exact) > 0 && (err == nil || j.hasWritten) {
			err, j.hasWritten = cmp.Or(write(part), err), true
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Feed is Push for a caller who takes each Step itself, while the job is Ready.
func (j *Job) Feed(piece []byte, last bool) { j.stream.Feed(piece, last) }

// Ready reports whether Step has work to do.
func (j *Job) Ready() bool { return !j.done && j.stream.Ready() }

// Done reports whether every row has come out.
func (j *Job) Done() bool { return j.done }

// Progress returns the share of a whole table's work that is done, from 0 to 1.
func (j *Job) Progress() float64 { return j.stream.Progress() }

const (
	rowsPerStep  = 2000
	bytesPerStep = 256 << 10
)

// Step does a few milliseconds of work. The part is good until the next step. It is empty while the
// job looks ahead for a date that settles the order of day and month. With an error, it holds the rows
// before the fault.
func (j *Job) Step() (part Part, err error) {
	if !j.started {
		if err = j.start(); err != nil || !j.started {
			return Part{}, err
		}
	}
	part, err = j.writePart(rowsPerStep, bytesPerStep)
	if j.guarded += part.Guarded; j.done && j.guarded > 0 {
		j.Notes.Add(note.GuardedCells, j.guarded)
	}
	return part, err
}

// start works out the layout, unless too little has arrived.
func (j *Job) start() error {
	r, layout := &j.request, &j.stream.Layout
	hasBegun, err := j.stream.Begin(r.Hints, r.Column)
	if !hasBegun {
		return err
	}
	resembles := func(cell string) bool { return inspect.IsID(cell, r.Now) }
	switch {
	case r.hasKey() || r.Add == "encode" || r.Add == "decode": // Any cell can pass for a key or a public ID.
		layout.DistrustGuess()
		resembles = nil
	case r.Add == "id":
		resembles = rows.IsDate
	}
	if j.column, err = layout.Column(r.Column, r.Position, resembles); err != nil {
		return err
	}
	var cells []string
	if r.Add == "form" || r.Add == "time" {
		if cells, hasBegun = j.stream.FirstCells(j.column); !hasBegun {
			return nil
		}
	}
	if err = j.adder.start(layout, cells); err != nil {
		return err
	}
	if layout.IsJSON() {
		j.title = layout.NameMember(j.column.Position, r.Title, j.adder.name())
	} else {
		j.title = cmp.Or(r.Title, layout.UnusedTitle(j.column.Position, j.adder.name()))
	}
	j.Notes, j.started = layout.Notes, true
	if j.stream.HasMark {
		j.mark = rows.ByteOrderMark
	}
	return nil
}

// AddColumn runs a whole job.
func AddColumn(text string, r *Request, source *generate.Source) (whole Part, notes note.List, err error) {
	job, err := Start(text, r, source)
	if err == nil {
		err = job.drain(func(part Part) error {
			whole.Exact, whole.Safe = append(whole.Exact, part.Exact...), append(whole.Safe, part.Safe...)
			whole.Rows, whole.Guarded = append(whole.Rows, part.Rows...), whole.Guarded+part.Guarded
			return nil
		})
	}
	if err != nil {
		return Part{}, nil, err
	}
	return whole, job.Notes, nil
}
