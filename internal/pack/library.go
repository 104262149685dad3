package pack

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// A Library finds packs, and applies the config files to them.
type Library struct {
	Shipped fs.FS // one folder a CLI; may be nil
	User    fs.FS // likewise
	Index   Index // of Shipped; may be nil
	UserDir string
	Configs []*Config
	Live    *Live // may be nil

	// SystemDir takes the place of the system config's folder. Only tests set it.
	SystemDir string

	// Generating means that a table is about to be written, so a pack need not fit the one that it has.
	Generating bool
}

// Names lists the CLIs that have a pack.
func (l Library) Names() []string {
	var names []string
	if l.Live != nil {
		names = append(names, l.Live.Name)
	}
	for _, fsys := range []fs.FS{l.Shipped, l.User} {
		if fsys != nil {
			files, _ := fs.Glob(fsys, "*/pack.yaml") // the pattern is valid
			for _, file := range files {
				names = append(names, path.Dir(file))
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Tools lists the text tools and their kin, each of which has a pack in one file.
func (l Library) Tools() (names []string) {
	if l.Shipped != nil {
		files, _ := fs.Glob(l.Shipped, toolFile("*")) // the pattern is valid
		for _, file := range files {
			names = append(names, strings.TrimSuffix(path.Base(file), ".yaml"))
		}
	}
	return names
}

func toolFile(name string) string { return "tools/" + name + ".yaml" }

// IsTool reports whether a name is one of Tools.
func (l Library) IsTool(name string) bool {
	return checkName(name) == nil && has(l.Shipped, toolFile(name))
}

// Has reports whether a CLI has a pack.
func (l Library) Has(name string) bool {
	file := name + "/pack.yaml"
	return l.isLive(name) || l.IsTool(name) || fs.ValidPath(file) && (has(l.Shipped, file) || has(l.User, file))
}

func has(fsys fs.FS, file string) bool {
	if fsys == nil {
		return false
	}
	_, err := fs.Stat(fsys, file)
	return !errors.Is(err, fs.ErrNotExist)
}

// find returns where a file is, and what to call it in an error.
func (l Library) find(file string) (fsys fs.FS, shown string) {
	folder, _, _ := strings.Cut(file, "/")
	if l.User == nil || has(l.Shipped, folder) {
		return l.Shipped, "packs/" + file
	}
	return l.User, path.Join(l.UserDir, file)
}

func (l Library) read(file string) (text []byte, shown string, err error) {
	fsys, shown := l.find(file)
	if fsys == nil || !fs.ValidPath(file) {
		return nil, shown, nil
	}
	if text, err = ReadFile(fsys, file); err != nil {
		return nil, shown, fmt.Errorf("%s: %w", shown, err)
	}
	if text != nil && !isShipped(shown) {
		err = l.checkText(shown, text)
	}
	return text, shown, err
}

// checkText looks at a file of the user's before it is parsed.
func (l Library) checkText(file string, text []byte) error {
	check, isTable := checkYAML, strings.HasSuffix(file, ".txt")
	if isTable {
		check = checkTable
	}
	switch err := check(file, text); {
	case err != nil || !isEmptied(text) || path.Base(file) == "written.txt" || isTable && l.Generating:
		return err
	case strings.Contains(path.Base(file), "rules") || path.Base(path.Dir(file)) == "rules":
		return fmt.Errorf("%s:1: it is empty; restore it, or write [] if there are to be no rules", file)
	}
	return fmt.Errorf("%s:1: it is empty; restore it or remove it", file)
}

// Folder returns a pack's folder.
func (l Library) Folder(name string) (fs.FS, error) {
	if fsys, _ := l.find(name); has(fsys, name+"/pack.yaml") || has(fsys, name+"/learn") { // packs may share one that is no pack
		return fs.Sub(fsys, name)
	}
	return nil, fmt.Errorf("there is no pack %q", name)
}

func checkName(name string) error {
	if !fs.ValidPath(name) || name == "." || strings.ContainsAny(name, `/\`) || strings.HasPrefix(name, "-") {
		return fmt.Errorf("%q is not a program's name: give the name alone, and put its folder on PATH", name)
	}
	return nil
}
