package tools

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

func orHere(paths []string) []string {
	if len(paths) == 0 {
		return []string{"."}
	}
	return paths
}

func given(s *facts.Scope, options ...string) bool {
	return slices.ContainsFunc(options, func(option string) bool { return len(s.Option(option)) > 0 })
}

// operandsOrHere also knows that find has no folder if its expression comes first.
func operandsOrHere(s *facts.Scope) ([]string, error) {
	operands := s.Operands()
	if first, _ := shift(operands); first == "(" || first == "!" {
		operands = append(operands, ".")
	}
	return orHere(operands), nil
}

// afterPattern returns the operands of a search that name files.
func afterPattern(s *facts.Scope) []string {
	if given(s, "--regexp", "--file") {
		return s.Operands()
	}
	_, files := shift(s.Operands())
	return files
}

func grepFiles(s *facts.Scope) ([]string, error) {
	if given(s, "--recursive", "--dereference-recursive", "--directories") {
		return orHere(afterPattern(s)), nil
	}
	return afterPattern(s), nil
}

func rgFiles(s *facts.Scope) ([]string, error) {
	files := afterPattern(s)
	_, piped := s.Input()
	switch {
	case given(s, "--files") && given(s, "--files-with-matches", "--files-without-match", "--count", "--count-matches", "--json"):
		return append(s.Operands(), "."), nil // which of the modes wins depends on the version
	case given(s, "--files"):
		return orHere(s.Operands()), nil
	case piped && !given(s, "--file"):
		return files, nil
	}
	return orHere(files), nil
}

func fdFiles(s *facts.Scope) ([]string, error) {
	return orHere(append(afterPattern(s), s.Option("--search-path")...)), nil
}

func diffFiles(s *facts.Scope) ([]string, error) {
	return slices.Concat(s.Operands(), s.Option("--from-file"), s.Option("--to-file")), nil
}

// testedFiles takes each word beside an operator on files for a file, wherever the expression has it.
func testedFiles(s *facts.Scope) (files []string, _ error) {
	words := s.Words()
	for i, word := range words[:max(len(words)-1, 0)] {
		binary := i > 0 && (word == "-nt" || word == "-ot" || word == "-ef")
		if binary {
			files = append(files, words[i-1])
		}
		unary := len(word) == 2 && word[0] == '-' && strings.Contains("bcdefgGhkLNOprsSuwx", word[1:])
		exists := word == "-a" && (i == 0 || slices.Contains([]string{"!", "(", "-a", "-o"}, words[i-1]))
		if binary || unary || exists {
			files = append(files, words[i+1])
		}
	}
	return files, nil
}

// summedFiles gives the files that the lists of checksums name, as `SUM  FILE` or `KIND (FILE) = SUM`.
func summedFiles(s *facts.Scope) (files []string, _ error) {
	lists := s.Operands()
	if len(lists) == 0 {
		lists = []string{"-"}
	}
	for _, list := range lists {
		if list != "-" {
			list = s.Opened(list)
		}
		if list != "-" && !s.InWorkspace(list) {
			continue // it asks anyway
		}
		text, found, err := s.Read(list)
		if err != nil || !found && (list == "-" || s.Stat(list) != nil) {
			return nil, errors.New("the list of checksums cannot be read beforehand")
		}
		if strings.ContainsAny(text, "\\\x00") {
			return nil, errors.New("the list of checksums has an escape in a name")
		}
		for line := range strings.Lines(text) {
			files = append(files, summedIn(strings.TrimRight(line, "\r\n"))...)
		}
	}
	return files, nil
}

func summedIn(line string) (names []string) {
	if open, end := strings.IndexByte(line, '('), strings.LastIndexByte(line, ')'); open >= 0 && end > open {
		names = append(names, line[open+1:end])
	}
	line = strings.TrimLeft(line, " \t")
	if blank := strings.IndexAny(line, " \t"); blank >= 0 && blank+2 < len(line) {
		names = append(names, line[blank+1:], line[blank+2:]) // the second byte may say how it is read
	}
	return names
}

// unfollowed gives the operands, without the symlinks in the workspace. A tool that does not follow one stays inside.
func unfollowed(s *facts.Scope) ([]string, error) {
	return slices.DeleteFunc(s.Operands(), func(path string) bool {
		dir, name := filepath.Split(path)
		if name == "" || name == "." || name == ".." {
			return false
		}
		itself := filepath.Join(s.Resolved(dir+"."), name)
		return s.IsLink(itself) && s.Holds(itself)
	}), nil
}
