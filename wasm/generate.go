//go:build js && wasm

package main

import (
	"idloupe/pkg/generate"
	"idloupe/pkg/iderr"
)

var (
	randomness entropyPool
	source     = generate.NewSource(&randomness)
)

//go:wasmexport takeOver
func TakeOver() int32 { return serve(takeOver, 0) }

// takeOver goes on from what an instance that crashed had saved.
func takeOver(in *arguments, out []byte) ([]byte, error) {
	source.Resume(in.content(in.next()))
	generate.ResumeCounts(in.content(in.next()))
	return out, nil
}

//go:wasmexport resetOrder
func ResetOrder() int32 { return serve(resetOrder, 0) }

func resetOrder(_ *arguments, out []byte) ([]byte, error) {
	source.Forget()
	clear(recent) // Its batches hold machine numbers.
	return out, nil
}

// batch is the generateMany call under way. JavaScript fetches its blocks with nothing in between.
var batch struct {
	generate.Batch
	left int
}

//go:wasmexport startBatch
func StartBatch(now float64) int32 { return serve(startBatch, now) }

func startBatch(in *arguments, out []byte) (_ []byte, err error) {
	format := in.setting(in.next(), "format")
	batch.left = int(must(in.fetch(in.next(), "count").Integer("count", 0)))
	if batch.Batch, err = source.Start(format, batch.left, optionsIn(in, &making, "generate")); err != nil {
		return nil, err
	}
	return nextBlock(in, out)
}

//go:wasmexport nextBlock
func NextBlock(now float64) int32 { return serve(nextBlock, now) }

// nextBlock replies with exchange.count IDs. They are of one length, or if exchange.number is 1, in lines.
func nextBlock(in *arguments, out []byte) ([]byte, error) {
	count := batch.BlockSize(batch.left)
	if exchange.number = 0; batch.InLines {
		exchange.number = 1
	}
	if exchange.count, batch.left = uint32(count), batch.left-count; count == 0 {
		return out, nil
	}
	return batch.Next(out, count, in.clock())
}

// lanes holds the open lanes by handle. There are only a few, and they are never closed.
var lanes []*generate.Batch

//go:wasmexport openLane
func OpenLane() int32 { return serve(openLane, 0) }

// openLane starts a batch with no end, from which JavaScript hands out single IDs. See lanes.ts.
func openLane(in *arguments, out []byte) ([]byte, error) {
	in.retain = true
	format := in.setting(in.next(), "format")
	o := optionsIn(in, &making, "generate")
	lane, err := source.Start(format, generate.MaxCount, o)
	if err != nil {
		return nil, err
	}
	exchange.count, lanes = uint32(len(lanes)), append(lanes, &lane)
	return append(out, traits(&lane, o)...), nil
}

//go:wasmexport refillLane
func RefillLane(now float64) int32 { return serve(refillLane, now) }

func refillLane(in *arguments, out []byte) ([]byte, error) {
	return runAhead(lanes[int(in.next().float())], out, int(in.next().float()), in)
}

// runAhead replies with exchange.count IDs: as many as are wanted, or else the one that is needed now.
func runAhead(lane *generate.Batch, out []byte, count int, in *arguments) ([]byte, error) {
	block, err := lane.Next(out, count, in.clock())
	if err != nil && count > 1 && iderr.From(err).Is(iderr.Overflow) {
		count = 1
		block, err = lane.Next(out, count, in.clock())
	}
	exchange.count = uint32(count)
	return block, err
}

//go:wasmexport rewindLane
func RewindLane() int32 { return serve(rewindLane, 0) }

func rewindLane(in *arguments, out []byte) ([]byte, error) {
	lane := lanes[int(in.next().float())]
	return out, lane.ContinueAfter(in.setting(in.next(), "text"))
}
