package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/packs"
)

var shipped = packs.Library().Names()

// A bed is a scratch home and a repository. Every CLI but git is a stand-in for a slow server.
type bed struct {
	root, dir string
	env       []string
}

// standIn notes each table that it is asked for, and takes 0.1 s over it.
const standIn = `#!/bin/sh
case " $* " in
*" get "*json*) cat "$HOME/pods.json" ;;
*" get "*) echo "$*" >>"$HOME/.kube/cache/asked"; sleep 0.1; cat "$HOME/pods.txt" ;;
*) exit 1 ;;
esac
`

func allPacks() []string { return append([]string{built("cligate"), "mcp"}, shipped...) }

func newBed(files, pods int) bed {
	root := must(os.MkdirTemp("", "cligate-bench-"))
	b := bed{root: root, dir: filepath.Join(root, "repo"), env: []string{
		"HOME=" + filepath.Join(root, "home"), "PATH=" + filepath.Join(root, "bin") + ":" + os.Getenv("PATH"),
		"USER=bench", "GIT_CONFIG_NOSYSTEM=1", "AWS_EC2_METADATA_DISABLED=true",
	}}
	for i := range 20 {
		b.env = append(b.env, fmt.Sprintf("SERVICE_%d_TOKEN=dummy%dQ7hZp2Xw9Lr4Tn8Vb3Km6Jd", i, i*7919))
	}
	for _, cli := range shipped {
		if cli != "git" {
			b.write("bin/"+cli, standIn)
		}
	}
	b.write("home/.gitconfig", "[user]\nname = bench\nemail = bench@example.com\n")
	b.write("home/.kube/cache/asked", "")
	b.writePods(pods)
	for i := range files {
		b.write(fmt.Sprintf("repo/d%d/f%d.txt", i/100, i), "text\n")
	}
	var big strings.Builder
	for i := 0; big.Len() < 150_000; i++ {
		fmt.Fprintf(&big, "2027-01-02T10:%02d:%02dZ level=info msg=\"served a request\" path=/api/v1/items/%d status=200\n", i/60%60, i%60, i*31)
	}
	b.write("repo/big.log", big.String())
	time.Sleep(1100 * time.Millisecond) // git reads again every file that is as new as its index
	for _, args := range []string{"init -q -b main", "add .", "commit -q -m first"} {
		check(b.command(append([]string{"git"}, strings.Fields(args)...)...).Run())
	}
	return b
}

// writePods makes kubectl's two forms of a list. A pod is 2.4 kB of JSON, with one secret to mask.
func (b bed) writePods(n int) {
	var table strings.Builder
	items := make([]json.RawMessage, n)
	for i := range items {
		fmt.Fprintf(&table, "web-%d   1/1   Running   0   5d\n", i)
		items[i] = fmt.Appendf(nil, `{"apiVersion":"v1","kind":"Pod","metadata":{"name":"web-%d","namespace":"shop","labels":{"app":"web"}},
			"spec":{"containers":[{"name":"web","image":"web:1.4","env":[{"name":"MODE","value":"live"},{"name":"DB_PASSWORD","value":"dummy-%[1]d"}]}]},
			"status":{"phase":"Running","conditions":[%s{}]}}`,
			i, strings.Repeat(`{"lastTransitionTime":"2027-01-02T10:00:00Z","status":"True","type":"Ready"},`, 6))
	}
	b.write("home/pods.txt", table.String())
	b.write("home/pods.json", string(must(json.MarshalIndent(map[string][]json.RawMessage{"items": items}, "", "    "))))
}

func (b bed) fillLedger(records int) {
	l := ledger.New(filepath.Join(b.root, "home/.local/state/cligate/ledger.db"), "")
	for i := range records {
		l.Note(ledger.Record{Event: ledger.Read, User: "bench", CLI: "git", Command: "show", Argv: []string{"show", fmt.Sprint("HEAD~", i)}, Dir: b.dir})
		if i%5000 == 0 {
			check(l.Flush(context.Background()))
		}
	}
	check(l.Close(context.Background()))
}

func (b bed) write(name, text string) {
	path := filepath.Join(b.root, name)
	check(os.MkdirAll(filepath.Dir(path), 0o700))
	check(os.WriteFile(path, []byte(text), 0o700))
}

func (b bed) command(argv ...string) *exec.Cmd {
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir, cmd.Env = b.dir, b.env
	return cmd
}

// running times a command from start to exit. It must succeed.
func (b bed) running(argv ...string) measure {
	return timed(func() {
		if out, err := b.command(argv...).CombinedOutput(); err != nil {
			check(fmt.Errorf("%v: %w: %.400s", argv, err, out))
		}
	})
}

func (b bed) remove() { check(os.RemoveAll(b.root)) }
