package generate

import (
	"encoding/binary"
	"time"

	"idloupe/pkg/formats"
	"idloupe/pkg/iderr"
	"idloupe/pkg/internal/issued"
	"idloupe/pkg/options"
	"idloupe/pkg/uuid"
)

// stationOptions say which machine made a v1 or v6, in place of random bits.
var stationOptions = options.Node | options.ClockSequence

const (
	nodeSize         = 6
	maxClockSequence = 1<<14 - 1
	gregorianTick    = 100 * time.Nanosecond
	ticksPerMs       = 10_000
	ticksPerSecond   = 1000 * ticksPerMs
	// The seconds from 15 October 1582, where ticks start, to 1970.
	gregorianLead = 12_219_292_800
)

// station makes v1s or v6s with the caller's node and clock sequence. Too few random bits are then
// left to keep IDs apart, so each takes a tick of its own (RFC 9562, section 6.1).
type station struct {
	title   string
	fresh   fillUUIDs
	options *options.Making
	// series is nil where the caller gives the random bytes too, and so asks for one exact ID.
	series *issued.Series
}

func newStation(version int, fresh fillUUIDs, o *options.Making, state *state) (s *station, err error) {
	if o.Node != nil && len(o.Node) != nodeSize {
		return nil, iderr.OptionLength.New("node", len(o.Node), nodeSize)
	}
	if sequence := o.ClockSequence; sequence != nil && (*sequence < 0 || *sequence > maxClockSequence) {
		return nil, iderr.IntegerRange.New("clockSequence", 0, maxClockSequence)
	}
	s = &station{title: formats.UUIDTitle(version), fresh: fresh, options: o}
	if state.Issuing && o.Random == nil {
		var node [8]byte
		copy(node[2:], o.Node)
		s.series, err = issued.Open(s.title, binary.BigEndian.Uint64(node[:]), gregorianTick, 0)
	}
	return s, err
}

// gregorianTicks stops just outside the times that a UUID holds, so that a far-off one cannot wrap round.
func gregorianTicks(t time.Time) int64 {
	seconds := min(max(t.Unix()+gregorianLead, -1), 1<<61/ticksPerSecond)
	return seconds*ticksPerSecond + int64(t.Nanosecond())/int64(gregorianTick)
}

func lastOfMillisecond(tick int64) int64 { return tick - tick%ticksPerMs + ticksPerMs - 1 }

func (s *station) reserve(count int, t time.Time) error {
	tick := gregorianTicks(t)
	if s.series == nil || tick < 0 {
		return nil
	}
	return checkRoom(s.series, s.title, count, tick, lastOfMillisecond(tick))
}

func (s *station) fill(ids []uuid.ID, last *uuid.ID, at moment) error {
	tick := gregorianTicks(at.Time)
	if last != nil {
		made, _ := last.Time()
		// An earlier time that was given is raised only if the caller asked for order.
		raises := !at.Exact || options.Or(s.options.Monotonic, false)
		if after := gregorianTicks(made); after >= tick && (raises || s.series == nil && after/ticksPerMs == tick/ticksPerMs) {
			at.Time, tick = made, after+1
		}
	}
	lastTick := lastOfMillisecond(gregorianTicks(at.Time))
	for i := 0; i < len(ids); {
		if at.Exact && tick > lastTick {
			return iderr.SequenceExhausted.New(s.title)
		}
		t := time.Unix(tick/ticksPerSecond-gregorianLead, tick%ticksPerSecond*int64(gregorianTick))
		if err := s.fresh(ids[i:i+1], nil, moment{Time: t}); err != nil {
			return err
		}
		if s.series != nil {
			if _, nextTick := s.series.Take(tick, 0); nextTick != tick {
				tick = nextTick
				continue
			}
		}
		copy(ids[i][10:], s.options.Node)
		if sequence := s.options.ClockSequence; sequence != nil {
			binary.BigEndian.PutUint16(ids[i][8:], 0x8000|uint16(*sequence)) // The top bits are the variant.
		}
		i, tick = i+1, tick+1
	}
	return nil
}
