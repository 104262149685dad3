package policy

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// This file reads the files that a call names, for the steps `tree` and `content`.

const (
	maxTreeEntries = 200_000
	maxContent     = 8 << 20
)

// walk visits what is under value, through links that stay in the workspace. A junction counts as a symlink.
func (in scope) walk(value string, visit func(path string, kind fs.FileMode) error) error {
	if value == "" || IsInput(value) || isURL(value) || in.outside(value) {
		return nil
	}
	entries, seen := 0, map[string]bool{}
	for roots := []string{in.call.resolve(in.call.path(value))}; len(roots) > 0; roots = roots[1:] {
		if seen[roots[0]] || !exists(roots[0]) {
			continue
		}
		seen[roots[0]] = true
		err := filepath.WalkDir(roots[0], func(path string, entry fs.DirEntry, err error) error {
			if err != nil {
				return err
			}
			entries++
			if entries > maxTreeEntries {
				return fmt.Errorf("%s holds over %d entries", value, maxTreeEntries)
			}
			if entry.IsDir() && path != roots[0] && entry.Name() == ".git" {
				return fs.SkipDir
			}
			if !IsLink(path, entry.Type()) {
				return visit(path, entry.Type())
			}
			if !in.outside(path) {
				roots = append(roots, RealPath(path))
			}
			return visit(path, fs.ModeSymlink)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func tree(value string, in scope) ([]string, error) {
	paths := []string{value}
	err := in.walk(value, func(path string, kind fs.FileMode) error {
		if kind&fs.ModeSymlink != 0 {
			paths = append(paths, path)
		}
		return nil
	})
	return paths, err
}

// content reads only the workspace. What lies elsewhere could hold anything.
func content(value string, in scope) (texts []string, err error) {
	if IsInput(value) && in.call.Input != nil && !in.outside(value) {
		return []string{*in.call.Input}, nil
	}
	if isURL(value) || in.outside(value) {
		return nil, fmt.Errorf("%s is not in the workspace", value)
	}
	left := int64(maxContent)
	err = in.walk(value, func(path string, kind fs.FileMode) error {
		if !IsFile(kind) {
			if in.outside(path) {
				return fmt.Errorf("%s leads out of the workspace", path)
			}
			return nil
		}
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		text, err := io.ReadAll(io.LimitReader(file, left+1))
		left -= int64(len(text))
		if left < 0 {
			return fmt.Errorf("%s holds over %d bytes", value, maxContent)
		}
		texts = append(texts, string(text))
		return err
	})
	return texts, err
}
