// Package excerpt finds the files of settings that a command quotes, for the fact `sources`. A part of such a
// file often lacks the label that shows a value to be a secret, so the gate studies the whole.
package excerpt

import (
	"bufio"
	"io"
	"iter"
	"path"
	"strings"

	"github.com/cligate/cligate/redact"
)

const maxName = 300

// HoldsSettings reports whether a file with this name, whose parts are joined by slashes, is one of settings.
func HoldsSettings(name string) bool {
	base := strings.ToLower(path.Base(name))
	switch path.Ext(base) {
	case ".yaml", ".yml", ".json":
		return !strings.Contains(base, "lock")
	case ".env", ".tfstate", ".backup", ".tfvars", ".tf", ".ini", ".toml", ".properties", ".conf", ".cfg", ".pem", ".key", ".xml",
		".csv", ".tsv", ".sql", ".plist":
		return true
	}
	return strings.HasPrefix(base, ".env") || isBareSecret(name)
}

// isBareSecret reports whether a file with this name would hold secrets with no label, as master.key and secrets/db_password.txt do.
func isBareSecret(name string) bool {
	base := path.Base(name)
	switch extension := path.Ext(base); {
	case extension == ".key", extension == ".secret", base == "userlist.txt":
		return true
	case extension == "", extension == ".txt", extension == base:
		return redact.PlainlySecret(strings.TrimSuffix(base, ".txt")) || base == ".pgpass"
	}
	return false
}

// Labelled says of the last word on each line of such a file that it is a password.
func Labelled(name, text string) string {
	if !isBareSecret(name) || len(text) > 4096 || strings.Contains(text, "-----") {
		return text
	}
	for line := range strings.Lines(text) {
		words := strings.FieldsFunc(line, func(r rune) bool { return r <= ' ' || r == ':' || r == '"' })
		if len(words) > 0 && len(strings.Fields(line)) <= 2 && line[0] != '#' {
			text += "\nPASSWORD=" + words[len(words)-1]
		}
	}
	return text
}

// Heading yields each name of such a file that a search's line may begin with: as FILE:, FILE- or alone. The shortest comes first.
func Heading(line string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for end := range min(len(line), maxName) + 1 {
			ends := end == len(line) || strings.ContainsRune(":-=\x00", rune(line[end]))
			if ends && HoldsSettings(line[:end]) && !yield(line[:end]) {
				return
			}
		}
	}
}

// EachLine gives only the start of a long line.
func EachLine(r io.Reader, visit func(string)) {
	lines := bufio.NewReader(r)
	for continued := false; ; {
		line, more, err := lines.ReadLine()
		if err != nil {
			return
		}
		if !continued {
			visit(redact.WithoutColours(string(line)))
		}
		continued = more
	}
}
