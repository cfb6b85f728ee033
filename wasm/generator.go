//go:build js && wasm

package main

import (
	"strconv"

	"idloupe/internal/wire"
	"idloupe/pkg/format"
	"idloupe/pkg/generate"
	"idloupe/pkg/iderr"
	"idloupe/pkg/options"
)

// JavaScript holds all that a generator remembers, and sends it with each call. The job here is only
// its options, already checked. See generator.ts.
//
// Each reply starts with those saved bytes, and exchange.number is their length.

func withSaved(g *generate.Generator, out []byte) []byte {
	exchange.number = float64(len(g.Saved()))
	return append(out, g.Saved()...)
}

//go:wasmexport openGenerator
func OpenGenerator() int32 { return serve(openGenerator, 0) }

// openGenerator takes the saved bytes, the format and the options.
func openGenerator(in *arguments, out []byte) ([]byte, error) {
	in.retain = true
	saved, format, hasClock := in.content(in.next()), in.setting(in.next(), "format"), wire.Callback(false)
	o := optionsIn(in, &making, "createGenerator", wire.Own("clock", &hasClock))
	if hasClock && o.Time != nil {
		return nil, iderr.OptionsConflict.New("clock", "time")
	}
	g := must(generate.NewGenerator(format, o, &randomness, saved))
	keepJob(job{generator: g})
	return append(withSaved(g, out), traits(&g.Batch, o)...), nil
}

// traits tells JavaScript how it may hand out a batch's IDs.
func traits(b *generate.Batch, o *options.Making) string {
	// IDs can be made before they are wanted if ContinueAfter takes back those that are not, or else
	// nothing shows that they were made.
	leavesTrace := o.Seed != nil || b.Counted && o.Time != nil || !b.Ordered() && b.Format.Making == format.PerProcess
	return `{"timed":` + strconv.FormatBool(b.Timed) + `,"ordered":` + strconv.FormatBool(b.Ordered()) +
		`,"inLines":` + strconv.FormatBool(b.InLines) +
		`,"runsAhead":` + strconv.FormatBool(b.SameLength && !leavesTrace) + `}`
}

//go:wasmexport runGenerator
func RunGenerator(now float64) int32 { return serve(runGenerator, now) }

// runGenerator takes the saved bytes, the last ID that was used of those made ahead, whether to run
// ahead, a count, and the call's own time. It replies with exchange.count IDs, which may be only the first block.
func runGenerator(in *arguments, out []byte) (_ []byte, err error) {
	g := in.job().generator
	g.Resume(in.content(in.next()))
	if used := in.next(); used.tag != tagUndefined {
		check(g.ContinueAfter(in.setting(used, "text")))
	}
	inAdvance := in.next().tag == tagTrue
	count := int(must(in.fetch(in.scalar("count", wire.Number), "count").Integer("count", 0)))
	check(g.CheckCount(count))
	left := count
	count = g.BlockSize(left)
	exchange.count = uint32(count)
	out = withSaved(g, out)
	switch at := in.scalar("time", wire.DateTypes); {
	case count == 0:
	case at.tag != tagUndefined:
		out, err = g.NextAt(out, count, left, must(in.fetch(at, "time").Date("time", &g.Options.Options)).Time)
	case inAdvance:
		out, err = runAhead(&g.Batch, out, count, in)
	case g.Options.Time != nil:
		out, err = g.NextAt(out, count, left, g.Options.Time.Time)
	default:
		out, err = g.Next(out, count, in.clock())
	}
	copy(out, g.Saved())
	return out, err
}
