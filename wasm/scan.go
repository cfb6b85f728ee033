//go:build js && wasm

package main

import (
	"encoding/binary"
	"math"
	"slices"

	"idloupe/pkg/block"
	"idloupe/pkg/format"
	"idloupe/pkg/formats"
	"idloupe/pkg/iderr"
	"idloupe/pkg/options"
	"idloupe/pkg/scan"
)

//go:wasmexport openScanner
func OpenScanner(now float64) int32 { return serve(openScanner, now) }

// openScanner takes the whole text too, or "" for a stream, only to check it.
func openScanner(in *arguments, out []byte) ([]byte, error) {
	in.retain = true
	whole := in.next()
	in.expect(whole, tagString, "text", "string")
	if whole.length > block.MaxBytes {
		return nil, iderr.TextTooLong.New("scan", block.MaxBytes)
	}
	var o options.Scanning
	in.options(&o, "scan")
	scanner, err := scan.New(&o, in.clock())
	if err == nil {
		keepJob(job{scanner: scanner})
	}
	return out, err
}

var (
	known       = formats.Known()
	matchedText []byte
)

//go:wasmexport scanPiece
func ScanPiece() int32 { return serve(scanPiece, 0) }

// scanPiece takes the next piece and whether it is the last. It replies with exchange.count records
// of six float64s (format, length, offset, line, time, form's length), and then the text and form of every match.
func scanPiece(in *arguments, out []byte) ([]byte, error) {
	scanner, v := in.job().scanner, in.next()
	in.expect(v, tagString, "text", "string")
	exchange.count, matchedText = 0, matchedText[:0]
	record := func(m scan.Match) {
		unixMs := math.NaN()
		if m.HasTime {
			unixMs = float64(m.UnixMilli)
		}
		// A user's layout is in no catalogue, and gets -1.
		index := slices.IndexFunc(known, func(s *format.Spec) bool { return s.Name == m.Format.Name })
		for _, number := range [...]float64{float64(index), float64(len(m.Text)), float64(m.UTF16Offset), float64(m.Line), unixMs, float64(len(m.Form))} {
			out = binary.LittleEndian.AppendUint64(out, math.Float64bits(number))
		}
		matchedText = append(append(matchedText, m.Text...), m.Form...)
		exchange.count++
	}
	scanner.Push(in.piece(v), record)
	if in.next().tag == tagTrue {
		scanner.End(record)
	}
	return append(out, matchedText...), nil
}
