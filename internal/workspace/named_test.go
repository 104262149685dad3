package workspace

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/cligate/cligate/policy"
)

func TestFilesPastTheLimitStillCount(t *testing.T) {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	after := func(name, text string) (digest, masked string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		w := &Workspace{Place: Place{Dir: dir}, world: policy.World{Workspace: dir}}
		n := namer{workspace: w, sum: sha256.New(), seen: map[string]bool{}, bytes: maxNamedBytes}
		for i := range maxNamedFiles + 1 {
			n.seen[fmt.Sprint(i)] = false
		}
		n.folder(dir)
		return string(n.sum.Sum(nil)), n.masked
	}
	first, _ := after("run.sh", "a")
	if second, _ := after("run.sh", "ab"); first == second {
		t.Error("a changed file leaves the approval valid")
	}
	if _, masked := after("secret.yaml", "password: <redacted>"); masked != "secret.yaml" {
		t.Errorf("the mask is found in %q", masked)
	}
}
