//go:build js && wasm

package main

import (
	"idloupe/pkg/generate"
	"idloupe/pkg/options"
)

// Programs ask for the same few kinds of ID again and again, and checking a request costs more than
// making its ID. So the batches of recent calls are kept, by the bytes of their request.
var (
	recent     = map[string]*generate.Batch{}
	requestKey []byte
)

const mostRecent = 64

//go:wasmexport generate
func Generate(now float64) int32 { return serve(generateOne, now) }

func generateOne(in *arguments, out []byte) ([]byte, error) {
	key, at, seed := keyOf(*in)
	hasTime, hasSeed := at.tag != tagUndefined, seed.tag != tagUndefined
	if kept := recent[string(key)]; kept != nil && (!hasTime || kept.Restart(must(in.fetch(at, "time").Date("time", nil)).Time)) {
		if hasSeed {
			kept.Reseed(must(in.fetch(seed, "seed").Seed("seed")))
		}
		return kept.Next(out, 1, in.clock())
	}
	format, o := in.setting(in.next(), "format"), optionsIn(in, &making, "generate")
	if key != nil && !holdsBytes(o) && (o.Time == nil || hasTime) && (o.Seed == nil || hasSeed) {
		return startRecent(key, format, *o).Next(out, 1, in.clock())
	}
	one, err := source.Start(format, 1, o)
	if err != nil {
		return nil, err
	}
	return one.Next(out, 1, in.clock())
}

func startRecent(key []byte, format string, o options.Making) *generate.Batch {
	one := must(source.Start(format, 1, &o))
	if len(recent) == mostRecent {
		clear(recent)
	}
	recent[string(key)] = &one
	return &one
}

// Bytes lie in the request, which the next call overwrites.
func holdsBytes(o *options.Making) bool { return o.Random != nil || o.Name != nil || o.Node != nil }

// keyOf returns the bytes of a format and its options, or nil if a part of them is held. A time or a
// seed that is a number or a date is left out, and returned.
func keyOf(in arguments) (key []byte, at, seed value) {
	start, name := in.at, ""
	requestKey = requestKey[:0]
	for depth, left := 0, 2; left > 0; {
		v := in.next()
		isNumber := v.tag == tagNumber || v.tag == tagDate
		switch {
		case v.held:
			return nil, at, seed
		case v.tag == tagList || v.tag == tagObject:
			depth++
		case v.tag == tagEnd:
			depth--
		case isNumber && name == "time":
			requestKey, start, at = append(requestKey, exchange.request[start:v.at]...), in.at, v
		case isNumber && name == "seed":
			requestKey, start, seed = append(requestKey, exchange.request[start:v.at]...), in.at, v
		}
		if name = ""; v.tag == tagString {
			name = view(in.content(v))
		}
		if depth == 0 {
			left--
		}
	}
	requestKey = append(requestKey, exchange.request[start:in.at]...)
	return requestKey, at, seed
}
