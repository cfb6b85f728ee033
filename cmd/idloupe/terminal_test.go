//go:build unix

package main

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"

	"idloupe/internal/idtest"
)

// onTerminal returns all that a call writes to a terminal. With a pause, the terminal stops reading for
// that long after the first byte, which makes any file a long one.
func onTerminal(t *testing.T, env []string, pause time.Duration, args ...string) string {
	command := exec.CommandContext(t.Context(), "idloupe", args...)
	command.Env = append(append(os.Environ(), "TERM=xterm", "NO_COLOR="), env...)
	screen := idtest.Must(pty.Start(command))
	defer screen.Close()
	first := make([]byte, 1)
	idtest.Must(screen.Read(first))
	time.Sleep(pause)
	rest, _ := io.ReadAll(screen) // Linux gives an error at the end.
	_ = command.Wait()
	return string(first) + string(rest)
}

func saved(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	idtest.Equal(t, os.WriteFile(path, []byte(text), 0o600), nil)
	return path
}

func TestColourOnlyOnATerminalThatWantsIt(t *testing.T) {
	const timeBits = "\x1b[94m000000011000111010101111110000011000010000110101\x1b[0m"
	if got := onTerminal(t, nil, 0, "inspect", ulid); !strings.Contains(got, timeBits) {
		t.Errorf("got %q, want the time's bits in colour", got)
	}
	for _, got := range []string{
		onTerminal(t, []string{"NO_COLOR=1"}, 0, "inspect", ulid),
		onTerminal(t, []string{"TERM=dumb"}, 0, "inspect", ulid),
		string(idtest.Must(exec.Command("idloupe", "inspect", ulid).Output())),
	} {
		if strings.Contains(got, "\x1b") || !strings.Contains(got, ulidTime) {
			t.Errorf("got %q, want a card with no colour", got)
		}
	}
}

func TestInputNeverReachesATerminalAsAControlCode(t *testing.T) {
	const hostile = "\x1b]0;title\a\u009b2J\x9b\u202e\b"
	control := regexp.MustCompile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\u009f\u202e]")
	log, table := saved(t, "\x1b[2J.log", hostile+" "+ulid+"\n"), saved(t, "t.csv", "id,"+hostile+"\n"+ulid+",a\n"+hostile+",b\n")
	for _, args := range [][]string{
		{"scan", "--lines", log}, {"scan", "-n", log, log}, {"scan", "--count-by", "file", log}, {"scan", log + "x"},
		{"scan", "--lines", log, "-o", "/dev/tty"}, {"column", table, "--column", "id", "--add", "time"}, {"column", table, "--add", "time"},
		{"audit", table, "--column", "id"}, {"time", hostile}, {"decode", "hex", "1b5b324a"}, {"new", "nanoid", "--alphabet", "\x1b\a", "--size", "200"},
		{"range", "ulid", hostile, hostile}, {"new", "--" + hostile}, {hostile}, {"help", hostile},
	} {
		if got := onTerminal(t, []string{"NO_COLOR=1"}, 0, args...); control.MatchString(got) || !strings.Contains(got, `\x1b`) {
			t.Errorf("%q: got %q, want its escapes spelled out", args, got)
		}
	}
}

func TestProgressBarForALongFile(t *testing.T) {
	long := saved(t, "long.log", strings.Repeat(ulid+strings.Repeat(" ", 250)+"\n", 20_000)) // It takes several reads.
	got := onTerminal(t, nil, time.Second, "scan", long)
	if !regexp.MustCompile(`long\.log +\d+%`).MatchString(got) {
		t.Error("got no bar")
	}
	withoutBars := regexp.MustCompile("\rlong\\.log[^\n]*?\r\x1b\\[2K").ReplaceAllString(got, "")
	idtest.Equal(t, withoutBars == strings.Repeat(ulid+"\r\n", 20_000), true)
	idtest.Equal(t, strings.Contains(onTerminal(t, nil, time.Second, "scan", "--quiet", long), "%"), false)
}

func TestOneCtrlDEndsTheInput(t *testing.T) {
	limited, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	command := exec.CommandContext(limited, "idloupe", "time")
	screen := idtest.Must(pty.Start(command))
	defer screen.Close()
	idtest.Must(screen.WriteString("\x04"))
	said, _ := io.ReadAll(screen)
	idtest.Equal(t, command.Wait(), nil)
	idtest.Equal(t, strings.Contains(string(said), "Ctrl-D ends it"), true)
}

func TestAnAuditHasBarsOnlyOnATerminal(t *testing.T) {
	list := saved(t, "ids.txt", ulid+"\n01HTQW3ZZZ8S2QK4VXEJ0C7TMB\n")
	idtest.Equal(t, strings.Contains(onTerminal(t, nil, 0, "audit", list), "█"), true)
	idtest.Equal(t, strings.Contains(string(idtest.Must(exec.Command("idloupe", "audit", list).Output())), "█"), false)
}
