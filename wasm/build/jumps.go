package main

import (
	"bytes"
	"slices"
)

// WebAssembly has no goto, so Go wraps a function in a loop that holds one block for each place that it
// can jump to. To jump, it sets local 0 and starts the loop again, where a table picks the block to leave:
//
//	loop  block block block  local.get 0  br_table …  end A  end B  end C  end
//
// A jump from A to C can leave C's block itself. That is smaller and faster, and it keeps V8 from taking
// code that runs once for a hot loop, and optimising it while the module starts. A jump back is direct
// too where it closes a loop that loops.go finds, whose stretches then move inside a real one.

var getPlace, setPlace = instruction{localGet, 0}, instruction{localSet, 0}

// stretch is the code that follows one of the table's blocks, such as A.
type stretch struct {
	code []instruction
	// next holds the stretches that it jumps to, and the one after it if it runs on into that.
	next   []int
	runsOn bool
	// entered says that the table may lead here, as it does when a goroutine goes on after a call.
	entered bool
	// If a loop starts here, body holds its other stretches in order. Those are moved.
	isLoop, moved bool
	body          []int
}

// withDirectJumps returns a function's code with its jumps made direct where they can be. It returns
// any code that it does not wholly understand as it is.
func withDirectJumps(code []instruction) []instruction {
	table := findTable(code)
	loop := table - 2
	for loop > 0 && code[loop][0] == blockOpcode {
		loop--
	}
	if loop < 0 || code[loop][0] != loopOpcode {
		return code
	}
	w := jumpWriter{places: code[table].operands()[1:], code: slices.Clone(code[:table+1]), labels: []int{tableLoop}}
	rest := w.split(code[table+2:], table-loop-2)
	if rest == nil {
		return code
	}
	findLoops(w.stretches)
	var unmoved []int
	for at := range slices.Backward(w.stretches) {
		w.labels = append(w.labels, at)
	}
	for at, s := range w.stretches {
		if !s.moved {
			unmoved = append(unmoved, at)
		}
	}
	// The block of a stretch that has moved stays, so that the table does not change.
	for at, s := range w.stretches {
		if w.close(); !s.moved {
			unmoved = unmoved[1:]
			w.write(at, unmoved)
		}
	}
	return append(w.code, rest...)
}

type jumpWriter struct {
	places    places
	stretches []stretch
	code      []instruction
	// labels holds where a branch to each open block or loop leads, the innermost last.
	labels []int
}

// tableLoop is the label of the loop round the table.
const tableLoop = -1

// split cuts code into count stretches, and returns what follows them, or nil if they are not as Go writes them.
func (w *jumpWriter) split(code []instruction, count int) (rest []instruction) {
	w.stretches = make([]stretch, count)
	w.stretches[0].entered, w.stretches[count-1].entered = true, true
	for number, start, depth, at := 0, 0, 0, 0; at < len(code); at++ {
		s, i, blocksLeft := &w.stretches[number], code[at], count-1-number
		switch depth += i.nesting(); {
		case depth < 0 && blocksLeft == 0:
			s.code = code[start:at]
			return code[at:]
		case depth < 0:
			s.code = code[start:at]
			if s.runsOn = at == start || !code[at-1].leaves(); s.runsOn {
				s.next = append(s.next, number+1)
			}
			if at > start && code[at-1][0] == brIfOpcode { // Every call ends its stretch with this branch.
				w.stretches[number+1].entered = true
			}
			number, start, depth = number+1, at+1, 0
		case isJump(code[at:]) && code[at+2].operands()[0] == depth+blocksLeft:
			s.next, at = append(s.next, w.places.block(i.operands()[0])), at+2
		case i[0] == brTableOpcode, i.branches() && i.operands()[0] >= depth && i.operands()[0] <= depth+blocksLeft:
			return nil
		}
	}
	return nil
}

func (w *jumpWriter) open(opcode byte, label int) {
	w.code, w.labels = append(w.code, instruction{opcode, noResult}), append(w.labels, label)
}

func (w *jumpWriter) close() {
	w.code, w.labels = append(w.code, instruction{endOpcode}), w.labels[:len(w.labels)-1]
}

// write writes a stretch, with the loop that it starts. following holds those that come after it.
func (w *jumpWriter) write(number int, following []int) {
	s := w.stretches[number]
	if !s.isLoop {
		w.writeCode(number, following)
		return
	}
	w.open(loopOpcode, number)
	for _, member := range slices.Backward(s.body) {
		w.open(blockOpcode, member)
	}
	following = slices.Concat(s.body, following)
	w.writeCode(number, following)
	for at, member := range s.body {
		w.close()
		w.write(member, following[at+1:])
	}
	w.close()
}

func (w *jumpWriter) writeCode(number int, following []int) {
	s, wasOpen := w.stretches[number], len(w.stretches)-number
	for depth, at := 0, 0; at < len(s.code); at++ {
		i := s.code[at]
		switch depth += i.nesting(); {
		case isJump(s.code[at:]) && s.code[at+2].operands()[0] == depth+wasOpen-1:
			w.jump(w.places.block(i.operands()[0]), depth)
			at += 2
		case i.branches() && i.operands()[0] >= depth: // It leads out of the table's loop.
			w.code = append(w.code, instructionOf(i[0], i.operands()[0]-wasOpen+len(w.labels)))
		default:
			w.code = append(w.code, i)
		}
	}
	if s.runsOn && following[0] != number+1 {
		w.jump(number+1, 0)
	}
}

// jump writes a jump to a stretch, from inside depth blocks of the code's own.
func (w *jumpWriter) jump(target, depth int) {
	for at, label := range slices.Backward(w.labels) {
		if label == tableLoop {
			w.code = append(w.code, constant(i32Const, slices.Index(w.places, target)), setPlace)
		}
		if label == target || label == tableLoop {
			w.code = append(w.code, instructionOf(brOpcode, depth+len(w.labels)-1-at))
			return
		}
	}
}

// isJump reports whether code starts by setting the place to a constant and branching.
func isJump(code []instruction) bool {
	return len(code) > 2 && code[0].isSmall(i32Const) && bytes.Equal(code[1], setPlace) && code[2][0] == brOpcode
}

// findTable returns where the table is, or -1 if there is none or something else reads the place.
func findTable(code []instruction) int {
	read := slices.IndexFunc(code, func(i instruction) bool { return bytes.Equal(i, getPlace) })
	if read < 0 || code[read+1][0] != brTableOpcode {
		return -1
	}
	for at := read + 2; at < len(code); at++ {
		// An indirect call borrows the local: it sets it, pushes a constant, and gets it back.
		if bytes.Equal(code[at], getPlace) && !bytes.Equal(code[at-2], setPlace) {
			return -1
		}
	}
	return read + 1
}
