package git

import (
	"cmp"
	"fmt"
	"strings"
)

// These word the lines of a prompt.

const (
	shownCommits = 3
	shownFiles   = 5
)

// aboutFiles puts the number of the files into a format, and names the first few.
func aboutFiles(format string, files []name) string {
	return fmt.Sprintf(format, count(len(files), "file")) + ": " + firstFew(texts(files), shownFiles, ", ")
}

func short[T ~string](ref T) string {
	if !strings.HasPrefix(string(ref), "refs/") {
		return fmt.Sprintf("%.7s", cmp.Or(ref, "nothing"))
	}
	return strings.TrimPrefix(strings.TrimPrefix(string(ref), "refs/"), "heads/")
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// firstFew joins as many things as are shown, and counts the rest.
func firstFew(things []string, shown int, between string) string {
	if len(things) <= shown {
		return strings.Join(things, between)
	}
	return fmt.Sprintf("%s%sand %d more", strings.Join(things[:shown], between), between, len(things)-shown)
}
