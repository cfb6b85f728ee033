// Package census counts the items of a sample, to say what a whole column or list is like.
package census

// Count returns how many items pass the test.
func Count[T any](items []T, test func(T) bool) (count int) {
	for _, item := range items {
		if test(item) {
			count++
		}
	}
	return count
}

// IsMost reports whether count is enough of total to speak for them all: four in five.
func IsMost(count, total int) bool { return 5*count >= 4*total }
