package generate

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cligate/cligate/policy"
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

// options reads a page's option lines. Where the page has headings for options, the prose under others does not count.
func options(page string) []option {
	if strings.Contains(page, "\n  -h,     --help") { // CLI11 sets long names as far in as others set descriptions
		page = strings.ReplaceAll(page, "\n          --", "\n      --")
	}
	all := sections(page)
	headed := func(s section) bool { return re(`\b(options|flags)\b`).MatchString(s.heading) }
	if slices.ContainsFunc(all, headed) {
		all = slices.DeleteFunc(all, func(s section) bool {
			return !headed(s) && (len(s.lines) == 0 || !re(`^ {2,6}-`).MatchString(s.lines[0]) || re(`example|usage`).MatchString(s.heading))
		})
	}
	var found []option
	for _, s := range all {
		for i, line := range s.lines {
			if strings.HasPrefix(line, "[-") {
				found = append(found, bracketed(line)...)
				continue
			}
			if i > 0 && continuesProse(s.lines[i-1], line) {
				continue
			}
			// Opposites that share a line are two options.
			if m := re(`^( +-\S+(?: -\S+)*?)(?: / (-.*)|, (--no-.*))`).FindStringSubmatch(line); m != nil && (m[2] != "" || strings.Contains(m[1], "--")) {
				if first, ok := optionLine(m[1]); ok {
					found, line = append(found, first), "  "+m[2]+m[3]
				}
			}
			o, ok := optionLine(line)
			if !ok {
				continue
			}
			for _, more := range s.lines[i+1:] {
				if !re(`^(\t| {9})`).MatchString(more) {
					break
				}
				if _, next := optionLine(more); next {
					break
				}
				o.text += " " + more
			}
			o.text = strings.Join(strings.Fields(o.text), " ")
			if m := re(`\[(?:(string|number|choices: .*?)|(array))\]`).FindStringSubmatch(o.text); m != nil && o.arity == policy.Flag { // as yargs has it
				if o.arity = policy.Value; m[2] != "" {
					o.arity = policy.List
				}
			}
			o.global = re(`global|inherited`).MatchString(s.heading)
			found = append(found, o)
		}
	}
	return found
}

// continuesProse reports whether a line is only the next of a description, which may happen to begin with an option's name.
func continuesProse(before, line string) bool {
	m := re(`^( {5,})[^\s-].*[^:]$`).FindStringSubmatch(before)
	return m != nil && strings.HasPrefix(line, m[1]+"-")
}

// optionLine reads lines such as "-o, --output string   text", "--wait=false:" and "-var 'a=b'   text".
func optionLine(line string) (option, bool) {
	// Between its names may stand a remark, a lone =, only a space or several. -? is no name that a table can hold.
	line = re(`^(\s+-\w)(?:(?: \(.*?\),)? |, {2,6})--`).ReplaceAllString(strings.Replace(line, " -?, ", " ", 1), "$1, --")
	line = strings.Replace(line, "=, --", ", --", 1)
	m := re(`^(?: {1,8}|\t)(` + optionName + `(?:(?:, ?|\|)` + optionName + `)*)(|[ =\t[].*)$`).FindStringSubmatch(line)
	if m == nil {
		return option{}, false
	}
	o := option{names: re(optionName).FindAllString(strings.TrimRight(m[1], "."), -1)}
	hint := m[2]
	if gap := re(`\t|  `).FindStringIndex(hint); gap != nil {
		hint, o.text = hint[:gap[0]], hint[gap[1]:]
	} else if re(`^ [A-Za-z][a-z]+( \S+){2}`).MatchString(hint) { // a description, with only one space before it
		hint, o.text = "", hint
	}
	if strings.HasPrefix(hint, " ") { // "-c FILE, --config FILE"
		for _, more := range re(`\S, (`+optionName+`)[ =]`).FindAllStringSubmatch(hint, -1) {
			o.names = append(o.names, more[1])
		}
	}
	switch {
	case hint == "" || re(`^\[?=(true|false)\b`).MatchString(hint):
		o.arity = policy.Flag
	case re(`\[\w+ \.\.\.\]$`).MatchString(hint):
		o.arity = policy.List
	case re(`^\[=|^ [a-z]\w*\[=|^ \[[<A-Z][^|]*\]$`).MatchString(hint):
		o.arity = policy.Optional
	default:
		o.arity = policy.Value
	}
	return o, true
}

// bracketed reads a usage line such as "[-g|--global] [--depth <n>] [--save|--no-save]".
func bracketed(line string) []option {
	var found []option
	for _, m := range re(`\[(`+optionName+`(?:\|`+optionName+`)*)([ =][^\]])?`).FindAllStringSubmatch(line, -1) {
		// A short name belongs to the long one after it; two long ones are alternatives.
		for _, names := range re(`(?:-\w\|)*`+optionName).FindAllString(m[1], -1) {
			found = append(found, option{names: strings.Split(names, "|")})
		}
		if m[2] != "" {
			found[len(found)-1].arity = policy.Value
		}
	}
	return found
}
