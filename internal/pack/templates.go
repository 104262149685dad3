package pack

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/cligate/cligate/policy"
)

// lintTemplates finds the paths and the names of variables in pack.yaml that could never be what they seem.
func (p *Pack) lintTemplates() (problems []error) {
	check := func(texts []string, test func(string) error, keys ...string) {
		for _, text := range texts {
			if err := test(text); err != nil {
				problems = append(problems, fmt.Errorf("%s: %s: %q %w", p.At(append(keys, text)...), keys[0], text, err))
			}
		}
	}
	check(p.CredentialFiles, checkPath, "credential-files")
	check(p.Unset, checkVariable, "unset")
	check(slices.Sorted(maps.Keys(p.Env)), checkVariable, "env")
	check(slices.Sorted(maps.Keys(p.FenceEnv)), checkVariable, "fence-env")
	check(p.Prefixes.Harmless, checkPrefix, "prefixes", "harmless")
	check(p.Prefixes.Redirects, checkPrefix, "prefixes", "redirects")
	for _, glob := range p.Prefixes.Harmless {
		covers := func(other string) bool { return policy.Fits(other, glob) }
		if i := slices.IndexFunc(p.Prefixes.Redirects, covers); i >= 0 {
			problems = append(problems, fmt.Errorf("%s: prefixes: %s would be harmless, since %s is",
				p.At("prefixes", "harmless", glob), p.Prefixes.Redirects[i], glob))
		}
	}
	return problems
}

func checkVariable(name string) error {
	if name == "" || strings.ContainsAny(name, "$=, ") {
		return errors.New("is not one variable's name; write a list, such as [A, B]")
	}
	return nil
}

func checkPrefix(glob string) error {
	name, _, _ := strings.Cut(glob, "=")
	if strings.Contains(name, "{") {
		return policy.CheckGlobs(glob)
	}
	return checkVariable(name)
}

func checkPath(template string) error {
	references := regexp.MustCompile(`\$\{\w+(?:\}|:[-+])`).FindAllString(template, -1)
	hasStray := func(mark string) bool { return strings.Count(template, mark) != len(references) }
	switch {
	case hasStray("$") || hasStray("{") || hasStray("}"):
		return errors.New("may have only ${V}, ${V:-default} and ${V:+if set}")
	case !filepath.IsAbs(template) && !regexp.MustCompile(`^(?:~/|/|\$\{)`).MatchString(template):
		return errors.New("must begin with ~/, / or a variable")
	case strings.Contains(template, ", "):
		return errors.New("is not one path; write a list")
	}
	return nil
}
