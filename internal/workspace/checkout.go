package workspace

import (
	"os"
	"path/filepath"
)

// GitFolder returns the folder that all the worktrees of the repository share, or "" outside one.
func (p Place) GitFolder() string {
	folder := filepath.Join(p.Root, ".git")
	if info, err := os.Stat(folder); err != nil {
		return ""
	} else if info.IsDir() {
		return folder
	}
	if folder = pointer(folder); filepath.Base(filepath.Dir(folder)) == "worktrees" {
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
