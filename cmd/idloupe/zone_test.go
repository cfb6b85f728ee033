package main

import (
	"archive/zip"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"idloupe/internal/idtest"
)

func TestEveryZoneIsKnownInAnyCase(t *testing.T) {
	toolchain := strings.TrimSpace(string(idtest.Must(exec.Command("go", "env", "GOROOT").Output())))
	zones := idtest.Must(zip.OpenReader(filepath.Join(toolchain, "lib", "time", "zoneinfo.zip")))
	defer zones.Close()
	idtest.Equal(t, len(zones.File) > 500, true)
	for _, zone := range zones.File {
		idtest.Equal(t, asIANASpellsIt(strings.ToLower(zone.Name)), zone.Name)
		idtest.Equal(t, asIANASpellsIt(strings.ToUpper(zone.Name)), zone.Name)
	}
}
