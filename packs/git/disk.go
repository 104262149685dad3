package git

import (
	"crypto/sha1"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

func (w *work) onDisk(file name) string {
	return filepath.Join(w.top, filepath.FromSlash(string(file)))
}

// lstat returns nil unless there is something at the path, with no link on the way to it.
func (w *work) lstat(file name) fs.FileInfo {
	for _, folder := range file.above() {
		if info, err := os.Lstat(w.onDisk(folder)); err != nil || !info.IsDir() {
			return nil
		}
	}
	info, _ := os.Lstat(w.onDisk(file))
	return info
}

func (w *work) isPrivate(file name) bool {
	info := w.lstat(file)
	return info != nil && info.Mode().IsRegular() && info.Mode().Perm()&0o007 == 0
}

// read copies a file or a link as it is on the disk, through no filter, and returns its entry. Anything else has none.
func (w *work) read(file name, to io.Writer) (entry, error) {
	info := w.lstat(file)
	var content io.Reader
	var size int64
	mode := "100644"
	switch {
	case info == nil:
		return "", nil
	case info.Mode()&fs.ModeSymlink != 0:
		target, err := os.Readlink(w.onDisk(file))
		if err != nil {
			return "", err
		}
		mode, content, size = "120000", strings.NewReader(filepath.ToSlash(target)), int64(len(target))
	case info.Mode().IsRegular():
		opened, err := os.Open(w.onDisk(file))
		if err != nil {
			return "", err
		}
		defer func() { _ = opened.Close() }() // it was only read
		content, size = opened, info.Size()
		if info.Mode()&0o100 != 0 {
			mode = "100755"
		}
	default:
		return "", nil
	}
	id, err := w.objectID("blob", size, io.TeeReader(content, to))
	return entryOf(mode, id), err
}

func (w *work) objectID(kind string, size int64, content io.Reader) (string, error) {
	sum := sha1.New()
	if w.objectFormat() == "sha256" {
		sum = sha256.New()
	}
	_, _ = fmt.Fprintf(sum, "%s %d\x00", kind, size) // a hash takes every write
	_, err := io.CopyN(sum, content, size)
	return fmt.Sprintf("%x", sum.Sum(nil)), err
}

func (w *work) objectFormat() string {
	if w.settings.named("extensions.objectformat").last().value == "sha256" {
		return "sha256"
	}
	return "sha1"
}

// inTheWay returns the files that git would remove to write one: itself, one where a folder must be, or those of a folder in its place.
func (w *work) inTheWay(file name) (files []name) {
	for _, folder := range file.above() {
		if info := w.lstat(folder); info != nil && !info.IsDir() {
			return []name{folder}
		}
	}
	_ = filepath.WalkDir(w.onDisk(file), func(found string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			relative, _ := filepath.Rel(w.top, found) // it lies below
			files = append(files, name(filepath.ToSlash(relative)))
		}
		return nil // what is not there is in nobody's way
	})
	return files
}
