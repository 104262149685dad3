package pack

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Reading returns the names of the user's variables that the pack's facts and templates read, or that it lists.
func (p *Pack) Reading() []string {
	body := p.Body()
	texts := slices.Concat(body.Writable, p.CredentialFiles)
	for _, templates := range []map[string]string{body.Facts, body.Env, p.FenceEnv} {
		texts = slices.AppendSeq(texts, maps.Values(templates))
	}
	names := slices.Clone(body.Variables)
	for _, match := range regexp.MustCompile(`\$(?:ENV\.|\{)(\w+)`).FindAllStringSubmatch(strings.Join(texts, "\n"), -1) {
		if !strings.HasPrefix(match[1], "CLIGATE_") { // the gate sets these itself
			names = append(names, match[1])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
