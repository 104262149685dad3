// Package environ reads and edits environment variables. Make an [Env] of os.Environ(), and call its methods.
package environ

import (
	"cmp"
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// An Env holds NAME=value strings. The last of a name counts. Methods leave their receiver unchanged.
type Env []string

const onWindows = runtime.GOOS == "windows"

// fold gives one spelling to the names that the system takes for the same variable.
func fold(name string) string {
	if onWindows {
		return strings.ToUpper(name)
	}
	return name
}

// Get returns a variable's value, or "".
func (e Env) Get(name string) string {
	value, _ := e.Lookup(name)
	return value
}

// Lookup returns a variable's value, and whether it is set.
func (e Env) Lookup(name string) (value string, set bool) {
	for _, pair := range slices.Backward(e) {
		if len(pair) > len(name) && pair[len(name)] == '=' && fold(pair[:len(name)]) == fold(name) {
			return pair[len(name)+1:], true
		}
	}
	return "", false
}

// With returns e and then the pairs.
func (e Env) With(pairs ...string) Env { return append(slices.Clip(e), pairs...) }

// Set returns e with the variables set to their templates, as filled in from e.
func (e Env) Set(templates map[string]string) Env {
	pairs := make([]string, 0, len(templates))
	for _, name := range slices.Sorted(maps.Keys(templates)) {
		pairs = append(pairs, name+"="+e.Expand(templates[name]))
	}
	return e.With(pairs...)
}

// Without returns e without the variables whose names match a glob.
func (e Env) Without(globs ...string) Env {
	return slices.DeleteFunc(slices.Clone(e), func(pair string) bool {
		name, _, _ := strings.Cut(pair, "=")
		return slices.ContainsFunc(globs, func(glob string) bool {
			ok, _ := path.Match(fold(glob), fold(name))
			return ok
		})
	})
}

// Folded returns e for a reader that minds letter case, such as jq. On Windows each variable is there in capitals too.
func (e Env) Folded() Env {
	if !onWindows {
		return e
	}
	folded := slices.Clip(e)
	for _, pair := range e {
		name, value, _ := strings.Cut(pair, "=")
		folded = append(folded, fold(name)+"="+value)
	}
	return folded
}

// Home returns the user's home folder, or "". On Windows most programs pay no heed to HOME.
func (e Env) Home() string {
	if onWindows {
		return cmp.Or(e.Get("USERPROFILE"), e.Get("HOME"))
	}
	return cmp.Or(e.Get("HOME"), e.Get("USERPROFILE"))
}

// Homes returns the folders that the other programs choose from, in their order.
func (e Env) Homes() []string {
	homes := []string{e.Home()}
	if onWindows {
		homes = []string{e.Get("HOME"), e.Get("HOMEDRIVE") + e.Get("HOMEPATH"), e.Get("USERPROFILE")}
	}
	return slices.DeleteFunc(homes, func(home string) bool { return home == "" })
}

// ConfigDir returns cligate's folder under the XDG config home, or "" if there is no home.
func (e Env) ConfigDir() string { return e.xdg("XDG_CONFIG_HOME", ".config") }

// StateDir is like ConfigDir, for the state home.
func (e Env) StateDir() string { return e.xdg("XDG_STATE_HOME", ".local/state") }

// CacheDir is like ConfigDir, for the cache home.
func (e Env) CacheDir() string { return e.xdg("XDG_CACHE_HOME", ".cache") }

func (e Env) xdg(name, fallback string) string {
	for _, dir := range []string{e.Get(name), filepath.Join(cmp.Or(e.Get("HOME"), e.Home()), fallback)} {
		if filepath.IsAbs(dir) {
			return filepath.Join(dir, "cligate")
		}
	}
	return ""
}

// AbsolutePath returns e with only the absolute folders in PATH. The others lead into the workspace.
func (e Env) AbsolutePath() Env {
	dirs := slices.DeleteFunc(filepath.SplitList(e.Get("PATH")), func(dir string) bool { return !filepath.IsAbs(dir) })
	return e.With("PATH=" + cmp.Or(strings.Join(dirs, string(os.PathListSeparator)), os.DevNull))
}

// Unique returns e with only the last of each name. A program that is handed two may take the first.
func (e Env) Unique() Env {
	seen := map[string]bool{}
	var unique Env
	for _, pair := range slices.Backward(e) {
		name, _, _ := strings.Cut(pair, "=")
		if !seen[fold(name)] || name == "" {
			seen[fold(name)] = true
			unique = append(unique, pair)
		}
	}
	slices.Reverse(unique)
	return unique
}
