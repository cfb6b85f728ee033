package output

import (
	"io"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

// packingsByExtension are the kinds of compression and archive that a file's name can promise.
var packingsByExtension = map[string]string{
	".gz": "gzip", ".gzip": "gzip", ".zst": "zstd", ".zstd": "zstd",
	".xz": "xz", ".lzma": "lzma", ".bz2": "bzip2", ".lz4": "lz4", ".br": "brotli",
	".zip": "ZIP", ".7z": "7z", ".rar": "RAR", ".tar": "tar", ".tgz": "tar",
}

// packers are those that can be written.
var packers = map[string]func(io.Writer) io.WriteCloser{
	"gzip": func(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) },
	"zstd": func(w io.Writer) io.WriteCloser {
		// Only a wrong option fails. With no frame, an empty result would be no zstd file.
		packer, _ := zstd.NewWriter(w, zstd.WithEncoderConcurrency(1), zstd.WithZeroFrames(true))
		return packer
	},
}

func packingNamedBy(path string) string {
	return packingsByExtension[strings.ToLower(filepath.Ext(path))]
}

// CanPack reports whether a file can be written in this packing, where "" is none.
func CanPack(packing string) bool { return packing == "" || packers[packing] != nil }

// Pack compresses what is written, unless the file's name has chosen a packing already. It must come
// before any write, and before Encode.
func (f *File) Pack(packing string) {
	if packer := packers[packing]; packer != nil && len(f.filters) == 0 {
		f.filter(packer(f.Writer))
	}
}
