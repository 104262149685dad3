package mysql

import (
	"crypto/aes"
	"encoding/binary"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/sql"
)

// maxIncludes bounds option files that include each other.
const maxIncludes = 10

// A setting is one line of an option file.
type setting struct{ group, name, value string }

// usualFiles returns the settings that the client reads unless it is told otherwise, in their order.
func usualFiles(s *facts.Scope) (all []setting) {
	for _, template := range []string{
		"/etc/my.cnf", "/etc/mysql/my.cnf", "/usr/local/etc/my.cnf", "/opt/homebrew/etc/my.cnf",
		"${MARIADB_HOME:+${MARIADB_HOME}/my.cnf}", "${MYSQL_HOME:+${MYSQL_HOME}/my.cnf}", "~/.my.cnf",
	} {
		for _, path := range s.Files(template) {
			all = append(all, optionFile(s, path, 0)...)
		}
	}
	return all
}

func optionFile(s *facts.Scope, path string, depth int) []setting {
	text, _, _ := s.Read(path) // the client passes over one that it cannot read
	return settingsIn(s, text, depth)
}

func settingsIn(s *facts.Scope, text string, depth int) (all []setting) {
	group := ""
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		directive, path, _ := strings.Cut(line, " ")
		switch path = strings.TrimSpace(path); {
		case line == "" || line[0] == '#' || line[0] == ';' || depth > maxIncludes:
		case directive == "!include":
			all = append(all, optionFile(s, path, depth+1)...)
		case directive == "!includedir":
			for _, file := range s.Glob(path, "*.cnf") {
				all = append(all, optionFile(s, file, depth+1)...)
			}
		case line[0] == '[':
			group, _, _ = strings.Cut(strings.ToLower(line[1:]), "]")
		default:
			name, value, _ := strings.Cut(line, "=")
			name = strings.TrimPrefix(strings.ReplaceAll(strings.TrimSpace(name), "_", "-"), "loose-")
			all = append(all, setting{strings.TrimSpace(group), name, unquoted(strings.TrimSpace(value))})
		}
	}
	return all
}

func unquoted(value string) string {
	if end := strings.LastIndex(value, value[:min(1, len(value))]); end > 0 && (value[0] == '"' || value[0] == '\'') {
		value = value[1:end]
	} else {
		value, _, _ = strings.Cut(value, "#")
	}
	return strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\'`, `'`, `\s`, " ").Replace(strings.Trim(value, sql.Blanks))
}

// loginPaths returns what mysql_config_editor has stored: lines that are encrypted with a key at the file's start.
func loginPaths(s *facts.Scope) (all []setting) {
	const unused, keyEnd = 4, 24
	for _, path := range append(s.Files("~/.mylogin.cnf"), s.Files("${APPDATA:+${APPDATA}/MySQL/.mylogin.cnf}")...) {
		data, _, _ := s.Read(path)
		if len(data) < keyEnd {
			continue
		}
		var key [aes.BlockSize]byte
		for i, b := range []byte(data[unused:keyEnd]) {
			key[i%len(key)] ^= b
		}
		cipher, _ := aes.NewCipher(key[:]) // the key's size is right
		var text []byte
		for rest := []byte(data[keyEnd:]); len(rest) > 4; {
			size := int(binary.LittleEndian.Uint32(rest))
			if rest = rest[4:]; size <= 0 || size > len(rest) || size%aes.BlockSize != 0 {
				break
			}
			for at := 0; at < size; at += aes.BlockSize {
				cipher.Decrypt(rest[at:], rest[at:])
			}
			text, rest = append(text, rest[:max(size-int(rest[size-1]), 0)]...), rest[size:]
		}
		all = append(all, settingsIn(s, string(text), maxIncludes)...)
	}
	return all
}
