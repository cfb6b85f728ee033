package dates

import "time"

// parseQuickly reads the spellings that fill most tables, at a tenth of the cost of trying every other:
// 2024-04-05, and 2024-04-05T19:34:38 with a T or a space, any decimals, and a Z, +02, +02:00 or no zone.
// It declines all else, and every date with a fault.
func parseQuickly(text string, zone *Zone) (date Date, ok bool) {
	const dayEnd, clockEnd = len("2024-04-05"), len("2024-04-05T19:34:38")
	if len(text) != dayEnd && len(text) < clockEnd || text[4] != '-' || text[7] != '-' {
		return date, false
	}
	century, year, month, day := pairAt(text, 0), pairAt(text, 2), pairAt(text, 5), pairAt(text, 8)
	if century|year < 0 || month < 1 || month > 12 || day < 1 {
		return date, false
	}
	date.Time = time.Date(100*century+year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if day > 28 && date.Day() != day {
		return date, false
	}
	if date.WholeDay = len(text) == dayEnd; date.WholeDay {
		return date.assumedIn(zone), true
	}
	hour, minute, second := pairAt(text, 11), pairAt(text, 14), pairAt(text, 17)
	if text[10] != 'T' && text[10] != ' ' || text[13] != ':' || text[16] != ':' || hour|minute|second < 0 || hour > 23 || minute > 59 || second > 59 {
		return date, false
	}
	fraction, rest := cutDecimals(text[clockEnd:])
	if len(rest) == len(text)-clockEnd {
		date.Precision = time.Second
	}
	offset, ok := quickOffset(rest)
	if date.Time = date.Add(time.Duration(3600*hour+60*minute+second-offset)*time.Second + fraction); rest == "" {
		return date.assumedIn(zone), true
	}
	return date, ok
}

// pairAt returns the number that two digits spell, or -1.
func pairAt(text string, at int) int {
	tens, ones := text[at]-'0', text[at+1]-'0'
	if tens > 9 || ones > 9 {
		return -1
	}
	return 10*int(tens) + int(ones)
}

// cutDecimals takes a point and its digits off the start of text, if it has them.
func cutDecimals(text string) (fraction time.Duration, rest string) {
	if len(text) < 2 || text[0] != '.' || text[1]-'0' > 9 {
		return 0, text
	}
	at := 1
	for unit := time.Second / 10; at < len(text) && text[at]-'0' <= 9; at, unit = at+1, unit/10 {
		fraction += time.Duration(text[at]-'0') * unit
	}
	return fraction, text[at:]
}

// quickOffset reads Z, +02 and +02:00.
func quickOffset(text string) (seconds int, ok bool) {
	if len(text) != len("+02") && (len(text) != len("+02:00") || text[3] != ':') {
		return 0, text == "Z"
	}
	hours, minutes := pairAt(text, 1), 0
	if len(text) > len("+02") {
		minutes = pairAt(text, 4)
	}
	if seconds = 3600*hours + 60*minutes; text[0] == '-' {
		seconds = -seconds
	}
	return seconds, (text[0] == '+' || text[0] == '-') && hours|minutes >= 0 && hours < 24 && minutes < 60
}
