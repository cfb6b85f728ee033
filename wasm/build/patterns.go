package main

import "slices"

// Go's compiler treats WebAssembly as a 64-bit machine and writes each operation alone. These rewrites
// replace the roundabout sequences that come of it with shorter ones that mean the same.

// withShortPatterns copies code, and after each instruction shortens the end of the copy.
// The code must be that of a function with a stack pointer.
func withShortPatterns(code []instruction) (short []instruction) {
	// Most functions end with a block whose end returns 1, which tells the caller that the goroutine is pausing.
	pauses := len(code) > 5 && startsWith(code[len(code)-3:], instruction{endOpcode}, instruction{i32Const, 1}, instruction{endOpcode})
	depth := 0
	for _, next := range code {
		depth += next.nesting()
		if pauses && next[0] == brIfOpcode && next.operands()[0] == depth-1 {
			// Every call is followed by this branch, each time from another depth. A return is always the same bytes.
			short = append(short, instruction{ifOpcode, noResult}, instruction{i32Const, 1}, instruction{returnOpcode}, instruction{endOpcode})
		} else {
			short = appendShort(short, next)
		}
	}
	return short
}

func appendShort(code []instruction, next instruction) []instruction {
	n := len(code)
	follows := func(opcodes ...byte) bool {
		return n >= len(opcodes) && slices.EqualFunc(code[n-len(opcodes):], opcodes, func(i instruction, opcode byte) bool { return i[0] == opcode })
	}
	switch opcode := next[0]; {
	case opcode == nopOpcode:
		return code
	case opcode == i32FromI64 && follows(i64FromU32): // Widened only to be narrowed.
		return code[:n-1]
	case opcode == i32FromI64 && follows(i64Const) && code[n-1].isSmall(i64Const):
		return append(code[:n-1], constant(i32Const, code[n-1].operands()[0]))
	case opcode == i32FromI64 && follows(i64FromU32, i64Const, i64Add) && code[n-2].isSmall(i64Const):
		return append(code[:n-3], constant(i32Const, code[n-2].operands()[0]), instruction{i32Add})
	case opcode == i64IsZero && follows(i64FromU32):
		return append(code[:n-1], instruction{i32IsZero})
	case opcode == ifOpcode && follows(i32IsZero, i32IsZero): // Negated twice.
		return append(code[:n-2], next)
	case opcode == endOpcode && follows(ifOpcode, brOpcode) && code[n-1].operands()[0] > 0:
		return append(code[:n-2], instructionOf(brIfOpcode, code[n-1].operands()[0]-1))
	case opcode >= firstLoad && opcode < firstStore:
		return appendAccess(code, next, n)
	case opcode >= firstStore && opcode <= lastStore:
		return appendAccess(code, next, startOfValue(code))
	}
	return append(code, next)
}

// appendAccess appends a load or a store whose address is worked out just before code[end]. If that is the
// stack pointer plus a constant, a sum that cannot overflow, the constant moves into the access's own offset.
func appendAccess(code []instruction, access instruction, end int) []instruction {
	if end < 3 || !code[end-2].isSmall(i32Const) || !startsWith(code[end-3:], getStackPointer, code[end-2], instruction{i32Add}) {
		return append(code, access)
	}
	alignment, offset := access.operands()[0], access.operands()[1]+code[end-2].operands()[0]
	return append(slices.Delete(code, end-2, end), instructionOf(access[0], alignment, offset))
}

// startOfValue returns where the code for the topmost value starts, or 0 if that is not plain to see.
func startOfValue(code []instruction) int {
	for at, wanted := len(code)-1, 1; at >= 0; at-- {
		switch opcode := code[at][0]; {
		case opcode == localGet, opcode == globalGet, opcode == i32Const, opcode == i64Const:
			if wanted--; wanted == 0 {
				return at
			}
		case opcode >= firstLoad && opcode < firstStore, opcode == i32FromI64, opcode == i64FromU32: // One in, one out.
		case opcode == i32Add, opcode >= i64Add && opcode <= 0x8a: // Two in, one out: up to i64.rotr.
			wanted++
		default:
			return 0
		}
	}
	return 0
}
