package inspect

import (
	"cmp"
	"slices"
	"time"

	"idloupe/pkg/format"
	"idloupe/pkg/internal/census"
	"idloupe/pkg/options"
)

// Kind is what the cells of a list may be.
type Kind struct {
	// Format is a dialect's own spec, where there are dialects. It is nil if the option from names a form
	// such as hex, and the cells hold no UUID.
	Format *format.Spec
	// From is the form that the cells are in, when that is not the format's own.
	From string
	// Cells counts those that may be of this kind.
	Cells int
}

// KindsOf returns the kinds that four in five of the readable cells may be, likeliest first by the evidence
// of them all. It returns none for a mixed list, and for options that NewReader refuses.
func KindsOf(cells []string, o *options.Options, now time.Time) []Kind {
	r, err := NewReader(o, now, "inspect")
	if err != nil {
		return nil
	}
	var count kindCount
	for _, cell := range cells {
		s, _ := r.search(cell) // A cell with an error has no candidates.
		for i := range s.found {
			s.found[i] = s.applyAs(s.found[i])
		}
		count.add(s.claims())
	}
	return count.leaders()
}

// name is what from or dialect calls the kind.
func (k Kind) name() string {
	if k.From != "" {
		return k.From
	}
	return cmp.Or(k.Format.Dialect, k.Format.Name)
}

func kindOf(c candidate) string { return Kind{Format: c.Format, From: c.from}.name() }

// claims returns the candidates that count for a list, likeliest first: the confident ones, or else all.
func (s *search) claims() []candidate {
	rank(s.found, s.now)
	if confident := only(s.found, func(c candidate) bool { return c.verdict.IsConfident() }); len(confident) > 0 {
		return confident
	}
	return s.found
}

// kindCount counts cells by what they may be.
type kindCount struct {
	// kinds are in the order that they were first seen, and support sums the evidence for each.
	kinds   []Kind
	support []float64
	// readable counts the cells that may be anything.
	readable int
}

// fullSupport is the bits that a cell gives its likeliest kind. Another gets less by how far it is behind,
// and nothing at worst, so that a stray cell cannot decide a list.
const fullSupport = 16

// add counts one cell, by its ranked claims.
func (k *kindCount) add(claims []candidate) {
	for i, c := range claims {
		name := kindOf(c)
		if slices.ContainsFunc(claims[:i], func(earlier candidate) bool { return kindOf(earlier) == name }) {
			continue
		}
		at := 0
		for at < len(k.kinds) && k.kinds[at].name() != name {
			at++
		}
		if at == len(k.kinds) {
			k.kinds, k.support = append(k.kinds, Kind{Format: c.Format, From: c.from}), append(k.support, 0)
		}
		if k.kinds[at].Cells++; c.verdict.Rank == claims[0].verdict.Rank {
			k.support[at] += float64(max(0, fullSupport+c.score-claims[0].score))
		}
	}
	k.readable += min(len(claims), 1)
}

// leaders returns the kinds that most cells may be, likeliest first.
func (k *kindCount) leaders() (leaders []Kind) {
	for taken := make([]bool, len(k.kinds)); ; {
		best := -1
		for i, kind := range k.kinds {
			if !taken[i] && census.IsMost(kind.Cells, k.readable) && (best < 0 || k.support[i] > k.support[best]) {
				best = i
			}
		}
		if best < 0 {
			return leaders
		}
		leaders, taken[best] = append(leaders, k.kinds[best]), true
	}
}
