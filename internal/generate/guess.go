package generate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cligate/cligate/policy"
)

// This file guesses from names what commands and options do.

// A guess is the rule for the names that match a pattern.
type guess struct {
	pattern string
	rule    draftRule
}

// firstGuess returns where the first guess is that matches a name, or -1.
func firstGuess(guesses []guess, name string) int {
	return slices.IndexFunc(guesses, func(g guess) bool { return re(g.pattern).MatchString(name) })
}

// anyOf is a group that matches one of some patterns, which are given with spaces between them.
func anyOf(patterns string) string { return "(" + strings.Join(strings.Fields(patterns), "|") + ")" }

// commandGuesses match a command's words, with dashes as spaces. The first that matches is taken.
func commandGuesses() []guess {
	const (
		leave      = "Leave this change to the user."
		credential = `\b(token|password|credentials?)( (get|show|view|create|print))?$`
		secret     = `\bsecrets? (get|show|view|read|print)$`
		destroys   = `delete del remove rm destroy drop purge prune revoke unpublish wipe erase truncate reset compact compaction restore`
		runs       = `run exec test start install ci rebuild build shell explore`
		writes     = `save export download backup pack init`
		changes    = `create add put set update edit apply deploy publish push upload grant enable disable move promote restart stop
			scale rename import deprecate`
	)
	verb := func(verbs string) string { return `\b` + anyOf(verbs) + `\b` }
	return []guess{
		{credential + "|" + secret, draftRule{Effect: "prints-secret", Instead: "Ask the user to run it in their own terminal."}},
		{verb(destroys), draftRule{Effect: "changes-remote", Fence: true, Irreversible: true, Instead: leave}},
		{verb(runs), draftRule{Effect: "runs-code"}},
		{verb(writes), draftRule{Effect: "writes-file"}},
		{verb(changes), draftRule{Effect: "changes-remote", Fence: true, Instead: leave}},
	}
}

// optionGuesses match an option's name. The first that matches is taken.
func optionGuesses() []guess {
	const (
		server   = `endpoints?|hosts?|hostname|servers?|url|address|addr|registry|proxy|discovery|insecure|\w*config`
		identity = `\w*cert|user|username|password|token$`
		key      = `^-+((tls|ssl|client)-?)?key$`
	)
	return []guess{
		{`-(` + server + `|` + identity + `)\b|` + key, draftRule{Effect: "redirects"}},
		{`^-+(out|log)$|-(outfile|output-(file|dir|directory|path)|log-?file|dest|destination)$`, draftRule{Effect: "writes-file"}},
		{`-(editor|browser|python|exec|command|shell|script|pager|plugin)$`, draftRule{Effect: "runs-code"}},
		{`-(file|filename|dir|directory|path)$`, draftRule{Effect: "ask", Why: "names a file"}},
	}
}

// guessCommands returns the commands that look like reads, and rules for all the others.
func (s *source) guessCommands(root *command) (reads []*command, rules []draftRule) {
	anyOther := guess{rule: draftRule{Effect: "ask", Why: "is not known to be read-only"}}
	guesses := append(commandGuesses(), anyOther)
	for _, c := range root.all() {
		if s.onlyGathers(c) || c.is != nil {
			continue
		}
		rule := &guesses[firstGuess(guesses, strings.ReplaceAll(c.String(), "-", " "))].rule
		if rule.Effect != "prints-secret" && s.looksLikeRead(c) {
			reads = append(reads, c)
		} else {
			rule.Commands = append(rule.Commands, cmp.Or(c.String(), "."))
		}
	}
	for _, g := range guesses {
		if g.rule.Commands != nil {
			rules = append(rules, g.rule)
		}
	}
	return reads, rules
}

// onlyGathers reports whether a command is known to do nothing without a subcommand.
func (s *source) onlyGathers(c *command) bool {
	forms := usages(c.page, s.spell(c))
	return s.Style == styleCobra && len(c.children) > 0 && len(forms) > 0 &&
		!slices.ContainsFunc(forms, func(form string) bool { return !re(`(?i)command`).MatchString(form) })
}

const readVerbs = `get list ls ll show view describe inspect status info version whoami search find history logs? diff explain
	health ping outdated query top stats?`

// looksLikeRead goes by the last word alone: a verb ahead of it names a thing, not the action.
func (s *source) looksLikeRead(c *command) bool {
	first, _, _ := strings.Cut(strings.ToLower(c.summary), " ")
	if len(c.path) == 0 || firstGuess(commandGuesses(), first) >= 0 {
		return false // its description says otherwise
	}
	verb := c.path[len(c.path)-1]
	takesOperand := func(form string) bool {
		return re(`[<[]\w`).MatchString(re(`(?i)\[(options|flags)\]`).ReplaceAllString(form, ""))
	}
	if verb == "version" && slices.ContainsFunc(usages(c.page, s.spell(c)), takesOperand) {
		return false // one that takes an operand sets a version
	}
	return len(c.children) == 0 && re(`^`+anyOf(readVerbs)+`$`).MatchString(verb)
}

// optionRules guesses which of a command's options make it more than a read.
func optionRules(path []string, options []option) []draftRule {
	var rules []draftRule
	guesses := optionGuesses()
	for at, g := range guesses {
		var names []string
		for _, o := range options {
			if firstGuess(guesses, o.names[0]) != at {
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
