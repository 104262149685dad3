//go:build unix

package install

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func git(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.Command("git",
		append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)...).CombinedOutput()
	if err != nil {
		t.Fatalf("git %q: %v: %s", args, err, out)
	}
	return string(out)
}

// repository makes repo/ with a commit of these files, and the worktree other/, beside the home. It works in repo/sub.
func repository(t *testing.T, files tree) (top string) {
	all := tree{"repo/sub/a.txt": "a"}
	for name, text := range files {
		all["repo/"+name] = text
	}
	scratch(t, all)
	top, err := os.Getwd()
	must(t, err)
	t.Chdir("repo/sub")
	git(t, "init", "-q", "..")
	git(t, "add", "-A")
	git(t, "commit", "-qm", "first")
	git(t, "worktree", "add", "-q", "../../other")
	return top
}

func hooksOf(t *testing.T, client string) []Hook {
	t.Helper()
	all, err := Find()
	must(t, err)
	for _, p := range all {
		if p.Client == client {
			return p.Hooks
		}
	}
	return nil
}

func TestEveryHookComesAndGoes(t *testing.T) {
	for _, c := range clients() {
		if c.hook == nil {
			continue
		}
		t.Run(c.name, func(t *testing.T) {
			top := repository(t, nil)
			t.Chdir(top)
			before := snapshot(t)
			for _, scope := range []Scope{"", Project, User} {
				t.Chdir(top + "/repo/sub")
				r := Request{Client: c.name, CLIs: []string{"tool"}, Scope: scope}
				do(t, Install, r)
				r.Launch.BuildFence = true
				if do(t, Install, r); len(do(t, Install, r).Changed) > 0 {
					t.Errorf("%s: the same install again changed a file", scope)
				}
				hooks := hooksOf(t, c.name)
				if len(hooks) != 1 || hooks[0].Lacks != nil || !strings.Contains(hooks[0].Command, "hook "+c.name+" tool --build-fence") ||
					strings.Contains(hooks[0].Command, "--preapproved") != c.hook.cannotAsk {
					t.Errorf("%s: found %+v", scope, hooks)
				}
				if status := git(t, "status", "--short"); (status != "") != (scope == Project) {
					t.Errorf("%s: git sees %q", scope, status)
				}
				for dir, found := range map[string]bool{
					"repo": scope != Project || c.name == "claude", "other/sub": scope != Project || c.name == "claude",
					"home": scope == User,
				} {
					must(t, os.MkdirAll(filepath.Join(top, dir), 0o700))
					if t.Chdir(filepath.Join(top, dir)); (len(hooksOf(t, c.name)) > 0) != found {
						t.Errorf("%s: in %s there are the hooks %+v", scope, dir, hooksOf(t, c.name))
					}
				}
				t.Chdir(top + "/repo/sub")
				do(t, Uninstall, Request{Client: c.name, Scope: scope})
				t.Chdir(top)
				after := snapshot(t)
				after["repo/.git/index"] = before["repo/.git/index"] // which status refreshes
				if !maps.Equal(before, after) {
					unchanged := func(name string) bool { return after[name] == before[name] }
					t.Errorf("%s: uninstall left %q", scope, slices.DeleteFunc(slices.Collect(maps.Keys(after)), unchanged))
				}
			}
		})
	}
}

func TestAMissingProgramStopsAllButATeammate(t *testing.T) {
	for scope, want := range map[Scope]int{Local: 2, User: 2, Project: 0} {
		scratch(t, nil)
		j, err := begin(Request{Client: "codex", CLIs: []string{"tool"}, Scope: scope}, false)
		must(t, err)
		must(t, j.aim("tool"))
		cmd := exec.Command("sh", "-c", j.hookCommand("/no where/cligate"))
		if _ = cmd.Run(); cmd.ProcessState.ExitCode() != want {
			t.Errorf("%s: %s ends with %d", scope, cmd.Args[2], cmd.ProcessState.ExitCode())
		}
	}
}

func TestTheHookReplacesOurDenials(t *testing.T) {
	for _, client := range []string{"claude", "codex", "cursor", "opencode"} {
		scratch(t, nil)
		do(t, Install, tool(client))
		do(t, Install, Request{Client: client, CLIs: []string{"tool"}})
		for name, text := range snapshot(t) {
			if regexp.MustCompile(`Bash\(tool|Shell\(tool|forbidden|"tool \*"`).MatchString(text) {
				t.Errorf("%s still has %s", name, text)
			}
		}
		do(t, Uninstall, Request{Client: client, CLIs: []string{"tool"}})
		expect(t, tree{})
	}
}

func TestOthersRulesAndHooksStay(t *testing.T) {
	files := tree{
		".claude/settings.json":       `{"permissions":{"deny":["Bash(tool:*)"]}}`,
		".claude/settings.local.json": `{"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"mine"}]}]}}`,
	}
	scratch(t, files)
	r := Request{Client: "claude", CLIs: []string{"tool"}}
	if notes := strings.Join(do(t, Install, r).Notes, "\n"); !strings.Contains(notes, "settings.json still denies tool") {
		t.Errorf("notes: %s", notes)
	}
	do(t, Uninstall, r)
	expect(t, files)
}

func TestAPersonalServerStaysOutOfATrackedFile(t *testing.T) {
	repository(t, tree{".cursor/mcp.json": "{}"})
	result := do(t, Install, Request{Client: "cursor", CLIs: []string{"tool"}})
	if status := git(t, "status", "--short"); status != "" || !strings.Contains(result.Notes[0], "git tracks") ||
		len(hooksOf(t, "cursor")) != 1 {
		t.Errorf("git sees %q; notes %q", status, result.Notes)
	}
}

func TestATeammateCanUninstallWithNoRecord(t *testing.T) {
	scratch(t, nil)
	r := Request{Client: "codex", CLIs: []string{"tool"}, Scope: Project}
	do(t, Install, r)
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	do(t, Uninstall, r)
	for name, text := range snapshot(t) {
		if strings.Contains(text, "tool") {
			t.Errorf("%s still has %s", name, text)
		}
	}
}
