package table

import (
	"cmp"
	"errors"

	"idloupe/pkg/dates"
	"idloupe/pkg/iderr"
)

// dateSurvey finds out whether a column settles the dates that can be read in two ways.
type dateSurvey struct {
	// order is about 04/05/2024, and tail about 2024-04-05-05:00.
	order, tail question
	// waiting is the one that holds a row back.
	waiting *question
}

// question is settled if the column's other dates show one answer, and none the other.
type question struct {
	answer      string
	isContested bool
	// open is the error of the first date that either answer fits.
	open error
}

func (q *question) see(answer string) {
	if answer != "" && answer != q.answer {
		q.isContested, q.answer = q.answer != "", cmp.Or(q.answer, answer)
	}
}

// errUnsettled holds a row back until a later one settles how to read it.
var errUnsettled = errors.New("how the column's dates are written is not yet known")

func (s *dateSurvey) see(date dates.Date) {
	s.order.see(string(date.Order))
	s.tail.see(string(date.Tail))
}

// settle takes what a cell gave in a style. It reports true if it has added to the style what the cell lacked.
func (s *dateSurvey) settle(style *dates.Style, date dates.Date, unread error) (bool, error) {
	var asked *question
	switch s.see(date); {
	case unread == nil:
	case iderr.From(unread).Reason == iderr.DayOrMonth:
		asked, style.Order = &s.order, dates.Order(s.order.answer)
	case iderr.From(unread).Reason == iderr.OffsetOrTime:
		asked, style.Tail = &s.tail, dates.Tail(s.tail.answer)
	}
	if asked != nil && asked.open == nil {
		asked.open = unread
	}
	for _, q := range [...]*question{&s.order, &s.tail} {
		if q.isContested && q.open != nil {
			return false, q.open
		}
	}
	if asked != nil && asked.answer == "" {
		s.waiting = asked
		return false, errUnsettled
	}
	return asked != nil, nil
}

// lookAhead reads one step's worth of the rows that are held back, without writing them.
func (j *Job) lookAhead() error {
	s := &j.survey
	for count := 0; count < rowsPerStep && s.waiting.answer == ""; count++ {
		switch r, err := j.stream.Peek(); {
		case err != nil:
			return err
		case r == nil && !j.stream.IsWhole():
			return j.stream.Wait(s.waiting.open)
		case r == nil:
			return s.waiting.open
		default:
			if cell, misfit := j.column.Cell(r); misfit == nil {
				date, _ := dates.Parse(cell, j.request.DateOrder) // A bad cell settles nothing.
				s.see(date)
			}
		}
	}
	return nil
}
