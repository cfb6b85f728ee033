package idtest

import (
	"runtime"
	"testing"
)

// UseCores makes the rest of a test run as on a machine with so many cores.
func UseCores(t testing.TB, count int) {
	before := runtime.GOMAXPROCS(count)
	t.Cleanup(func() { runtime.GOMAXPROCS(before) })
}
