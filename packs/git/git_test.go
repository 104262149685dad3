//go:build unix

// These tests hold the pack against the git on PATH, in real repositories.
package git_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/policy"
)

const submodule = `git init -q sub; cp .gitattributes a sub; git -C sub add .; git -C sub commit -qm s; git add sub; echo 4 >sub/a; `

const signed = `git cat-file commit HEAD | awk '1; /^committer/ {print "gpgsig -----BEGIN PGP SIGNATURE-----\n x"}' |
	git hash-object -wt commit --stdin | xargs git update-ref HEAD; `

func TestAReadAsksOnlyIfItWouldStartTheRepositorysProgram(t *testing.T) {
	for name, c := range map[string]struct{ setup, asks, passes string }{
		"filter":          {`git config filter.x.clean "$P"`, "diff", "log -p"},
		"filter process":  {`git config filter.x.process "$P"`, "diff", "log -p"},
		"driver program":  {`git config diff.x.command "$P"`, "diff", "diff --no-ext-diff"},
		"blame converts":  {`git config diff.x.textconv "$P"`, "blame a", "status"},
		"status converts": {`git config diff.x.textconv "$P"`, "status -vv", "status -s"},
		"upload-pack":     {`git remote add origin .; git config remote.origin.uploadpack "$P"`, "ls-remote origin", "remote -v"},
		"lfs look-alike":  {`git config filter.x.clean "git-lfs clean -- %f; $P"`, "diff", "branch"},
		"diff program":    {`git config diff.external "$P"`, "diff", "diff --no-ext-diff"},
		"text converter":  {`git config diff.x.textconv "$P"`, "log -p", "log --oneline --stat"},
		"signature":       {signed + `git config gpg.program "$P"`, "log --format=%G?", "log"},
		"every signature": {signed + `git config gpg.program "$P"; git config log.showSignature true`, "log", "status"},
		"ssh": {
			`git remote add origin host.invalid:x; git config core.sshCommand "$P"`, "ls-remote origin", "remote show -n origin",
		},
		"manual":         {`git config man.viewer v; git config man.v.cmd "$P"`, "log --help", "log -h"},
		"include":        {`git config -f extra diff.external "$P"; git config include.path ../extra`, "diff", "status"},
		"global include": {`git config -f extra diff.external "$P"; git config --global include.path "$PWD/extra"`, "diff", "status"},
		"submodule":      {submodule + `git -C sub config filter.x.clean "$P"`, "status", "log -p"},
		"bare":           {`git clone -q --bare . b; git -C b config diff.external "$P"`, "-C b diff HEAD~ HEAD", "-C b log"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBed(t, c.setup)
			b.plainGitRunsIt(c.asks)
			b.want(policy.Confirm, c.asks)
			b.want(policy.ReadOnly, c.passes)
		})
	}
}

func TestAReadStartsNoMonitorOrHook(t *testing.T) {
	for name, c := range map[string]struct{ setup, line string }{
		"monitor":           {`git config core.fsmonitor "$P"`, "status"},
		"monitor, by index": {`git config core.fsmonitor "$P"`, "rev-parse :a"},
		"hook, by diff":     {`ln -s "$P" .git/hooks/post-index-change; touch -t 200101010000 .gitattributes`, "diff"},
		"submodule monitor": {submodule + `git -C sub config core.fsmonitor "$P"`, "status"},
		"hook": {
			`mkdir h; ln -s "$P" h/post-index-change; git config core.hooksPath h; touch -t 200101010000 .gitattributes`, "status",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBed(t, c.setup)
			if out := b.read(c.line); strings.Contains(out, planted) {
				t.Error(out)
			}
			b.sh(`test ! -e "$P.log"`)
			b.plainGitRunsIt(c.line)
		})
	}
}

func TestAReadAsksBeforeTheRepositorysCredentialPrograms(t *testing.T) {
	for _, key := range []string{"credential.helper", "core.askPass"} {
		t.Run(key, func(t *testing.T) {
			t.Parallel()
			wantsLogin := func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusUnauthorized) }
			server := httptest.NewServer(http.HandlerFunc(wantsLogin))
			defer server.Close()
			b := newBed(t, `git remote add origin `+server.URL+`; git config `+key+` "$P"`)
			b.Env = append(b.Env, "GIT_TERMINAL_PROMPT=0")
			b.plainGitRunsIt("ls-remote origin")
			b.want(policy.Confirm, "ls-remote origin", "remote show origin")
		})
	}
}

func TestAReadOfAPartialCloneFetchesNothing(t *testing.T) {
	b := newBed(t, `git config uploadpack.allowFilter true; git clone -q --no-checkout --filter=blob:none "file://$PWD" partial
		git -C partial config remote.origin.uploadpack "$P"`)
	// The read fails or asks, as the blob is missing. The program's own mark cannot be made in the sandbox, so its words count too.
	result, _ := b.Gate.Run(b.Context(), gate.Request{Argv: strings.Fields("-C partial show HEAD:a")})
	if result != nil && strings.Contains(result.Stderr, planted) {
		t.Error(result.Stderr)
	}
	b.sh(`test ! -e "$P.log"`)
	b.plainGitRunsIt("-C partial show HEAD:a")
}

func TestAnApprovedCommitRunsTheUsersHooks(t *testing.T) {
	b := newBed(t, `ln -s "$P" .git/hooks/pre-commit`)
	request, _ := b.ask("commit -am three")
	b.sh(`test ! -e "$P.log"`)
	if result, err := b.Gate.Run(b.Context(), request); err != nil || !result.OK {
		t.Fatalf("%+v, %v", result, err)
	}
	b.sh(`test -e "$P.log"; test "$(git log -1 --format=%s)" = three`)
}

func TestAnOrdinaryRepositoryDoesNotAsk(t *testing.T) {
	b := newBed(t, submodule+`git config core.hooksPath .husky/_; git config credential.helper '!./helper'
		git config filter.lfs.process 'git-lfs filter-process'; git config filter.lfs.clean 'git-lfs clean -- %f'
		git config diff.git-crypt.textconv '"git-crypt" diff'; git config filter.git-crypt.clean '"git-crypt" clean'
		git config gpg.ssh.program /opt/signer; git config merge.ours.driver true; git config alias.status '!false'
		git config --global diff.pdf.textconv pdftotext; git config alias.lg 'log --oneline'; git clone -q --bare . b`)
	for _, line := range []string{"status", "diff", "log -p", "show", "blame a", "lg", "remote -v", "-C b log", "-C sub status"} {
		b.read(line)
	}
	for _, line := range []string{"config core.hooksPath", "rev-parse --git-path hooks"} {
		if got := b.read(line); got != ".husky/_\n" {
			t.Errorf("git %s gives %q", line, got)
		}
	}
}

func TestAChangeToTheConfigIsSeenAtOnce(t *testing.T) {
	for name, c := range map[string]struct{ setup, change, line string }{
		"config":          {``, `git config filter.x.clean "$P"`, "status"},
		"missing include": {`git config include.path ../later`, `git config -f later filter.x.clean "$P"`, "status"},
		"branch include": {
			`git config -f x filter.x.clean "$P"; git config includeIf.onbranch:t.path ../x`, `git symbolic-ref HEAD refs/heads/t`,
			"status",
		},
		"new repository": {`mkdir d`, `git init -q d; git -C d config filter.x.clean "$P"`, "-C d status"},
		"new submodule":  {``, submodule + `git -C sub config filter.x.clean "$P"`, "status"},
		"submodule":      {submodule, `git -C sub config filter.x.clean "$P"`, "status"},
		"work tree":      {``, `git config core.worktree "$HOME"`, "grep --untracked x"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBed(t, c.setup)
			settle()
			b.want(policy.ReadOnly, c.line)
			b.sh(c.change)
			b.want(policy.Confirm, c.line)
		})
	}
}

func TestAWarmReadIsOneProcess(t *testing.T) {
	b := newBed(t, submodule+`git config alias.lg log
		printf '#!/bin/sh\n{ echo "$*" >>"$P.log"; } 2>/dev/null\nexec %s "$@"\n' "$(command -v git)" >../bin/git; chmod +x ../bin/git`)
	settle()
	b.read("status")
	b.sh(`grep -q show-scope "$P.log"; : >"$P.log"`)
	b.read("status")
	b.read("--version")
	b.sh(`if grep -vx -e status -e --version "$P.log"; then exit 1; fi`)
}

func TestCredentialsAreMasked(t *testing.T) {
	secrets := []string{"stored@Dummy1", "netrcDummy22", "urlDummy333", "headerDummy4444", "settingDummy5"}
	b := newBed(t, `echo https://u:stored%40Dummy1@example.invalid >~/.git-credentials
		echo machine example.invalid login u password netrcDummy22 >~/.netrc
		git remote add origin https://u:urlDummy333@example.invalid/x
		git config http.extraHeader "Authorization: Basic $(printf u:headerDummy4444 | base64)"
		git config sendemail.smtpPass settingDummy5
		git commit -qam '`+strings.Join(secrets, " ")+`'`)
	for _, line := range []string{"log", "config --list", "config --list -z", "remote -v"} {
		out := b.read(line)
		for _, secret := range secrets {
			if strings.Contains(out, secret) || !strings.Contains(out, "<redacted>") {
				t.Errorf("git %s does not mask %s:\n%q", line, secret, out)
			}
		}
	}
}

// Only its file's name shows such a value to be a secret, so each text must stay with its name.
func TestABareSecretIsMaskedAfterANameWithBlanks(t *testing.T) {
	for _, name := range []string{"a.yaml", "a b.yaml", "a b c.yaml"} {
		b := newBed(t, `echo 'k: 1' >'`+name+`'; echo bareDummy666 >db_password.txt; git add .; git commit -qm add
			git rm -q db_password.txt; echo 'k: 2' >'`+name+`'; git commit -qam drop`)
		if out := b.read("show"); strings.Contains(out, "bareDummy666") || !strings.Contains(out, "<redacted>") {
			t.Errorf("after %q, git show does not mask the secret:\n%s", name, out)
		}
	}
}

func TestAFileThatGitOpensFromTheTopIsJudgedThere(t *testing.T) {
	b := newBed(t, `mkdir sub; echo 1 >sub/b; git add sub; git commit -qm sub; echo elsewhere >../note`)
	for _, line := range []string{"-C sub blame --contents ../note b", "-C sub interpret-trailers ../note"} {
		b.sh(`git ` + line + ` | grep -q elsewhere`)
		b.want(policy.Confirm, line)
	}
	b.want(policy.Confirm, "-C sub grep -f ../note", "-C sub blame -S ../note b", "-C sub fast-export --import-marks=../note HEAD")
	b.want(policy.ReadOnly, "-C sub blame --contents a b", "-C sub grep --untracked 1 :/", "-C sub ls-files -f")
}

func TestADryRunThatWouldSaveTheIndexAsks(t *testing.T) {
	for _, setting := range []string{"core.splitIndex", "core.untrackedCache", "feature.manyFiles"} {
		t.Run(setting, func(t *testing.T) {
			t.Parallel()
			b := newBed(t, `cp .git/index ../index`)
			b.read("add -n .")
			b.read("mv -n a b")
			b.sh(`cmp .git/index ../index; git config ` + setting + ` true`)
			b.want(policy.Confirm, "add -n .", "mv -n a b")
			b.read("rm -n --cached a")
			b.sh(`cmp .git/index ../index; git add -n .; ! cmp -s .git/index ../index`)
		})
	}
}

func TestAReadOfAnotherRepositoryAsks(t *testing.T) {
	const other = `git init -q ../other; git -C ../other commit -q --allow-empty -m elsewhere; git init -q d; `
	for name, setup := range map[string]string{
		".git file": `rm -r d/.git; echo "gitdir: ../../other/.git" >d/.git`,
		"commondir": `echo ../../../other/.git >d/.git/commondir`,
		"alternates": `echo "$HOME/other/.git/objects" >d/.git/objects/info/alternates
			git -C d update-ref HEAD "$(git -C ../other rev-parse HEAD)"`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBed(t, other)
			settle()
			b.want(policy.ReadOnly, "-C d log")
			b.sh(setup + `; git -C d log | grep -q elsewhere`)
			b.want(policy.Confirm, "-C d log")
		})
	}
}

func TestALinkedWorkTreeAndASubmoduleAreRead(t *testing.T) {
	const added = `git clone -q . ../lib; git -c protocol.file.allow=always submodule -q add ../lib sub; git commit -qm sub; `
	for name, setup := range map[string]string{
		"linked, with a submodule": added + `cd ..; mv repo main; git -C main worktree add -q ../repo
			git -C repo -c protocol.file.allow=always submodule -q update --init`,
		"submodule": `cd ..; mv repo lib; git init -q .; git -c protocol.file.allow=always submodule -q add ./lib repo`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBed(t, setup)
			b.sh(`test -f .git`)
			for _, line := range []string{"status", "diff", "log -p --submodule=log", "grep --recurse-submodules 2"} {
				b.read(line)
			}
		})
	}
}

func TestAnOldCommitStartsNoProgramOfANestedRepository(t *testing.T) {
	b := newBed(t, submodule+`git commit -qm add; git -C sub commit -qam next; git commit -qam move
		git rm -q --cached sub; git commit -qm drop
		git -C sub config diff.x.textconv "$P"; git config --global diff.submodule diff`)
	for _, line := range []string{"log -p", "show HEAD~", "diff HEAD~2 HEAD~"} {
		if out := b.read(line); strings.Contains(out, planted) || !strings.Contains(out, "Subproject commit") {
			t.Errorf("git %s gives %s", line, out)
		}
		b.plainGitRunsIt(line)
	}
	b.want(policy.Confirm, "diff --submodule=diff HEAD~2 HEAD~")
}
