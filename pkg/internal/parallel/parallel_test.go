package parallel_test

import (
	"bytes"
	"runtime"
	"sync/atomic"
	"testing"

	"idloupe/internal/idtest"
	"idloupe/pkg/internal/parallel"
)

var text = bytes.Repeat([]byte("a line of some length\n"), 100_000)

type copier struct{ block, result []byte }

func assign(w *copier, block []byte) { w.block = block }

func TestCutLeavesWholeLinesToShare(t *testing.T) {
	idtest.UseCores(t, 2)
	head, lines, tail := parallel.Cut(text[2 : len(text)-8])
	idtest.Equal(t, string(head)+"|"+string(tail), "line of some length\n|a line of some")
	idtest.Equal(t, bytes.Equal(lines, text[22:len(text)-22]), true)
}

func TestCutKeepsWhatIsNotWorthSharing(t *testing.T) {
	for cores, piece := range map[int][]byte{1: text, 2: text[:1000], 3: bytes.Repeat([]byte("x"), 1<<20)} {
		idtest.UseCores(t, cores)
		head, _, _ := parallel.Cut(piece)
		idtest.Equal(t, len(head), len(piece))
	}
}

func TestBlocksComeBackWholeAndInOrder(t *testing.T) {
	idtest.UseCores(t, 4)
	var crew parallel.Crew[copier]
	numbered := bytes.Clone(text)
	for i := 0; i < len(numbered); i += 22 {
		numbered[i] = 'a' + byte(i%23)
	}
	var joined []byte
	for w := range crew.Work(numbered, assign, func(w *copier) { w.result = append(w.result[:0], w.block...) }) {
		idtest.Equal(t, w.result[len(w.result)-1], '\n')
		joined = append(joined, w.result...)
	}
	idtest.Equal(t, bytes.Equal(joined, numbered), true)
}

func TestNoWorkOutlivesALoopThatIsLeft(t *testing.T) {
	idtest.UseCores(t, 2)
	var crew parallel.Crew[copier]
	var assigned, done atomic.Int64
	for range crew.Work(text, func(*copier, []byte) { assigned.Add(1) }, func(*copier) {
		runtime.Gosched()
		done.Add(1)
	}) {
		break
	}
	idtest.Equal(t, assigned.Load(), 6)
	idtest.Equal(t, done.Load(), 6)
}

func TestMoreCoresHoldNoMoreText(t *testing.T) {
	for _, cores := range []int{2, 8, 64} {
		idtest.UseCores(t, cores)
		var crew parallel.Crew[copier]
		inHand := 0
		for range crew.Work(text, func(_ *copier, block []byte) { inHand += len(block) }, func(*copier) {}) {
			break
		}
		idtest.Equal(t, inHand>>10, 384)
	}
}
