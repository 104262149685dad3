package pack

import (
	"slices"
	"strings"

	"github.com/cligate/cligate/policy"
)

// This file reads a pack's tables and rules, when the first decision needs them.

// part implements policy.Spec.Load.
func (ld *loader) part(word string) (policy.Part, error) {
	if word == "" {
		return ld.mainPart()
	}
	return ld.partUnder(word)
}

// mainPart lays the pack's sources over each other. Their order matters: a later entry corrects an earlier one.
func (ld *loader) mainPart() (part policy.Part, err error) {
	generated := ld.name + "/table.txt"
	tables := slices.Concat([]string{generated}, ld.tables, []string{ld.name + "/written.txt"})
	rules := append(slices.Clip(ld.rules), ld.name+"/rules.yaml")
	if ld.isLive(ld.name) {
		part, tables, rules = ld.Live.Part, nil, nil
	}
	if ld.borrowed != nil {
		if part, err = ld.file.whole().part(ld.borrowed); err != nil {
			return part, err
		}
	}
	for _, file := range tables {
		if err := ld.addTable(&part, file, false); err != nil {
			return part, err
		}
	}
	part.Entries = append(part.Entries, ld.inline.Entries...)
	part.Rules = append(part.Rules, ld.inline.Rules...)
	if err := ld.addNewerTable(&part, generated); err != nil {
		return part, err
	}
	for _, file := range rules {
		if err := ld.addRules(&part, file); err != nil {
			return part, err
		}
	}
	for _, config := range ld.Configs {
		part.Entries = append(part.Entries, config.CLIs[ld.name].entries...)
		part.Rules = append(part.Rules, config.CLIs[ld.name].Rules...)
	}
	return part, nil
}

// partUnder reads the table and the rules that are kept apart under a first command word.
func (ld *loader) partUnder(word string) (part policy.Part, err error) {
	generated := ld.name + "/table/" + word + ".txt"
	if ld.isLive(ld.name) {
		err = ld.addNewerTable(&part, generated)
		return part, err
	}
	if err := ld.addTable(&part, generated, false); err != nil {
		return part, err
	}
	if err := ld.addNewerTable(&part, generated); err != nil {
		return part, err
	}
	err = ld.addRules(&part, ld.name+"/rules/"+word+".yaml")
	return part, err
}

// addTable adds the entries of a file, if it exists. addition is as in [policy.Entry].
func (l Library) addTable(part *policy.Part, file string, addition bool) error {
	text, shown, err := l.read(file)
	if err != nil {
		return err
	}
	parse := policy.ParseTable
	if isShipped(shown) {
		parse = policy.ScanTable
	}
	more, err := parse(shown, string(text))
	for i := range more {
		more[i].Addition = addition
	}
	if part.Entries == nil { // the first table is the large one, and is not copied
		part.Entries = more
	} else {
		part.Entries = append(part.Entries, more...)
	}
	return err
}

// addNewerTable adds to a shipped pack the table that the user has generated from a newer version, if any.
func (ld *loader) addNewerTable(part *policy.Part, file string) error {
	if ld.User == nil || !has(ld.Shipped, ld.name) {
		return nil
	}
	return Library{User: ld.User, UserDir: ld.UserDir}.addTable(part, file, true)
}

func (ld *loader) addRules(part *policy.Part, file string) error {
	text, shown, err := ld.read(file)
	if err != nil {
		return err
	}
	f, known := ld.indexed(file, text)
	if !known && text != nil {
		if err := Decode(shown, text, &f.Rules); err != nil {
			return err
		}
	}
	for _, rule := range withoutBlank(f.Rules) {
		rule.File = shown
		rule.Shared = !strings.HasPrefix(file, ld.name+"/")
		part.Rules = append(part.Rules, rule)
	}
	return nil
}
