//go:build unix

package main

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"idloupe/internal/idtest"
)

// These need a pipe that stays open, which a script cannot give.

// running is the program with its input and output held open.
type running struct {
	*exec.Cmd
	in     io.WriteCloser
	out    io.ReadCloser
	errors bytes.Buffer
}

// patience only keeps a broken build from hanging.
const patience = time.Minute

func start(t *testing.T, args ...string) *running {
	r := &running{Cmd: exec.CommandContext(t.Context(), "idloupe", args...)}
	r.in, r.out, r.Stderr = idtest.Must(r.StdinPipe()), idtest.Must(r.StdoutPipe()), &r.errors
	if err := r.Start(); err != nil {
		t.Fatal(err)
	}
	watchdog := time.AfterFunc(patience, func() { _ = r.Process.Kill() })
	t.Cleanup(func() { watchdog.Stop() })
	return r
}

func TestAnswersEachLineWhileTheInputStaysOpen(t *testing.T) {
	for call, want := range map[string]string{
		"scan": ulid, "scan --lines": ulid, "scan --json": `{"format":"ulid"`, "time": ulidTime, "inspect --json": `[{"format":"ulid"`,
		"convert --to hex": "018eafc18435", "decode ulid --hex": "018eafc18435",
	} {
		r := start(t, strings.Fields(call)...)
		answers := bufio.NewReader(r.out)
		for _, end := range []string{"\n", "\r\n", "\r"} {
			idtest.Must(io.WriteString(r.in, ulid+end))
			if got, _ := answers.ReadString('\n'); !strings.HasPrefix(got, want) {
				t.Errorf("%s: got %q, want %q", call, got, want)
			}
		}
		r.in.Close()
		idtest.Equal(t, r.Wait(), nil)
	}
}

func TestEndsQuietlyOnAClosedPipe(t *testing.T) {
	for _, call := range []string{"new ulid -n 999999999999", "scan", "scan - -", "time", "column --add time"} {
		r := start(t, strings.Fields(call)...)
		go func() {
			for err := error(nil); err == nil; {
				_, err = io.WriteString(r.in, strings.Repeat(ulid+"\n", 1000))
			}
		}()
		idtest.Must(r.out.Read(make([]byte, 1)))
		r.out.Close()
		if err := r.Wait(); err != nil || r.errors.Len() > 0 {
			t.Errorf("%s: got %v and %q, want a quiet success", call, err, r.errors.String())
		}
	}
}

func TestAnInterruptLeavesTheOldFileAndNoOther(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "ids.txt")
	idtest.Equal(t, os.WriteFile(path, []byte("old"), 0o600), nil)
	r := start(t, "scan", "-o", path)
	idtest.Must(io.WriteString(r.in, strings.Repeat(ulid+"\n", 50_000))) // More than a pipe holds, so the work has begun.
	idtest.Equal(t, len(idtest.Must(os.ReadDir(folder))), 2)
	idtest.Equal(t, r.Process.Signal(syscall.SIGTERM), nil)
	idtest.Equal(t, r.Wait().Error(), "signal: terminated")
	idtest.Equal(t, len(idtest.Must(os.ReadDir(folder))), 1)
	idtest.Equal(t, string(idtest.Must(os.ReadFile(path))), "old")
}

func TestReplacingAFileKeepsItsModeAndItsLinks(t *testing.T) {
	path, link := filepath.Join(t.TempDir(), "ids.txt"), filepath.Join(t.TempDir(), "link")
	idtest.Equal(t, os.WriteFile(path, nil, 0o600), nil)
	idtest.Equal(t, os.Symlink(path, link), nil)
	idtest.Equal(t, exec.Command("idloupe", "time", ulid, "-o", link).Run(), nil)
	idtest.Equal(t, string(idtest.Must(os.ReadFile(path))), ulidTime+"\n")
	idtest.Equal(t, idtest.Must(os.Stat(path)).Mode(), 0o600)
}

func TestAVeryLongLine(t *testing.T) {
	filler := strings.Repeat("x", 2*heldBytes+1<<20)
	answer := func(text string, args ...string) (stdout, stderr string) {
		var out, errors strings.Builder
		command := exec.Command("idloupe", args...)
		command.Stdin, command.Stdout, command.Stderr = strings.NewReader(text), &out, &errors
		_ = command.Run() // The outputs say enough.
		return out.String(), errors.String()
	}
	out, errors := answer(filler+"\n"+ulid, "time")
	idtest.Equal(t, out, "\n"+ulidTime+"\n")
	idtest.Equal(t, strings.HasPrefix(errors, "idloupe: line 1: longer than"), true)

	out, _ = answer(filler+" "+ulid, "scan")
	idtest.Equal(t, out, ulid+"\n")

	out, _ = answer(ulid+" "+filler+" "+ulid+"\n"+filler, "scan", "--lines")
	idtest.Equal(t, out == ulid+" "+filler+" "+ulid+"\n", true)

	const key = " acme_0123456789abcdefghijABCDEFGHIJ3mpbCX"
	out, _ = answer(strings.Repeat(key, 2*heldBytes/len(key)), "scan", "--lines", "--formats", "token")
	idtest.Equal(t, len(out) > heldBytes && !strings.Contains(out, key), true)

	out, errors = answer(filler+" "+ulid+"\n"+ulid, "scan", "--lines")
	idtest.Equal(t, out == "…"+filler[heldBytes:]+" "+ulid+"\n"+ulid+"\n", true)
	idtest.Equal(t, strings.Contains(errors, "printed without that start"), true)
}
