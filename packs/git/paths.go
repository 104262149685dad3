package git

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/policy"
)

// under returns a path that git wrote, with slashes and perhaps relative to base, as this system writes it.
// It is not cleaned, because link/.. is not where it seems to be.
func under(base, path string) string { return policy.PathFrom(base, filepath.FromSlash(path)) }

// home returns git's home folder, which on Windows need not be that of other programs.
func home(s *facts.Scope) string {
	for _, folder := range s.Homes() {
		if s.IsFolder(folder) {
			return folder
		}
	}
	return s.Home()
}

// inHome returns the path of a file there. With no home, it leads nowhere.
func inHome(s *facts.Scope, name string) string {
	return filepath.Join(cmp.Or(home(s), os.DevNull), name)
}

// inConfigHome is inHome for a file under XDG_CONFIG_HOME.
func inConfigHome(s *facts.Scope, name string) string {
	return filepath.Join(cmp.Or(s.Getenv("XDG_CONFIG_HOME"), inHome(s, ".config")), "git", name)
}

// settingPath is under for the value of a setting, which may begin at the home folder.
// It is not known where ~user and %(prefix) lead.
func settingPath(s *facts.Scope, base, value string) (path string, known bool) {
	if value == "~" || strings.HasPrefix(value, "~/") {
		return filepath.FromSlash(home(s) + value[1:]), true
	}
	return under(base, value), !strings.HasPrefix(value, "~") && !strings.HasPrefix(value, "%(prefix)")
}

// inWorkspace reports whether the agent can write at a path, as it is spelled or where it leads.
func inWorkspace(s *facts.Scope, path string) bool {
	return s.Holds(path) || s.Holds(s.Resolved(path))
}

func isFile(s *facts.Scope, path string) bool {
	info := s.Stat(path)
	return info != nil && policy.IsFile(info.Mode())
}

func sameFile(s *facts.Scope, a, b string) bool { return os.SameFile(s.Stat(a), s.Stat(b)) }

// isLink reports whether there is a symlink or junction at a path that leads somewhere.
func isLink(s *facts.Scope, path string) bool {
	info, err := os.Lstat(path)
	return s.Stat(path) != nil && err == nil && policy.IsLink(path, info.Mode())
}
