package audit

import (
	"math/bits"
	"strings"

	"idloupe/pkg/field"
	"idloupe/pkg/formats"
	"idloupe/pkg/internal/census"
	"idloupe/pkg/note"
)

// rounded finds 64-bit IDs that have lost their last digits. Sound ones often end in zeros too, as where
// a counter is at 0, so only those whose low bits are in use can tell.
var rounded = check{"rounded", Fault, note.RoundedAdvice, func(f *facts, out *verdict) {
	if r := f.scientific; r.count > 0 {
		out.foundIn(r.count, r.examples, noteOf(note.RoundedScientific, r.count))
		return
	}
	for _, g := range f.groups {
		if g.isInteger() && g.Format != formats.UnixTime {
			f.findRounded(g, out)
		}
	}
}}

// Each way to round leaves a mark, which a sound ID has with at most this chance.
var roundings = [...]struct {
	seen    *note.Kind
	chance  float64
	hasMark func(number uint64) bool
}{
	{note.RoundedBySpreadsheet, 1.0 / 50, func(n uint64) bool { return hasOnlyDigits(n, 15) }},
	{note.RoundedInPrinting, 1.0 / 5, func(n uint64) bool { return hasOnlyDigits(n, 17) }},
	{note.RoundedToDouble, 1.0 / 4, isDouble},
}

const byPrinting, byDouble = 1, 2

// hasOnlyDigits reports whether zeros are all that follow the first few digits of a number.
func hasOnlyDigits(number uint64, digits int) bool {
	unit := uint64(1)
	for range 18 - digits {
		unit *= 10
	}
	for rest := number / 1e18; rest > 0; rest /= 10 {
		unit *= 10
	}
	return number%unit == 0
}

func isDouble(number uint64) bool { return bits.Len64(number)-bits.TrailingZeros64(number) <= 53 }

const (
	// From here up, a double has lost at least 4 bits and JavaScript prints a zero at the end.
	smallestTold = 1e17
	lowBits      = 1<<12 - 1
	// About two thirds of Twitter's own IDs are exact doubles.
	mostExactTweets = 0.8
)

func (f *facts) findRounded(g *group, out *verdict) {
	var marked [len(roundings)]tally
	var endings [len(roundings)][lowBits + 1]bool
	var exact tally
	longer := 0
	large, telling, repeats := 0, 0, f.repeated()
	for id := range f.list.count {
		number, _ := f.integerOf(id)
		if g.Format == nil && f.list.value(id)[0] == '-' {
			number = -number
		}
		if f.groupOf(id) != g || number < smallestTold || repeats.has(id) {
			continue
		}
		if large++; isDouble(number) {
			exact.add(id)
		}
		if number&lowBits == 0 {
			continue
		}
		if telling++; number >= 10*smallestTold {
			longer++
		}
		for i, way := range roundings {
			if way.hasMark(number) {
				marked[i].add(id)
				endings[i][number&lowBits] = true
			}
		}
	}
	// A node's number is the same in every ID, and may be a round one.
	endsInNode := len(g.layout) > 0 && g.layout[len(g.layout)-1].Role == field.Node
	best := -1
	for i, way := range roundings {
		isVaried := i == byDouble && !endsInNode || i != byDouble && census.Count(endings[i][:], func(isSeen bool) bool { return isSeen }) > min(marked[i].count/2, 16)
		if i == byPrinting { // A number of 19 digits needs one more zero.
			way.chance *= 1 - 0.8*float64(longer)/float64(max(1, telling))
		}
		// A finer rounding leaves a coarser one's mark now and then.
		explainsMore := best < 0 || !census.IsMost(marked[best].count, marked[i].count)
		if isVaried && explainsMore && telling > 0 && isBeyondChance(chanceOfAtLeast(marked[i].count, telling, way.chance), len(roundings)) {
			best = i
		}
	}
	isTwitter := f.isUsual && g.Format == formats.Snowflake.Dialects[0] && f.nodesOf(g).Distinct >= 8
	switch {
	case best >= 0 && (best != byDouble || exact.count < large):
		out.found(&marked[best], roundings[best].seen)
	case best == byDouble, isTwitter && isBeyondChance(chanceOfAtLeast(exact.count, large, mostExactTweets), 1):
		out.found(&exact, note.RoundedToDouble)
	case large > 0 && telling < fewestToShow(roundings[byDouble].chance, len(roundings)):
		out.untested(note.RoundingUntold, fewestToShow(roundings[byDouble].chance, len(roundings)))
	}
}

// mayBeClock tells Unix times from rounded Snowflakes, which look like nanoseconds. A clock ticks in a
// whole unit, or else its times are seldom so near to a double.
func mayBeClock(cells []string) bool {
	zeros, printed := len("000000000"), 0
	for _, cell := range cells {
		if number, ok := parseInteger(cell); ok && number >= smallestTold {
			zeros = min(zeros, len(cell)-len(strings.TrimRight(cell, "0")))
			// JavaScript prints the multiple of 100 that is nearest to the double, or a rounder number.
			if double := uint64(float64(number)); number%1000 == 0 || max(double, number)-min(double, number) <= 50 {
				printed++
			}
		}
	}
	return zeros%3 == 0 && zeros > 0 || zeros <= 2 && !census.IsMost(printed, len(cells))
}
