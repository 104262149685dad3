package gh

import (
	"cmp"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

func configDir(s *facts.Scope) ([]string, error) {
	usual := folder(runtime.GOOS, s.Getenv("XDG_CONFIG_HOME"), s.Getenv("APPDATA"), filepath.Join(s.Home(), ".config"))
	return []string{s.Abs(cmp.Or(s.Getenv("GH_CONFIG_DIR"), usual))}, nil
}

func extensions(s *facts.Scope) (names []string, _ error) {
	data := folder(runtime.GOOS, s.Getenv("XDG_DATA_HOME"), s.Getenv("LOCALAPPDATA"), filepath.Join(s.Home(), ".local", "share"))
	for _, path := range s.Glob(filepath.Join(data, "extensions"), "gh-*") {
		names = append(names, strings.TrimPrefix(filepath.Base(path), "gh-"))
	}
	return names, nil
}

// folder returns gh's own folder in the first of three places that counts on a system.
func folder(system, xdg, appData, atHome string) string {
	if system == "windows" && xdg == "" && appData != "" {
		return filepath.Join(appData, "GitHub CLI")
	}
	return filepath.Join(cmp.Or(xdg, atHome), "gh")
}
