//go:build unix

package generate

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A shell script stands in for the interpreter, so that the test needs no Python.
func TestAScriptPrintsTheTable(t *testing.T) {
	const root = `'') printf '.: -q,--quiet^\nbeta: %%is=.\nvm:\n';;`
	for _, c := range []struct{ below, want string }{
		{
			`vm) echo 'vm disks list: --zone= --ids=*';;`,
			"beta: %is=. %new\nvm: %new\nvm disks: %new\nvm disks list: %new --ids=*? --zone=?\n",
		},
		{`vm) echo 'db list:';;`, "commands.py vm printed the command db list"},
		{`vm) echo 'no such module' >&2; exit 1;;`, "commands.py vm ended with exit code 1: no such module"},
	} {
		dir := t.TempDir()
		for name, text := range map[string]string{
			"python": "#!/bin/sh\nshift\nexec /bin/sh \"$@\"", "cloud": "", packFile: "",
			recipeFile: "{style: python, python: [missing, python]}", scriptFile: "case $2 in " + root + c.below + " esac",
		} {
			must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o700))
		}
		err := Generate(t.Context(), Options{CLI: "cloud", Program: filepath.Join(dir, "cloud"), Dir: dir, Run: shop(t, "1.0.0")})
		got, _ := os.ReadFile(filepath.Join(dir, tableFile))
		if err != nil {
			got = []byte(err.Error())
		}
		if !strings.HasSuffix(string(got), c.want) {
			t.Errorf("%s: got %s", c.below, got)
		}
	}
}
