//go:build js && wasm

package main

import (
	"encoding/binary"
	"slices"
	"strconv"

	"idloupe/internal/wire"
	"idloupe/pkg/options"
	"idloupe/pkg/rows"
	"idloupe/pkg/table"
)

func (a *arguments) tableText() value {
	v := a.next()
	a.expect(v, tagString, "csv", "string")
	check(rows.CheckSize(v.length))
	return v
}

//go:wasmexport previewTable
func PreviewTable(now float64) int32 { return serve(previewTable, now) }

func previewTable(in *arguments, out []byte) ([]byte, error) {
	v := in.tableText()
	hints := rows.Hints{Now: in.clock()}
	var parentName string
	o := optionsIn(in, &reading, "previewTable", append(hints.AppendFields(nil), wire.Own("parentName", &parentName))...)
	check(options.Only(o, options.Layout, "previewTable"))
	hints.IDLayout = o.Layout
	layout := must(rows.Preview(view(in.content(v)), hints))
	return wire.Preview(out, &layout, layout.Fits(hints, parentName)), nil
}

func (a *arguments) columnRequest(own ...options.Field) *table.Request {
	a.retain = true
	r := &table.Request{Hints: rows.Hints{Now: a.clock()}}
	a.options(r, "addColumn", own...)
	return r
}

//go:wasmexport openTable
func OpenTable(now float64) int32 { return serve(openTable, now) }

func openTable(in *arguments, out []byte) ([]byte, error) {
	text, r := in.tableText(), in.columnRequest()
	keepJob(job{table: must(table.Start(view(in.exactContent(text, "csv")), r, source))})
	return out, nil
}

//go:wasmexport openTableStream
func OpenTableStream(now float64) int32 { return serve(openTableStream, now) }

// openTableStream replies whether the caller wants the table back as bytes.
func openTableStream(in *arguments, out []byte) ([]byte, error) {
	var wantsBytes bool
	keepJob(job{table: must(table.New(in.columnRequest(wire.Own("bytes", &wantsBytes)), source))})
	return strconv.AppendBool(out, wantsBytes), nil
}

//go:wasmexport feedTable
func FeedTable() int32 { return serve(feedTable, 0) }

// feedTable takes the next piece and whether it is the last.
func feedTable(in *arguments, out []byte) ([]byte, error) {
	running, piece := in.job().table, in.next()
	in.expect(piece, tagString, "text", wire.String)
	running.Feed(in.exact(in.piece(piece), piece, "text"), in.next().tag == tagTrue)
	return out, nil
}

// Keep these in step with table-part.ts.
const headerWords, rowWords = 3, 5

//go:wasmexport stepTable
func StepTable() int32 { return serve(stepTable, 0) }

// stepTable replies with the next part, and puts the progress in exchange.number. JSON would take
// most of the time, and six bytes for a control character, so the reply is:
//
//   - where the status, the exact text and the safe text end. The safe text is empty if it is the same;
//   - for each of exchange.count rows: its line, the blank rows before it, its problem, and the lengths
//     in UTF-16 units of its cell and its new cell;
//   - the status in JSON, the two texts, and then each row's cell and new cell.
func stepTable(in *arguments, out []byte) ([]byte, error) {
	yieldOften(callsPerTurn) // Until the collector has finished a round, each pointer that a row stores is slow.
	running := in.job().table
	var part table.Part
	if running.Ready() {
		part = must(running.Step())
	}
	if part.Guarded == 0 {
		part.Safe = nil
	}
	exchange.number, exchange.count = running.Progress(), uint32(len(part.Rows))
	out = append(out, make([]byte, 4*(headerWords+rowWords*len(part.Rows)))...)
	numbers := out
	put := func(word, number int) { binary.LittleEndian.PutUint32(numbers[4*word:], uint32(number)) }
	size := len(part.Exact) + len(part.Safe)
	for i := range part.Rows {
		row, at := &part.Rows[i], headerWords+rowWords*i
		put(at, row.Line)
		put(at+1, row.BlankBefore)
		put(at+3, utf16Length(row.Cell))
		put(at+4, utf16Length(row.Added))
		size += len(row.Cell) + len(row.Added)
	}
	status := wire.TableStatus(nil, &part, running, func(row, problem int) { put(headerWords+rowWords*row+2, problem) })
	end := len(out)
	for i, section := range [headerWords][]byte{status, part.Exact, part.Safe} {
		end += len(section)
		put(i, end)
	}
	out = append(append(append(slices.Grow(out, len(status)+size), status...), part.Exact...), part.Safe...)
	for _, row := range part.Rows {
		out = append(append(out, row.Cell...), row.Added...)
	}
	return out, nil
}

func utf16Length(text string) int {
	length := len(text)
	for len(text) >= 8 && binary.LittleEndian.Uint64([]byte(text[:8]))&0x8080808080808080 == 0 { // Eight in ASCII.
		text = text[8:]
	}
	for i := range len(text) {
		if c := text[i]; c >= 0xf0 { // It starts a character of two units.
			length++
		} else if c&0xc0 == 0x80 { // It continues a character.
			length--
		}
	}
	return length
}

//go:wasmexport toCsv
func ToCsv() int32 { return serve(toCsv, 0) }

// toCsv takes its options first, and then any number of rows.
func toCsv(in *arguments, _ []byte) ([]byte, error) {
	var exact *bool
	check(options.Only(optionsIn(in, &reading, "toCsv", wire.Own("exact", &exact)), 0, "toCsv"))
	in.expect(in.next(), tagList, "rows", "string[][]")
	var output table.Output
	var cells []string
	for row := in.next(); row.tag != tagEnd; row = in.next() {
		in.expect(row, tagList, "row", "string[]")
		cells = cells[:0]
		for cell := in.next(); cell.tag != tagEnd; cell = in.next() {
			in.expect(cell, tagString, "cell", "string")
			check(rows.CheckSize(len(output.Exact) + cell.length))
			cells = append(cells, view(in.exactContent(cell, "cell")))
		}
		output.AddRow(cells)
	}
	if options.Or(exact, false) {
		return output.Exact, nil
	}
	return output.Safe, nil
}
