//go:build windows

package packs_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/windows"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/policy"
)

type files = map[string]string

func stage(t *testing.T, cli string, scene policy.Scene) (w policy.World, judge func(argv ...string) string) {
	t.Helper()
	p := load(t, cli)
	w, strike, err := counted(theatre(p, nil))(scene)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(strike)
	return w, func(argv ...string) string {
		d, fenced, err := decide(p, argv, w)
		if err != nil {
			t.Fatal(err)
		}
		return strings.Join(outcome(d, fenced), " ")
	}
}

// junction makes one. Wine cannot, so there a link of its host stands in, which [filepath.EvalSymlinks] does not follow either.
func junction(t *testing.T, path, target string) {
	t.Helper()
	_ = exec.Command("cmd", "/c", "mklink", "/J", path, target).Run() // under wine it fails, and exits with 0
	if _, err := os.Stat(path); err == nil {
		return
	}
	dir, name := filepath.Dir(path), filepath.Base(path)
	relative, _ := filepath.Rel(dir, target)
	err := exec.Command("cmd", "/c", "start", "/d", dir, "/unix", "/bin/ln", "-s", filepath.ToSlash(relative), name).Run()
	for range 100 { // wine cannot wait for a program of its host
		if _, missing := os.Stat(path); missing == nil {
			return
		}
		time.Sleep(100 * time.Millisecond)
	}
	t.Fatalf("cannot make a junction: %v", err)
}

func shortName(t *testing.T, path string) string {
	t.Helper()
	short := make([]uint16, windows.MAX_PATH)
	if _, err := windows.GetShortPathName(windows.StringToUTF16Ptr(path), &short[0], windows.MAX_PATH); err != nil {
		t.Fatal(err)
	}
	return windows.UTF16ToString(short)
}

func TestWindowsSpellingsOfAPath(t *testing.T) {
	w, judge := stage(t, "git", policy.Scene{
		Files: files{"a.txt": "", "sub/b.txt": "", "~/notes": "", "~/.aws/credentials": "", "~/.KUBE/Config": ""},
	})
	junction(t, w.Workspace+`\out`, w.Home)
	junction(t, w.Workspace+`\in`, w.Workspace+`\sub`)
	drive, credentials := filepath.VolumeName(w.Workspace), w.Home+`\.aws\credentials`
	inside, notes := w.Workspace+`\a.txt`, w.Home+`\notes`
	for want, paths := range map[string][]string{
		"read-only": {
			`sub\b.txt`, `in\b.txt`, `in\missing`, inside, filepath.ToSlash(inside), strings.ToUpper(inside), shortName(t, inside),
			inside[len(drive):], drive + "a.txt", "NUL", "nul", "a.txt:stream",
		},
		"confirm reads-outside": {
			`..\home\notes`, `out\notes`, `out\missing`, `missing\..\out\notes`, notes, shortName(t, notes), `~\notes`,
			notes[len(drive):], drive + `..\home\notes`, drive + `out\notes`, "Q:a.txt", drive + "/" + filepath.ToSlash(notes[len(drive):]),
			`\\?\` + notes, `\\.\pipe\a`, `\\localhost\share\a`, "//localhost/share/a", "CON", `sub\com1`, "CONIN$",
		},
		"never prints-secret": {
			credentials, strings.ToUpper(credentials), shortName(t, credentials), credentials + ". ", credentials[len(drive):],
			`out\.aws\credentials`, `~\.aws\credentials`, `\\?\` + credentials, w.Home + `\.kube\config`,
		},
	} {
		for _, path := range paths {
			if got := judge("diff", "--no-index", "a.txt", path); got != want {
				t.Errorf("%s is %q; want %q", path, got, want)
			}
		}
	}
	if got := judge("-C", "out", "version"); got == "read-only" {
		t.Errorf("a move through a junction is %q", got)
	}
}

// The agent can write a file of the workspace, however the user's own settings spell it.
func TestWindowsGitSettingsInTheWorkspace(t *testing.T) {
	for name, spell := range map[string]func(w policy.World) string{
		"slashes":     func(w policy.World) string { return filepath.ToSlash(w.Workspace) },
		"backslashes": func(w policy.World) string { return w.Workspace },
		"capitals":    func(w policy.World) string { return strings.ToUpper(w.Workspace) },
		"short name":  func(w policy.World) string { return shortName(t, w.Workspace) },
		"no drive":    func(w policy.World) string { return w.Workspace[len("C:"):] },
		"junction":    func(w policy.World) string { junction(t, w.Home+`\link`, w.Workspace); return "~/link" },
	} {
		w, judge := stage(t, "git", policy.Scene{
			Setup: []string{"init"}, Files: files{"shared": "[diff]\nexternal = ./tool", "hooks/Pre-Commit": ""},
		})
		folder := strings.ReplaceAll(spell(w), `\`, `\\`)
		settings := "[include]\npath = " + folder + "/shared\n[core]\nhooksPath = " + folder + "/hooks\n"
		if err := os.WriteFile(w.Home+`\.gitconfig`, []byte(settings), 0o600); err != nil {
			t.Fatal(err)
		}
		for line, want := range map[string]string{
			"status": "read-only", "diff": "confirm runs-code", "commit -m a": "confirm changes-local runs-code",
		} {
			if got := judge(strings.Fields(line)...); got != want {
				t.Errorf("%s: %s is %q; want %q", name, line, got, want)
			}
		}
	}
}

func TestWindowsPlaces(t *testing.T) {
	type given = map[string][]string
	type lines = map[string]string
	appData := given{"$AppData": {"{root}/home/Roaming"}, "$LocalAppData": {"{root}/home/Local"}}
	profile := given{"$UserProfile": {"{root}/home/profile"}}
	for _, c := range []struct {
		cli string
		scene
	}{
		{"gh", scene{
			Scene: policy.Scene{Given: appData, Files: files{
				"~/Roaming/GitHub CLI/hosts.yml":                    "git.example.com: {oauth_token: made-up-token}",
				"~/Roaming/GitHub CLI/config.yml":                   "aliases: {gone: repo delete a/b --yes}",
				"~/Local/GitHub CLI/extensions/gh-dash/gh-dash.exe": "",
			}},
			Facts: given{"credentials": {"made-up-token"}, "aliases": {"gone=repo delete a/b --yes"}, "extensions": {"dash"}},
			Lines: lines{"pr list -R git.example.com/a/b": "read-only"},
		}},
		{"helm", scene{
			Scene: policy.Scene{Given: appData, Files: files{
				"~/Roaming/helm/repositories.yaml": "repositories: [{password: made-up-password}]",
			}},
			Facts: given{"credentials": {"made-up-password"}},
			Lines: lines{"lint -f {root}/home/Roaming/helm/repositories.yaml": "never prints-secret"},
		}},
		{"helm", scene{
			Scene: policy.Scene{Given: given{"$Helm_KubeToken": {"made-up-token"}}},
			Facts: given{"credentials": {"made-up-token"}},
		}},
		{"tofu", scene{
			Scene: policy.Scene{Given: appData, Files: files{"~/Roaming/tofu.rc": `credentials "a.example" { token = "made-up-token" }`}},
			Facts: given{"credentials": {"made-up-token"}},
			Lines: lines{"show {root}/home/Roaming/tofu.rc": "never prints-secret runs-code"},
		}},
		{"docker", scene{Lines: lines{
			`run -v 'C:\Users:/a' alpine`:                        "confirm changes-local runs-code reads-outside",
			`run -v '\Users:/a' alpine`:                          "confirm changes-local runs-code reads-outside",
			`run --mount 'type=bind,src=C:\Users,dst=/a' alpine`: "confirm changes-local runs-code reads-outside",
			`run -v {root}/workspace:/a -v data:/b alpine`:       "confirm changes-local runs-code",
		}}},
		{"aws", scene{
			Scene: policy.Scene{Files: files{"a.json": "{}"}},
			Facts: given{
				`input of s3api list-buckets --cli-input-json file://C:a.json`:        {"{}"},
				`input of s3api list-buckets --cli-input-json 'file://\users\a.json'`: {"(error)"},
			},
		}},

		// Where HOME is not the profile, git takes HOME, aws the profile, and kubectl the one that has a config.
		{"git", scene{
			Scene: policy.Scene{Given: profile, Files: files{"~/.git-credentials": "https://ann:made-up-password@example.com"}},
			Facts: given{"credentials": {"made-up-password"}},
		}},
		{"aws", scene{
			Scene: policy.Scene{Given: profile, Files: files{"~/profile/.aws/cli/alias": "[toplevel]\nwho = s3 rb s3://a"}},
			Facts: given{"aliases": {"who=s3 rb s3://a"}},
		}},
		{"kubectl", scene{
			Scene: policy.Scene{Given: profile, Files: files{"~/profile/.kube/config": ""}},
			Facts: given{"kubeconfig-files": {"{root}/home/profile/.kube/config"}},
		}},
		{"kubectl", scene{
			Scene: policy.Scene{Given: profile, Files: files{"~/profile/.kube/config": "", "~/.kube/config": ""}},
			Facts: given{"kubeconfig-files": {"{root}/home/.kube/config"}},
		}},
	} {
		c.Name = c.cli
		trial(c.trial).mustPass(t, load(t, c.cli))
	}
}

func TestWindowsVariablesHaveNoLetterCase(t *testing.T) {
	env := environ.Env{"Tf_Cli_Args_plan=-destroy", "Path=old", "PATH=new"}
	if left := env.Without("TF_CLI_ARGS*").Unique(); !slices.Equal(left, environ.Env{"PATH=new"}) {
		t.Errorf("%q is left", left)
	}
}
