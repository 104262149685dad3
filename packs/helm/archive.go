package helm

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"io"
	"path"
	"strings"
)

const (
	maxUnpacked = 100 << 20 // as in helm
	maxNesting  = 8         // of archives in archives
)

var errBadArchive = errors.New("a chart's archive is damaged, too large or nested too deep")

func (l *linkSearch) inArchive(packed string, depth int) error {
	unzipped, err := gzip.NewReader(strings.NewReader(strings.TrimPrefix(packed, "\ufeff")))
	if err != nil {
		return nil // it is missing or no archive, which is helm's to complain about
	}
	for files := tar.NewReader(unzipped); ; {
		header, err := files.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil || header.Size > l.room || depth > maxNesting {
			return errBadArchive
		}
		l.room -= header.Size
		name := nameInChart(header.Name)
		if !isSchema(name) && !isArchive(name) {
			continue
		}
		text, err := io.ReadAll(files)
		if err != nil {
			return errBadArchive
		}
		if err := l.inFile(name, string(text), depth+1); err != nil {
			return err
		}
	}
}

// nameInChart takes the top folder off an entry's name, which Windows may have written with backslashes.
func nameInChart(entry string) string {
	separator := "/"
	if strings.Contains(entry, `\`) {
		separator = `\`
	}
	_, name, _ := strings.Cut(entry, separator)
	return path.Clean(strings.ReplaceAll(name, separator, "/"))
}
