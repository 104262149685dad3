package pack

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Reading returns the names of the user's variables that the pack's facts, templates and rules read, or that it
// lists. One that ends in * stands for all that begin so. It reads the whole pack.
func (p *Pack) Reading() []string {
	texts := slices.Concat(p.Writable, p.CredentialFiles)
	for _, templates := range []map[string]string{p.Facts, p.Env, p.FenceEnv} {
		texts = slices.AppendSeq(texts, maps.Values(templates))
	}
	_, _ = p.Policy.Commands() // this loads every rule; of a broken part, no command runs
	for _, rule := range p.Policy.Rules() {
		texts = slices.AppendSeq(append(texts, rule.Writable...), maps.Values(rule.Env))
	}
	names := slices.Clone(p.Variables)
	for _, match := range regexp.MustCompile(`\$(?:ENV\.|\{)(\w+)`).FindAllStringSubmatch(strings.Join(texts, "\n"), -1) {
		if !strings.HasPrefix(match[1], "CLIGATE_") { // the gate sets these itself
			names = append(names, match[1])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
