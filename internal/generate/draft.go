package generate

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/cligate/cligate/policy"
)

const (
	packFile  = "pack.yaml"
	rulesFile = "rules.yaml"
)

type draftPack struct {
	Version int               `yaml:"version"`
	Draft   bool              `yaml:"draft"`
	Grammar string            `yaml:"grammar"`
	Reads   []string          `yaml:"reads"`
	Env     map[string]string `yaml:"env,flow"`
}

type draftRule struct {
	Commands     []string `yaml:"commands,omitempty,flow"`
	Except       []string `yaml:"except,omitempty,flow"`
	When         []string `yaml:"when,omitempty,flow"`
	Unless       []string `yaml:"unless,omitempty,flow"`
	Effect       string   `yaml:"effect,omitempty"`
	Why          string   `yaml:"why,omitempty"`
	Help         bool     `yaml:"help,omitempty"`
	Fence        bool     `yaml:"fence,omitempty"`
	Irreversible bool     `yaml:"irreversible,omitempty"`
	Instead      string   `yaml:"instead,omitempty"`
	Matches      []string `yaml:"matches,omitempty,flow"`
}

// A guess is the rule for the names that match a pattern.
type guess struct {
	pattern string
	rule    draftRule
}

const readVerbs = `^(get|list|ls|ll|show|view|describe|inspect|status|info|version|whoami|search|find|history|logs?|diff|explain|health|ping|outdated|query|top|stats?)$`

// commandGuesses match a command's words, with dashes as spaces. The first that matches is taken.
func commandGuesses() []guess {
	const leave = "Leave this change to the user."
	return []guess{
		{`\b(token|password|credentials?)$|\b(token|password|credentials?) (get|show|view|create|print)$|\bsecrets? (get|show|view|read|print)$`,
			draftRule{Effect: "prints-secret", Instead: "Ask the user to run it in their own terminal."}},
		{`\b(delete|del|remove|rm|destroy|drop|purge|prune|revoke|unpublish|wipe|erase|truncate|reset|compact|compaction|restore)\b`,
			draftRule{Effect: "changes-remote", Fence: true, Irreversible: true, Instead: leave}},
		{`\b(run|exec|test|start|install|ci|rebuild|build|shell|explore)\b`, draftRule{Effect: "runs-code"}},
		{`\b(save|export|download|backup|pack|init)\b`, draftRule{Effect: "writes-file"}},
		{`\b(create|add|put|set|update|edit|apply|deploy|publish|push|upload|grant|enable|disable|move|promote|restart|stop|scale|rename|import|deprecate)\b`,
			draftRule{Effect: "changes-remote", Fence: true, Instead: leave}},
	}
}

// optionGuesses match an option's name. The first that matches is taken.
func optionGuesses() []guess {
	return []guess{
		{`-(endpoints?|hosts?|hostname|servers?|url|address|addr|registry|proxy|discovery|insecure|\w*config|\w*cert|user|username|password|token$)\b|^-+((tls|ssl|client)-?)?key$`, draftRule{Effect: "redirects"}},
		{`^-+(out|log)$|-(outfile|output-(file|dir|directory|path)|log-?file|dest|destination)$`, draftRule{Effect: "writes-file"}},
		{`-(editor|browser|python|exec|command|shell|script|pager|plugin)$`, draftRule{Effect: "runs-code"}},
		{`-(file|filename|dir|directory|path)$`, draftRule{Effect: "ask", Why: "names a file"}},
	}
}

// draft writes a pack.yaml and a rules.yaml of guesses, for a person to correct. It replaces neither.
func (s *source) draft(root *command) error {
	pack := draftPack{Version: 1, Draft: true, Grammar: s.grammar(root), Env: map[string]string{"NO_COLOR": "1", "PAGER": "cat"}}
	guesses := append(commandGuesses(), guess{rule: draftRule{Effect: "ask", Why: "is not known to be read-only"}})
	var reads []*command
	for _, c := range root.all() {
		if s.onlyGathers(c) || c.is != nil {
			continue
		}
		spaced := strings.ReplaceAll(c.String(), "-", " ")
		at := slices.IndexFunc(guesses, func(g guess) bool { return re(g.pattern).MatchString(spaced) })
		if guesses[at].rule.Effect != "prints-secret" && s.looksLikeRead(c) {
			reads, pack.Reads = append(reads, c), append(pack.Reads, c.String())
			continue
		}
		guesses[at].rule.Commands = append(guesses[at].rule.Commands, cmp.Or(c.String(), "."))
	}
	var rules []draftRule
	for _, g := range guesses {
		if g.rule.Commands != nil {
			rules = append(rules, g.rule)
		}
	}
	if root.option("--help") != nil {
		asked := "."
		if s.question == optionAfter {
			asked = "**"
		}
		// After an operand, some commands hand their options on to another program.
		rules = append(rules, draftRule{Commands: []string{asked}, Except: s.Skip, When: []string{"--help"}, Unless: []string{"$*"}, Help: true, Matches: []string{"--help"}})
	}
	rules = append(rules, optionRules(nil, root.options)...)
	for _, c := range reads {
		var options []option
		for depth := range c.path {
			above := root.find(c.path[:depth+1]...)
			options = append(options, slices.DeleteFunc(slices.Clone(above.options), func(o option) bool { return above != c && !o.inherited })...)
		}
		rules = append(rules, optionRules(c.path, options)...)
	}
	if s.holder(rulesFile) == nil {
		if err := s.writeDraft(rulesFile, "Every effect here is guessed from a name. Check each against the manual.", rules); err != nil {
			return err
		}
	}
	s.progress("drafted a pack; every call asks until you remove \"draft: true\" from %s", filepath.Join(s.Dir, packFile))
	return s.writeDraft(packFile, "The reads are guessed from their names. Check each against the manual, then remove the draft line.", pack)
}

// onlyGathers reports whether a command is known to do nothing without a subcommand.
func (s *source) onlyGathers(c *command) bool {
	forms := usages(c.page, s.spell(c))
	return s.Style == styleCobra && len(c.children) > 0 && len(forms) > 0 &&
		!slices.ContainsFunc(forms, func(form string) bool { return !re(`(?i)command`).MatchString(form) })
}

// looksLikeRead goes by the last word alone: a verb ahead of it names a thing, not the action.
func (s *source) looksLikeRead(c *command) bool {
	first, _, _ := strings.Cut(strings.ToLower(c.summary), " ")
	if len(c.path) == 0 || slices.ContainsFunc(commandGuesses(), func(g guess) bool { return re(g.pattern).MatchString(first) }) {
		return false // its description says otherwise
	}
	verb := c.path[len(c.path)-1]
	if verb == "version" && slices.ContainsFunc(usages(c.page, s.CLI+" "+c.String()), func(form string) bool {
		return re(`[<[]\w`).MatchString(re(`(?i)\[(options|flags)\]`).ReplaceAllString(form, ""))
	}) {
		return false // one that takes an operand sets a version
	}
	return len(c.children) == 0 && re(readVerbs).MatchString(verb)
}

// optionRules guesses which of a command's options make it more than a read.
func optionRules(path []string, options []option) []draftRule {
	var rules []draftRule
	guesses := optionGuesses()
	for at, g := range guesses {
		var names []string
		for _, o := range options {
			if slices.IndexFunc(guesses, func(g guess) bool { return re(g.pattern).MatchString(o.names[0]) }) != at {
				continue
			}
			names = append(names, o.names[0])
			if g.rule.Matches == nil {
				example := append(slices.Clone(path), o.names[0])
				if o.arity != policy.Flag {
					example[len(path)] += "=x"
				}
				g.rule.Matches = []string{strings.Join(example, " ")}
			}
		}
		if names == nil {
			continue
		}
		g.rule.When = []string{strings.Join(names, " or ")}
		if path != nil {
			g.rule.Commands = []string{strings.Join(path, " ")}
		}
		rules = append(rules, g.rule)
	}
	return rules
}

func (s *source) grammar(root *command) string {
	switch s.Style {
	case styleCobra, styleGoFlag:
		return s.Style
	case styleParseopt:
		return "getopt"
	}
	for _, c := range root.all() {
		if !slices.ContainsFunc(c.options, func(o option) bool { return re(`^-\w[\w-]{2}`).MatchString(o.names[0]) }) {
			continue
		}
		if len(root.children) == 0 {
			return "argparse" // long names with one dash, and unlike goflag it sees those after an operand
		}
		return styleGoFlag
	}
	return "pflag"
}

func (s *source) writeDraft(name, comment string, content any) error {
	text, err := yaml.Dump(content, yaml.WithIndent(2), yaml.WithLineWidth(-1))
	if err != nil {
		return err
	}
	return replaceFile(filepath.Join(s.Dir, name), fmt.Appendf(nil, "# %s\n%s", comment, text))
}
