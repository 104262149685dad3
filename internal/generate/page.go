package generate

import (
	"regexp"
	"strings"
	"sync"
)

var patterns sync.Map

// re compiles a pattern on first use, so that nothing is done at start-up.
func re(pattern string) *regexp.Regexp {
	compiled, ok := patterns.Load(pattern)
	if !ok {
		compiled, _ = patterns.LoadOrStore(pattern, regexp.MustCompile(pattern))
	}
	return compiled.(*regexp.Regexp)
}

const (
	word       = `[a-zA-Z0-9][\w.-]*`
	optionName = `--?[a-zA-Z0-9][\w.-]*`
)

// A section is a heading of a help page, in lower case, and the lines under it.
type section struct {
	heading string
	lines   []string
}

// plain removes colours, overstrikes and carriage returns.
func plain(text string) string {
	return re(`\x1b\[[0-9;]*m|.\x08|\r`).ReplaceAllString(text, "")
}

func sections(page string) []section {
	all := []section{{}}
	margin := "" // of a page that is indented whole
	if m := re(`(?m)^( +)USAGE *$`).FindStringSubmatch(page); m != nil {
		margin = m[1]
	}
	for line := range strings.SplitSeq(page, "\n") {
		line = strings.TrimRight(strings.TrimPrefix(line, margin), " ")
		if re(`^([A-Za-z].*:|[A-Z][A-Z &/]+)\s*$`).MatchString(line) {
			all = append(all, section{heading: strings.ToLower(strings.Trim(line, ": "))})
			continue
		}
		last := &all[len(all)-1]
		last.lines = append(last.lines, line)
	}
	return all
}

// aliases returns a page's other spellings of its command, each as it is written there.
func aliases(page string) [][]string {
	m := re(`(?mi)^alias(?:es:?\n\s*|(?:es)?: )(.+)`).FindStringSubmatch(page)
	if m == nil {
		return nil
	}
	var all [][]string
	for spelling := range strings.SplitSeq(m[1], ",") {
		if re(`^\s*` + word + `( ` + word + `)*\s*$`).MatchString(spelling) {
			all = append(all, strings.Fields(spelling))
		}
	}
	return all
}

// usagePath returns the command words in a page's usage line, after the program's name.
func usagePath(page string) []string {
	m := re(`(?mi)^usage:?\s+\S+((?: [a-z][a-z0-9-]*)*)`).FindStringSubmatch(page)
	if m == nil {
		return nil
	}
	return strings.Fields(m[1])
}

// usages returns what follows the command in each of a page's usage lines.
func usages(page, command string) []string {
	var all []string
	for line := range strings.Lines(re(`(?ims)^usage:?\s+(.*?)(\n\n|\z)`).FindString(page)) {
		if _, rest, ok := strings.Cut(line, command+" "); ok {
			all = append(all, strings.TrimSpace(rest))
		}
	}
	return all
}
