package kubectl

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// ask runs a read of the call's own objects, in its context and namespace.
func ask(s *facts.Scope, command []string, options ...string) (output string, answered bool, err error) {
	args := slices.Concat(command, s.Operands(), []string{"--request-timeout=3s"}, s.Forward("--context", "--namespace"), options)
	return s.Run(facts.Probe{Args: args})
}

// doomed says what a deletion by selector would take.
func doomed(s *facts.Scope) ([]string, error) {
	const shown = 5
	options := append(s.Forward("--selector", "--field-selector", "--all-namespaces"), "--output=name")
	output, answered, err := ask(s, []string{"get"}, options...)
	names := strings.Fields(output)
	count := len(names)
	switch {
	case !answered:
		return nil, err
	case count == 0:
		return []string{"Nothing matches now."}, nil
	case count > shown:
		names = append(names[:shown], "...")
	}
	return []string{fmt.Sprintf("Matches %d now: %s", count, strings.Join(names, ", "))}, nil
}

// undone says where a rollback would lead.
func undone(s *facts.Scope) ([]string, error) {
	history := []string{"rollout", "history"}
	table, answered, err := ask(s, history)
	if !answered {
		return nil, err
	}
	revisions := revisionsIn(table)
	to, _ := strconv.Atoi(s.Last("--to-revision")) // 0 is the one before the last
	if to == 0 && len(revisions) > 1 {
		to = revisions[len(revisions)-2]
	}
	if !slices.Contains(revisions, to) {
		return []string{"There is no such revision to go back to."}, nil
	}
	template, _, err := ask(s, history, "--revision="+strconv.Itoa(to))
	return []string{fmt.Sprintf("From revision %d to %d, with %s", slices.Max(revisions), to, strings.Join(imagesIn(template), ", "))}, err
}

func revisionsIn(table string) (revisions []int) {
	for line := range strings.Lines(table) {
		first, _, _ := strings.Cut(strings.TrimRight(line, "\r\n"), " ")
		if revision, err := strconv.Atoi(first); err == nil {
			revisions = append(revisions, revision)
		}
	}
	slices.Sort(revisions)
	return revisions
}

func imagesIn(template string) (images []string) {
	for line := range strings.Lines(template) {
		if image, found := strings.CutPrefix(strings.TrimSpace(line), "Image:"); found {
			images = append(images, strings.TrimSpace(image))
		}
	}
	return images
}
