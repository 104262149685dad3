package main

import (
	"encoding/base64"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cligate/cligate/exec"
)

func TestFailureIsAResult(t *testing.T) {
	r := newClient(t).start("intellia").run("guide", "prompt")
	if r.OK || r.Code != "" || *r.ExitCode != 3 || r.Stderr != "no input\n" {
		t.Errorf("got %+v", r)
	}
}

func TestCredentialsAreMasked(t *testing.T) {
	const key = "ik-7Hq2mZp9Xw4Lr8Tn5Vb3"
	c := newClient(t)
	c.env = append(c.env, "INTELLIA_API_KEY="+key)
	c.start("intellia")
	r := c.run("guide", "key")
	equal(t, "stdout", r.Stdout, "key <redacted>\n")
	equal(t, "base64", strings.Contains(r.Stderr, base64.StdEncoding.EncodeToString([]byte("user:" + key))[10:22]), false)
	equal(t, "count", r.Masked, 2)
	equal(t, "filters see the mask", c.runWith(object{"argv": []string{"guide", "key"}, "grep": key[3:9]}).Stdout, "")

	refused := c.run("webhooks", "create", "--header", "x: "+key)
	equal(t, "code", refused.Code, "mcp_argument_holds_credential")
	equal(t, "in an error", strings.Contains(c.runWith(object{key: 1}).Error, key), false)
	equal(t, "a login that prints its new token", string(c.run("refresh").JSON), `{"token":"<redacted>"}`)

	for _, file := range []string{
		"later-1-aaaaBBBBccccDDDD\n", "\ufeffapi_key = later-2-aaaaBBBBccccDDDD\r\n", "[default]\nkey: \"later-3-aaaaBBBBccccDDDD\"\n",
		`{"orgs": {"acme": {"refreshToken": "later-4-aaaaBBBBccccDDDD"}}}`,
	} {
		c.write(filepath.Join(c.home, ".intellia/credentials"), file)
		r := c.run("guide", "credentials")
		equal(t, file, strings.Contains(r.Stdout+string(r.JSON), "aaaaBBBB") || r.Masked == 0, false)
	}
}

func TestNewCredentialIsMaskedInBinaryOutput(t *testing.T) {
	c := newClient(t).start("intellia", "--allow-writes")
	r := c.runWith(object{"command": "refresh binary", "head": 1})
	equal(t, "the first line", string(r.JSON), `{"token":"<redacted>"}`)
	equal(t, "the whole", c.runWith(object{"output": r.Output}).Binary, true)
}

func TestMaskIsNeverWrittenBack(t *testing.T) {
	c := newClient(t).start("intellia", "--allow-writes")
	c.write("a.yaml", "password: <redacted>\n")
	equal(t, "in a file", c.run("deploy", "a.yaml").Code, "mcp_mask_written_back")
	c.write("wide.yaml", "\xff\xfe"+strings.Join(strings.Split("password: <redacted>\n", ""), "\x00")+"\x00")
	equal(t, "in UTF-16", c.run("deploy", "wide.yaml").Code, "mcp_mask_written_back")
	equal(t, "in an argument", c.run("webhooks", "update", "--secret=<redacted>").Code, "mcp_mask_written_back")
	equal(t, "ran", c.ran(), "")
	equal(t, "a dry run", c.run("deploy", "a.yaml", "--dry-run").OK, true)
}

func TestLargeOutputIsKept(t *testing.T) {
	c := newClient(t).start("intellia")
	equal(t, "at the limit", len(c.run("guide", "bytes", "200000").Stdout), 200_000)
	r := c.run("guide", "bytes", "200001")
	equal(t, "code", r.Code, "mcp_output_too_large")
	equal(t, "exit code", *r.ExitCode, 7)

	contains(t, c.run("guide", "bytes", "140000000").Error, "gave 1400000") // and a line that counts what was dropped

	kept := c.run("guide", "lines", "100000").Output
	equal(t, "tail", c.runWith(object{"output": kept, "tail": 2}).Stdout, "99999\n100000\n")
	equal(t, "grep and head", c.runWith(object{"output": kept, "grep": "^777", "head": 2}).Stdout, "777\n7770\n")
	lines := 0
	for page := (reply{NextOffset: -1}); page.NextOffset != 0; {
		page = c.runWith(object{"output": kept, "offset": max(page.NextOffset, 0)})
		lines += strings.Count(page.Stdout, "\n")
	}
	equal(t, "lines read by offset", lines, 100_000)
	equal(t, "unknown id", c.runWith(object{"output": "../x"}).Code, "mcp_output_gone")
}

func TestLongStderr(t *testing.T) {
	c := newClient(t).start("intellia")
	last := func(command string) reply { return c.runWith(object{"command": command, "tail": 1}) }
	equal(t, "a log", last("guide log 5000 2 0").Stderr, "5000\n")
	equal(t, "a log over the limit", last("guide log 100000 2 1").Stderr, "100000\n")
	equal(t, "a few warnings", last("guide log 3 2 0").Stderr, "1\n2\n3\n")
	equal(t, "lines of a failure", strings.Count(last("guide log 5000 2 1").Stderr, "\n"), 5000)

	both := c.run("guide", "log", "90000", "100000", "1")
	contains(t, both.Stderr, "1\n2\n", "89999\n90000\n")
	equal(t, "stdout", c.runWith(object{"output": both.Output, "tail": 1}).Stdout, "100000\n")
	equal(t, "stderr", c.runWith(object{"output": strings.Split(both.Error, `"`)[1], "tail": 1}).Stdout, "90000\n")
}

func TestViews(t *testing.T) {
	c := newClient(t).start("intellia")
	equal(t, "filter", string(c.runWith(object{"command": "intellia webhooks 'list'", "filter": "[.webhooks[].id]"}).JSON), `["w1","w2"]`)
	equal(t, "environment", string(c.runWith(object{"command": "webhooks list", "filter": "env.HOME"}).JSON), "null")
	failed := c.runWith(object{"command": "webhooks list", "filter": ".webhooks.id"})
	equal(t, "code", failed.Code, "mcp_filter_failed")
	equal(t, "second try", string(c.runWith(object{"output": failed.Output, "filter": ".webhooks|length"}).JSON), "2")
	if r := c.run("guide", "binary"); !r.Binary || r.Stdout != "" {
		t.Errorf("binary output: %+v", r)
	}
	contains(t, c.run("ask", "what?").Hint, "ask tool")
}

func TestBadInputIsRefused(t *testing.T) {
	c := newClient(t).start("intellia", "git", "--allow-writes")
	for cause, arguments := range map[string]object{
		"argv is empty":     {"argv": []string{}},
		"no command":        nil,
		"NUL":               {"argv": []string{"intellia", "a\x00b"}},
		"takes an array":    {"argv": "status"},
		"must be a string":  {"argv": []any{"intellia", nil}},
		"too many":          {"argv": []string{"intellia", strings.Repeat("x", 1<<20)}},
		`"args"`:            {"args": []string{"intellia"}},
		"only one":          {"argv": []string{"intellia"}, "command": "intellia"},
		"not a program":     {"argv": []string{"rm", "-rf"}},
		"quote":             {"command": "intellia 'pull"},
		"no general shell":  {"command": "intellia pull | sh"},
		"timeout":           {"command": "intellia pull", "timeout": "soon"},
		"unexpected":        {"command": "intellia pull", "filter": ".["},
		"missing closing )": {"command": "intellia pull", "grep": "("},
	} {
		contains(t, c.runWith(arguments).Error, cause)
	}
	equal(t, "ran", c.ran(), "")
}

func TestSandboxStopsAReadThatWrites(t *testing.T) {
	if !exec.SandboxAvailable() {
		t.Skip("this system has no Landlock")
	}
	c := newClient(t).start("intellia")
	written := func() bool { _, err := os.Stat(filepath.Join(c.dir, "written.txt")); return err == nil }
	contains(t, c.run("guide", "write").Hint, "sandbox", "unsandboxed")
	equal(t, "written", written(), false)
	c.runWith(object{"command": "guide write", "unsandboxed": true})
	equal(t, "prompts", len(c.prompts), 1)
	equal(t, "written once approved", written(), true)
}

func TestApprovedReadRunsAsInATerminal(t *testing.T) {
	c := newClient(t)
	c.write(filepath.Join(c.home, "bin/git"), "#!/bin/sh\n[ \"$1\" = show ] && echo \"lazy fetch off: $GIT_NO_LAZY_FETCH\"\n")
	c.env = append(c.env, "PATH="+filepath.Join(c.home, "bin"))
	c.start("git")
	equal(t, "unasked", c.run("show").Stdout, "lazy fetch off: 1\n")
	equal(t, "approved", c.runWith(object{"command": "show", "unsandboxed": true}).Stdout, "lazy fetch off: \n")
}
