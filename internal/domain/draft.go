package domain

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/cligate/cligate/policy"
)

// maxDrafted bounds a draft: no agent copes with more tools, and no person reviews them.
const maxDrafted = 1000

// DraftIntents returns a config with one intent for each command under these words, for a person to prune.
// A table does not know a command's operands or an option's type, so those are the parts to edit.
func DraftIntents(p *policy.Policy, words ...string) ([]byte, error) {
	commands, err := p.Commands(words...)
	if err != nil {
		return nil, err
	}
	commands = slices.DeleteFunc(commands, func(c *policy.Command) bool {
		return len(c.Path) == 0 || c.IsGroup() || p.Usual(c, false) == policy.Never
	})
	top := strings.Join(append([]string{p.Name}, words...), " ")
	if len(commands) == 0 {
		return nil, fmt.Errorf("the table has no command under %q that an agent may run", top)
	}
	if len(commands) > maxDrafted {
		return nil, fmt.Errorf("%s has %d commands, and a draft holds at most %d; name a command or a group",
			top, len(commands), maxDrafted)
	}
	cli, odd := &CLI{Policy: p}, regexp.MustCompile(`[^A-Za-z0-9]+`)
	var drafted Declarations
	for _, c := range commands {
		name := odd.ReplaceAllString(p.Name+" "+c.Name(), "_")
		name = name[:min(len(name), 60)]
		if slices.ContainsFunc(drafted.Intents, func(other Intent) bool { return other.Name == name }) {
			name += fmt.Sprint("_", len(drafted.Intents))
		}
		intent := Intent{Name: name, Argv: slices.Clone(c.Path), Parameters: map[string]Parameter{"operand": {Optional: true}}}
		for o := range c.Options() {
			key := odd.ReplaceAllString(strings.TrimLeft(o.Names[0], "-"), "_")
			_, taken := intent.Parameters[key]
			if taken || CheckParameter(key) != nil || key == "help" || cli.global(o) || !takesAttached(p, c, o) {
				continue
			}
			parameter := Parameter{Optional: true}
			if o.Arity == policy.Flag {
				parameter.Type = "boolean"
			}
			intent.Parameters[key] = parameter
			intent.Argv = append(intent.Argv, o.Names[0]+"={"+key+"}")
		}
		intent.Argv = append(intent.Argv, "{operand}")
		drafted.Intents = append(drafted.Intents, intent)
	}
	return yaml.Dump(map[string]map[string]Declarations{"clis": {p.Name: drafted}})
}

// takesAttached reports whether the command reads --option=true as that, which not every grammar does for a flag.
func takesAttached(p *policy.Policy, c *policy.Command, o *policy.Option) bool {
	call, err := p.Resolve(append(slices.Clone(c.Path), o.Names[0]+"=true"))
	return err == nil && len(call.Unknown) == 0 && slices.Equal(call.Given, []policy.Given{{Option: o, Value: "true"}})
}
