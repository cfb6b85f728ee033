package tally_test

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"idloupe/cmd/idloupe/internal/tally"
)

type row struct {
	count uint64
	label string
}

func TestCountsAndOrderAreThoseOfAMapAndASort(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, keys := range []int{0, 1, 30_000} {
		counts, plain := tally.New(), map[string]row{}
		for i := range 3 * keys {
			number := random.IntN(1 + random.IntN(keys))
			key := strings.Repeat("k", number%9) + strconv.Itoa(number)
			if i == 1000 {
				key = strings.Repeat("longer than a page", 250_000)
			}
			label := key + strings.Repeat("'", i%3)
			counts.Add([]byte(key), label)
			plain[key] = row{plain[key].count + 1, cmp.Or(plain[key].label, label)}
		}
		var got []row
		counts.Drain(func(count uint64, label []byte) { got = append(got, row{count, string(label)}) })
		want := slices.SortedFunc(maps.Values(plain), func(a, b row) int {
			return cmp.Or(cmp.Compare(b.count, a.count), cmp.Compare(a.label, b.label))
		})
		if !slices.Equal(got, want) {
			t.Errorf("of %d keys, got %d rows, which differ from the %d wanted", keys, len(got), len(want))
		}
	}
}
