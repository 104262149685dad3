package docker

import (
	"cmp"
	"errors"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/policy"
)

const (
	maxVisits = 1000
	maxBytes  = 16 << 20
	// unknownImage is on a registry that nobody has logged in to.
	unknownImage = "unknown.invalid/image"
)

// A walk follows a compose project from file to file. It goes on after an error, and keeps the first.
// No error names a path, which may be made of a secret's value.
type walk struct {
	*facts.Scope
	found  map[string]bool
	visits int
	bytes  int
	err    error
}

// A place is how the paths of one compose file are read.
type place struct {
	base     string // where relative paths start
	root     string // the base of the whole project
	mistaken bool   // compose starts an include's env_file and project_directory somewhere else than at base
	verbatim bool   // variables are not filled in
	find     lookup
	seen     map[reading]bool // with these variables
}

// A reading is a file, and where its relative paths start.
type reading struct{ file, base string }

func newWalk(s *facts.Scope) *walk { return &walk{Scope: s, found: map[string]bool{}} }

func (w *walk) note(kind, value string) { w.found[kind+"="+value] = true }

func (w *walk) fail(err error) { w.err = cmp.Or(w.err, err) }

func (w *walk) values() []string { return slices.Sorted(maps.Keys(w.found)) }

func (w *walk) value(find lookup, name string) string {
	v := find(name)
	w.fail(v.err)
	return v.value
}

// read notes a file and returns its text. Compose reports one that is missing.
func (w *walk) read(path string) string {
	w.note("file", path)
	text, _, err := w.Read(path)
	w.bytes += len(text)
	if err != nil {
		w.fail(errors.New("a file of the project cannot be read"))
	}
	return text
}

func (w *walk) withEnvFiles(outer lookup, files []string) lookup {
	var texts []string
	for _, file := range files {
		if policy.IsInput(file) { // compose opens it twice, and then finds it empty
			w.fail(errors.New("an env file is the standard input"))
		}
		texts = append(texts, w.read(join(w.Dir, file)))
	}
	return withEnvFiles(outer, texts...)
}

// start visits a project's own files.
func (w *walk) start(files []string, base string, find lookup) {
	name := settings{"COMPOSE_PROJECT_NAME": {err: errors.New("a path holds the project's name")}}
	at := place{base: base, root: base, find: lookup(name.find).or(find)}
	paths := joinAll(w.Dir, files)
	for i, file := range files {
		if file == "-" { // only here does a dash stand for the input
			paths[i] = file
		}
	}
	w.visitAll(paths, at)
	if w.Last("--no-interpolate")+w.Last("--skip-interpolation")+w.Last("--variables") != "" {
		at.verbatim = true
		w.visitAll(paths, at)
	}
}

// visitAll visits files that share variables which no file has been read with yet.
func (w *walk) visitAll(files []string, at place) {
	at.seen = map[reading]bool{}
	for _, file := range files {
		w.visit(file, at)
	}
}

func (w *walk) visit(file string, at place) {
	key := reading{file, at.base}
	if at.seen[key] {
		return
	}
	at.seen[key] = true
	w.visits++
	if w.visits > maxVisits || w.bytes > maxBytes {
		w.fail(errors.New("the project is too large, or includes itself"))
		return
	}
	text := w.read(file)
	documents, err := parseComposeFile(text)
	if err != nil {
		w.note("image", unknownImage)
	}
	if err != nil && couldLeadOn(text) { // any other is left for compose to report
		w.fail(errors.New("a compose file is not valid YAML"))
	}
	for _, d := range documents {
		if d.Models {
			w.note("program", "models")
		}
		for name, service := range d.Services {
			w.service(name, service, at)
		}
		for _, include := range d.Include {
			w.include(include, at)
		}
	}
}

func (w *walk) service(name string, s service, at place) {
	if s.Provider || s.Models {
		w.note("program", name)
	}
	if image, err := w.fill(s.Image, at); err != nil {
		w.note("image", unknownImage)
	} else if image != "" {
		w.note("image", image)
	}
	for _, file := range slices.Concat(s.EnvFile, s.LabelFile) {
		w.dataFile(file.Path, at)
	}
	for _, path := range w.paths(at, s.Extends.File) {
		file := join(at.base, path)
		at.base = filepath.Dir(file)
		w.visit(file, at)
	}
}

// dataFile notes an env_file or a label_file, at each place where it may be looked for.
func (w *walk) dataFile(template string, at place) {
	path, err := w.fill(template, at)
	w.fail(err)
	if path == "" {
		return
	}
	file := join(at.base, path)
	w.note("file", file)
	if rest, ok := strings.CutPrefix(path, "~"); ok {
		w.note("file", filepath.Join(w.Home(), rest))
	}
	if w.Last("--no-path-resolution") != "" && !policy.IsRooted(path) {
		w.note("file", w.fromWorkingFolder(at.root, file))
	}
}

func (w *walk) include(i include, at place) {
	files, envFiles, chosen := w.paths(at, i.Path...), w.paths(at, i.EnvFile...), w.paths(at, i.ProjectDirectory)
	if len(files) == 0 {
		return
	}
	isRelative := func(path string) bool { return !policy.IsRooted(path) }
	if at.mistaken && slices.ContainsFunc(slices.Concat(envFiles, chosen), isRelative) {
		w.fail(errors.New("an include within an include has a path that compose looks for in another folder"))
	}
	home := filepath.Dir(join(at.base, files[0]))
	if len(chosen) > 0 {
		home = join(at.base, chosen[0])
		if info := w.Stat(home); info == nil || !info.IsDir() { // compose would take the folder above
			w.fail(errors.New("an include's project_directory is no folder"))
		}
	}
	envFiles = joinAll(at.base, envFiles)
	if len(envFiles) == 0 {
		envFiles = existing(w.Scope, home, dotEnv)
	}
	inner := at
	inner.base, inner.find = home, w.withEnvFiles(at.find, envFiles)
	inner.mistaken = w.fromWorkingFolder(at.base, home) != home
	w.visitAll(joinAll(at.base, files), inner)
}

// fromWorkingFolder returns where a path leads that compose has made relative to base, and then uses as it is.
func (w *walk) fromWorkingFolder(base, path string) string {
	relative, err := filepath.Rel(base, path)
	if err != nil {
		return path
	}
	return filepath.Join(w.Dir, relative)
}

// paths fills in the paths of an include or an extends, and leaves out empty ones.
func (w *walk) paths(at place, templates ...string) (paths []string) {
	for _, template := range templates {
		path, err := w.fill(template, at)
		w.fail(err)
		if strings.HasPrefix(path, "~") { // compose expands it in some places only
			w.fail(errors.New("an include or extends may lead to the home folder"))
		}
		if path != "" {
			paths = append(paths, path)
		}
	}
	return paths
}

func (w *walk) fill(template string, at place) (string, error) {
	switch {
	case at.verbatim || !strings.Contains(template, "$"):
		return template, nil
	case stackMisreads().MatchString(template) && w.Is("stack *"):
		return "", errTemplate
	}
	return interpolate(template, at.find)
}

var remote = sync.OnceValue(func() *regexp.Regexp {
	const scheme, secureShell, gitHub = `[\w+]+://`, `[\w-]+@[\w.-]+:`, `github\.com/`
	return regexp.MustCompile(`^(?:` + scheme + `|` + secureShell + `|` + gitHub + `)`)
})

// join returns a path as seen from dir. What compose would fetch becomes a URL, if it is none yet.
func join(dir, path string) string {
	switch {
	case remote().MatchString(path):
		return "remote://" + strings.TrimPrefix(path, "remote://")
	case policy.IsRooted(path):
		return path
	}
	return filepath.Join(dir, path)
}

func joinAll(dir string, paths []string) (joined []string) {
	for _, path := range paths {
		joined = append(joined, join(dir, path))
	}
	return joined
}
