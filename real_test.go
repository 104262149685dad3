//go:build real

package cligate_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func TestRealExampleWithoutSQLite(t *testing.T) {
	program, home := buildExample(t, "cligate_nosqlite"), t.TempDir()
	server := func(flag string) *exec.Cmd {
		cmd := exec.Command(program, "mcp", flag)
		cmd.Dir, cmd.Env = t.TempDir(), []string{"HOME=" + home, "USERPROFILE=" + home}
		return cmd
	}
	client := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil)
	session := must[*mcp.ClientSession](t)(client.Connect(t.Context(), &mcp.CommandTransport{Command: server("--allow-writes")}, nil))
	write(t, filepath.Join(home, ".shipyard/sites/shop"), "{}")
	for _, line := range []string{"sites list", "sites delete shop"} {
		contains(t, callTool(t, session, "run", "command", line), `"ok":true`)
	}
	if err := session.Close(); err != nil {
		t.Error(err)
	}
	if _, err := os.Stat(filepath.Join(home, ".local/state/cligate")); err == nil {
		t.Error("it has kept records")
	}

	// A ledger that the user counts on is not dropped without a word.
	out, _ := server("--preapproved").CombinedOutput()
	contains(t, string(out), "grants are kept in the ledger")
	write(t, filepath.Join(home, ".config/cligate/config.yaml"), "ledger: ~/ledger.db\n")
	out, _ = server("--no-ask").CombinedOutput()
	contains(t, string(out), "built without SQLite")
}
