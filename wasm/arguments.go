//go:build js && wasm

package main

import (
	"encoding/binary"
	"slices"
	"time"
	"unsafe"

	"idloupe/internal/wire"
	"idloupe/pkg/iderr"
)

// tag is the first byte of a value in the request. Keep the order in step with request.ts.
type tag byte

const (
	tagUndefined tag = iota
	tagFalse
	tagTrue
	tagEnd     // Closes a list or an object.
	tagList    // Values follow.
	tagObject  // Keys and values follow.
	tagNumber  // A float64 follows.
	tagDate    // Unix milliseconds follow, as a number does.
	tagString  // From here on a uint32 length follows, and then the content.
	tagBytes   //
	tagBigInt  // In hex, after a minus if it is negative.
	tagForeign // The name of a type that no function takes.

	// held marks content that is long or not ASCII. JavaScript holds it, and only its index follows
	// the length, so that a limit can refuse it before any of it is copied.
	held tag = 0x80
)

// value is one argument, whose content has not been fetched yet.
type value struct {
	tag  tag
	held bool
	// length is in bytes, or in UTF-16 units for a held string.
	length int
	// at is where the number, the content or the index lies in the request.
	at int
}

// arguments reads a call's values in order. A wrong one panics with its error, which serve returns.
type arguments struct {
	at  int
	now float64
	// retain makes copies, for a job that outlives the request.
	retain bool
	// subject is the text that an error's offset counts in.
	subject string
}

func (a *arguments) clock() time.Time { return wire.Moment(a.now) }

func (a *arguments) next() value {
	first := tag(exchange.request[a.at])
	v := value{tag: first &^ held, held: first&held != 0, at: a.at + 1}
	switch {
	case v.tag >= tagString:
		v.length = int(binary.LittleEndian.Uint32(exchange.request[v.at:]))
		v.at += 4
		if a.at = v.at + v.length; v.held {
			a.at = v.at + 4
		}
	case v.tag >= tagNumber:
		a.at = v.at + 8
	default:
		a.at = v.at
	}
	return v
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](result T, err error) T {
	check(err)
	return result
}

var typeNames = [...]string{
	tagUndefined: "undefined", tagFalse: wire.Boolean, tagTrue: wire.Boolean, tagList: wire.List, tagObject: "object",
	tagNumber: wire.Number, tagDate: wire.Date, tagString: wire.String, tagBytes: wire.Bytes, tagBigInt: wire.BigInt,
}

func (a *arguments) typeName(v value) string {
	if v.tag == tagForeign {
		return string(a.content(v))
	}
	return typeNames[v.tag]
}

func (a *arguments) wrongType(v value, name, expected string) error {
	return iderr.WrongType.New(name, expected, a.typeName(v))
}

func (a *arguments) expect(v value, want tag, name, expected string) {
	if v.tag != want {
		panic(a.wrongType(v, name, expected))
	}
}

// pull copies held content to address. If it does not fit, it returns, negated, how many UTF-16
// units were left over.
//
//go:wasmimport idloupe pull
func pull(index uint32, address unsafe.Pointer, room uint32) int32

// loneSurrogateIn returns where a held string has half of a surrogate pair, or -1.
//
//go:wasmimport idloupe loneSurrogateIn
func loneSurrogateIn(index uint32) int32

func (v value) index() uint32 { return binary.LittleEndian.Uint32(exchange.request[v.at:]) }

// content returns a value's bytes, never nil. Half a surrogate pair arrives as U+FFFD.
func (a *arguments) content(v value) []byte {
	if v.held {
		return v.pullInto(nil)
	}
	inline := exchange.request[v.at : v.at+v.length : v.at+v.length]
	if a.retain {
		return append([]byte{}, inline...)
	}
	return inline
}

var pieceBuffer []byte

// piece is content that is good only until the next piece, so that a stream leaves no garbage.
func (a *arguments) piece(v value) []byte {
	if !v.held {
		return a.content(v)
	}
	pieceBuffer = v.pullInto(pieceBuffer)
	return pieceBuffer
}

func (v value) pullInto(buffer []byte) []byte {
	for room := v.length + 1; ; {
		buffer = slices.Grow(buffer[:0], room)
		written := int(pull(v.index(), unsafe.Pointer(unsafe.SliceData(buffer)), uint32(cap(buffer))))
		if written >= 0 {
			return buffer[:written]
		}
		room = cap(buffer) - 3*written // A UTF-16 unit takes at most three bytes.
	}
}

func view(content []byte) string { return unsafe.String(unsafe.SliceData(content), len(content)) }

// exactContent refuses text that would lose a character on its way to UTF-8.
func (a *arguments) exactContent(v value, name string) []byte { return a.exact(a.content(v), v, name) }

func (a *arguments) exact(content []byte, v value, name string) []byte {
	if len(content) != v.length {
		if at := loneSurrogateIn(v.index()); at >= 0 {
			a.subject = ""
			panic(iderr.LoneSurrogate.At(int(at), name))
		}
	}
	return content
}
