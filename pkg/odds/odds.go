// Package odds answers the birthday problem for IDs with a given number of random bits.
package odds

import "math"

// MaxBits is the most random bits whose number of values a float64 holds with room to spare.
const MaxBits = 1000

// Up to this count the exact product is cheap. Past it, the approximation is off by under 1%.
const exactUpTo = 1000

// Collision returns the chance that count IDs hold a repeat.
func Collision(bits, count float64) float64 {
	values := math.Exp2(bits)
	switch {
	case count < 2:
		return 0
	case count > values:
		return 1
	case count > exactUpTo:
		// Expm1 keeps a chance of 1e-30, which 1 - Exp would round to zero.
		return -math.Expm1(-count / values * (count - 1) / 2)
	}
	logDistinct := 0.0
	for taken := 1.0; taken+1 <= count; taken++ {
		logDistinct += math.Log1p(-taken / values)
	}
	return -math.Expm1(logDistinct)
}

// Count returns how many IDs give that chance of a repeat: up to 1,000 the fewest that reach it, and then about so many.
func Count(bits, chance float64) float64 {
	values := math.Exp2(bits)
	count := min(0.5+math.Sqrt(0.25-2*values*math.Log1p(-chance)), values+1)
	if count > exactUpTo || chance == 1 {
		return count
	}
	// The estimate is never too low, but may be a few too high.
	count = math.Ceil(count)
	for count > 2 && Collision(bits, count-1) >= chance {
		count--
	}
	return count
}
