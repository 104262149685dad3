package policy

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// EvalLinks returns the one true name of a file that exists, so that paths can be compared. It follows symlinks.
// On Windows it also follows junctions, which [filepath.EvalSymlinks] does not, and undoes short names and letter case.
func EvalLinks(path string) (string, error) { return evalLinks(path) }

// IsRooted is [filepath.IsAbs], and on Windows also true for \a and C:a.
func IsRooted(path string) bool {
	return filepath.VolumeName(path) != "" || path != "" && os.IsPathSeparator(path[0])
}

// PathFrom returns what a program that works in dir opens for path. It is not cleaned, because link/.. is not where it seems to be.
func PathFrom(dir, path string) string {
	volume := filepath.VolumeName(path)
	switch rest := path[len(volume):]; {
	case filepath.IsAbs(path):
		return path
	case volume == "" && IsRooted(path):
		return filepath.VolumeName(dir) + path
	case volume == "" || strings.EqualFold(volume, filepath.VolumeName(dir)):
		return dir + separator + rest
	default: // another drive's working folder is not known
		return volume + separator + rest
	}
}

// IsRemote reports whether a path is on another share or device than dir, as \\host\share\a and \\.\pipe\a are.
// Even a look at one makes Windows call the host, and offer it the user's login.
func IsRemote(dir, path string) bool {
	volume := filepath.VolumeName(path)
	return len(volume) > len("C:") && !strings.EqualFold(volume, filepath.VolumeName(dir))
}

// IsLink reports whether the entry at path, which has this mode, is a symlink or a junction.
func IsLink(path string, mode fs.FileMode) bool {
	if mode&fs.ModeIrregular == 0 {
		return mode&fs.ModeSymlink != 0
	}
	_, err := os.Readlink(path)
	return err == nil
}

// IsFile reports whether what is no link is a plain file. On Windows one that OneDrive keeps is irregular, and reads like any other.
func IsFile(mode fs.FileMode) bool { return (mode &^ fs.ModeIrregular).IsRegular() }
