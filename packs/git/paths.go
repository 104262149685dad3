package git

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// under returns a path that git wrote, with slashes and perhaps relative to base, as this system writes it.
// It is not cleaned, because link/.. is not where it seems to be.
func under(base, path string) string {
	switch path = filepath.FromSlash(path); {
	case filepath.VolumeName(path) != "":
		return path
	case path != "" && os.IsPathSeparator(path[0]):
		return filepath.VolumeName(base) + path
	}
	return base + string(filepath.Separator) + path
}

// settingPath is under for the value of a setting, which may begin at the home folder.
// It is not known where ~user and %(prefix) lead.
func settingPath(s *facts.Scope, base, value string) (path string, known bool) {
	if value == "~" || strings.HasPrefix(value, "~/") {
		return filepath.FromSlash(s.Home() + value[1:]), true
	}
	return under(base, value), !strings.HasPrefix(value, "~") && !strings.HasPrefix(value, "%(prefix)")
}

// inWorkspace reports whether the agent can write at a path.
func inWorkspace(s *facts.Scope, path string) bool {
	return s.Holds(path)
}

func isFile(s *facts.Scope, path string) bool {
	info := s.Stat(path)
	return info != nil && info.Mode().IsRegular()
}

func sameFile(s *facts.Scope, a, b string) bool { return os.SameFile(s.Stat(a), s.Stat(b)) }

// isLink reports whether there is a symlink at a path that leads somewhere.
func isLink(s *facts.Scope, path string) bool {
	info, err := os.Lstat(path)
	return s.Stat(path) != nil && err == nil && info.Mode()&(os.ModeSymlink|os.ModeIrregular) != 0 // a junction is irregular
}
