package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"idloupe/internal/idtest"
)

func TestOneCoreAndSeveralPrintTheSame(t *testing.T) {
	ids := strings.Fields(string(idtest.Must(exec.Command("idloupe", "new", "ulid", "-n", "4000", "--seed", "1", "--time", ulidTime).Output())))
	var table strings.Builder
	table.WriteString("id,remark\n")
	for i := 0; table.Len() < 2_500_000; i++ { // More than the first piece, which a table's job does alone.
		remark := []string{strings.Repeat("x", 600), "\"two\nlines\"", "=A1", "one,too many"}[i%97%4]
		fmt.Fprintf(&table, "%s,%s\n", ids[i*i%len(ids)], remark)
	}
	path := filepath.Join(t.TempDir(), "orders.csv")
	idtest.Equal(t, os.WriteFile(path, []byte(table.String()), 0o600), nil)
	for _, call := range []string{"scan", "scan --json", "scan --count-by id", "scan --lines", "column --column id --add time"} {
		printed := func(cores string) string {
			var out, errors strings.Builder
			command := exec.Command("idloupe", append(strings.Fields(call), path)...)
			command.Env, command.Stdout, command.Stderr = append(os.Environ(), "GOMAXPROCS="+cores), &out, &errors
			return fmt.Sprint(command.Run(), errors.String(), out.String())
		}
		if one := printed("1"); len(one) < 10_000 || printed("4") != one {
			t.Errorf("%s: four cores print something else than one, which prints %.200q", call, one)
		}
	}
}
