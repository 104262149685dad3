package aws

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
	"github.com/cligate/cligate/redact"
)

// dropped warns of the secrets that a call would remove by leaving them out.
func dropped(s *facts.Scope) ([]string, error) {
	i := slices.IndexFunc(replacements(), func(r replacement) bool { return s.Is(r.command) })
	if i < 0 {
		return nil, nil
	}
	r := replacements()[i]
	given, err := structureOf(s, r.option)
	if err == nil && given.isScalar() && given.text == "" && !r.always {
		return nil, nil
	}
	var present value
	if err == nil {
		present, err = r.present(s)
	}
	if err != nil { // the warning says that much
		return []string{r.option + " replaces the whole: any secret that it leaves out is dropped."}, nil
	}
	if lost := secretsMissing(given, present); lost != nil {
		return []string{"DROPS " + strings.Join(lost, ", ") + ", which " + r.option + " leaves out."}, nil
	}
	return nil, nil
}

func (r replacement) present(s *facts.Scope) (value, error) {
	words := strings.Fields(r.read)
	if len(words) == 0 {
		return value{}, errors.New("no read shows them")
	}
	args := []string{s.Command()[0], words[0]}
	for _, word := range words[1:] {
		name, from := sharedOption(word)
		shared, err := forward(s, from)
		if err != nil {
			return value{}, err
		}
		for _, option := range shared {
			args = append(args, name+strings.TrimPrefix(option, from))
		}
	}
	reply, answered, err := askFor(s, args...)
	for key := range strings.SplitSeq(r.path, ".") {
		if key == "*" && len(reply.items) > 0 {
			reply = reply.items[0]
		} else {
			reply = reply.at(key)
		}
	}
	if !answered || reply.at("Error").fields != nil { // Lambda may not be allowed to decrypt them
		return value{}, errors.Join(errors.New("they cannot be read"), err)
	}
	return reply, nil
}

// sharedOption returns an option's name in the read, and in the change.
func sharedOption(word string) (name, from string) {
	name, from, _ = strings.Cut(word, "=")
	return name, cmp.Or(from, name)
}

// hidden is what AWS itself shows in place of a secret.
const hidden = "****"

// secretsMissing returns the names of the present secrets that are given no value.
func secretsMissing(given, present value) (names []string) {
	kept := map[string]int{} // several containers may each have one of a name
	for _, setting := range settingsIn(given) {
		if setting.value != "" && setting.value != hidden {
			kept[setting.name]++
		}
	}
	for _, parameter := range given.all() {
		if strings.EqualFold(parameter.at("UsePreviousValue").text, "true") {
			kept[parameter.at("ParameterKey").text]++
		}
	}
	masks := redact.New()
	for _, setting := range settingsIn(present) {
		line := setting.name + "=" + setting.value
		secret := setting.value == hidden || setting.value != "" && redact.PlainlySecret(setting.name) || masks.String(line) != line
		if !secret {
			continue
		}
		kept[setting.name]--
		if kept[setting.name] < 0 {
			names = append(names, setting.name)
		}
	}
	return lists.Distinct(names)
}
