package helm

import (
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// An ignoreRule is a line of a .helmignore.
type ignoreRule struct {
	pattern     string
	negated     bool
	foldersOnly bool
	anyDepth    bool // it is matched against the last part of a name
}

type ignoreRules []ignoreRule

func parseIgnore(text string) (rules ignoreRules) {
	for line := range strings.Lines(text + "\ntemplates/.?*") { // helm adds this one itself
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		var rule ignoreRule
		line, rule.negated = strings.CutPrefix(line, "!")
		line, rule.foldersOnly = strings.CutSuffix(line, "/")
		rule.pattern, rule.anyDepth = strings.TrimPrefix(line, "/"), !strings.Contains(line, "/")
		rules = append(rules, rule)
	}
	return rules
}

// ignore takes a name with slashes, from the chart's folder. Unlike in git, a negated rule brings nothing back:
// it ignores whatever it does not match.
func (rules ignoreRules) ignore(name string, isFolder bool) bool {
	return slices.ContainsFunc(rules, func(rule ignoreRule) bool { return rule.matches(name, isFolder) != rule.negated })
}

func (rule ignoreRule) matches(name string, isFolder bool) bool {
	if rule.anyDepth {
		name = path.Base(name)
	}
	matched, _ := filepath.Match(rule.pattern, name) // helm refuses the chart over a bad pattern
	return matched && (isFolder || !rule.foldersOnly)
}
