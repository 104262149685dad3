package git

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
)

// hooks gives the names of the hooks that the agent could have written, here and in submodules. Beside them, exec stands
// for a command that waits in a stopped rebase, and core.hookspath for a submodule that keeps its hooks elsewhere.
func hooks(s *facts.Scope, r *repository) ([]string, error) {
	if !r.exists() {
		return nil, nil
	}
	names, err := r.ownHooks(s)
	if err != nil {
		return nil, err
	}
	todo, _, err := s.Read(filepath.Join(r.gitDir, "rebase-merge", "git-rebase-todo"))
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(todo) {
		if words := strings.Fields(line); len(words) > 0 && (words[0] == "x" || words[0] == "exec") {
			names = append(names, "exec")
		}
	}
	subs, err := submodules(s)
	for _, sub := range subs {
		names = append(names, hooksIn(s, filepath.Join(sub.common, "hooks"))...)
		if len(sub.settings.own().named("core.hookspath")) > 0 {
			names = append(names, "core.hookspath")
		}
	}
	return lists.Distinct(names), err
}

func (r *repository) ownHooks(s *facts.Scope) ([]string, error) {
	// A probe has a setting of its own, from quiet-rules.yaml.
	chosen := r.settings.named("core.hookspath").where(func(it setting) bool { return it.file != "" || it.value != "/dev/null" })
	if len(chosen) == 0 {
		return hooksIn(s, filepath.Join(r.common, "hooks")), nil
	}
	it := chosen.last()
	switch folder, known := settingPath(s, cmp.Or(r.top, r.gitDir), it.value); {
	case !known && it.own:
		return nil, errors.New("the hooks folder cannot be told from core.hooksPath")
	case known && (it.own || inWorkspace(s, folder)):
		return hooksIn(s, folder), nil
	}
	return nil, nil
}

// hooksIn passes over files such as pre-commit.sample, which are named as no hook is.
func hooksIn(s *facts.Scope, folder string) (names []string) {
	if s.Stat(folder) == nil {
		return nil
	}
	folder = s.Resolved(folder) // a glob would clean link/.. away
	for _, path := range s.Glob(folder, "*") {
		file := strings.ToLower(filepath.Base(path)) // as git asks for it, which some systems take for any case
		if name := strings.TrimSuffix(file, ".exe"); !strings.Contains(name, ".") && isFile(s, filepath.Join(folder, file)) {
			names = append(names, name)
		}
	}
	return names
}
