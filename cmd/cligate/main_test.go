package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/cligate/cligate/internal/shim"
)

// TestMain puts this program on PATH as cligate, so that the tests drive the real main.
func TestMain(m *testing.M) {
	systemDir = filepath.Join(os.Getenv("HOME"), "etc", "cligate") // and never the machine's own
	if name := shim.Name(os.Args[0]); !shim.Reserved(name) {       // a shim that a test has made
		main()
		return
	}
	testscript.Main(m, map[string]func(){"cligate": main})
}

// scratchEnv is an environment with nothing of the user's in it, and with the stand-in CLIs on PATH.
func scratchEnv(t testing.TB, home string) []string {
	standIns, err := filepath.Abs("testdata/bin")
	if err != nil {
		t.Fatal(err)
	}
	return []string{
		"HOME=" + home, "PATH=" + standIns + string(os.PathListSeparator) + os.Getenv("PATH"),
		"GIT_CONFIG_NOSYSTEM=1", "GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com",
		"GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com", "AWS_EC2_METADATA_DISABLED=true",
	}
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		// The workspace is $WORK/ws, so that the home folder, $WORK/home, is outside it.
		Setup: func(env *testscript.Env) error {
			env.Cd = filepath.Join(env.WorkDir, "ws")
			env.Vars = append(env.Vars, scratchEnv(t, filepath.Join(env.WorkDir, "home"))...)
			return os.MkdirAll(env.Cd, 0o700)
		},
	})
}
