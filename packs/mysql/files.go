package mysql

import (
	"crypto/aes"
	"encoding/binary"
	"slices"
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
	if depth > maxIncludes {
		return nil
	}
	group := ""
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		directive, path, _ := strings.Cut(line, " ")
		path = strings.TrimSpace(path)
		switch {
		case line == "" || line[0] == '#' || line[0] == ';':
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

// unquoted returns a setting's value without its quotes or, if it has none, without a comment after it.
func unquoted(value string) string {
	closing := 0
	if strings.HasPrefix(value, `"`) || strings.HasPrefix(value, "'") {
		closing = strings.LastIndexByte(value, value[0])
	}
	if closing > 0 {
		value = value[1:closing]
	} else {
		value, _, _ = strings.Cut(value, "#")
	}
	return strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\'`, `'`, `\s`, " ").Replace(strings.Trim(value, sql.Blanks))
}

// loginPaths returns what mysql_config_editor has stored.
func loginPaths(s *facts.Scope) (all []setting) {
	for _, path := range append(s.Files("~/.mylogin.cnf"), s.Files("${APPDATA:+${APPDATA}/MySQL/.mylogin.cnf}")...) {
		data, _, _ := s.Read(path)
		all = append(all, settingsIn(s, decrypted([]byte(data)), maxIncludes)...) // at this depth it includes nothing
	}
	return all
}

// decrypted returns the text of a .mylogin.cnf, as far as it is sound. The file has its key at the start,
// and then each line as a length and that many bytes of AES.
func decrypted(data []byte) string {
	const keyStart, keyEnd, lengthSize = 4, 24, 4
	if len(data) < keyEnd {
		return ""
	}
	var key [aes.BlockSize]byte
	for i, b := range data[keyStart:keyEnd] {
		key[i%len(key)] ^= b
	}
	cipher, _ := aes.NewCipher(key[:]) // the key's size is right

	var text []byte
	rest := data[keyEnd:]
	for len(rest) > lengthSize {
		size := int(binary.LittleEndian.Uint32(rest))
		rest = rest[lengthSize:]
		if size <= 0 || size > len(rest) || size%aes.BlockSize != 0 {
			break
		}
		line := rest[:size]
		for block := range slices.Chunk(line, aes.BlockSize) {
			cipher.Decrypt(block, block)
		}
		padding := int(line[size-1])
		text = append(text, line[:max(size-padding, 0)]...)
		rest = rest[size:]
	}
	return string(text)
}
