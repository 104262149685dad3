package install

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// resolve returns the absolute name of the file for a scope, whose own files are in dir.
func (p places) resolve(scope Scope, dir string) (string, error) {
	var chosen string
	for _, name := range p[scope] {
		if rest, ok := strings.CutPrefix(name, "{"); ok {
			variable, rest, _ := strings.Cut(rest, "}")
			dir := folder(variable)
			if !filepath.IsAbs(dir) {
				continue
			}
			name = filepath.Clean(dir + rest)
		} else {
			name = filepath.Join(dir, name)
		}
		if _, err := os.Lstat(name); chosen == "" || err == nil && filepath.Dir(name) == filepath.Dir(chosen) {
			chosen = name
		}
	}
	if chosen == "" {
		return "", fmt.Errorf("cannot find %s: no home folder is set", p[scope][len(p[scope])-1])
	}
	return chosen, nil
}

// folder returns a well-known folder or the environment variable of that name. Unknown ones are not absolute.
func folder(name string) string {
	switch name {
	case "home":
		home, _ := os.UserHomeDir()
		return home
	case "appdata":
		dir, _ := os.UserConfigDir()
		return dir
	case "config":
		return cmp.Or(os.Getenv("XDG_CONFIG_HOME"), filepath.Join(folder("home"), ".config"))
	case "xdg":
		if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
			return ""
		}
		return os.Getenv("XDG_CONFIG_HOME")
	case "zed":
		if runtime.GOOS == "windows" {
			return filepath.Join(folder("appdata"), "Zed")
		}
		return filepath.Join(cmp.Or(folder("xdg"), filepath.Join(folder("home"), ".config")), "zed")
	}
	return os.Getenv(name)
}
