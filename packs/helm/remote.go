package helm

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/tempdir"
	"github.com/cligate/cligate/policy"
)

// isInRepository reports whether helm would take a chart for REPOSITORY/NAME. An address asks in any case.
func isInRepository(s *facts.Scope, chart string) bool {
	return !s.Is("lint") && strings.Contains(chart, "/") && !strings.Contains(chart, "://") &&
		!strings.HasPrefix(chart, ".") && !policy.IsRooted(chart) && s.Stat(s.Opened(chart)) == nil
}

// inRepository has helm fetch the chart into a private folder. Fetching follows no link of a schema.
func (l *linkSearch) inRepository(s *facts.Scope, chart string) error {
	temp := tempdir.New("chart")
	if err := temp.Make(); err != nil {
		return err
	}
	defer temp.Remove()
	folder := temp.Path
	which := append(s.Forward("--version", "--devel"), "--", chart)
	if _, _, err := s.Run(facts.Probe{Args: append([]string{"pull", "--destination=" + folder}, which...)}); err != nil {
		return err
	}
	fetched, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	if len(fetched) == 0 {
		return mustBeUnlisted(s, chart, which)
	}
	packed, err := os.ReadFile(filepath.Join(folder, fetched[0].Name()))
	if err != nil {
		return err
	}
	return l.inArchive(string(packed), 0)
}

// mustBeUnlisted fails for a chart that the call might yet fetch. For any other, helm will say that there is none.
func mustBeUnlisted(s *facts.Scope, chart string, which []string) error {
	output, answered, err := s.Run(facts.Probe{Args: append([]string{"search", "repo", "--output=json"}, which...)})
	if !answered {
		return err
	}
	type result struct {
		Name string `json:"name"`
	}
	var results []result
	if json.Unmarshal([]byte(output), &results) != nil || slices.Contains(results, result{chart}) {
		return errors.New("the chart could not be fetched to look at its schema")
	}
	return nil
}
