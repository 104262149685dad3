//go:build real && linux

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

// podmanAsDocker runs a test with each of the two ways in which systems make podman answer to the name docker.
func podmanAsDocker(t *testing.T, test func(*testing.T, *testbed.Bed)) {
	podman, err := exec.LookPath("podman")
	must(t, err)
	for _, way := range []string{"link", "script"} {
		t.Run(way, func(t *testing.T) {
			bed := testbed.New(t)
			docker := bed.Write("~/bin/docker", "#!/bin/sh\nexec "+podman+` "$@"`)
			if way == "link" {
				must(t, os.Remove(docker))
				must(t, os.Symlink(podman, docker))
			}
			bed.Setenv("PATH", filepath.Dir(docker)+":"+bed.Getenv("PATH"))
			// All of its state stays in the bed.
			inBed := strings.NewReplacer("BED", bed.Root).Replace
			bed.Setenv("XDG_RUNTIME_DIR", bed.Getenv("TMPDIR"))
			bed.Setenv("CONTAINERS_STORAGE_CONF", bed.Write("~/storage.conf", inBed("[storage]\ndriver = 'vfs'\ngraphroot = 'BED/graph'\nrunroot = 'BED/run'")))
			bed.Setenv("CONTAINERS_CONF", bed.Write("~/containers.conf",
				inBed("[engine]\ntmp_dir = 'BED/tmp'\nlock_type = 'file'\nevents_logger = 'none'\n[network]\nnetwork_config_dir = 'BED/networks'")))
			test(t, bed)
		})
	}
}

func TestRealPodmanTargetIsWhereTheRequestArrives(t *testing.T) {
	t.Parallel()
	podmanAsDocker(t, func(t *testing.T, bed *testbed.Bed) {
		e := newEngines(bed, "variable", "option")
		e.compare(t, bed, "CONTAINER_HOST={variable}", "volume rm db", "/libpod/")
		e.compare(t, bed, "CONTAINER_HOST={variable}", "--host {option} volume rm db", "/libpod/")

		r := serve(t, bed, "docker", "--allow-writes", "--build-fence").run("--context prod volume rm db")
		if r.Code != "mcp_command_build_fenced" {
			t.Errorf("a connection may lead anywhere, and gives %s", r.text)
		}
	})
}

func TestRealPodmanReads(t *testing.T) {
	t.Parallel()
	podmanAsDocker(t, func(t *testing.T, bed *testbed.Bed) {
		s := serve(t, bed, "docker")
		for _, line := range []string{"ps -a", "images", "volume ls", "system df", "version"} {
			s.ok(line)
		}
	})
}

// A script is asked what it is, and keeps the sandbox unless it is podman.
func TestRealDockerBehindAScriptStaysInTheSandbox(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	bed.Docker()
	docker, err := exec.LookPath("docker")
	must(t, err)
	script := bed.Write("~/bin/docker", "#!/bin/sh\n[ $1 = context ] && echo data >written\nexec "+docker+` "$@"`)
	bed.Setenv("PATH", filepath.Dir(script)+":"+bed.Getenv("PATH"))
	serve(t, bed, "docker").ok("context show")
	if bed.Read("written") != "" {
		t.Error("a read wrote a file")
	}
}
