package helm

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// charts returns the operands that name a chart.
func charts(s *facts.Scope) []string {
	operands := s.Operands()
	switch {
	case len(operands) == 0 && s.Is("lint", "dependency *"):
		return []string{"."}
	case len(operands) > 1 && s.Is("{install,upgrade,template}"): // the first is the release
		return operands[1:]
	}
	return operands
}

// chartFiles gives exactly the files that helm loads for the call's charts.
func chartFiles(s *facts.Scope) (files []string, _ error) {
	for _, chart := range charts(s) {
		if strings.Contains(chart, "://") {
			files = append(files, chart)
			continue
		}
		chart = filepath.Clean(chart) // as helm does, before it follows any symlink
		names, err := namesIn(s, chart)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			files = append(files, filepath.Join(chart, name))
		}
	}
	return files, nil
}

// namesIn lists a chart's files, with slashes and from its folder. What is not a folder in the workspace is not
// looked into, so an archive gives just ".".
func namesIn(s *facts.Scope, chart string) (names []string, _ error) {
	if !s.IsFolder(chart) || !s.InWorkspace(chart) {
		return []string{"."}, nil
	}
	text, _, err := s.Read(filepath.Join(chart, ".helmignore"))
	if err != nil {
		return nil, err
	}
	rules := parseIgnore(text)
	opensSubcharts := s.Last("--with-subcharts") != "" || s.Is("dependency *")
	err = s.Descend(chart, func(path string, entry fs.DirEntry) bool {
		name, _ := filepath.Rel(chart, path)
		name = filepath.ToSlash(name)
		isFolder := !entry.Type().IsRegular() && s.IsFolder(path) // helm follows symlinks
		switch {
		case rules.ignore(name, isFolder) && !openedByName(name, opensSubcharts):
		case isFolder && s.InWorkspace(path):
			return true
		default:
			names = append(names, name)
		}
		return false
	})
	return names, err
}

// openedByName reports whether some command reads a file whatever .helmignore says.
func openedByName(name string, subcharts bool) bool {
	return slices.Contains([]string{".helmignore", "Chart.yaml", "values.yaml", schemaFile}, name) ||
		subcharts && strings.HasPrefix(name+"/", "charts/")
}
