package keysort_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"idloupe/internal/idtest"
	"idloupe/internal/keysort"
)

func TestSortsByKeyAndKeepsTheOrderOfEquals(t *testing.T) {
	const placeBits = 20
	random := rand.New(rand.NewPCG(1, 2))
	for _, count := range []int{0, 1, 48, 49, 20_000} {
		for _, keyMask := range []uint64{0, 0x5, 0xf0f, 0xf00_0000_0001, 1<<44 - 1} {
			entries := make([]uint64, count)
			for place := range entries {
				entries[place] = random.Uint64()&keyMask<<placeBits | uint64(place)
			}
			want := slices.Sorted(slices.Values(entries))
			keysort.Sort(entries, make([]uint64, count), placeBits)
			idtest.Equal(t, slices.Equal(entries, want), true)
		}
	}
}
