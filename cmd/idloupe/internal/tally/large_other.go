//go:build !linux

package tally

func makeLarge[T any](length int) []T { return make([]T, length) }
