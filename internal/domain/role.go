package domain

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/cligate/cligate/internal/suggest"
	"github.com/cligate/cligate/policy"
)

// A Mode says what a change needs before it runs.
type Mode string

const (
	Ask         Mode = "ask" // whatever it needs with no role
	Unasked     Mode = "unasked"
	Preapproved Mode = "preapproved"
	Refuse      Mode = "refuse"
)

// A Role says what an agent may do and see.
type Role struct {
	Description string              `yaml:"description"`
	Include     policy.Many[string] `yaml:"include"` // roles whose permits it has too
	Changes     Mode                `yaml:"changes"` // those that no permit covers
	CLIs        map[string]Rights   `yaml:"clis"`

	Name  string `yaml:"-"`
	Place `yaml:"-"`

	local   bool   // what a pack marks as reversible runs unasked
	ceiling string // if it is one, where the system config says so
}

// Rights are a role's part for one CLI.
type Rights struct {
	Target      map[string]policy.Many[string] `yaml:"target"`
	Reads       string                         `yaml:"reads"` // those that no permit covers: run or refuse
	Permits     []Permit                       `yaml:"permits"`
	Collections map[string]Visibility          `yaml:"collections"` // if set, all that can be seen
}

// hides reports whether there are reads that the role may not make.
func (rights Rights) hides() bool { return rights.Reads == "refuse" || rights.Collections != nil }

// UnmarshalYAML implements yaml.Unmarshaler, to learn the line.
func (r *Role) UnmarshalYAML(node *yaml.Node) error {
	type role Role
	return load(node, (*role)(r), &r.Place)
}

// FindRole returns a built-in role, or one of those that the configs declare, with all that it includes.
func FindRole(name string, declared map[string]Role) (*Role, error) {
	roles := map[string]Role{
		"reader": {Description: "Reads run, and every change is refused."},
		"local":  {Description: "Local work that can be undone runs unasked, and other changes ask.", Changes: Ask, local: true},
	}
	for name, role := range declared {
		if _, builtIn := roles[name]; builtIn {
			return nil, role.blame("role "+name, errors.New("that is a built-in role; choose another name, and `include` it"))
		}
		roles[name] = role
	}
	return gather(name, roles, nil)
}

// AsCeiling returns the role as the most that any other role or flag can allow. at is where that is said.
func (r Role) AsCeiling(at string) *Role {
	r.ceiling = at
	return &r
}

func (r *Role) isCeiling() bool { return r != nil && r.ceiling != "" }

// title is what to call the role in a message.
func (r *Role) title() string {
	if r.ceiling != "" {
		return r.Name + ", which " + r.ceiling + " sets for everyone,"
	}
	return r.Name
}

// trusts reports whether the role may rest on a declaration.
// A ceiling does not trust one in another config, which could mean anything.
func (r *Role) trusts(declared Place) bool {
	return r.ceiling == "" || declared.File == r.File || declared.Line == 0
}

// gather returns a role with all that it includes. above names the roles that include it, to find a cycle.
func gather(name string, roles map[string]Role, above []string) (*Role, error) {
	found, ok := roles[name]
	if !ok {
		names := slices.Sorted(maps.Keys(roles))
		return nil, fmt.Errorf("there is no role %q, only %s%s", name, strings.Join(names, ", "), suggest.Phrase(name, names))
	}
	if slices.Contains(above, name) {
		return nil, errors.New("it includes itself")
	}
	role := found
	role.Name = name
	role.Changes = cmp.Or(role.Changes, Refuse)
	role.CLIs = map[string]Rights{}
	if !slices.Contains([]Mode{Ask, Preapproved, Refuse}, role.Changes) {
		return nil, role.blame("role "+name, fmt.Errorf("`changes` is ask, preapproved or refuse, not %q", role.Changes))
	}
	for cli, rights := range found.CLIs {
		rights.Permits = slices.Clone(rights.Permits)
		for i := range rights.Permits {
			rights.Permits[i].File = role.File
		}
		role.CLIs[cli] = rights
	}
	for _, other := range role.Include {
		included, err := gather(other, roles, append(above, name))
		if err == nil {
			err = role.takePermits(included)
		}
		if err != nil {
			return nil, role.blame("role "+name, err)
		}
	}
	return &role, nil
}

func (r *Role) takePermits(from *Role) error {
	r.local = r.local || from.local
	for cli, more := range from.CLIs {
		if len(more.Target) > 0 || more.Reads != "" || more.Collections != nil {
			return fmt.Errorf("`include` takes only permits, which would lose the limits that %s sets for %s", from.Name, cli)
		}
		rights := r.CLIs[cli]
		rights.Permits = append(rights.Permits, more.Permits...)
		r.CLIs[cli] = rights
	}
	return nil
}

func (r *Role) prepare(cli *CLI) error {
	if r == nil {
		return nil
	}
	rights := r.CLIs[cli.Policy.Name]
	err := checkGlobMap(globMap(rights.Target))
	if !slices.Contains([]string{"", "run", "refuse"}, rights.Reads) {
		err = fmt.Errorf("`reads` is run or refuse, not %q", rights.Reads)
	} else if rights.Reads == "run" && rights.Collections != nil {
		err = errors.New("`reads: run` would show what `collections` hides")
	}
	for name, visible := range rights.Collections {
		err = cmp.Or(err, checkPrograms(visible.Rows))
		if !slices.ContainsFunc(cli.Collections, func(c Collection) bool { return c.Name == name && r.trusts(c.Place) }) {
			err = fmt.Errorf("%s has no collection %q", cli.Policy.Name, name)
		}
	}
	if err != nil {
		return r.blame("role "+r.Name, err)
	}
	for _, permit := range rights.Permits {
		if err := permit.prepare(cli, r); err != nil {
			return err
		}
	}
	return nil
}

// NeedsGrants reports whether the role, which may be nil, lets any change run on a grant or on a second person's approval.
func (r *Role) NeedsGrants() bool {
	if r == nil {
		return false
	}
	for _, rights := range r.CLIs {
		if slices.ContainsFunc(rights.Permits, func(p Permit) bool { return p.mode() == Preapproved }) {
			return true
		}
	}
	return r.Changes == Preapproved
}

func (r *Role) rights(cli *CLI) Rights {
	if r == nil {
		return Rights{}
	}
	rights := r.CLIs[cli.Policy.Name]
	if r.local {
		rights.Permits = append(slices.Clip(rights.Permits), Permit{Run: Unasked, reversible: true})
	}
	return rights
}
