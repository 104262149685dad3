package policy

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A step turns a selector's values into others. It must not change the slice that it is given.
type step struct {
	apply   func(values []string, in scope) ([]string, error)
	prepare func() error // compiles what apply would compile on first use
}

// each makes a step from a function of one value.
func each(f func(value string, in scope) ([]string, error)) step {
	return step{apply: func(values []string, in scope) (all []string, err error) {
		for _, value := range values {
			some, err := f(value, in)
			if err != nil {
				return nil, err
			}
			all = append(all, some...)
		}
		return all, nil
	}}
}

func keep(test func(value string, in scope) bool) step {
	return each(func(value string, in scope) ([]string, error) {
		if test(value, in) {
			return []string{value}, nil
		}
		return nil, nil
	})
}

func parseStep(words []string) (s step, rest []string, err error) {
	word, rest := words[0], words[1:]
	plain := strings.TrimPrefix(word, "!")
	switch {
	case strings.HasPrefix(plain, "/"):
		return matching(plain[1:len(plain)-1], plain == word), rest, nil
	case strings.HasPrefix(word, "jq{"):
		return querying(word[len("jq{") : len(word)-1]), rest, nil
	case plain == "in" && len(rest) > 0 && strings.HasPrefix(rest[0], "@"):
		return among(rest[0][1:], plain == word), rest[1:], nil
	}
	switch word {
	case "last":
		s.apply = func(values []string, _ scope) ([]string, error) { return values[len(values)-1:], nil }
	case "rest":
		s.apply = func(values []string, _ scope) ([]string, error) { return values[1:], nil }
	case "split":
		s = each(func(value string, _ scope) ([]string, error) { return split(value), nil })
	case "url":
		s = keep(func(value string, _ scope) bool { return isURL(value) })
	case "exists":
		s = keep(func(value string, in scope) bool { return in.call.finds(value) })
	case "outside":
		s = keep(func(value string, in scope) bool { return in.outside(value) })
	case "credential-file":
		s = keep(func(value string, in scope) bool { return in.isCredentialFile(value) })
	case "secret-name":
		s = keep(func(value string, in scope) bool { return in.world.SecretName != nil && in.world.SecretName(value) })
	case "tree":
		s = each(tree)
	case "content":
		s = each(content)
	case "jq-env":
		s = keep(func(value string, _ scope) bool { return readsEnvironment(value) })
	case "graphql-write":
		s = keep(func(value string, _ scope) bool { return !onlyQueries(value) })
	default:
		return s, nil, fmt.Errorf("%q is not a step; see docs/packs.md", word)
	}
	return s, rest, nil
}

func matching(pattern string, want bool) step {
	compile := sync.OnceValues(func() (*regexp.Regexp, error) { return regexp.Compile(`\A(?s:` + pattern + `)\z`) })
	s := each(func(value string, _ scope) ([]string, error) {
		re, err := compile()
		switch {
		case err != nil || re.MatchString(value) != want:
			return nil, err
		case want && re.NumSubexp() > 0:
			return re.FindStringSubmatch(value)[1:2], nil
		}
		return []string{value}, nil
	})
	s.prepare = func() error { _, err := compile(); return err }
	return s
}

func among(fact string, want bool) step {
	return step{apply: func(values []string, in scope) ([]string, error) {
		known, err := in.world.fact(fact, in.call)
		return slices.DeleteFunc(slices.Clone(values), func(value string) bool {
			return slices.ContainsFunc(known, func(k string) bool { return strings.EqualFold(k, value) }) != want
		}), err
	}}
}

// split cuts at commas. Some CLIs read such a list as CSV and some do not, so quotes give both sets of parts.
func split(value string) []string {
	parts := strings.Split(value, ",")
	if strings.ContainsAny(value, "\"\r\n") {
		fields, _ := csv.NewReader(strings.NewReader(value)).Read()
		parts = append(parts, fields...)
	}
	return parts
}
