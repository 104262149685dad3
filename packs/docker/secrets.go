package docker

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/container"
	"github.com/cligate/cligate/packs/internal/lists"
)

// printed says what the command after the container's or image's name shows.
func printed(s *facts.Scope) ([]string, error) {
	argv := lists.Rest(s.Operands())
	if len(argv) > 0 && argv[0] == "--" {
		argv = argv[1:]
	}
	input := ""
	if s.Is("compose *") || s.Last("--interactive") != "" {
		input, _ = s.Input()
	}
	return container.Printed(append(s.Option("--entrypoint"), argv...), input), nil
}

// sources gives the settings that a container may repeat in what it prints, and those that compose writes into
// commands, URLs and variables of any name.
func sources(s *facts.Scope) (texts []string, err error) {
	if s.Is("compose * **", "stack {config,deploy}", "buildx bake", "container {create,run}") {
		for _, path := range envFilePaths(s) {
			text, _, _ := s.Read(path) // the command reports a file that it cannot read
			texts = append(texts, text)
		}
	}
	var args []string
	switch operands := s.Operands(); {
	case s.Is("compose {logs,exec,top}"):
		args = append(s.Forward("--file", "--env-file", "--project-directory", "--project-name"), "config")
		if !s.Standalone() {
			args = slices.Insert(args, 0, "compose")
		}
	case s.Is("container {logs,exec,top,attach}", "service logs") && len(operands) > 0:
		args = []string{s.Command()[0], "inspect", "--", operands[0]}
	default:
		return texts, nil
	}
	settings, _, err := s.Repeat(append(s.Forward("--context", "--config", "--host"), args...)...)
	return append(texts, settings), err
}

func envFilePaths(s *facts.Scope) []string {
	paths := slices.Concat([]string{".env"}, strings.Split(s.Getenv("COMPOSE_ENV_FILES"), ","), s.Option("--env-file"))
	for _, file := range append(s.Option("--file"), filepath.SplitList(s.Getenv("COMPOSE_FILE"))...) {
		paths = append(paths, filepath.Join(filepath.Dir(file), ".env"))
	}
	for _, dir := range s.Option("--project-directory") {
		paths = append(paths, filepath.Join(dir, ".env"))
	}
	return paths
}
