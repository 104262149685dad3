//go:build unix

package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/policy"
)

const (
	releasedHead  = "5dca21e9e383532d97bd3d83399491ed1a3ae9b783e478c8950b7cdd9123828f"
	releasedGrant = "ac4duz6acl"
	revokedGrant  = "eon65dvdhk"
)

// upgraded is a user who has just upgraded, with a copy of testdata/released.
func upgraded(t *testing.T) *client {
	t.Parallel()
	c := newClient(t)
	root, err := filepath.EvalSymlinks(t.TempDir())
	c.must(err)
	c.must(os.CopyFS(root, os.DirFS("testdata/released")))
	c.dir, c.home = filepath.Join(root, "workspace"), filepath.Join(root, "home")
	c.env = append(scratchEnv(t, c.home), "PATH="+c.home+"/bin:"+os.Getenv("PATH"), "DEPOT_PAGER=less")
	const installs = "../home/.local/state/cligate/installs.json"
	c.write(installs, strings.ReplaceAll(c.fileText(installs), "/tmp/released", root))
	return c
}

func (c *client) fileText(path string) string {
	c.t.Helper()
	text, err := os.ReadFile(filepath.Join(c.dir, path))
	c.must(err)
	return string(text)
}

func TestReleasedVerdicts(t *testing.T) {
	c := upgraded(t)
	contains(t, c.terminal(true, "pack", "check", "depot", "--no-compare"), "depot: valid")

	type judged struct {
		Verdict      policy.Verdict
		Command      string
		Irreversible bool
	}
	cases := c.fileText("../verdicts.jsonl")
	check := func(flags ...string) []string {
		cmd := c.command(append([]string{"check", "--stdin"}, flags...)...)
		cmd.Stdin = strings.NewReader(cases)
		output, err := cmd.Output()
		c.must(err)
		return slices.Collect(strings.Lines(string(output)))
	}
	plain, fenced := check(), check("--build-fence")
	for i, line := range slices.Collect(strings.Lines(cases)) {
		want := parse[struct {
			judged
			Fenced policy.Verdict
		}](t, []byte(line))
		equal(t, line, parse[judged](t, []byte(plain[i])), want.judged)
		equal(t, line, parse[judged](t, []byte(fenced[i])).Verdict, want.Fenced)
	}
}

// In the files, each value says whether the release hides or shows it.
func TestReleasedMasks(t *testing.T) {
	c := upgraded(t).start("depot")
	for _, file := range []string{"crate.json", "crate.txt", "crate.diff", "known.txt"} {
		answer := c.expect("show "+file, `"ok":true`)
		equal(t, "values shown in "+answer, strings.Count(answer, "shown-"), strings.Count(c.fileText(file), "shown-"))
		if strings.Contains(answer, "hidden-") || strings.Contains(answer, "qv7Lm2Xw9Rk4Tz8b") {
			t.Errorf("%s leaks: %s", file, answer)
		}
	}
}

func TestReleasedPackAndConfigShapeARun(t *testing.T) {
	c := upgraded(t).start("depot")
	c.expect("env", "zone=east colour=1 pager=unset")
	c.expect("missing web", "The zone has no crate of that name.")
	c.expect("add", "add --yes", "See it with list.")
	c.expect("resize web --size 30", "condition_failed", `"actual":35`)
	c.expect("resize nope --size 1", "condition_failed", `"condition":"known"`)
	c.expectOf("resize_crate", object{"name": "web", "size": 3}, "resize web --size=3")
	contains(t, c.prompts[len(c.prompts)-1], "zone=east", "Resizes web.")

	contains(t, c.terminal(true, "run", "--role", "owner", "depot", "list"), `[{"name":"web","size":2}]`)
	contains(t, c.terminal(true, "run", "--role", "owner", "--no-ask", "depot", "resize", "web", "-s", "3"), `"ok":true`)
	contains(t, c.terminal(false, "run", "--role", "owner", "depot", "drop", "web"), "role_denied")
}

func TestReleasedGuideData(t *testing.T) {
	c := upgraded(t)
	for line, wants := range map[string][]string{
		"search depot throw a hamper away": {"Remove a crate for good."},
		"guide depot resize":               {"# Give a crate more room"},
		"examples depot by-label":          {"depot list --label LABEL"},
		"explain depot no-crate":           {"See the names with `depot list`.", "depot://guides/resize"},
		"next depot":                       {"depot crate get-size from-yaml", "depot show locks/a.lock", "depot list --zone east"},
		"inventory depot":                  {"state=draft", "state=live"},
		"schema depot crate":               {`"default": "web"`},
		"schema depot program":             {"#!/bin/sh"},
		"schema depot manifest":            {`"protect"`},
	} {
		contains(t, c.terminal(true, strings.Fields(line)...), wants...)
	}
}

func TestReleasedLedger(t *testing.T) {
	c := upgraded(t)
	contains(t, c.terminal(true, "audit", "verify"), "ok: 11 records", "head: "+releasedHead) // which checks the spending too
	equal(t, "records", c.terminal(true, "audit", "--json"), c.fileText("../audit.jsonl"))
	for filter, want := range map[string]int{
		"--event read": 3, "--cli depot": 11, "--command resize": 3, "--verdict never": 1, "--code mcp_command_never": 1,
		"--grant " + releasedGrant: 2, "--user ann": 11, "--user bob": 0, "--until 2027-01-04T17:57:36Z": 5,
	} {
		found := c.terminal(true, append([]string{"audit", "--json"}, strings.Fields(filter)...)...)
		equal(t, filter, strings.Count(found, "\n"), want)
	}
	contains(t, c.terminal(true, "audit", "show", "ZRPNLF4KYF5L"), "outcome   exit 0",
		"undo      none: the cligate that recorded it kept no reverse")
	contains(t, c.terminal(true, "grants"), releasedGrant+" (active)", "depot resize", "--size 8, calls 3", "ann@laptop")
	contains(t, c.terminal(true, "grants", "--all"), revokedGrant+" (revoked)")

	unasked := []string{"run", "--preapproved", "--no-ask", "depot"}
	contains(t, c.terminal(true, append(unasked, "resize", "crate/web", "--size=2")...), "under grant "+releasedGrant)
	contains(t, c.terminal(false, append(unasked, "resize", "web", "--size=6")...), "amount_exceeded")
	contains(t, c.terminal(false, append(unasked, "add")...), `"reason":"inactive"`)
	c.terminal(true, "revoke", releasedGrant)
	c.terminal(true, "audit", "verify", "--head", releasedHead)
}

func TestReleasedInstalls(t *testing.T) {
	c := upgraded(t)
	c.terminal(true, "uninstall", "claude", "depot")
	c.terminal(true, "uninstall", "codex", "depot", "--scope", "user")
	equal(t, ".mcp.json", c.fileText(".mcp.json"), "{\n  \"mcpServers\": {\n    \"other\": {\"command\": \"other\"}\n  }\n}\n")
	for _, path := range []string{c.dir + "/.claude", c.home + "/.codex", c.home + "/.local/state/cligate/installs.json"} {
		if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s is left: %v", path, err)
		}
	}
}
