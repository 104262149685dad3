package docker

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
)

// project gives what a compose project would make the command touch, as file=PATH, image=NAME and program=SERVICE.
// This file finds where the project starts, which differs by command, and a walk goes on from there.
func project(s *facts.Scope) ([]string, error) {
	w := newWalk(s)
	switch {
	case s.Is("stack *"):
		w.stackProject()
	case s.Is("buildx *"):
		w.bakeProject()
	default:
		w.composeProject()
	}
	return w.values(), w.err
}

// environment is that of the process. What cligate or docker adds on the way to it is not known yet.
func (w *walk) environment(name string) variable {
	addedByDocker := lists.HasPrefix(name, "COMPOSE_EXPERIMENTAL_", "DOCKER_CLI_PLUGIN_", "BUILDX_BUILDER", "OTEL_")
	if name == "PATH" || name == "TMPDIR" || addedByDocker {
		return variable{err: errTemplate}
	}
	value, set := w.LookupEnv(name)
	return variable{value: value, set: set}
}

// stackProject reads no env file.
func (w *walk) stackProject() {
	var files []string
	for _, value := range w.Option("--compose-file") {
		if strings.Contains(value, `"`) {
			w.fail(errors.New("the list of compose files has quotes"))
		}
		files = append(files, strings.Split(value, ",")...)
	}
	w.start(files, w.folderOf(files), w.environment)
}

// bakeProject takes .env and relative paths from the working folder. Some versions start paths at the first file.
func (w *walk) bakeProject() {
	files := namedBakeFiles(w.Scope)
	if len(files) == 0 {
		files = existing(w.Scope, w.Dir, composeNames)
	}
	given := settings{}
	for _, pair := range w.Option("--var") {
		name, value, _ := strings.Cut(pair, "=")
		given[name] = variable{value: value, set: true}
	}
	find := lookup(given.find).or(w.withEnvFiles(w.environment, existing(w.Scope, w.Dir, dotEnv)))
	w.start(files, w.Dir, find)
	w.start(files, w.folderOf(files), find)
}

// composeProject reads the .env of the folder that it starts in, which may name the files, and then that of theirs.
func (w *walk) composeProject() {
	files, chosen := w.Option("--file"), w.Last("--project-directory")
	home := func() string { return w.Abs(cmp.Or(chosen, w.folderOf(files))) }

	// Before anything else, compose moves the env files' COMPOSE_ variables into its own environment.
	early := w.withEnvFiles(w.environment, w.envFiles(home(), w.environment))
	process := func(name string) variable {
		if strings.HasPrefix(name, "COMPOSE_") {
			return early(name)
		}
		return w.environment(name)
	}
	find := w.withEnvFiles(process, w.envFiles(home(), process))
	if named := w.value(find, "COMPOSE_FILE"); len(files) == 0 && named != "" {
		files = strings.Split(named, cmp.Or(w.value(find, "COMPOSE_PATH_SEPARATOR"), string(os.PathListSeparator)))
	}
	if len(files) == 0 {
		files = w.search(home())
	}
	w.start(files, home(), w.withEnvFiles(find, w.envFiles(home(), process)))
}

// envFiles returns those that compose interpolates from.
func (w *walk) envFiles(home string, process lookup) []string {
	if given := w.Option("--env-file"); len(given) > 0 {
		return given
	}
	if named := w.Getenv("COMPOSE_ENV_FILES"); named != "" {
		return strings.Split(named, ",")
	}
	if disabled, _ := strconv.ParseBool(w.value(process, "COMPOSE_DISABLE_ENV_FILE")); disabled {
		return nil
	}
	return existing(w.Scope, home, dotEnv)
}

const (
	dotEnv        = ".env"
	composeNames  = "compose.yaml compose.yml docker-compose.yml docker-compose.yaml"
	overrideNames = "compose.override.yml compose.override.yaml docker-compose.override.yml docker-compose.override.yaml"
	bakeNames     = "docker-bake.json docker-bake.hcl docker-bake.override.json docker-bake.override.hcl"
)

// search finds the nearest folder with a compose file. It takes all that are there, since versions differ on which wins.
func (w *walk) search(dir string) []string {
	for {
		if files := existing(w.Scope, dir, composeNames); len(files) > 0 {
			return append(files, existing(w.Scope, dir, overrideNames)...)
		}
		if dir == filepath.Dir(dir) {
			return nil
		}
		dir = filepath.Dir(dir)
	}
}

// folderOf returns the folder of the first file that is not the standard input.
func (w *walk) folderOf(files []string) string {
	for _, file := range files {
		if file != "-" {
			return filepath.Dir(w.Abs(file))
		}
	}
	return w.Dir
}

// existing returns the paths in dir of those of the names, with spaces between them, that are there.
func existing(s *facts.Scope, dir, names string) (paths []string) {
	for name := range strings.FieldsSeq(names) {
		if path := filepath.Join(dir, name); s.Stat(path) != nil {
			paths = append(paths, path)
		}
	}
	return paths
}

// bakeFiles gives the definitions that bake reads, but for the compose files that it finds by itself.
func bakeFiles(s *facts.Scope) ([]string, error) {
	if named := namedBakeFiles(s); len(named) > 0 {
		return named, nil
	}
	return existing(s, s.Dir, bakeNames), nil
}

func namedBakeFiles(s *facts.Scope) (files []string) {
	if given := s.Option("--file"); len(given) > 0 {
		return given
	}
	separator := cmp.Or(s.Getenv("BUILDX_BAKE_PATH_SEPARATOR"), string(os.PathListSeparator))
	for file := range strings.SplitSeq(s.Getenv("BUILDX_BAKE_FILE"), separator) {
		if file = strings.TrimSpace(file); file != "" {
			files = append(files, file)
		}
	}
	return files
}
