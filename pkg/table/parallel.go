package table

import (
	"bytes"
	"math"

	"idloupe/pkg/internal/parallel"
)

// PushParallel is Push, but works through a long piece on all cores. What comes out is the same, and
// write is called on the caller's goroutine. New IDs take one core, since each depends on the rows before.
func (j *Job) PushParallel(piece []byte, write func(Part) error) error {
	head, lines, tail := parallel.Cut(piece)
	if err := j.Push(head, write); err != nil || lines == nil {
		return err
	}
	if !j.hasWritten || !j.stream.CanFork() || j.forkAdder(j) == nil {
		return j.Push(piece[len(head):], write)
	}
	line := j.stream.LastLine()
	assign := func(w *worker, block []byte) {
		if w.job == nil {
			w.job = &Job{request: j.request, started: true, column: j.column, title: j.title, stream: j.stream.Fork()}
			w.job.adder = j.forkAdder(w.job)
		}
		w.block, w.firstLine = block, line
		line += bytes.Count(block, []byte{'\n'})
	}
	for w := range j.crew.Work(lines, assign, (*worker).writeBlock) {
		if err := j.join(w, write); err != nil {
			return err
		}
	}
	return j.Push(tail, write)
}

// forkAdder returns an adder that fork can use while the job's own is in use, or nil if there can be none.
func (j *Job) forkAdder(fork *Job) adder {
	switch a := j.adder.(type) {
	case *timeAdder:
		own := *a
		own.notes = &fork.Notes
		return &own
	case *publicIDAdder:
		own := *a
		own.number = nil
		return &own
	case *formAdder, *lookup:
		return a
	}
	return nil
}

// worker writes one block of lines, on the guess that a row starts with it, at firstLine.
type worker struct {
	job       *Job
	block     []byte
	firstLine int
	part      Part
	err       error
}

func (w *worker) writeBlock() {
	fork := w.job
	fork.stream.Restart(w.block, w.firstLine)
	fork.Notes, fork.blankRows = nil, 0
	w.part, w.err = fork.writePart(math.MaxInt, math.MaxInt)
}

// join passes on a worker's part if its guess was right. It was wrong where a quoted cell runs on into
// the block, and the job then does the block itself. It does so after an error too, which it meets again.
func (j *Job) join(w *worker, write func(Part) error) error {
	if w.err != nil || !j.stream.Join(w.job.stream, w.firstLine) {
		return j.Push(w.block, write)
	}
	if len(w.part.Rows) > 0 {
		w.part.Rows[0].BlankBefore += j.blankRows
		j.blankRows = 0
	}
	j.blankRows, j.guarded = j.blankRows+w.job.blankRows, j.guarded+w.part.Guarded
	if j.Notes.Merge(w.job.Notes); len(w.part.Exact) == 0 {
		return nil
	}
	return write(w.part)
}
