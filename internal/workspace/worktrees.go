package workspace

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/policy"
)

// annexes are the folders that count as the workspace beside its root.
func (w *Workspace) annexes() []string { return append(w.worktrees(), w.scratch.lineFolder()) }

// Holds reports whether a path, or where it leads, is part of the workspace.
func (w *Workspace) Holds(path string) bool { return w.world.Holds(policy.RealPath(path)) }

// worktrees returns the other checkouts of the repository. The agent can write the .git of its own,
// so each link counts only if the other end points back.
func (p Place) worktrees() (dirs []string) {
	repository := filepath.Join(p.Root, ".git")
	if info, err := os.Lstat(repository); err != nil {
		return nil
	} else if !info.IsDir() {
		record := pointer(repository)
		if pointer(filepath.Join(record, "gitdir")) != repository || filepath.Base(filepath.Dir(record)) != "worktrees" {
			return nil
		}
		repository = filepath.Dir(filepath.Dir(record))
		if filepath.Base(repository) == ".git" {
			dirs = append(dirs, filepath.Dir(repository))
		}
	}
	records, _ := os.ReadDir(filepath.Join(repository, "worktrees")) // most repositories have none
	for _, entry := range records {
		record := filepath.Join(repository, "worktrees", entry.Name())
		if link := pointer(filepath.Join(record, "gitdir")); filepath.Base(link) == ".git" && pointer(link) == record {
			dirs = append(dirs, filepath.Dir(link))
		}
	}
	return slices.DeleteFunc(dirs, p.tooWide)
}

// pointer returns the real path that one of git's small files names, or "".
func pointer(file string) string {
	if info, err := os.Lstat(file); err != nil || !info.Mode().IsRegular() || info.Size() > 4096 {
		return ""
	}
	text, _ := os.ReadFile(file) // what cannot be read names nothing
	path := filepath.FromSlash(strings.TrimRight(strings.TrimPrefix(string(text), "gitdir: "), "\r\n"))
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(file), path)
	}
	return policy.RealPath(path)
}

// GitFolder returns the folder that all the worktrees of the repository share, or "" outside one.
func (p Place) GitFolder() string {
	folder := filepath.Join(p.Root, ".git")
	if info, err := os.Stat(folder); err != nil {
		return ""
	} else if info.IsDir() {
		return folder
	}
	folder = pointer(folder)
	if filepath.Base(filepath.Dir(folder)) == "worktrees" {
		return filepath.Dir(filepath.Dir(folder))
	}
	return folder
}

// Main returns the top of the checkout that the root is a worktree of, or else the root.
func (p Place) Main() string {
	if folder := p.GitFolder(); filepath.Base(folder) == ".git" {
		return filepath.Dir(folder)
	}
	return p.Root
}
