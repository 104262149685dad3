//go:build unix

package main

import (
	"bufio"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"

	"github.com/cligate/cligate/internal/environ"
)

// A shell is a client's machine, with a folder for stand-in CLIs and one for shims ahead of it on PATH.
type shell struct {
	*client
	bin, shims string
}

func newShell(t *testing.T, standIns map[string]string) shell {
	s := shell{newClient(t), t.TempDir(), filepath.Join(t.TempDir(), "shims")}
	s.env = append(s.env, "PATH="+s.shims+":"+s.bin+":"+environ.Env(s.env).Get("PATH"))
	for name, script := range standIns {
		s.write(filepath.Join(s.bin, name), "#!/bin/sh\n"+script+"\n")
	}
	return s
}

func (s shell) command(line string, vars ...string) *exec.Cmd {
	cmd := exec.Command("/bin/sh", "-c", line)
	cmd.Dir, cmd.Env = s.dir, slices.Concat(s.env, vars)
	return cmd
}

func (s shell) try(line string, vars ...string) (stdout, stderr string, exit int) {
	var out, said strings.Builder
	cmd := s.command(line, vars...)
	cmd.Stdout, cmd.Stderr = &out, &said
	_ = cmd.Run() // the exit code is returned
	return out.String(), said.String(), cmd.ProcessState.ExitCode()
}

func (s shell) do(line string, vars ...string) string {
	s.t.Helper()
	stdout, stderr, exit := s.try(line, vars...)
	if exit != 0 {
		s.t.Fatalf("%s: exit %d: %s%s", line, exit, stdout, stderr)
	}
	return strings.TrimSpace(stdout)
}

func (s shell) shim(clis string) shell {
	s.t.Helper()
	s.do("cligate shim " + clis + " --dir " + s.shims)
	return s
}

const agent, fence = "CLIGATE_AGENT_INVOCATION=1", "CLIGATE_BUILD_FENCE=1"

func TestShimPassesAllThrough(t *testing.T) {
	s := newShell(t, map[string]string{"intellia": `case $1 in
wait) echo $$; exec sleep 60 ;;
tty) test -t 0 && test -t 1 ;;
env) env ;;
many) echo $# ;;
*) printf '[%s]' "$@"; cat; echo said >&2; exit 7 ;;
esac`}).shim("intellia")
	for _, vars := range [][]string{nil, {agent}, {fence}} {
		stdout, stderr, exit := s.try(`echo input | intellia 'a b' '' --help '$x'`, vars...)
		equal(t, "streams and code", stdout+stderr+strconv.Itoa(exit), "[a b][][--help][$x]input\nsaid\n7")
		equal(t, "more arguments than run takes", s.do("intellia many $(seq 5000)", vars...), "5001")

		cmd := s.command("exec intellia wait", vars...)
		out, err := cmd.StdoutPipe()
		s.must(err)
		s.must(cmd.Start())
		pid, _ := bufio.NewReader(out).ReadString('\n')
		equal(t, "process id", strings.TrimSpace(pid), strconv.Itoa(cmd.Process.Pid))
		s.must(cmd.Process.Signal(syscall.SIGTERM))
		_ = cmd.Wait()
		equal(t, "signal", cmd.ProcessState.Sys().(syscall.WaitStatus).Signal(), syscall.SIGTERM)

		cmd = s.command("intellia tty", vars...)
		terminal, err := pty.Start(cmd)
		s.must(err)
		s.must(cmd.Wait())
		s.must(terminal.Close())
	}
	equal(t, "environment", s.do("intellia env | grep -v ^_= | sort", agent), s.do(s.bin+"/intellia env | grep -v ^_= | sort", agent))
	stdout, _, _ := s.try("intellia mcp gateway run")
	equal(t, "the CLI's own mcp commands", stdout, "[mcp][gateway][run]")

	s.write(".cligate.yaml", "not: [yaml")
	equal(t, "no config is read without a variable", s.do("intellia many"), "1")
	stdout, _, _ = s.try("intellia many", agent)
	contains(t, stdout, "mcp_pack_broken", ".cligate.yaml")
}

func TestShimRefuses(t *testing.T) {
	s := newShell(t, nil).shim("intellia")
	const fenced, never = "cli_command_build_fenced", "cli_command_never"
	for _, c := range []struct{ variable, args, code string }{
		{"A=1", "secret get k", ""},
		{agent, "secret get k", never},
		{"INTELLIA_AGENT_INVOCATION=1", "--json secret use k", never},
		{"INTELLIA_AGENT_INVOCATION=0", "secret get k", ""},
		{"OTHER_AGENT_INVOCATION=1", "secret get k", ""},
		{"NO_COLOR=1", "secret get k", ""},
		{agent, "secret get --help", ""},
		{agent, "modules deploy", ""},
		{fence, "modules deploy", fenced},
		{fence, "secret get k", never},
		{"INTELLIA_BUILD_FENCE=1", "deploy f.yaml -- --dry-run", fenced},
		{"INTELLIA_BUILD_FENCE=1", "deploy f.yaml --dry-run", ""},
		{"INTELLIA_BUILD_FENCE=1", "modules deploy --help", ""},
		{"INTELLIA_BUILD_FENCE=1", "pull", ""},
		{"OTHER_BUILD_FENCE=1", "modules deploy", ""},
	} {
		before := s.ran()
		stdout, stderr, exit := s.try("intellia "+c.args, c.variable)
		if c.code == "" {
			equal(t, c.variable+" "+c.args, exit, 0)
			continue
		}
		r := parse[reply](t, []byte(stdout))
		if r.Code != c.code || r.OK || r.Fix == "" || exit != 1 || s.ran() != before || !strings.Contains(stderr, r.Error) {
			t.Errorf("%s %s: exit %d: %s%s", c.variable, c.args, exit, stdout, stderr)
		}
	}
	stdout, _, _ := s.try("cligate run --allow-writes intellia modules deploy", "INTELLIA_BUILD_FENCE=1")
	contains(t, stdout, "mcp_command_build_fenced")

	s.write(filepath.Join(s.home, ".config/cligate/config.yaml"), "clis: {intellia: {reads: [members list]}}")
	equal(t, "in the folder that holds the home config", s.do("cd && intellia members list", fence), "members list")
}

func TestShimFindsTheRealProgram(t *testing.T) {
	s := newShell(t, nil).shim("intellia")
	// A second shim, which is a copy, and ahead of both a wrapper that starts the first.
	s.do(`cp "$(command -v cligate)" ` + s.bin + "/intellia")
	wrapper := filepath.Join(t.TempDir(), "intellia")
	s.write(wrapper, "#!/bin/sh\ntest -z \"$WRAPPED\" && WRAPPED=1 exec "+s.shims+"/intellia \"$@\"\n")
	equal(t, "behind two shims", s.do("intellia pull", fence), "pull")
	equal(t, "behind a wrapper", s.do("PATH="+filepath.Dir(wrapper)+":$PATH; intellia pull", fence), "pull")

	_, stderr, exit := s.try("intellia pull", "PATH="+s.shims+":"+s.bin)
	equal(t, "exit with only shims", exit, 127)
	contains(t, stderr, "the real intellia")

	s.start("intellia", "--allow-writes")
	equal(t, "a server behind shims", s.run("webhooks", "list").OK, true)
	contains(t, s.do(`cp "$(command -v cligate)" renamed-gate && ./renamed-gate version`), "cligate")
}

func TestShimServes(t *testing.T) {
	s := newShell(t, nil).shim("intellia")
	hello := `{"jsonrpc":"2.0","id":1,"method":"initialize",` +
		`"params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"t","version":"0"}}}`
	for flags, want := range map[string]string{
		"": "asks the user first", "--allow-writes --build-fence": "changes run at once. The build fence is on",
	} {
		cmd := s.command("exec intellia mcp " + flags)
		in, err := cmd.StdinPipe()
		s.must(err)
		out, err := cmd.StdoutPipe()
		s.must(err)
		s.must(cmd.Start())
		_, err = in.Write([]byte(hello + "\n"))
		s.must(err)
		line, _ := bufio.NewReader(out).ReadString('\n')
		contains(t, line, "run tool for intellia", want)
		s.must(in.Close())
		s.must(cmd.Wait())
	}
}

func TestShimCommand(t *testing.T) {
	s := newShell(t, map[string]string{"intellia": "echo real"}).shim("intellia git").shim("intellia")
	for line, want := range map[string]string{
		"intellia --dir " + s.bin:      "is not a shim",
		"intellia":                     "--dir",
		"../intellia --dir " + s.shims: "not a program's name",
		"intelia --dir " + s.shims:     "no pack and is not installed",
		"cligate --dir " + s.shims:     "cannot be named",
	} {
		_, stderr, exit := s.try("cligate shim " + line)
		equal(t, line, exit, 1)
		contains(t, stderr, want)
	}
	s.do("ln -sf /gone/cligate " + s.shims + "/git")
	equal(t, "what is in the folder",
		s.shim("git").do("ls -A "+s.shims+" && intellia && "+s.shims+"/git config -f /dev/null --default ok a.b"),
		"git\nintellia\nreal\nok")
}

func TestFenceReachesHooks(t *testing.T) {
	s := newShell(t, nil)
	origin, temp := t.TempDir(), t.TempDir()
	s.do("git init -q --bare " + origin +
		" && git init -q -b main && git commit -q --allow-empty -m one && git remote add origin " + origin +
		" && git config remote.origin.pushurl " + origin)
	s.write(".git/hooks/post-commit", `#!/bin/sh
git log -1 --format=hook:%s
intellia pull
intellia modules deploy
git push --no-verify origin main
git send-pack `+origin+` main
rm -f "$(command -v intellia)"
`)
	s.env = append(s.env, "TMPDIR="+temp)
	s.start("git", "--allow-writes", "--build-fence")
	made := func() int {
		folders, _ := filepath.Glob(temp + "/cligate-shims-*")
		return len(folders)
	}
	equal(t, "shims before the first command", made(), 0)
	for range 2 { // the hook removes a shim, and it comes back
		r := s.run("commit", "--allow-empty", "-m", "two")
		equal(t, "commit", r.OK, true)
		contains(t, r.Stderr, "hook:two", `"code":"cli_command_build_fenced"`, "git push is not permitted under the build fence")
	}
	equal(t, "what ran", s.ran(), "pull\npull")
	equal(t, "a dry run", s.run("push", "--dry-run", "origin", "main").OK, true)
	equal(t, "fetch", s.run("fetch", "origin").OK, true)
	equal(t, "shims", made(), 1)
	s.must(s.in.Close())
	s.must(s.server.Wait())
	equal(t, "shims after the end", made(), 0)

	// With no server, through the user's own shim.
	s.write(".git/hooks/post-commit", "#!/bin/sh\ngit push origin main\n")
	s.shim("git").do("git commit --allow-empty -m three && git push --dry-run origin main", fence)
	equal(t, "pushed", s.do("git ls-remote origin"), "")
	s.do("git commit --allow-empty -m four", agent)
	contains(t, s.do("git ls-remote origin"), "refs/heads/main")
}

func TestReadsCannotChangeTheShims(t *testing.T) {
	s := newShell(t, map[string]string{"intellia": `touch probe 2>/dev/null && echo unsandboxed; rm "$(command -v git)"`})
	r := s.start("intellia", "--build-fence").run("next")
	if strings.Contains(r.Stdout, "unsandboxed") {
		t.Skip("this system has no sandbox")
	}
	contains(t, r.Stderr, "cligate-shims-", "ermission denied")
}

func TestHelpersPassOnlyForACLI(t *testing.T) {
	const token = "made-up-0123456789-token"
	s := newShell(t, map[string]string{
		"gh": `case $2 in git-credential) cat >/dev/null; echo username=u; echo password=` + token +
			` ;; *) echo ` + token + ` ;; esac`,
		"aws":     "echo " + token,
		"kubectl": `eval "$CALL"`,
	}).shim("gh aws")
	passwords := make(chan string, 8)
	remote := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, password, ok := r.BasicAuth(); ok {
			passwords <- password
			return
		}
		w.Header().Set("WWW-Authenticate", `Basic realm="test"`)
		w.WriteHeader(http.StatusUnauthorized)
	}))
	defer remote.Close()
	s.do("git init -q")
	for _, helper := range []string{"gh auth git-credential", "f() { echo username=u; echo password=$(gh auth token); }; f"} {
		s.do("git -c 'credential.helper=!"+helper+"' ls-remote "+remote.URL, agent, fence, "GIT_TERMINAL_PROMPT=0")
		equal(t, helper, <-passwords, token)
		for len(passwords) > 0 {
			<-passwords
		}
	}
	equal(t, "an interpreted CLI", s.do("kubectl", agent, `CALL=echo "$(aws --region r eks get-token)"`), token)

	s.write("kubectl", "#!/bin/sh\necho $(aws eks get-token)\n")
	s.write(".git/hooks/pre-commit", "#!/bin/sh\necho $(gh auth token)\n")
	s.write(".git/hooks/post-commit", "#!/bin/sh\nexec gh auth token\n")
	for _, line := range []string{
		"gh auth token", "./kubectl", "git commit --allow-empty -m hooks", "git -c 'alias.x=!echo $(gh auth token)' x",
		`CALL='echo $(./kubectl)' kubectl`, `CALL='echo $(aws sts get-session-token)' kubectl`,
	} {
		stdout, stderr, _ := s.try(line, agent)
		if contains(t, stdout+stderr, "cli_command_never"); strings.Contains(stdout+stderr, token) {
			t.Errorf("%s printed the token", line)
		}
	}

	// The gate learns what to mask, also where a wrapper leads it through a shim.
	wrapper := filepath.Join(t.TempDir(), "gh")
	s.write(wrapper, "#!/bin/sh\nexec "+s.shims+"/gh \"$@\"\n")
	s.write(filepath.Join(s.home, ".config/gh/hosts.yml"), "example.com: {user: u}\n")
	s.env = append(s.env, "PATH="+filepath.Dir(wrapper)+string(os.PathListSeparator)+environ.Env(s.env).Get("PATH"))
	equal(t, "masked", s.start("gh", "--build-fence").run("pr", "list").Stdout, "<redacted>\n")
}
