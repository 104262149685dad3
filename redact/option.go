package redact

import (
	"bytes"
	"slices"
	"strings"
)

// This file reads command lines. It parses nothing, so one may be a string, a list in JSON or YAML, or a cell of a table.

// option masks the word after --LABEL, and reports whether the label is an option.
func (p *pass) option(l label) bool {
	name := p.text[l.name.from:l.name.to]
	if name[0] != '-' {
		return false
	}
	word, ok := p.argumentAfter(l.name.to)
	if !ok || slices.ContainsFunc(splitWords(string(name)), switchWord) {
		return true
	}
	// In a manual, the word after an option is its type, a placeholder or the description.
	v := p.text[word.from:word.to]
	inManual := smallWord(v) || countBytes(v, isLower) == 0 || hasPrefix(p.text[l.name.to:], "  ") || isOptionTalk(v)
	switch {
	case generated(v) && !isSecretWord(v) && word.from-l.name.to < maxName:
		p.mask(l, word, inSettings)
	case l.level == certain && !inManual && !isSecretWord(v):
		p.mask(l, word, inSettings)
	case len(v) >= 16 && !isIdentifier(v):
		p.mask(l, word, inCode)
	}
	return true
}

func isOptionTalk(v []byte) bool {
	return endsInWord(bytes.TrimRight(v, ".,"), "option", "options", "flag", "flags", "argument", "parameter", "value", "instead")
}

// switchWord marks an option that takes no value, so that the next word is not its own.
func switchWord(w string) bool {
	return slices.Contains([]string{"no", "skip", "enable", "disable", "use", "ask", "allow", "show"}, w)
}

// argumentAfter returns the word that belongs to the option which ends at end. There is none before the next option,
// the next key of a document, or what follows the string that held the option.
func (p *pass) argumentAfter(end int) (span, bool) {
	from := p.nextWord(end)
	word := p.shellWord(from)
	if from == end || word.from == word.to {
		return word, false
	}
	between, after := p.text[end:word.from], bytes.TrimLeft(p.text[word.to:], `\"`)
	listed := bytes.Contains(between, []byte("- "))
	outside := bytes.Count(between, []byte(`"`)) == 1 && in(`\"`, between[0]) && !listed
	alone := listed || p.endsLine(word.to) || isQuote(p.at(from)) || generated(p.text[word.from:word.to])
	paragraph := bytes.Contains(between, []byte("\n\n")) || bytes.Contains(between, []byte("\n")) && !alone
	return word, !outside && !paragraph && !in("-&|:=", p.text[word.from]) && p.text[word.to-1] != ':' && !hasPrefix(after, ":")
}

// nextWord skips from the end of one word of a command line to the next, or to its opening quote.
func (p *pass) nextWord(at int) int {
	at += p.quoteAt(at)
	m, known := margin{}, false
	for end := min(at+2*maxMargin, len(p.text)); at < end; {
		switch rest := p.text[at:]; {
		case rest[0] == '\n': // the next line may have a prefix
			if !known {
				m, known = p.lineMargin(at), true
			}
			r, _ := m.row(p.text, at+1)
			at = max(r.from, at+1)
		case hasPrefix(rest, `\n`), hasPrefix(rest, "- "), hasPrefix(rest, "+ "):
			at += 2
		case isSpace(rest[0]), rest[0] == ',', hasPrefix(rest, "\\\n"):
			at++
		default:
			return at
		}
	}
	return at
}

// lineMargin returns the margin of the last word on the line that ends at i, if it stands alone there.
func (p *pass) lineMargin(i int) margin {
	m, ok := marginAt(p.text, i-runBack(p.text[:i], func(c byte) bool { return c != ' ' && c != '\n' }))
	if !ok || !m.leads() {
		return margin{}
	}
	return m
}

// endsString has the bytes before which a quote closes a string, and opens none.
const endsString = ",]}: \r\n"

// shellWord returns the word at from, without its quotes. It never passes a quote that may end a JSON string.
func (p *pass) shellWord(from int) span {
	text, stops := p.text, "\"' \t\r\n"
	if start := from + p.quoteAt(from); start > from && !in(endsString, p.at(start)) {
		from, stops = start, string(text[start-1])+"\"\r\n"
	}
	to := from
	for to < len(text) && !in(stops, text[to]) && !hasPrefix(text[to:], `\n`) {
		to++
	}
	return span{from, from + len(bytes.TrimRight(text[from:to], `\],;`))}
}

// A program takes a password by a short option, which nothing but the program's name gives away.
type program struct {
	names, options string
	attached       bool // only as -pPASSWORD
	afterUser      byte // the separator in USER:PASSWORD, if the value is written so
}

func addPrograms(t *shapeTable) {
	for _, pr := range []program{
		{names: "mysql,mariadb", options: "-p", attached: true},
		{names: "curl", options: "-u --user -U --proxy-user", afterUser: ':'},
		{names: "smbclient,rpcclient", options: "-U --user", afterUser: '%'},
		{names: "gh secret set", options: "-b --body"},
		{names: "red|is-cli,val|key-cli", options: "-a"},
		{names: "sshpass,mongo, l|ogin ,rab|bitmqadmin", options: "-p"},
		{names: "sqlcmd,mos|quitto_,ipmitool", options: "-P"},
		{names: "ldap", options: "-w"},
	} {
		t.add(pr.read, pr.names)
	}
}

// read masks the password among the words after the program's name.
func (pr program) read(p *pass, _, to int) int {
	name := span{to, to + run(p.text[to:], inToken)}
	if p.at(to-1) == ' ' {
		name.to = to - 1
	}
	at := name.to
	for range 24 {
		from := p.nextWord(at)
		word := p.shellWord(from)
		v := p.text[word.from:word.to]
		if from == at || len(v) == 0 || in("&|;", v[0]) || v[len(v)-1] == ':' || p.endsCommand(at, from) {
			break
		}
		at = word.to
		if v[0] != '-' {
			continue
		}
		if password, ok := pr.passwordAt(p, word); ok {
			p.mask(label{span{to, to}, certain}, password, inSettings)
			at = max(at, password.to)
		}
	}
	return at
}

// endsCommand reports whether a line ends between two words, with no sign of a list or a continuation.
func (p *pass) endsCommand(from, to int) bool {
	between := p.text[from:to]
	return bytes.IndexByte(between, '\n') >= 0 && !bytes.ContainsAny(between, `,\`) && !bytes.Contains(between, []byte("- "))
}

// passwordAt returns the password that a word of the command line gives, or that follows it.
func (pr program) passwordAt(p *pass, word span) (span, bool) {
	for option := range strings.FieldsSeq(pr.options) {
		value, ok := pr.valueOf(p, option, word)
		if !ok {
			continue
		}
		v := p.text[value.from:value.to]
		if pr.afterUser != 0 {
			userEnd := bytes.IndexByte(v, pr.afterUser)
			return span{value.from + userEnd + 1, value.to}, userEnd >= 0
		}
		// The name may have been that of an image or an object, whose own command takes ports or a patch by -p.
		isPort := run(v, func(c byte) bool { return isDigit(c) || c == ':' }) == len(v)
		opensPatch := len(bytes.Trim(v, "[{")) == 0
		return value, !isPort && !opensPatch
	}
	return span{}, false
}

// valueOf returns the value of an option, if the word is that option and it has one.
func (pr program) valueOf(p *pass, option string, word span) (span, bool) {
	v := p.text[word.from:word.to]
	rest, named := bytes.CutPrefix(v, []byte(option))
	short, quote := len(option) == 2, p.quoteAt(word.to)
	endsCluster := pr.afterUser != 0 && short && len(v) <= 6 && v[len(v)-1] == option[1] && run(v[1:], isLetter) == len(v)-1
	switch {
	case named && quote > 0 && (string(rest) == "=" || len(rest) == 0 && !in(endsString, p.at(word.to+quote))): // -p"x", -p="x"
		return p.shellWord(word.to), true
	case named && len(rest) == 0, endsCluster: // -p x, -sSu x
		value, ok := p.argumentAfter(word.to)
		return value, ok && !pr.attached
	case named && rest[0] == '=' && !pr.attached: // -p=x
		return span{word.from + len(option) + 1, word.to}, true
	default: // -px
		return span{word.from + len(option), word.to}, named && short
	}
}
