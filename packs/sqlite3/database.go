package sqlite3

import (
	"errors"
	"io"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/sql"
	"github.com/cligate/cligate/policy"
)

const inMemory = ":memory:"

var errURI = errors.New("the database's URI has more than a path and a mode")

// database returns the file that the call opens, as it names it, or "" for none.
func database(s *facts.Scope) (string, error) {
	operands := s.Operands()
	if len(operands) == 0 || operands[0] == inMemory {
		return "", nil
	}
	if rest, isURI := strings.CutPrefix(operands[0], "file:"); isURI {
		return pathOfURI(rest)
	}
	return operands[0], nil
}

// pathOfURI reads what follows "file:".
func pathOfURI(rest string) (string, error) {
	escaped, query, _ := strings.Cut(rest, "?")
	for parameter := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '&' }) {
		if !sql.Listed("mode=ro mode=rw mode=rwc immutable=1 cache=shared cache=private", parameter) {
			return "", errURI
		}
	}
	path, err := url.PathUnescape(escaped)
	if err != nil {
		return "", errURI
	}
	path = strings.TrimPrefix(path, "//")
	namesHost := strings.HasPrefix(escaped, "//") && !strings.HasPrefix(path, "/")
	if namesHost || strings.ContainsAny(path, "#\x00") {
		return "", errURI
	}
	return path, nil
}

func databaseFile(s *facts.Scope) ([]string, error) {
	name, err := database(s)
	if strings.HasPrefix(name, "~") { // some versions would look in the home folder
		name = s.Home() + name[1:]
	}
	return []string{name}, err
}

func target(s *facts.Scope) ([]string, error) {
	name, err := database(s)
	sent, _ := script(s) // it has no error of its own
	switch commands := sent.Commands(); {
	case err != nil:
		return nil, err
	case slices.Contains(commands, ".open") || slices.Contains(commands, "attach"):
		return []string{"database=(several)"}, nil
	case name == "":
		return []string{"database=" + inMemory}, nil
	}
	return []string{"database=" + s.Abs(name)}, nil
}

// opened returns the database as a read is to open it. To read one in WAL mode that nobody has open, SQLite
// would make two files beside it and leave them there. As immutable it needs neither.
func opened(s *facts.Scope) string {
	name, _ := database(s) // a read's has no error
	if name == "" {
		return inMemory
	}
	path := policy.RealPath(s.Opened(name))
	info := s.Stat(path)
	if info == nil || !policy.IsFile(info.Mode()) {
		return path
	}
	isOpen := s.Stat(path+"-wal") != nil
	if isOpen || !isInWALMode(path) {
		return path
	}
	return "file:" + strings.NewReplacer("%", "%25", "?", "%3f", "#", "%23").Replace(path) + "?immutable=1"
}

func isInWALMode(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	const readVersion, wal = 19, 2 // a place in the file's header, and what it has there in that mode
	var header [readVersion + 1]byte
	_, err = io.ReadFull(file, header[:])
	return err == nil && header[readVersion] == wal
}
