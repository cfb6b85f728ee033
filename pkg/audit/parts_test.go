package audit

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"idloupe/internal/idtest"
)

func exactChanceOfAtLeast(hits, tries int, p float64) (chance float64) {
	logFactorial := func(n int) float64 { value, _ := math.Lgamma(float64(n + 1)); return value }
	for k := hits; k <= tries; k++ {
		ways := logFactorial(tries) - logFactorial(k) - logFactorial(tries-k)
		chance += math.Exp(ways + float64(k)*math.Log(p) + float64(tries-k)*math.Log(1-p))
	}
	return chance
}

func TestTheBoundOnAChanceIsNeverTooLow(t *testing.T) {
	idtest.Check(t, func(t *rapid.T) {
		tries := rapid.IntRange(1, 2000).Draw(t, "tries")
		hits := rapid.IntRange(0, tries).Draw(t, "hits")
		p := rapid.SampledFrom([]float64{1.0 / 256, 1.0 / 50, 0.2, 0.5, 0.8}).Draw(t, "p")
		if bound, exact := chanceOfAtLeast(hits, tries, p), exactChanceOfAtLeast(hits, tries, p); exact > 1e-300 && bound < exact*(1-1e-9) {
			t.Fatalf("the bound is %g, and the chance %g", bound, exact)
		}
	})
}
