package generate

import (
	"slices"
	"strings"
)

// listed is a subcommand as its parent's page shows it.
type listed struct {
	words   []string
	aliases []string
	summary string
	usage   string
}

const (
	// The user's aliases and extensions are no part of the program, and asking for help might run them.
	foreignHeadings = `alias|extension|invalid|provided by`
	// otherHeadings are over no commands of the program.
	otherHeadings = foreignHeadings + `|plugins?$|example|usage|learn|see also|topics` +
		`|option|flag|argument|positional|environment|variable|exit|fields`
)

// subcommands reads the lists of commands on the page of a command, which is given from the program's name on.
func subcommands(page, command string) []listed {
	found := subparsers(page)
	if found != nil {
		return found
	}
	spelt := false // its rows begin with the whole command, so they are known under any heading
	for _, s := range sections(page) {
		if !s.listsCommands() && (!spelt || re(otherHeadings).MatchString(s.heading)) {
			continue
		}
		for _, row := range s.rows() {
			rest, prefixed := strings.CutPrefix(row, command+" ")
			whole := prefixed && rest != "" && rest[0] != ' '
			if whole || s.listsCommands() {
				found = append(found, listedIn(strings.TrimSpace(rest))...)
			}
			spelt = spelt || whole
		}
	}
	return found
}

func (s section) listsCommands() bool {
	const (
		commands = `([\w/&-]+ ){0,3}(sub)?commands( [\w ]+| \(.*\))?` // as in "basic commands (beginner)"
		groups   = `(sub)?groups`
	)
	return re(`^(`+commands+`|`+groups+`)$`).MatchString(s.heading) && !re(foreignHeadings).MatchString(s.heading)
}

// rows returns the lines that are indented as the first is, without that.
func (s section) rows() (rows []string) {
	indent := ""
	for i, line := range s.lines {
		if strings.TrimSpace(line) == "" {
			continue
		}
		lead := re(`^\s*`).FindString(line)
		if lead == "" && (i == 0 || strings.TrimSpace(s.lines[i-1]) == "") { // else it is the rest of a wrapped line
			break
		}
		if indent == "" {
			indent = lead
		}
		if lead == indent {
			rows = append(rows, line[len(lead):])
		}
	}
	return rows
}

// subparsers reads argparse's list. Its usage ends in "{a,b} ..." or "NAME ...", which also heads the list.
func subparsers(page string) (found []listed) {
	m := re(`\Ausage: (?:.+\n)*?.*\s(\S+)\s+\.\.\.\n\n`).FindStringSubmatch(page)
	if m == nil {
		return nil
	}
	head := m[1]
	_, below, _ := strings.Cut(page, "\n  "+head)
	list := re(`\A.*\n(    .*\n)*`).FindString(below)
	const row = `(?m)^    (` + word + `)(?: \((.+?)\))?(?: +(.*))?$` // NAME (ALIASES)  SUMMARY
	var seen []string
	for _, m := range re(row).FindAllStringSubmatch(list, -1) {
		name, aliases, summary := m[1], re(word).FindAllString(m[2], -1), m[3]
		found = append(found, listed{words: []string{name}, aliases: aliases, summary: summary})
		seen = append(seen, name)
		seen = append(seen, aliases...)
	}
	for _, name := range re(word).FindAllString(head, -1) {
		if head[0] == '{' && !slices.Contains(seen, name) { // it has no description
			found = append(found, listed{words: []string{name}})
		}
	}
	return found
}

// listedIn reads one row of a list: names with commas between them, or one command and its summary.
func listedIn(line string) []listed {
	if re(`^` + word + `(, ` + word + `)*,?$`).MatchString(line) {
		var names []listed
		for _, name := range re(word).FindAllString(line, -1) {
			names = append(names, listed{words: []string{name}})
		}
		return names
	}
	const (
		names    = `^(` + word + `(?: [a-z0-9][\w.-]*){0,2})((?:, ` + word + `)*)[:*]?`
		operands = `((?: (?:[<[{(]|[A-Z]{2}).*?)?)`
	)
	m := re(names + operands + `(?:\t|  )\s*(.*)`).FindStringSubmatch(line)
	if m == nil { // the longest name of a list may have only one space after it
		m = re(`^(` + word + `)((?:, ` + word + `)*)[:*]?() (.*)`).FindStringSubmatch(line)
	}
	if m == nil {
		return nil
	}
	words, aliases, usage, summary := m[1], m[2], m[3], m[4]
	if noted := re(`\[aliases: (.*?)\]`).FindStringSubmatch(summary); noted != nil {
		aliases += " " + noted[1]
	}
	return []listed{{words: strings.Fields(words), aliases: re(word).FindAllString(aliases, -1), summary: summary, usage: usage}}
}
