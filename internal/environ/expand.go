package environ

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
)

// Expand fills in a leading ~, ${V}, ${V:-default} and ${V:+if set}, which may nest.
func (e Env) Expand(template string) string {
	var out strings.Builder
	if template == "~" || strings.HasPrefix(filepath.ToSlash(template), "~/") {
		out.WriteString(cmp.Or(e.Home(), os.DevNull))
		template = template[1:]
	}
	for {
		before, rest, found := strings.Cut(template, "${")
		end := closing(rest)
		if !found || end < 0 {
			return out.String() + template
		}
		name, choice, _ := strings.Cut(rest[:end], ":")
		value := e.Get(name)
		if strings.HasPrefix(choice, "-") && value == "" || strings.HasPrefix(choice, "+") && value != "" {
			value = e.Expand(choice[1:])
		}
		out.WriteString(before + value)
		template = rest[end+1:]
	}
}

// ExpandList fills in a list of templates. They are joined by colons on every system, and a variable may hold
// a list of paths as the system writes it.
func (e Env) ExpandList(templates string) (paths []string) {
	for _, template := range splitTemplates(templates) {
		for _, path := range filepath.SplitList(e.Expand(template)) {
			if strings.HasPrefix(path, "~") { // no shell has expanded the variable's value
				path = e.Expand(path)
			}
			if path != "" {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// splitTemplates cuts at the colons that are neither inside ${} nor part of a drive's name.
func splitTemplates(text string) (templates []string) {
	start := 0
	for i := 0; i < len(text); i++ {
		switch {
		case strings.HasPrefix(text[i:], "${"):
			i += 2 + closing(text[i+2:])
		case text[i] == ':' && filepath.VolumeName(text[start:i+1]) != text[start:i+1]:
			templates, start = append(templates, text[start:i]), i+1
		}
	}
	return append(templates, text[start:])
}

// closing returns where the } is that ends a reference, in the text after its ${. It returns -1 if there is none.
func closing(text string) int {
	depth := 0
	for i, c := range text {
		switch {
		case c == '{':
			depth++
		case c == '}' && depth == 0:
			return i
		case c == '}':
			depth--
		}
	}
	return -1
}
