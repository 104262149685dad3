package policy

import (
	"io/fs"
	"path/filepath"
	"strings"

	"golang.org/x/sys/windows"
)

const onWindows = true

// evalLinks opens the file, with no right to read it, and asks the system for its name.
func evalLinks(path string) (string, error) {
	const anySharing = windows.FILE_SHARE_READ | windows.FILE_SHARE_WRITE | windows.FILE_SHARE_DELETE
	name, err := windows.UTF16PtrFromString(extended(path))
	if err != nil {
		return "", &fs.PathError{Op: "open", Path: path, Err: err}
	}
	file, err := windows.CreateFile(name, 0, anySharing, nil, windows.OPEN_EXISTING, windows.FILE_FLAG_BACKUP_SEMANTICS, 0)
	if err != nil {
		return "", &fs.PathError{Op: "open", Path: path, Err: err}
	}
	defer func() { _ = windows.CloseHandle(file) }()
	final := make([]uint16, windows.MAX_LONG_PATH)
	if _, err := windows.GetFinalPathNameByHandle(file, &final[0], uint32(len(final)), 0); err != nil {
		return filepath.EvalSymlinks(path) // devices and some RAM disks cannot tell
	}
	return plain(windows.UTF16ToString(final)), nil
}

// extended returns the form of a path that may be longer than 260 characters.
func extended(path string) string {
	full, err := filepath.Abs(path)
	switch {
	case err != nil || path == "" || strings.HasPrefix(full, `\\?\`) || strings.HasPrefix(full, `\\.\`):
		return path
	case strings.HasPrefix(full, `\\`):
		return `\\?\UNC` + full[1:]
	}
	return `\\?\` + full
}

// plain undoes extended.
func plain(path string) string {
	if share, ok := strings.CutPrefix(path, `\\?\UNC\`); ok {
		return `\\` + share
	}
	return strings.TrimPrefix(path, `\\?\`)
}
