package dates

import (
	"strconv"
	"time"
)

// ISO writes t in UTC as JavaScript's toISOString does.
func ISO(t time.Time) string { return ISOWith(t, 3) }

// ISO100ns is ISO with seven decimals, the precision of a v1 or v6 UUID.
func ISO100ns(t time.Time) string { return ISOWith(t, 7) }

// ISOWith is ISO with 1 to 9 decimals.
func ISOWith(t time.Time, decimals int) string {
	return string(AppendISO(make([]byte, 0, 40), t, decimals, nil))
}

// AppendISO appends t as local time and its offset, or with no zone in UTC. time.Format would write a
// year past 9999 in a way that JavaScript cannot read.
func AppendISO(dst []byte, t time.Time, decimals int, zone *Zone) []byte {
	offset := zone.offsetAt(t)
	if t = t.UTC(); offset != 0 {
		t = t.Add(offset)
	}
	year, month, day := t.Date()
	hour, minute, second := t.Clock()
	switch {
	case year < 0:
		dst = appendPadded(append(dst, '-'), -year, 6)
	case year > 9999:
		dst = appendPadded(append(dst, '+'), year, 6)
	default:
		dst = appendPair(appendPair(dst, year/100), year%100)
	}
	start := len(dst)
	dst = append(dst, "-00-00T00:00:00."...)
	for i, number := range [...]uint8{uint8(month), uint8(day), uint8(hour), uint8(minute), uint8(second)} {
		dst[start+3*i+1], dst[start+3*i+2] = '0'+number/10, '0'+number%10
	}
	const tenth = 100_000_000 // A constant divisor is several times as fast as one that varies.
	for rest := t.Nanosecond(); decimals > 0; decimals, rest = decimals-1, rest%tenth*10 {
		dst = append(dst, byte('0'+rest/tenth))
	}
	if zone == nil {
		return append(dst, 'Z')
	}
	return appendOffset(dst, int(offset/time.Second))
}

func appendOffset(dst []byte, seconds int) []byte {
	sign := byte('+')
	if seconds < 0 {
		sign, seconds = '-', -seconds
	}
	dst = appendPair(append(appendPair(append(dst, sign), seconds/3600), ':'), seconds/60%60)
	if seconds%60 != 0 { // Only the local mean times of long ago have seconds.
		dst = appendPair(append(dst, ':'), seconds%60)
	}
	return dst
}

func appendPair(dst []byte, number int) []byte {
	return append(dst, byte('0'+number/10), byte('0'+number%10))
}

func appendPadded(dst []byte, number, width int) []byte {
	digits := strconv.Itoa(number)
	return append(append(dst, "000000"[:max(0, width-len(digits))]...), digits...)
}
