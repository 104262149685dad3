package aws

import (
	"maps"
	"slices"
	"strings"
)

// A section is part of one of aws's files. Its keys are in lower case.
type section struct {
	name     string
	settings settings
}

type settings map[string]string

func (s settings) has(key string) bool {
	_, ok := s[key]
	return ok
}

// nested returns the value of one of the indented lines under a key.
func (s settings) nested(key, inner string) (value string) {
	for line := range strings.Lines(s[key]) {
		if name, rest, _ := strings.Cut(line, "="); strings.TrimSpace(name) == inner {
			value = strings.TrimSpace(rest)
		}
	}
	return value
}

// parseINI follows Python's configparser: the order of sections counts, and each also gets what stands under [DEFAULT].
// It passes over what that would refuse, so that the credentials in a broken file are still found.
func parseINI(text string) (sections []section) {
	sections = []section{{"", settings{}}}
	key, keyIndent := "", 0
	for raw := range strings.Lines(strings.ReplaceAll(text, "\r", "\n")) {
		line, current := strings.TrimSpace(raw), sections[len(sections)-1].settings
		indent := len(raw) - len(strings.TrimLeft(raw, " \t"))
		switch cut := strings.IndexAny(line, "=:"); {
		case line == "" || line[0] == '#' || line[0] == ';':
		case key != "" && indent > keyIndent:
			current[key] += "\n" + line
		case line[0] == '[' && strings.Contains(line, "]"):
			name := line[1:strings.LastIndexByte(line, ']')]
			sections = append(sections, section{name, settings{}})
			key = ""
		case cut > 0:
			key, keyIndent = strings.ToLower(strings.TrimSpace(line[:cut])), indent
			current[key] = strings.TrimSpace(line[cut+1:])
		}
	}
	return withDefaults(sections)
}

func withDefaults(sections []section) []section {
	isDefault := func(s section) bool { return s.name == "DEFAULT" }
	if i := slices.IndexFunc(sections, isDefault); i >= 0 {
		defaults := sections[i].settings
		for j, s := range sections {
			sections[j].settings = maps.Clone(defaults)
			maps.Copy(sections[j].settings, s.settings)
		}
	}
	return slices.DeleteFunc(sections, isDefault)
}
