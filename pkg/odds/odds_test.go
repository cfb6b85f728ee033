package odds_test

import (
	"fmt"
	"math"
	"testing"

	"idloupe/internal/idtest"
	"idloupe/pkg/odds"
)

func ExampleCount() {
	fmt.Printf("%.3g ULIDs in a millisecond, or %.3g v4s, give even odds.\n", odds.Count(80, 0.5), odds.Count(122, 0.5))
	fmt.Printf("%.3g v4s give one in a billion.", odds.Count(122, 1e-9))
	// Output:
	// 1.29e+12 ULIDs in a millisecond, or 2.71e+18 v4s, give even odds.
	// 1.03e+14 v4s give one in a billion.
}

func TestCollision(t *testing.T) {
	for _, c := range []struct {
		bits, count float64
		want        string
	}{
		{math.Log2(365), 23, "0.5073"}, {122, 2, "1.881e-37"}, {122, 2.71e18, "0.4987"}, {1, 2, "0.5"}, {1, 3, "1"}, {8, 1, "0"},
	} {
		idtest.Equal(t, fmt.Sprintf("%.4g", odds.Collision(c.bits, c.count)), c.want)
	}
}

func TestCountIsTheFewestThatReachTheChance(t *testing.T) {
	idtest.Equal(t, odds.Count(10, 0.5), 38) // Discord's machine numbers.
	idtest.Equal(t, odds.Count(math.Log2(365), 0.5), 23)
	idtest.Equal(t, odds.Count(8, 1), 257)
	for bits := 1.0; bits <= 16; bits++ {
		for _, chance := range []float64{1e-9, 0.01, 0.5, 0.99} {
			count := odds.Count(bits, chance)
			idtest.Equal(t, odds.Collision(bits, count) >= chance && odds.Collision(bits, count-1) < chance, true)
		}
	}
}
