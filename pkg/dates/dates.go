// Package dates reads dates as people and programs write them, and says what it assumed.
package dates

import (
	"strings"
	"time"

	"idloupe/pkg/iderr"
	"idloupe/pkg/message"
	"idloupe/pkg/note"
)

// Order settles a date such as 04/05/2024. The zero Order leaves it open.
type Order string

// The orders.
const (
	DayFirst   Order = "day-first"
	MonthFirst Order = "month-first"
)

// Date is a moment, with how it was written.
type Date struct {
	time.Time
	// WholeDay is set for a date with no time of day.
	WholeDay bool
	// Order is set when the text can be read in only that order, as 25/12/2024 can.
	Order Order
	// Tail is set when the text shows what follows a day, as 2026-01-15+02:00 and 2026-01-15-17:45 do.
	Tail  Tail
	Notes note.List
	// Precision is time.Minute or time.Second for a time of day that was written no finer than that.
	Precision time.Duration

	// dayEnd is set where a day's end is not 24 hours after Time: for a clock change, and for 24:00.
	dayEnd time.Time
}

// End returns the last instant that the date covers: of its day, or else of its millisecond.
func (d Date) End() time.Time {
	switch {
	case !d.dayEnd.IsZero():
		return d.dayEnd.Add(-1)
	case d.WholeDay:
		return d.Add(24*time.Hour - 1)
	case d.Nanosecond()%int(time.Millisecond) == 0:
		return d.Add(time.Millisecond - 1)
	}
	return d.Time
}

// No spelling comes near this, so longer text is refused unread.
const longest = 120

// Parse reads ISO 8601, SQL style, a Unix time, a date with a month's name, or a numeric date in the
// given order. A date without a zone is UTC.
func Parse(text string, order Order) (Date, error) { return ParseIn(text, order, nil) }

// ParseIn is Parse with the zone of a date that names none.
func ParseIn(text string, order Order, zone *Zone) (Date, error) {
	return Style{Order: order, Zone: zone}.Parse(text)
}

// Style holds the answers to what a date's text may leave open. The other dates of its column may give them.
type Style struct {
	Order Order
	Tail  Tail
	Zone  *Zone
}

// Parse reads a date as the package's Parse does, in this style.
func (s Style) Parse(text string) (Date, error) {
	if len(text) > longest {
		return Date{}, iderr.BadDate.New(message.Excerpt(text))
	}
	if date, ok := parseQuickly(text, s.Zone); ok {
		return date, nil
	}
	text = strings.Trim(text, padding)
	bare := plain(text)
	if date, isNumber, err := parseNumber(bare, s.Zone); isNumber {
		return date, err
	}
	dayText, clockText, zoneText := split(bare)
	tail, isOpen := tailOf(bare, dayText, clockText, zoneText)
	if isOpen && s.Tail == TailOffset {
		clockText, zoneText = "", "-"+clockText
	}
	date, reason := parseDay(dayText, s.Order)
	if date.Tail = tail; reason == nil {
		reason = date.setClock(clockText)
	}
	if reason == nil && isOpen && s.Tail == "" {
		reason = iderr.OffsetOrTime
	}
	if reason != nil {
		return Date{}, reason.New(message.Excerpt(text))
	}
	if zoneText == "" {
		return date.assumedIn(s.Zone), nil
	}
	offset, err := parseZone(zoneText, text)
	return date.placed(fixedZone("", offset)), err
}

// setClock adds the time of day to a date at midnight.
func (d *Date) setClock(text string) *iderr.Reason {
	if d.WholeDay = text == ""; d.WholeDay {
		return nil
	}
	sinceMidnight, precision, ok := parseClock(text)
	if !ok {
		return iderr.ImpossibleDate
	}
	if d.Time, d.Precision = d.Add(sinceMidnight), precision; sinceMidnight == 24*time.Hour {
		d.dayEnd = d.Time
	}
	return nil
}

func (d Date) assumedIn(zone *Zone) Date {
	if zone == nil {
		d.Notes.Add(note.AssumedUTC)
		return d
	}
	d.Notes.Add(note.AssumedZone, zone.Name)
	return d.placed(zone)
}

// placed turns a date that was read as if in UTC into the zone's.
func (d Date) placed(zone *Zone) Date {
	wall := d.Time
	var change *note.Kind
	if d.Time, change = zone.instant(wall); change != nil {
		d.Notes.Add(change, strings.Replace(strings.TrimSuffix(ISO(wall), ".000Z"), "T", " ", 1))
	}
	if d.WholeDay {
		d.dayEnd, _ = zone.instant(wall.Add(24 * time.Hour))
	} else if !d.dayEnd.IsZero() {
		d.dayEnd = d.Time
	}
	return d
}
