package pack

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/cligate/cligate/policy"
)

// A whole is the CLI of which a program is one command, as docker-compose is docker's compose. All that its pack
// and the configs say of that command holds for the program, with the word left out.
type whole struct{ cli, word string }

func (k Keys) whole() whole {
	cli, word, _ := strings.Cut(k.Is, " ")
	return whole{cli, word}
}

// Under returns the command of another CLI that the program is, or "".
func (k Keys) Under() string { return k.whole().word }

// includeWhole starts the pack from the whole's pack.yaml.
func (ld *loader) includeWhole(w whole) error {
	if w.word == "" || strings.Contains(w.word, " ") || w.cli == ld.name || !has(ld.Shipped, w.cli+"/pack.yaml") {
		return errors.New("want a CLI with a shipped pack and one of its commands, such as `docker compose`")
	}
	p, err := ld.open(w.cli)
	if err != nil {
		return err
	}
	ld.borrowed, ld.texts = p.loader, append(ld.texts, p.loader.texts...)
	f := p.loader.file
	f.Reads, f.Helpers = w.patterns(f.Reads), w.patterns(f.Helpers)
	ld.file.lay(f)
	return nil
}

// part returns the table and the rules. The whole's own options stand beside the command's.
func (w whole) part(of *loader) (part policy.Part, err error) {
	for _, word := range []string{"", w.word} {
		all, err := of.part(word)
		if err != nil {
			return part, err
		}
		for _, e := range all.Entries {
			if len(e.Path) > 0 && e.Path[0] != w.word {
				continue
			}
			e.Path, e.Is = e.Path[min(1, len(e.Path)):], e.Is[min(1, len(e.Is)):]
			part.Entries = append(part.Entries, e)
		}
		part.Rules = append(part.Rules, w.rules(all.Rules)...)
	}
	return part, nil
}

func (w whole) rules(all []*policy.Rule) (kept []*policy.Rule) {
	advice := strings.NewReplacer("{cli} "+w.word, "{cli}", "{cli}", w.cli)
	for _, rule := range all {
		r := *rule
		r.Commands, r.Except, r.Shared = w.patterns(r.Commands), w.patterns(r.Except), true
		if len(r.Commands) == 0 && len(rule.Commands) > 0 {
			continue
		}
		if r.Deep && slices.Contains(r.Commands, ".") {
			r.Commands = append(r.Commands, "**")
		}
		r.Instead, r.Hint, r.IfMasked = advice.Replace(r.Instead), advice.Replace(r.Hint), advice.Replace(r.IfMasked)
		r.Matches, r.Misses = w.examples(r.Matches), w.examples(r.Misses)
		kept = append(kept, &r)
	}
	return kept
}

func (w whole) patterns(all []string) (kept []string) {
	for _, pattern := range policy.Spell(all...) {
		first, rest, more := strings.Cut(pattern, " ")
		switch fits, _ := path.Match(first, w.word); {
		case first == "**" || pattern == "$reads":
			kept = append(kept, pattern)
		case fits && more:
			kept = append(kept, rest)
		case fits:
			kept = append(kept, ".")
		}
	}
	return kept
}

func (w whole) examples(all []string) (kept []string) {
	for _, line := range all {
		if rest, ok := strings.CutPrefix(line, w.word+" "); ok {
			kept = append(kept, rest)
		}
	}
	return kept
}
