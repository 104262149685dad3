package docker

import (
	"cmp"
	"path/filepath"
	"strings"
	"time"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/shim"
	"github.com/cligate/cligate/policy"
)

// isPodman reports whether the program named docker is podman, by a link or a script. Docker itself is not asked.
var isPodman = facts.Shared("docker.podman", func(s *facts.Scope) (bool, error) {
	const maxScript = 64 << 10
	program := shim.Find("docker", s.Getenv("PATH"))
	if program == "" || s.Standalone() {
		return false, nil
	}
	real, _ := policy.EvalLinks(program)
	if info := s.Stat(program); info == nil || info.Size() > maxScript && !strings.HasPrefix(filepath.Base(real), "podman") {
		return false, nil
	}
	s.Expires(time.Hour)
	help, _, err := s.Run(facts.Probe{Args: []string{"--help"}}) // --version gives whatever name it was started by
	return strings.HasPrefix(help, "Manage pods"), err
})

// noSandbox says why podman cannot start under Landlock, whatever it may write.
func noSandbox(s *facts.Scope) ([]string, error) {
	podman, err := isPodman(s)
	if !podman {
		return nil, err
	}
	return []string{"podman mounts its storage or starts the setuid newuidmap, even for a read"}, nil
}

// podmanTarget takes no notice of DOCKER_HOST or of docker's contexts, since podman does not.
func (c *client) podmanTarget() []string {
	target := []string{"program=podman"}
	// Its versions differ on whether a connection wins over an address.
	if connection := cmp.Or(c.context, c.Getenv("CONTAINER_CONNECTION")); connection != "" {
		return append(target, "context="+connection, "engine=unknown")
	}
	host := cmp.Or(c.host, c.Getenv("CONTAINER_HOST"))
	if c.Is("compose **") { // which is another program's work
		host = cmp.Or(c.Getenv("DOCKER_HOST"), host)
	}
	if host != "" {
		target = append(target, "engine="+host)
	}
	return target
}
