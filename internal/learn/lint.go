package learn

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/policy"
)

// A linter gathers what is wrong with a shelf's data.
type linter struct {
	*Shelf
	compile  func(program string) error
	problems []error
	seen     map[string]bool
}

// Lint checks the data against the table and the rules, and runs nothing. compile checks a jq program.
func (s *Shelf) Lint(compile func(program string) error) []error {
	l := &linter{Shelf: s, compile: compile, seen: map[string]bool{}}
	parts := []func() error{l.names, l.described, l.guidePages, l.exampleLines, l.knownErrors, l.steps, l.listings, l.schemas, l.ownLines}
	for _, part := range parts {
		if err := part(); err != nil {
			l.problems = append(l.problems, err)
		}
	}
	return l.problems
}

func (l *linter) note(where string, errs ...error) {
	for _, err := range errs {
		if err != nil {
			l.problems = append(l.problems, fmt.Errorf("%s: %s: %w", l.name, where, err))
		}
	}
}

func need(ok bool, format string, args ...any) error {
	if ok {
		return nil
	}
	return fmt.Errorf(format, args...)
}

func (l *linter) unique(part, name string) error {
	taken := l.seen[part+name]
	l.seen[part+name] = true
	return need(name != "" && plain(name) && !taken, "it needs a plain name of its own")
}

func (l *linter) inTable(words string) error {
	return need(l.find(words) != nil, "%q is not in the table", words)
}

func validRegexp(pattern string) error {
	_, err := regexp.Compile(pattern)
	return err
}

func (l *linter) program(text string) error { return l.compile(cmp.Or(text, ".")) }

// command checks a line, and its verdict unless want is empty. What a fact adds can only be seen in a real run.
func (l *linter) command(line string, want policy.Verdict) error {
	argv, operator, err := policy.Split(strings.ReplaceAll(line, "{}", "x"))
	err = cmp.Or(err, need(len(argv) > 0, "it has no command"), need(operator == "", "%q needs a shell", operator), l.vet(argv))
	if err != nil {
		return err
	}
	d, err := l.Policy.Decide(argv, policy.World{Workspace: nowhere})
	return cmp.Or(err, need(want == "" || d.Verdict == want, "it is %s (%s), not %s", d.Verdict, strings.Join(d.Reasons, "; "), want))
}

// names finds the files that would be ignored.
func (l *linter) names() error {
	if l.Folder == nil {
		return nil
	}
	const (
		guide  = `guides/.*\.md`
		schema = `learn/schemas(/.*\.json)?`
		part   = `learn/(commands|words|examples|errors|next|inventory|schemas|own)(-.*)?\.yaml`
	)
	known := regexp.MustCompile(`^(` + guide + `|` + schema + `|` + part + `|learn/include\.yaml)$`)
	for _, pattern := range []string{"guides/*", "learn/*", "learn/schemas/*"} {
		names, _ := fs.Glob(l.Folder, pattern) // the pattern is valid
		for _, name := range names {
			l.note(name, need(known.MatchString(name), "a file with this name is not read"))
		}
	}
	return nil
}

func (l *linter) described() error {
	commands, err := l.commands()
	for _, words := range slices.Sorted(maps.Keys(commands)) {
		l.note("the command "+words, need(l.find(words) != nil, "it is not in the table"),
			need(slices.Contains([]string{"", "often", "daily"}, commands[words].Use), "`use` is daily or often"))
	}
	_, wordsErr := l.loadWords()
	return cmp.Or(err, wordsErr)
}

func (l *linter) guidePages() error {
	guides, err := l.guides()
	for _, g := range guides {
		where := "the guide " + g.Topic
		l.note(where, need(strings.HasPrefix(g.Markdown, "# "), "it must begin with a title"), l.inTable(g.Command))
		for _, block := range regexp.MustCompile("(?s)```sh\n.*?```").FindAllString(g.Markdown, -1) {
			for _, argv := range l.commandsIn(block) {
				l.note(where, l.vet(argv))
			}
		}
	}
	return err
}

func (l *linter) exampleLines() error {
	examples, err := l.examples()
	for _, e := range examples {
		where := "the example " + e.ID
		l.note(where, l.unique("examples", e.ID), need(e.Title != "" && e.Verdict != "", "it needs a title and a verdict"),
			l.inTable(e.Command), l.command(e.Run, l.verdictWithoutFacts(e)), validRegexp(e.Expect), validRegexp(e.Sent))
		for _, pattern := range e.Save {
			l.note(where, validRegexp(pattern))
		}
		for _, reply := range e.Replies {
			l.note(where, validRegexp(reply.Match))
		}
	}
	return err
}

// verdictWithoutFacts is empty for a change that has no command word, so that only a fact can tell it from a read.
// The example's real run checks its verdict.
func (l *linter) verdictWithoutFacts(e guides.Example) policy.Verdict {
	call, err := l.Policy.Resolve(fill(e.Run, "{}"))
	if err != nil || e.Expect == "" || e.Verdict != policy.Confirm {
		return e.Verdict
	}
	rules, _ := l.Policy.RulesFor(call.Command)
	byFact := func(r *policy.Rule) bool { return len(r.Facts()) > 0 && r.Restricts() }
	if len(call.Command.Path) == 0 && slices.ContainsFunc(rules, byFact) {
		return ""
	}
	return e.Verdict
}

func (l *linter) knownErrors() error {
	known, err := l.errors()
	guides, _ := l.list("guides")
	for _, e := range known {
		where := "the error " + e.Code
		l.note(where, l.unique("errors", e.Code), need(e.Means != "" && e.Fix != "", "it needs `means` and `fix`"),
			need(e.Guide == "" || slices.Contains(namesOf(guides), e.Guide), "there is no guide %q", e.Guide))
		for _, sample := range e.Samples {
			found, _ := l.recognise(sample)
			code := cmp.Or(found, &Explanation{}).Code
			l.note(where, need(found != nil && code == e.Code, "the sample %.60q leads to %q", sample, code))
		}
	}
	return err
}

func (l *linter) steps() error {
	steps, err := l.loadSteps()
	for _, step := range steps {
		l.note("the step "+step.Run, l.command(step.Run, ""), l.program(step.When), need(step.Why != "", "it needs `why`"))
	}
	return err
}

func (l *linter) listings() error {
	listings, err := l.loadListings()
	for _, listing := range listings {
		l.note("the listing "+listing.Name, l.unique("inventory", listing.Name), l.command(listing.Run, policy.ReadOnly),
			l.program(programOf(listing)), l.program(listing.When), validRegexp(listing.Empty))
	}
	return err
}

func (l *linter) schemas() error {
	sources, err := l.loadSchemaSources()
	for _, source := range sources {
		l.note("the schemas "+source.About, need(source.About != "" && source.Schema != "", "they need `about` and `schema`"),
			l.program(source.Kinds), l.program(source.Schema), validRegexp(source.Match))
	}
	fixed, fixedErr := l.loadFixedSchemas()
	for kind, text := range fixed {
		l.note("the schema "+kind, need(json.Valid(text), "it is not JSON"))
	}
	return cmp.Or(err, fixedErr)
}

func (l *linter) ownLines() error {
	own, err := l.own()
	for _, line := range []string{
		own.Guides, own.Guide, own.Examples, own.Example, own.Schemas, own.Schema, own.Explain, own.Next, own.Inventory, own.Ask,
	} {
		if line != "" {
			l.note("its own "+line, l.command(line, policy.ReadOnly))
		}
	}
	return err
}
