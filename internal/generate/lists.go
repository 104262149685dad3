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

// These headings are over no commands of the program. The user's aliases and extensions are no part of it, and asking for help might run them.
const otherHeadings = `alias|extension|plugins?$|invalid|provided by|example|usage|learn|see also|topics|option|flag|argument|positional|environment|variable|exit|fields`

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
			row, whole := strings.CutPrefix(row, command+" ")
			if whole = whole && row != "" && row[0] != ' '; whole || s.listsCommands() {
				found, spelt = append(found, listedIn(strings.TrimSpace(row))...), spelt || whole
			}
		}
	}
	return found
}

func (s section) listsCommands() bool {
	return re(`^([\w/&-]+ ){0,3}(sub)?commands( [\w ]+| \(.*\))?$|^(sub)?groups$`).MatchString(s.heading) && !re(`alias|extension|invalid|provided by`).MatchString(s.heading)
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
	_, list, _ := strings.Cut(page, "\n  "+m[1])
	var seen []string
	for _, line := range re(`(?m)^    (`+word+`)(?: \((.+?)\))?(?: +(.*))?$`).FindAllStringSubmatch(re(`\A.*\n(    .*\n)*`).FindString(list), -1) {
		aliases := re(word).FindAllString(line[2], -1)
		found, seen = append(found, listed{words: line[1:2], aliases: aliases, summary: line[3]}), append(append(seen, line[1]), aliases...)
	}
	for _, name := range re(word).FindAllString(m[1], -1) {
		if m[1][0] == '{' && !slices.Contains(seen, name) { // it has no description
			found = append(found, listed{words: []string{name}})
		}
	}
	return found
}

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
	aliases := m[2]
	if noted := re(`\[aliases: (.*?)\]`).FindStringSubmatch(m[4]); noted != nil {
		aliases += " " + noted[1]
	}
	return []listed{{words: strings.Fields(m[1]), aliases: re(word).FindAllString(aliases, -1), summary: m[4], usage: m[3]}}
}
