//go:build real && linux

package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/internal/testbed"
)

func TestRealGeneratingWritesNothingOfTheUsers(t *testing.T) {
	if !exec.SandboxAvailable() {
		t.Skip("this kernel has no Landlock")
	}
	t.Parallel()
	bed := testbed.New(t)
	notes := bed.Write("~/notes", "kept")
	must(t, os.Chmod(bed.Write("~/bin/careless", `#!/bin/sh
mkdir -p "$HOME/.careless" || exit 1
(echo lost >"`+notes+`") 2>/dev/null
printf 'Usage: careless COMMAND\n\nCommands:\n  wipe   Remove all\n'
`), 0o700))
	bed.Setenv("PATH", bed.Path("~/bin")+":"+bed.Getenv("PATH"))
	bed.Run(testbed.Binary(t), "pack", "generate", "careless", "--dir", "pack")
	if table := bed.Read("pack/table.txt"); !strings.Contains(table, "wipe:") {
		t.Errorf("the table is %s", table)
	}
	if _, err := os.Stat(bed.Path("~/.careless")); err == nil || bed.Read(notes) != "kept" {
		t.Error("it wrote to the home folder")
	}
}
