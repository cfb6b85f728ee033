package input

import (
	"bufio"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/mikelolasagasti/xz"
)

// A zstd or xz file says how much memory its reader must set aside. This is enough for xz -9 and zstd --long.
const mostWindowBytes = 128 << 20

// packing is a kind of compression, told by how its data starts.
type packing struct {
	name   string
	starts []string
	open   func(io.Reader) (io.Reader, error)
}

var packings = []packing{
	{"gzip", []string{"\x1f\x8b"}, func(r io.Reader) (io.Reader, error) { return gzip.NewReader(r) }},
	// pzstd starts with a frame that readers skip.
	{"zstd", []string{"\x28\xb5\x2f\xfd", "\x50\x2a\x4d\x18"}, func(r io.Reader) (io.Reader, error) {
		// With one decoder it starts no goroutine, and so needs no closing.
		return zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(mostWindowBytes))
	}},
	{"xz", []string{"\xfd7zXZ\x00"}, func(r io.Reader) (io.Reader, error) { return xz.NewReader(r, mostWindowBytes) }},
	{"bzip2", bzip2Starts(), func(r io.Reader) (io.Reader, error) { return bzip2.NewReader(r), nil }},
}

// bzip2Starts go on to the mark of a block or of the end, because an ID or a word can start with "BZh9".
func bzip2Starts() (starts []string) {
	for _, level := range "123456789" {
		starts = append(starts, "BZh"+string(level)+"1AY&SY", "BZh"+string(level)+"\x17\x72\x45\x38\x50\x90")
	}
	return starts
}

// packingOf returns nil for a stream that is not compressed.
func packingOf(r *bufio.Reader) *packing {
	for i := range packings {
		for _, start := range packings[i].starts {
			if startsWith(r, start) {
				return &packings[i]
			}
		}
	}
	return nil
}

func (p *packing) unpack(packed io.Reader) (io.Reader, error) {
	unpacked, err := p.open(packed)
	return unpacker{p, unpacked}, p.explain(err)
}

type unpacker struct {
	*packing
	unpacked io.Reader
}

func (u unpacker) Read(dst []byte) (int, error) {
	length, err := u.unpacked.Read(dst)
	return length, u.explain(err)
}

func (p *packing) explain(err error) error {
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, xz.ErrBuf):
		return fmt.Errorf("the %s data is cut short", p.name)
	case errors.Is(err, xz.ErrMemlimit), errors.Is(err, zstd.ErrWindowSizeExceeded), errors.Is(err, zstd.ErrDecoderSizeExceeded):
		return fmt.Errorf("the %s data needs over %d MiB of memory to unpack; unpack it with %[1]s into a pipe", p.name, mostWindowBytes>>20)
	}
	return err
}
