// Command demo plays an agent in a real MCP session with `cligate mcp git`, in a scratch repository and home.
// It shows a read, a masked secret, an approval and a refusal. Its one argument is the path of cligate.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

var steps = []struct{ title, command string }{
	{"A read runs at once", "git log --format=%s | head -3"},
	{"A secret is masked, wherever it turns up", "git show HEAD:.env"},
	{"A change asks first", "git branch -D old-prices"},
	{"A command that prints a credential is refused, with a way on", "git credential fill"},
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: demo CLIGATE")
	}
	if err := play(context.Background(), os.Args[1], os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func play(ctx context.Context, cligate string, out io.Writer) (err error) {
	if cligate, err = filepath.Abs(cligate); err != nil {
		return err
	}
	home, err := os.MkdirTemp("", "cligate-demo-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(home)) }()
	if err := makeRepository(home); err != nil {
		return err
	}
	say := func(who, text string) {
		_, _ = fmt.Fprintf(out, "  %-8s %s\n", who, strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n           "))
	}
	client := mcp.NewClient(&mcp.Implementation{Name: "demo", Version: "1"}, &mcp.ClientOptions{
		ElicitationHandler: func(_ context.Context, request *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			say("prompt", request.Params.Message)
			say("you", "yes")
			var result mcp.ElicitResult
			return &result, json.Unmarshal([]byte(`{"action": "accept", "content": {"approve": true}}`), &result)
		},
	})
	session, err := client.Connect(ctx, &mcp.CommandTransport{Command: command(home, cligate, "mcp", "git")}, nil)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, session.Close()) }()
	for _, step := range steps {
		_, _ = fmt.Fprintf(out, "\n%s\n", step.title)
		say("agent", step.command)
		text, err := run(ctx, session, step.command)
		if err != nil {
			return err
		}
		say("cligate", text)
	}
	return nil
}

// run calls the tool, and returns the output or the refusal.
func run(ctx context.Context, session *mcp.ClientSession, line string) (string, error) {
	result, err := session.CallTool(ctx, &mcp.CallToolParams{Name: "run", Arguments: map[string]string{"command": line}})
	if err != nil {
		return "", err
	}
	var reply struct{ Stdout, Stderr, Error, Fix string }
	if err := json.Unmarshal([]byte(result.Content[0].(*mcp.TextContent).Text), &reply); err != nil {
		return "", err
	}
	if reply.Error != "" {
		return reply.Error + "\n" + reply.Fix, nil
	}
	return reply.Stdout + reply.Stderr, nil
}

func makeRepository(home string) error {
	shop := filepath.Join(home, "shop")
	err := errors.Join(
		os.Mkdir(shop, 0o700),
		os.WriteFile(filepath.Join(home, ".gitconfig"), []byte("[user]\nname = you\nemail = you@example.com\n"), 0o600),
		os.WriteFile(filepath.Join(shop, ".env"), []byte("DB_HOST=db.internal\nDB_PASSWORD=made-up-Xw9Rk4Tz\n"), 0o600),
	)
	if err != nil {
		return err
	}
	for _, args := range [][]string{
		{"init", "--initial-branch=main"},
		{"commit", "--allow-empty", "--message=Open the shop"},
		{"switch", "--create", "old-prices"},
		{"commit", "--allow-empty", "--message=Try lower prices"},
		{"switch", "main"},
		{"add", ".env"},
		{"commit", "--message=Add the database's settings"},
	} {
		if output, err := command(home, "git", args...).CombinedOutput(); err != nil {
			return fmt.Errorf("git %s: %w: %s", args[0], err, output)
		}
	}
	return nil
}

// command has nothing of the user's but the programs.
func command(home, program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = filepath.Join(home, "shop")
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "USERPROFILE=" + home, "GIT_CONFIG_NOSYSTEM=1"}
	return cmd
}
