package install

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/internal/shim"
	"github.com/cligate/cligate/redact"
)

// inRepository returns a file's name as git has it, or "".
func (j *job) inRepository(name string) string {
	below, err := filepath.Rel(j.place.Main(), name)
	if err != nil || !filepath.IsLocal(below) || j.place.GitFolder() == "" || j.blank {
		return ""
	}
	return filepath.ToSlash(below)
}

// tracked reports whether the next commit would take a change to the file along.
func (j *job) tracked(name string) bool {
	below, git := j.inRepository(name), shim.Find("git", j.env.Get("PATH"))
	if below == "" || git == "" {
		return false
	}
	ran, err := exec.Run(context.Background(), exec.Command{
		Path: git, Args: []string{"-c", "core.fsmonitor=false", "--literal-pathspecs", "ls-files", "--error-unmatch", "--", below},
		Dir: j.place.Main(), Timeout: time.Minute,
	})
	return err == nil && ran.ExitCode == 0
}

// exclusions keep the personal ones among these files out of `git add -A`.
func (j *job) exclusions(names ...string) (rules []rule) {
	for _, name := range slices.Compact(names) {
		if below := j.inRepository(name); below != "" {
			rules = append(rules, rule{Kind: line, File: filepath.Join(j.place.GitFolder(), "info", "exclude"), Value: "/" + below})
		}
	}
	return rules
}

// sandboxRules have Claude Code's sandbox hide the credentials, and let the gate keep its records from within it.
func (j *job) sandboxRules(file string) (rules []rule) {
	add := func(at, value string) {
		rules = append(rules, rule{Kind: element, File: file, Path: strings.Split("sandbox."+at, "."), Value: value})
	}
	for _, path := range j.credentialFiles() {
		add("credentials.files", `{"path": `+quote(j.fromHome(path))+`, "mode": "deny"}`)
	}
	for _, name := range j.credentialVariables() {
		add("credentials.envVars", `{"name": `+quote(name)+`, "mode": "deny"}`)
	}
	state := j.fromHome(j.env.StateDir())
	add("filesystem.allowWrite", quote(state))
	for _, name := range []string{"hook", "fold", receiptName} {
		add("filesystem.denyWrite", quote(state+"/"+name))
	}
	return rules
}

func (j *job) credentialFiles() (paths []string) {
	for _, cli := range j.Gated {
		for _, template := range cli.CredentialFiles {
			paths = append(paths, j.env.ExpandList(template)...)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(paths)))
}

func (j *job) credentialVariables() []string {
	namesFile := func(name string) bool { return strings.Contains(name, "_FILE") }
	return slices.DeleteFunc(j.variables(), func(name string) bool { return !redact.SecretName(name) || namesFile(name) })
}

func (j *job) fromHome(path string) string {
	if below, err := filepath.Rel(j.env.Home(), path); err == nil && filepath.IsLocal(below) {
		return "~/" + filepath.ToSlash(below)
	}
	return path
}
