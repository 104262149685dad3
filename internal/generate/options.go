package generate

import (
	"slices"
	"strings"

	"github.com/cligate/cligate/policy"
)

// This file reads the options on a help page.

// options reads a page's option lines. Where the page has headings for options, the prose under others does not count.
func options(page string) []option {
	if strings.Contains(page, "\n  -h,     --help") { // CLI11 sets long names as far in as others set descriptions
		page = strings.ReplaceAll(page, "\n          --", "\n      --")
	}
	all := sections(page)
	headed := slices.ContainsFunc(all, section.listsOptions)
	var found []option
	for _, s := range all {
		if !headed || s.listsOptions() || s.opensWithOption() {
			found = append(found, s.options()...)
		}
	}
	return found
}

func (s section) listsOptions() bool { return re(`\b(options|flags)\b`).MatchString(s.heading) }

func (s section) opensWithOption() bool {
	return len(s.lines) > 0 && re(`^ {2,6}-`).MatchString(s.lines[0]) && !re(`example|usage`).MatchString(s.heading)
}

func (s section) options() (found []option) {
	for i, line := range s.lines {
		if strings.HasPrefix(line, "[-") {
			found = append(found, bracketed(line)...)
			continue
		}
		if i > 0 && continuesProse(s.lines[i-1], line) {
			continue
		}
		if first, second, ok := cutOpposites(line); ok {
			found = append(found, first)
			line = second
		}
		o, ok := optionLine(line)
		if !ok {
			continue
		}
		o.text = wholeDescription(o.text, s.lines[i+1:])
		if o.arity == policy.Flag {
			o.arity = yargsArity(o.text)
		}
		o.global = re(`global|inherited`).MatchString(s.heading)
		found = append(found, o)
	}
	return found
}

// continuesProse reports whether a line is only the next of a description, which may happen to begin with an option's name.
func continuesProse(before, line string) bool {
	m := re(`^( {5,})[^\s-].*[^:]$`).FindStringSubmatch(before)
	return m != nil && strings.HasPrefix(line, m[1]+"-")
}

// cutOpposites parts a line such as "--color / --no-color" into its first option and a line for the second.
func cutOpposites(line string) (first option, second string, ok bool) {
	m := re(`^( +-\S+(?: -\S+)*?)(?: / (-.*)|, (--no-.*))`).FindStringSubmatch(line)
	if m == nil {
		return option{}, "", false
	}
	head, afterSlash, afterComma := m[1], m[2], m[3]
	if afterSlash == "" && !strings.Contains(head, "--") { // "-n, --no-color" is one option
		return option{}, "", false
	}
	first, ok = optionLine(head)
	return first, "  " + afterSlash + afterComma, ok
}

// wholeDescription joins to a description the lines below that go on with it.
func wholeDescription(text string, below []string) string {
	for _, line := range below {
		if !re(`^(\t| {9})`).MatchString(line) {
			break
		}
		if _, isOption := optionLine(line); isOption {
			break
		}
		text += " " + line
	}
	return strings.Join(strings.Fields(text), " ")
}

// yargsArity reads the type that yargs puts in a description. With none, the option is a flag.
func yargsArity(description string) policy.Arity {
	switch re(`\[(string|number|choices: .*?|array)\]`).FindString(description) {
	case "":
		return policy.Flag
	case "[array]":
		return policy.List
	}
	return policy.Value
}

// optionLine reads lines such as "-o, --output string   text", "--wait=false:" and "-var 'a=b'   text".
func optionLine(line string) (option, bool) {
	line = strings.Replace(line, " -?, ", " ", 1) // a table cannot hold that name
	// Between its names may stand a remark, a lone =, only a space or several.
	line = re(`^(\s+-\w)(?:(?: \(.*?\),)? |, {2,6})--`).ReplaceAllString(line, "$1, --")
	line = strings.Replace(line, "=, --", ", --", 1)
	const (
		indent = `^(?: {1,8}|\t)`
		names  = `(` + optionName + `(?:(?:, ?|\|)` + optionName + `)*)`
		rest   = `(|[ =\t[].*)$`
	)
	m := re(indent + names + rest).FindStringSubmatch(line)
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
	o.arity = hintedArity(hint)
	return o, true
}

// hintedArity reads what stands between an option's names and its description.
func hintedArity(hint string) policy.Arity {
	switch {
	case hint == "" || re(`^\[?=(true|false)\b`).MatchString(hint):
		return policy.Flag
	case re(`\[\w+ \.\.\.\]$`).MatchString(hint): // X [X ...]
		return policy.List
	case re(`^\[=|^ [a-z]\w*\[=|^ \[[<A-Z][^|]*\]$`).MatchString(hint): // [=X], string[="x"] or [X]
		return policy.Optional
	}
	return policy.Value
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
