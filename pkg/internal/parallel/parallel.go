// Package parallel shares the lines of a text among the cores, and gives the results in the text's order.
package parallel

import (
	"bytes"
	"iter"
	"runtime"
)

const (
	// A shorter block takes less time than waking a core does.
	shortestBlock = 16 << 10
	// mostInHand is how much text all workers have between them, so that more cores take no more memory.
	mostInHand = 384 << 10
)

// Cut returns the whole lines of a piece of a stream, and what stands before and after them. All of the
// piece is head if it is not worth sharing.
func Cut(piece []byte) (head, lines, tail []byte) {
	from, to := bytes.IndexByte(piece, '\n')+1, bytes.LastIndexByte(piece, '\n')+1
	if to-from < 2*shortestBlock || runtime.GOMAXPROCS(0) == 1 {
		return piece, nil, nil
	}
	return piece[:from], piece[from:to], piece[to:]
}

// Crew keeps workers, and so their buffers, from one piece to the next. Its zero value is ready.
type Crew[Worker any] struct{ places []*place[Worker] }

type place[Worker any] struct {
	worker Worker
	done   chan struct{}
}

// Work cuts lines into blocks, and yields the worker of each, in order, once it has done its work.
// Only work runs on other goroutines, and none is left running.
func (c *Crew[Worker]) Work(lines []byte, assign func(w *Worker, block []byte), work func(*Worker)) iter.Seq[*Worker] {
	return func(yield func(*Worker) bool) {
		// With more workers than cores, a core has a block to go on with while a result is being used.
		count := min(3*runtime.GOMAXPROCS(0), mostInHand/shortestBlock)
		for len(c.places) < count {
			c.places = append(c.places, &place[Worker]{done: make(chan struct{}, 1)})
		}
		size := max(min(len(lines), mostInHand)/count, shortestBlock)
		for started, finished, isWanted := 0, 0, true; ; finished++ {
			for ; isWanted && len(lines) > 0 && started < finished+count; started++ {
				end := min(size, len(lines)) - 1
				end += bytes.IndexByte(lines[end:], '\n') + 1
				p := c.places[started%count]
				assign(&p.worker, lines[:end])
				lines = lines[end:]
				go func() {
					work(&p.worker)
					p.done <- struct{}{}
				}()
			}
			if finished == started {
				return
			}
			p := c.places[finished%count]
			<-p.done
			isWanted = isWanted && yield(&p.worker)
		}
	}
}
