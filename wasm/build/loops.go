package main

import "slices"

// A loop of WebAssembly can be entered only at its start. A goroutine that has paused in a call goes on from
// the middle, so only a loop of Go's that calls nothing can become one. Those are where most time is spent.

// findLoops marks the stretches that start such loops, and lists their bodies.
func findLoops(stretches []stretch) {
	order := forwardOrder(stretches)
	rank, sources := make([]int, len(order)), make([][]int, len(order))
	for at, number := range order {
		rank[number] = at
		for _, next := range stretches[number].next {
			sources[next] = append(sources[next], number)
		}
	}
	for _, start := range slices.Backward(order) { // Inner loops come first.
		s := &stretches[start]
		for _, source := range sources[start] {
			if rank[source] < rank[start] {
				continue
			}
			body, isClosed := stretchesBetween(start, source, stretches, sources)
			if !isClosed {
				s.entered = true // This jump still needs the table.
				continue
			}
			s.isLoop = true
			for _, member := range body {
				if !stretches[member].moved {
					stretches[member].moved, s.body = true, append(s.body, member)
				}
			}
		}
		slices.SortFunc(s.body, func(a, b int) int { return rank[a] - rank[b] })
	}
}

// forwardOrder puts the stretches in an order in which only the jumps that close a cycle go back.
func forwardOrder(stretches []stretch) (order []int) {
	seen := make([]bool, len(stretches))
	var visit func(int)
	visit = func(number int) {
		seen[number] = true
		for _, next := range stretches[number].next {
			if !seen[next] {
				visit(next)
			}
		}
		order = append(order, number)
	}
	for number := range stretches {
		if stretches[number].entered && !seen[number] {
			visit(number)
		}
	}
	for number := range stretches {
		if !seen[number] { // No jump leads here, so only the table can.
			stretches[number].entered = true
			visit(number)
		}
	}
	slices.Reverse(order)
	return order
}

// stretchesBetween returns all that lead to end without passing start, and whether start is the only way into them.
func stretchesBetween(start, end int, stretches []stretch, sources [][]int) (between []int, isClosed bool) {
	for wanted := []int{end}; len(wanted) > 0; wanted = wanted[1:] {
		switch number := wanted[0]; {
		case number == start || slices.Contains(between, number):
		case stretches[number].entered:
			return nil, false
		default:
			between, wanted = append(between, number), append(wanted, sources[number]...)
		}
	}
	return between, true
}
