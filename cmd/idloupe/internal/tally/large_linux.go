package tally

import (
	"syscall"
	"unsafe"
)

// makeLarge asks Linux to map the slice 2 MiB at a time. With its usual 4 KiB, much of a tally's
// time goes on mapping new memory and on finding where an address lies.
func makeLarge[T any](length int) []T {
	s := make([]T, length)
	memory := unsafe.Slice((*byte)(unsafe.Pointer(&s[0])), length*int(unsafe.Sizeof(s[0])))
	_ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE) // It is only advice, which Linux may refuse.
	return s
}
