package tofu

import (
	"cmp"
	"errors"

	"github.com/cligate/cligate/internal/facts"
)

func moduleSources(s *facts.Scope) (paths []string, err error) {
	dirs, err := childFolders(s)
	for _, dir := range dirs {
		paths = append(paths, s.Abs(dir))
		paths = append(paths, moduleFiles(s, dir)...)
	}
	return paths, err
}

func mockSources(s *facts.Scope) (paths []string, err error) {
	var tests []string
	for _, dir := range []string{".", cmp.Or(s.Last("-test-directory"), "tests")} {
		tests = append(tests, glob(s, dir, "*.tftest.hcl", "*.tftest.json")...)
	}
	files, err := readFiles(s, tests)
	for _, mock := range (module{files: files}).blocks("mock_provider", "name") {
		source := attribute(mock.Body, "source")
		if source == nil {
			continue
		}
		dir, ok := literal(source)
		if !ok {
			return nil, errors.New("a mock provider's source is not plainly named")
		}
		paths = append(paths, s.Abs(dir))
		paths = append(paths, glob(s, dir, "*.tfmock.*")...)
	}
	return paths, err
}
