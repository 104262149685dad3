//go:build !windows

package policy

import "path/filepath"

const onWindows = false

func evalLinks(path string) (string, error) { return filepath.EvalSymlinks(path) }
