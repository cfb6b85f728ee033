package output

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/text/encoding"
	"golang.org/x/text/transform"

	"idloupe/cmd/idloupe/internal/terminal"
)

// File is written under another name beside its path, and takes that path only when it is whole.
type File struct {
	io.Writer
	// Existing describes what is at the path now, or is nil.
	Existing fs.FileInfo
	// IsTerminal is for a path such as /dev/tty.
	IsTerminal bool
	// ReplacesInput makes Commit refuse if the file at the path has changed, since that change would be lost.
	ReplacesInput bool

	file *os.File
	// filters are the writers in front of file, outermost last.
	filters []io.Closer
	// path is "" for a device, a pipe or a descriptor, which cannot be replaced and so is written directly.
	path string
}

// Create starts a file, which is compressed as its name says.
func Create(path string) (*File, error) {
	target, err := followLinks(path)
	if err != nil {
		return nil, err
	}
	packing := cmp.Or(packingNamedBy(path), packingNamedBy(target))
	if !CanPack(packing) {
		return nil, errors.New("--output cannot write " + packing + "; choose a name that ends in .gz or .zst, or one for plain text")
	}
	f := &File{}
	isDescriptor := descriptorPath.MatchString(target)
	if f.Existing, err = os.Stat(path); err != nil && (isDescriptor || !errors.Is(err, fs.ErrNotExist)) {
		return nil, err
	}
	switch descriptor := ownDescriptor(target); {
	case descriptor == 2:
		f.file = os.Stderr
	case descriptor >= 0: // Opened afresh, it would lose its place in the file.
		f.file = os.NewFile(uintptr(descriptor), path)
	case isDescriptor:
		f.file, err = os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	case f.Existing == nil || f.Existing.Mode().IsRegular():
		err = f.createBeside(target)
	default:
		f.file, err = os.OpenFile(path, os.O_WRONLY, 0)
	}
	if err != nil {
		return nil, err
	}
	f.Writer, f.IsTerminal = f.file, terminal.Is(f.file)
	f.Pack(packing)
	return f, nil
}

// IsDirect reports whether what is written is out at once, and cannot be discarded.
func (f *File) IsDirect() bool { return f.path == "" }

// Encode turns the UTF-8 that is written into charset. A character that it lacks fails the write.
func (f *File) Encode(charset encoding.Encoding) {
	f.filter(transform.NewWriter(f.Writer, charset.NewEncoder()))
}

func (f *File) filter(w io.WriteCloser) { f.Writer, f.filters = w, append(f.filters, w) }

// createBeside keeps a private file private.
func (f *File) createBeside(path string) (err error) {
	mode := fs.FileMode(0o666)
	if f.path = path; f.Existing != nil {
		if mode = f.Existing.Mode().Perm(); mode&0o222 == 0 {
			return fs.ErrPermission
		}
	}
	partial := filepath.Join(filepath.Dir(f.path), ".idloupe-"+rand.Text()+".partial")
	if f.file, err = os.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode); err == nil && f.Existing != nil {
		keepOwner(f.file, f.Existing)
		_ = f.file.Chmod(mode) // This undoes the umask. Some file systems have no modes.
	}
	return err
}

// Commit puts the file in its place.
func (f *File) Commit() error {
	for _, filter := range slices.Backward(f.filters) {
		if err := filter.Close(); err != nil {
			return err
		}
	}
	if f.file == os.Stderr { // Messages may still follow.
		return nil
	}
	if f.IsDirect() {
		return f.file.Close()
	}
	if err := errors.Join(f.file.Sync(), f.file.Close()); err != nil {
		return err
	}
	if f.ReplacesInput && f.hasChanged() {
		return errors.New("it changed while it was being read, so it was not replaced; run the command again")
	}
	return os.Rename(f.file.Name(), f.path)
}

func (f *File) hasChanged() bool {
	now, err := os.Stat(f.path)
	return err != nil || !os.SameFile(now, f.Existing) || now.Size() != f.Existing.Size() || !now.ModTime().Equal(f.Existing.ModTime())
}

// Discard removes what has not been committed. It may be called while another goroutine writes.
func (f *File) Discard() {
	if f.IsDirect() {
		return
	}
	// Windows removes only a closed file. Elsewhere it stays open, so that the writer meets no error to report.
	if err := os.Remove(f.file.Name()); err != nil {
		f.file.Close()
		os.Remove(f.file.Name())
	}
}
