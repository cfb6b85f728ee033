//go:build js && wasm

package main

import (
	"runtime"

	"idloupe/pkg/audit"
	"idloupe/pkg/generate"
	"idloupe/pkg/iderr"
	"idloupe/pkg/scan"
	"idloupe/pkg/table"
)

// job is state that outlives a call. One field is set. An interface here would make the linker keep
// the String methods of all that they reach.
type job struct {
	auditor   *audit.Auditor
	generator *generate.Generator
	scanner   *scan.Scanner
	table     *table.Job
}

var (
	jobs       = map[uint32]job{}
	lastHandle uint32
)

func keepJob(j job) {
	lastHandle++
	jobs[lastHandle], exchange.count = j, lastHandle
}

// job reads a handle.
func (a *arguments) job() job {
	found, ok := jobs[uint32(a.next().float())]
	if !ok {
		panic(iderr.JobEnded.New())
	}
	return found
}

//go:wasmexport closeJob
func CloseJob() int32 { return serve(closeJob, 0) }

func closeJob(in *arguments, out []byte) ([]byte, error) {
	delete(jobs, uint32(in.next().float()))
	return out, nil
}

//go:wasmexport reserve
func Reserve() int32 { return serve(reserve, 0) }

// reserve leaves that many bytes free in the heap. They are never touched, so the host need not yet provide them.
func reserve(in *arguments, out []byte) ([]byte, error) {
	runtime.KeepAlive(make([]byte, int(in.next().float())))
	runtime.GC()
	return out, nil
}
