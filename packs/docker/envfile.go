package docker

import (
	"errors"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// blanks is the white space within a line.
const blanks = " \t\v\f\r\u0085\u00a0"

var errEnvFile = errors.New("an env file does not parse")

// A setting is one NAME=value of an env file.
type setting struct {
	name     string
	template string // for interpolate
}

// settings are variables by name.
type settings map[string]variable

func (s settings) find(name string) variable {
	v, ok := s[name]
	if ok || runtime.GOOS != "windows" {
		return v
	}
	for other := range s {
		if strings.EqualFold(name, other) {
			return variable{err: errors.New("a variable is set in another letter case than it is used")}
		}
	}
	return v
}

// withEnvFiles adds the variables of some env files to outer, whose own win. Among the files the last wins.
func withEnvFiles(outer lookup, texts ...string) lookup {
	own := settings{}
	var broken []string
	// Compose may make sense of a file that does not parse here, but it cannot set a name that the file lacks.
	find := outer.or(func(name string) variable {
		if slices.ContainsFunc(broken, func(text string) bool { return strings.Contains(text, name) }) {
			return variable{err: errEnvFile}
		}
		return own.find(name)
	})
	for _, text := range texts {
		parsed, err := parseEnvFile(text)
		if err != nil {
			broken = append(broken, text)
		}
		for _, s := range parsed {
			value, err := interpolate(s.template, find)
			own[s.name] = variable{value: value, set: true, err: err}
		}
	}
	return find
}

// settingStart matches up to a value, or all of a line that only names a variable.
var settingStart = sync.OnceValue(func() *regexp.Regexp {
	const space, name, end = `[` + blanks + `]*`, `([\pL\pN_.\[\]-]+)`, `([=:]|\n|$)`
	return regexp.MustCompile(`^(?:export[ \t]` + space + `)?` + name + space + end + space)
})

// parseEnvFile reads the syntax of compose's .env.
func parseEnvFile(text string) (all []setting, err error) {
	for {
		text = strings.TrimLeftFunc(text, unicode.IsSpace)
		if text == "" {
			return all, nil
		}
		if text[0] == '#' {
			_, text, _ = strings.Cut(text, "\n")
			continue
		}
		start := settingStart().FindStringSubmatch(text)
		if start == nil || start[1] == "export" {
			return nil, errEnvFile
		}
		name, separator := start[1], start[2]
		text = text[len(start[0]):]
		if separator != "=" && separator != ":" { // it passes on the value that the variable has anyway
			continue
		}
		var template string
		template, text, err = cutValue(text)
		if err != nil {
			return nil, err
		}
		all = append(all, setting{name, template})
	}
}

func cutValue(text string) (template, rest string, err error) {
	switch {
	case strings.HasPrefix(text, `'`):
		value, rest, err := cutQuoted(text)
		return strings.ReplaceAll(value, "$", "$$"), rest, err
	case strings.HasPrefix(text, `"`):
		value, rest, err := cutQuoted(text)
		return escape().ReplaceAllStringFunc(value, unescape), rest, err
	}
	line, rest, _ := strings.Cut(text, "\n")
	value, _, _ := strings.Cut(line, " #")
	return strings.TrimRightFunc(value, unicode.IsSpace), rest, nil
}

// cutQuoted reads up to the closing quote, over lines too. Of the escapes it undoes only that of the quote.
func cutQuoted(text string) (value, rest string, err error) {
	quote := text[:1]
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case text[0]:
			return strings.ReplaceAll(text[1:i], `\`+quote, quote), text[i+1:], nil
		}
	}
	return "", "", errEnvFile
}

var escape = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\\(?:[abfnrtv$"\\]|0\d{0,3})`) })

func unescape(sequence string) string {
	if sequence == `\$` {
		return "$$"
	}
	sequence = strings.Replace(sequence, `\0`, `\`, 1) // \0101 is Go's \101
	r, _, _, err := strconv.UnquoteChar(sequence, '"')
	if err != nil {
		return sequence
	}
	return string(r)
}
