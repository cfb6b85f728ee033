package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

const (
	unreachableOpcode                                       = 0x00
	nopOpcode, blockOpcode, loopOpcode, ifOpcode, endOpcode = 0x01, 0x02, 0x03, 0x04, 0x0b
	brOpcode, brIfOpcode, brTableOpcode, returnOpcode       = 0x0c, 0x0d, 0x0e, 0x0f
	localGet, localSet, localTee, globalGet, globalSet      = 0x20, 0x21, 0x22, 0x23, 0x24
	firstLoad, firstStore, i64Store, lastStore              = 0x28, 0x36, 0x37, 0x3e
	i32Const, i32IsZero, i32Add, i32FromI64                 = 0x41, 0x45, 0x6a, 0xa7
	i64Const, i64IsZero, i64Add, i64FromU32                 = 0x42, 0x50, 0x7c, 0xad
	noResult, i64Type, i32Type                              = 0x40, 0x7e, 0x7f
)

// instruction is an opcode with its operands.
type instruction []byte

// instructionOf takes unsigned operands.
func instructionOf(opcode byte, operands ...int) instruction {
	i := instruction{opcode}
	for _, operand := range operands {
		i = binary.AppendUvarint(i, uint64(operand))
	}
	return i
}

// A constant is signed, and this bit of its last byte is the sign.
const signBit = 0x40

// constant takes a number that is not negative.
func constant(opcode byte, number int) instruction {
	i := instructionOf(opcode, number)
	if i[len(i)-1]&signBit != 0 {
		i[len(i)-1] |= 0x80
		i = append(i, 0)
	}
	return i
}

// isSmall reports whether i has that opcode and a constant from 0 to below 2^27.
func (i instruction) isSmall(opcode byte) bool {
	return i[0] == opcode && len(i) <= 5 && i[len(i)-1]&signBit == 0
}

// operands returns the unsigned numbers that follow the opcode.
func (i instruction) operands() (numbers []int) {
	for rest := newCursor(i[1:]); rest.Len() > 0; {
		numbers = append(numbers, rest.number())
	}
	return numbers
}

// nesting is 1 if i opens a block, and -1 if it ends one.
func (i instruction) nesting() int {
	switch i[0] {
	case blockOpcode, loopOpcode, ifOpcode:
		return 1
	case endOpcode:
		return -1
	}
	return 0
}

func (i instruction) branches() bool { return i[0] == brOpcode || i[0] == brIfOpcode }

// leaves reports whether the instruction after i is never run next.
func (i instruction) leaves() bool {
	return i[0] == brOpcode || i[0] == returnOpcode || i[0] == unreachableOpcode
}

func startsWith(code []instruction, start ...instruction) bool {
	return len(code) >= len(start) && slices.EqualFunc(code[:len(start)], start, slices.Equal)
}

// function is a body, split up. If it has an opcode that Go's assembler is not known to write, all of it
// is in locals, where no rewrite looks.
type function struct {
	locals []byte
	code   []instruction
}

func functionsOf(section []byte) []function {
	bodies := newCursor(section)
	functions := make([]function, bodies.number())
	for i := range functions {
		functions[i] = functionOf(bodies.Next(bodies.number()))
	}
	return functions
}

func functionOf(body []byte) (f function) {
	rest := newCursor(body)
	rest.skipNumbers(2 * rest.number()) // Pairs of a count and a type.
	f.locals = body[:len(body)-rest.Len()]
	for rest.Len() > 0 {
		start := len(body) - rest.Len()
		if !rest.skipOperands(rest.Next(1)[0]) {
			return function{locals: body}
		}
		f.code = append(f.code, body[start:len(body)-rest.Len()])
	}
	return f
}

func (f function) body() []byte {
	body := bytes.Clone(f.locals)
	for _, i := range f.code {
		body = append(body, i...)
	}
	return body
}

// An ordinary Go function keeps a copy of the stack pointer, global 0, in local 1.
var getStackPointer, setStackPointer = instruction{localGet, 1}, instruction{localSet, 1}

func (f function) hasStackPointer() bool {
	return startsWith(f.code, instruction{globalGet, 0}, setStackPointer) && bytes.HasPrefix(f.locals[1:], []byte{1, i32Type})
}

func (c *cursor) skipNumbers(count int) {
	for count > 0 && c.Len() > 0 {
		if c.Next(1)[0] < 0x80 { // Signed or not, a number ends at its first byte with no top bit.
			count--
		}
	}
}

func (c *cursor) skipOperands(opcode byte) (known bool) {
	within := func(first, last byte) bool { return opcode >= first && opcode <= last }
	switch {
	case within(0x00, 0x01), opcode == 0x05, opcode == endOpcode, opcode == 0x0f: // unreachable, nop, else, end, return
	case within(0x1a, 0x1b), within(0x45, 0xc4): // drop, select, arithmetic
	case within(blockOpcode, ifOpcode), within(brOpcode, 0x0d), opcode == 0x10: // blocks, br, br_if, call
		c.skipNumbers(1)
	case within(localGet, 0x24), within(0x3f, 0x42): // variables, the memory's size, integers
		c.skipNumbers(1)
	case opcode == 0x11, within(0x28, 0x3e): // call_indirect, loads and stores
		c.skipNumbers(2)
	case opcode == brTableOpcode:
		c.skipNumbers(c.number() + 1)
	case opcode == 0x43: // f32.const
		c.Next(4)
	case opcode == 0x44: // f64.const
		c.Next(8)
	case opcode == 0xfc:
		const lastTruncation, memoryCopy, memoryFill = 7, 10, 11
		kind := c.number()
		operands, onMemory := map[int]int{memoryCopy: 2, memoryFill: 1}[kind]
		c.skipNumbers(operands)
		return onMemory || kind <= lastTruncation
	default:
		return false
	}
	return true
}
