package audit

import (
	"slices"

	"idloupe/pkg/internal/census"
	"idloupe/pkg/note"
)

// Nothing says which parts of a token are random. A prefix, a time and a number's first digit are uneven
// in a sound one, so only the places that look random are tested, and a bias must show in both halves.

const mostPlaces, fewestPlaces = 128, 8

// placeCounts counts each ASCII character at one place of the tokens.
type placeCounts [128]int

// looksRandom reports whether two tokens agree at this place about as seldom as chance has it.
func (p *placeCounts) looksRandom(alphabetSize int) bool {
	agreeing := 0.0
	for _, count := range p {
		agreeing += pairsAmong(count)
	}
	return agreeing*float64(alphabetSize) < 1.6*pairsAmong(sum(p[:]))
}

// alphabetOf returns the characters that the places hold, in the order of ASCII, and how often each occurs.
func alphabetOf(places []*placeCounts) (alphabet []byte, counts []int) {
	for c := range byte(len(placeCounts{})) {
		count := 0
		for _, place := range places {
			count += place[c]
		}
		if count > 0 {
			alphabet, counts = append(alphabet, c), append(counts, count)
		}
	}
	return alphabet, counts
}

// countPlaces counts the characters of tokens that were drawn apart from each other.
func (f *facts) countPlaces(g *group) (all []placeCounts, tokens int) {
	all, sample := make([]placeCounts, mostPlaces), f.onePerRun(g)
	var text []byte
	for id := range f.list.count {
		if sample.has(id) {
			text, tokens = f.appendText(text[:0], id), tokens+1
			for at, c := range text[:min(len(text), mostPlaces)] {
				all[at][c&0x7f]++
			}
		}
	}
	return all, tokens
}

// randomPlaces returns the places that look random and that nearly every token has.
func randomPlaces(all []placeCounts, tokens int) (places []*placeCounts) {
	for at := range all {
		if census.IsMost(sum(all[at][:]), tokens) && slices.Max(all[at][:]) < sum(all[at][:]) {
			places = append(places, &all[at])
		}
	}
	alphabet, _ := alphabetOf(places)
	return slices.DeleteFunc(places, func(p *placeCounts) bool { return !p.looksRandom(len(alphabet)) })
}

// countStuckPlaces counts the places that use at most half of an alphabet of bits, such as hex, and that follow
// a random place. A prefix, a time or a version makes only a few such steps, and a stuck bit in each byte makes many.
func countStuckPlaces(all []placeCounts, tokens int, alphabet []byte) (stuck int) {
	const fewestSteps, tokensToSpare = 6, 40
	size, wasRandom := len(alphabet), false
	for at := range all {
		used, _ := alphabetOf([]*placeCounts{&all[at]})
		if wasRandom && len(used) > 0 && 2*len(used) <= size && slices.Contains(alphabet, used[0]) {
			stuck++
		}
		wasRandom = all[at].looksRandom(size)
	}
	if size&(size-1) != 0 || size < 16 || tokens < size+tokensToSpare || stuck < fewestSteps {
		return 0
	}
	return stuck
}

func (f *facts) findUnevenCharacters(g *group, out *verdict) {
	all, tokens := f.countPlaces(g)
	places := randomPlaces(all, tokens)
	alphabet, counts := alphabetOf(places)
	const fewestTokens = 20
	if tokens < fewestTokens && g.Count < fewestTokens {
		out.untested(note.TooFewToShowBias, fewestTokens)
		return
	}
	if len(places) < fewestPlaces {
		out.untested(note.NotRandomText)
		return
	}
	countsIn := func(half []*placeCounts) []int {
		counts := make([]int, len(alphabet))
		for i, c := range alphabet {
			for _, place := range half {
				counts[i] += place[c]
			}
		}
		return counts
	}
	left, right := countsIn(places[:len(places)/2]), countsIn(places[len(places)/2:])
	var shown tally
	f.showFirst(g, &shown)
	if stuck := countStuckPlaces(all, tokens, alphabet); stuck > 0 {
		out.foundIn(stuck, f.examples(&shown), noteOf(note.BiasedPlaces, stuck))
		return
	}

	// A byte modulo the alphabet's size favours its first few characters, whichever those are.
	favoured := 256 % len(alphabet)
	const starts = "0Aa"
	for _, first := range []byte(starts) {
		at := slices.IndexFunc(alphabet, func(c byte) bool { return c >= first })
		if favoured == 0 || at < 0 || at+favoured > len(alphabet) {
			continue
		}
		chanceIn := func(counts []int) float64 {
			return chanceOfAtLeast(sum(counts[at:at+favoured]), sum(counts), float64(favoured)/float64(len(alphabet)))
		}
		if isBeyondChance(chanceIn(counts), len(starts)) && chanceIn(left) < 0.05 && chanceIn(right) < 0.05 {
			excess := percent(sum(counts[at:at+favoured])*(len(alphabet)-favoured), favoured*(sum(counts)-sum(counts[at:at+favoured]))) - 100
			out.foundIn(favoured, f.examples(&shown), noteOf(note.BiasedByModulo, string(alphabet[at:at+favoured]), excess, len(alphabet)))
			return
		}
	}
	if max(chanceOfUneven(left), chanceOfUneven(right)) < 1e-3 && isBeyondChance(chanceOfUneven(counts), 1) {
		most, least := slices.Index(counts, slices.Max(counts)), slices.Index(counts, slices.Min(counts))
		seen := noteOf(note.BiasedCharacters, string(alphabet[most]), counts[most], string(alphabet[least]), counts[least])
		out.foundIn(len(alphabet), f.examples(&shown), seen)
		return
	}
	// Modulo bias adds this much to Pearson's statistic with each character, and about 40 shows it.
	if share := float64(favoured*(len(alphabet)-favoured)) / (256 * 256); favoured > 0 && float64(sum(counts))*share < 40 {
		out.untested(note.TooFewToShowModulo, int(40/share)/len(places)+1)
	}
}
