package gh

import (
	"path/filepath"
	"testing"
)

// The scenes show the rest, and must come out alike on every system.
func TestOnlyWindowsHasAFolderUnderAppData(t *testing.T) {
	for _, c := range []struct{ system, xdg, appData, want string }{
		{"windows", "", "roaming", "roaming/GitHub CLI"},
		{"windows", "xdg", "roaming", "xdg/gh"},
		{"windows", "", "", "home/gh"},
		{"linux", "", "roaming", "home/gh"},
	} {
		if got := folder(c.system, c.xdg, c.appData, "home"); got != filepath.FromSlash(c.want) {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
