package main

import (
	"math/rand/v2"
	"slices"
	"testing"
)

const dropOpcode = 0x1a

// randomFunction returns code in Go's shape whose stretches each drop their number, and then jump
// or call at random. It also returns the places from which it may start.
func randomFunction(random *rand.Rand) (code []instruction, entries []int) {
	count, entries := 2+random.IntN(12), []int{0}
	code = []instruction{{blockOpcode, noResult}, {loopOpcode, noResult}}
	table := []int{count - 1}
	for place := range count {
		code, table = append(code, instruction{blockOpcode, noResult}), append(table, place)
	}
	code = append(code, getPlace, instructionOf(brTableOpcode, table...))
	for place := range count {
		code = append(code, instruction{endOpcode}, constant(i64Const, place), instruction{dropOpcode})
		loop := count - 1 - place
		jump := func(depth int) []instruction {
			return []instruction{constant(i32Const, random.IntN(count)), setPlace, instructionOf(brOpcode, depth)}
		}
		switch kind := random.IntN(8); {
		case loop == 0:
			code = append(code, instruction{returnOpcode})
		case kind == 0:
			code, entries = append(code, instructionOf(brIfOpcode, loop+1)), append(entries, place+1)
		case kind == 1:
			code = append(code, jump(loop)...)
		case kind < 7:
			code = slices.Concat(code, []instruction{{ifOpcode, noResult}}, jump(loop+1), []instruction{{endOpcode}})
		}
	}
	return append(code, instruction{endOpcode}, instruction{endOpcode}, instruction{endOpcode}), entries
}

// path runs such code from a place, with each condition drawn from seed, and returns the stretches that it passes.
func path(code []instruction, place int, seed uint64) (passed []int) {
	random := rand.New(rand.NewPCG(seed, 0))
	var open []int
	at := 0
	branch := func(depth int) {
		at, open = open[len(open)-1-depth], open[:len(open)-1-depth]
		if code[at][0] == loopOpcode {
			open = append(open, at)
			return
		}
		for nesting := 1; nesting > 0; nesting += code[at].nesting() {
			at++
		}
	}
	for ; at < len(code)-1 && code[at][0] != returnOpcode && len(passed) < 50; at++ {
		switch i := code[at]; i[0] {
		case blockOpcode, loopOpcode, ifOpcode:
			if open = append(open, at); i[0] == ifOpcode && random.IntN(2) == 0 {
				branch(0)
			}
		case endOpcode:
			open = open[:len(open)-1]
		case i64Const:
			passed = append(passed, i.operands()[0])
		case i32Const:
			place = i.operands()[0]
		case brTableOpcode:
			branch(i.operands()[1+place])
		case brOpcode, brIfOpcode:
			if i[0] == brOpcode || random.IntN(8) == 0 {
				branch(i.operands()[0])
			}
		}
	}
	return passed
}

func TestLoopsTakeTheSamePathFromEveryEntry(t *testing.T) {
	random, withLoops := rand.New(rand.NewPCG(1, 2)), 0
	for range 5000 {
		code, entries := randomFunction(random)
		direct := withDirectJumps(code)
		if slices.ContainsFunc(direct[2:], func(i instruction) bool { return i[0] == loopOpcode }) {
			withLoops++
		}
		for _, entry := range entries {
			seed := random.Uint64()
			if got, want := path(direct, entry, seed), path(code, entry, seed); !slices.Equal(got, want) {
				t.Fatalf("%x from %d: passed %v, want %v", code, entry, got, want)
			}
		}
	}
	if withLoops < 2000 {
		t.Errorf("only %d functions got a loop", withLoops)
	}
}
