package main

import (
	"bytes"
	"testing"
)

// threePlaces returns a body with three places, A, B and C, whose code is b at B.
func threePlaces(b ...byte) []byte {
	const empty = 0x40
	return bytes.Join([][]byte{
		{0, loopOpcode, empty, blockOpcode, empty, blockOpcode, empty, blockOpcode, empty},
		{localGet, 0, brTableOpcode, 2, 0, 1, 2},
		{endOpcode}, {endOpcode}, b, {endOpcode}, {endOpcode}, {endOpcode},
	}, nil)
}

func TestJumpsBecomeDirect(t *testing.T) {
	jump := func(place, depth byte) []byte { return []byte{i32Const, place, localSet, 0, brOpcode, depth} }
	inIf := func(code ...byte) []byte { return append(append([]byte{ifOpcode, 0x40}, code...), endOpcode) }
	for name, c := range map[string]struct{ code, want []byte }{
		"forward":             {jump(2, 1), []byte{brOpcode, 0}},
		"past the table":      {jump(9, 1), []byte{brOpcode, 0}},
		"forward, in an if":   {inIf(jump(2, 2)...), inIf(brOpcode, 1)},
		"to its own start":    {jump(1, 1), []byte{loopOpcode, 0x40, brOpcode, 0, endOpcode}},
		"to another label":    {jump(2, 0), nil},
		"the place is read":   {append([]byte{localGet, 0}, jump(2, 1)...), nil},
		"an unknown opcode":   {append([]byte{0xfd}, jump(2, 1)...), nil},
		"inside of a float64": {append([]byte{0x44, 0, 0}, jump(2, 1)...), nil},
	} {
		if c.want == nil {
			c.want = c.code
		}
		f := functionOf(threePlaces(c.code...))
		f.code = withDirectJumps(f.code)
		if got, want := f.body(), threePlaces(c.want...); !bytes.Equal(got, want) {
			t.Errorf("%s: got %x, want %x", name, got, want)
		}
	}
}
