package testbed

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// Binary is [Build] for a test.
func Binary(t testing.TB) string {
	t.Helper()
	path, err := Build()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// Build returns the path of cligate, built once from this checkout. $CLIGATE_BINARY names another, such as a release.
var Build = sync.OnceValues(func() (string, error) {
	if path := os.Getenv("CLIGATE_BINARY"); path != "" {
		return filepath.Abs(path)
	}
	module, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return "", fmt.Errorf("go env: %w", err)
	}
	root := filepath.Dir(strings.TrimSpace(string(module)))
	path := filepath.Join(root, "bin", "testbed", "cligate")
	build := exec.Command("go", "build", "-C", root, "-o", filepath.Dir(path)+"/", "./cmd/cligate", "./cmd/cligate-serve")
	if out, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, out)
	}
	return path, nil
})
