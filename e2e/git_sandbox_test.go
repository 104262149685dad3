//go:build real && linux

package e2e

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	sandbox "github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/internal/testbed"
)

func needSandbox(t *testing.T) {
	t.Helper()
	if !sandbox.SandboxAvailable() {
		t.Fatal("this test needs Landlock")
	}
}

func TestRealGitReadsWorkWithLFS(t *testing.T) {
	t.Parallel()
	needSandbox(t)
	bed := testbed.New(t)
	direct(t, bed, "git lfs install --skip-repo")
	for _, dir := range []string{"sub", "."} {
		bed.Write(dir+"/.gitattributes", "*.bin filter=lfs diff=lfs -text\n")
		bed.Write(dir+"/a.bin", "first\n")
		direct(t, bed, "git init "+dir, "git -C "+dir+" add .", "git -C "+dir+" commit -m one")
		bed.Write(dir+"/a.bin", "other\n")
	}
	direct(t, bed, "git worktree add ../linked")
	bed.Write("../linked/a.bin", "other\n")
	s := serve(t, bed, "git")
	for line, want := range map[string]string{
		"status --short":            " M a.bin\n m sub\n",
		"diff":                      "+oid sha256:",
		"blame a.bin":               "Not Committed Yet",
		"describe --always --dirty": "-dirty",
		"ls-files --modified":       "a.bin",
		"add -n a.bin":              "add 'a.bin'",
	} {
		if r := s.ok(line); !strings.Contains(r.Stdout, want) {
			t.Errorf("git %s gives %s", line, r.text)
		}
	}

	// As in a clone that was made before git-lfs was installed.
	must(t, os.RemoveAll(bed.Path(".git/lfs")))
	direct(t, bed, "git config --remove-section lfs")
	s.ok("diff")

	bed.Dir = bed.Path("../linked")
	if r := serve(t, bed, "git").ok("status --short"); r.Stdout != " M a.bin\n" {
		t.Errorf("in a linked work tree: %s", r.text)
	}
}

// sshd starts a server on loopback. It returns a client's config, in which the host "box" is that server.
func sshd(t *testing.T, bed *testbed.Bed) (config string) {
	program, err := exec.LookPath("sshd")
	must(t, err)
	key := bed.Path("~/.ssh/key")
	must(t, os.Mkdir(filepath.Dir(key), 0o700))
	bed.Run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	address := listener.Addr().(*net.TCPAddr)
	must(t, listener.Close())

	// It runs as a plain user, whose account exists only in its own namespaces and has the bed's home.
	accounts := bed.Write("~/passwd", "test:*:1000:1000::"+bed.Home+":/bin/sh\n")
	settings := bed.Write("~/sshd_config", fmt.Sprintf("ListenAddress %s\nHostKey %s\nAuthorizedKeysFile %[2]s.pub\nStrictModes no\nPidFile none\n", address, key))
	server := bed.Command("unshare", "--map-root-user", "--mount", "sh", "-ec",
		`mount --bind "$0" /etc/passwd; exec unshare --map-user=1000 --map-group=1000 "$@"`,
		accounts, program, "-D", "-E", bed.Path("~/sshd.log"), "-f", settings)
	server.Stderr = os.Stderr
	must(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	bed.Await("sshd", func() bool {
		log := bed.Read("~/sshd.log")
		if log != "" && !strings.Contains(log, "listening") {
			t.Fatalf("sshd: %s", log)
		}
		return log != ""
	})
	return fmt.Sprintf("Host box\nHostName 127.0.0.1\nPort %d\nUser test\nIdentityFile %s\nBatchMode yes\nUserKnownHostsFile %s\n",
		address.Port, key, bed.Write("~/.ssh/known_hosts", fmt.Sprintf("[127.0.0.1]:%d %s", address.Port, bed.Read(key+".pub"))))
}

func TestRealGitReadsWorkWithASharedSSHConnection(t *testing.T) {
	t.Parallel()
	needSandbox(t)
	bed := testbed.New(t)
	direct(t, bed, "git remote set-url origin box:"+bed.Repository())
	socket := bed.Path("~/.ssh/shared")
	config := bed.Write("~/.ssh/config", sshd(t, bed)+"ControlMaster auto\nControlPath "+socket+"\n")
	// ssh looks for its config in the account's real home, whatever $HOME says.
	ssh, err := exec.LookPath("ssh")
	must(t, err)
	wrapper := bed.Write("~/bin/ssh", "#!/bin/sh\nexec "+ssh+" -F "+config+` "$@"`+"\n")
	bed.Setenv("PATH", filepath.Dir(wrapper)+":"+bed.Getenv("PATH"))
	reads := func(how string) {
		s := serve(t, bed, "git")
		for _, line := range []string{"ls-remote origin", "remote show origin", "remote prune -n origin"} {
			if r := s.run(line); !r.OK {
				t.Errorf("%s, git %s gives %s", how, line, r.text)
			}
		}
	}
	reads("by ssh's config")

	// This host is known only through the command, so the command must still count.
	bed.Run("git", "remote", "set-url", "origin", "other:"+filepath.Join(bed.Root, "origin.git"))
	command := wrapper + " -o ControlMaster=auto -F '" + bed.Write("~/my config", strings.Replace(bed.Read(config), "box", "other", 1)) + "'"
	bed.Run("git", "config", "--global", "core.sshCommand", command)
	reads("by core.sshCommand")
	bed.Run("git", "config", "--global", "core.sshCommand", "false")
	bed.Setenv("GIT_SSH_COMMAND", command)
	reads("by GIT_SSH_COMMAND")

	// A connection that the user has opened is used, so that no second login is needed.
	master := bed.Command(wrapper, "-M", "-N", "box")
	must(t, master.Start())
	t.Cleanup(func() { _ = master.Wait() })
	bed.Await("the shared connection", func() bool { return bed.Command(wrapper, "-O", "check", "box").Run() == nil })
	bed.Write("~/.ssh/key.pub", "")
	reads("with no key that the server takes")
}
