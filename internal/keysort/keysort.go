// Package keysort sorts, in linear time, numbers that each hold a key above the place of what has that key.
package keysort

import "math/bits"

// Sort orders entries by all but their lowest placeBits, and keeps the order of those that are equal in that.
// spare is as long as entries.
func Sort[Entry ~uint64](entries, spare []Entry, placeBits int) {
	const few, digitBits = 48, 10
	if len(entries) <= few {
		for i := range entries {
			for at := i; at > 0 && entries[at]>>placeBits < entries[at-1]>>placeBits; at-- {
				entries[at], entries[at-1] = entries[at-1], entries[at]
			}
		}
		return
	}
	// After one cut by the highest digit that differs, the parts soon fit the processor's cache.
	var differing Entry
	for _, e := range entries {
		differing |= e ^ entries[0]
	}
	if differing>>placeBits == 0 {
		return
	}
	shift := max(placeBits, bits.Len64(uint64(differing))-min(digitBits, bits.Len(uint(len(entries)))-2))
	var starts [1<<digitBits + 1]int32
	last := Entry(1)<<min(digitBits, bits.Len64(uint64(differing))-shift) - 1
	for _, e := range entries {
		starts[e>>shift&last+1]++
	}
	for digit := range last {
		starts[digit+1] += starts[digit]
	}
	for _, e := range entries {
		spare[starts[e>>shift&last]] = e
		starts[e>>shift&last]++
	}
	copy(entries, spare)
	from := int32(0)
	for _, to := range starts[:last+1] {
		if to-from > 1 {
			Sort(entries[from:to], spare[from:to], placeBits)
		}
		from = to
	}
}
