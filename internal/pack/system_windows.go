package pack

import (
	"path/filepath"

	"golang.org/x/sys/windows"
)

// systemDir is under Program Files, since any user can make a folder in ProgramData.
func systemDir() string {
	dir, err := windows.KnownFolderPath(windows.FOLDERID_ProgramFiles, 0)
	if err != nil {
		dir = `C:\Program Files`
	}
	return filepath.Join(dir, "cligate")
}
