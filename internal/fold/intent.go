package fold

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/render"
)

// An intent is an operation as the runtime's schema gives it.
type intent struct {
	ID                                          string `json:"intentId"`
	Name, Description, Creates, Irreversibility string
	Parameters                                  []parameter
	Conditions                                  []json.RawMessage
	Invariants                                  []invariant
	Effects                                     []effect
	effect                                      // some intents have one of their own
}

type effect struct {
	Alpha, Target string
	Value         json.RawMessage
}

type parameter struct {
	Name, Type, Entity, Placeholder string
	Required                        bool

	Option string `json:"-"` // on the command line
	Key    string `json:"-"` // among the tool's arguments
}

// dropUnfit leaves out what cannot be served, so that the rest can, and says what that was.
// The runtime's names go into a command table, patterns and URLs, so they must mean nothing there.
func (r *runtime) dropUnfit() (warnings []string) {
	drop := func(what, name string, why error) bool {
		why = cmp.Or(domain.CheckName(name), why)
		if why != nil {
			warnings = append(warnings, fmt.Sprintf("the %s %.80q is not served: %v", what, name, why))
		}
		return why != nil
	}
	r.collections = slices.DeleteFunc(r.collections, func(name string) bool { return drop("collection", name, nil) })
	seen := map[string]error{}
	r.intents = slices.DeleteFunc(r.intents, func(i intent) bool {
		why := seen[i.ID]
		seen[i.ID] = errors.New("an earlier one has its name")
		return drop("intent", i.ID, why)
	})
	return warnings
}

func (i intent) parameter(name string) parameter {
	if at := slices.IndexFunc(i.Parameters, func(p parameter) bool { return p.Name == name }); at >= 0 {
		return i.Parameters[at]
	}
	return parameter{}
}

func (i intent) withOption(option string) parameter {
	return i.Parameters[slices.IndexFunc(i.Parameters, func(p parameter) bool { return p.Option == option })] // the table has no other
}

// reads returns what a read intent is about. Such an intent is never posted, so a wrong label can change nothing.
func (i intent) reads() (target string, ok bool) {
	effects := slices.DeleteFunc(append([]effect{i.effect}, i.Effects...), func(e effect) bool { return e.Alpha == "" })
	for _, e := range effects {
		target = cmp.Or(target, e.Target)
	}
	target, _, _ = strings.Cut(target, ".")
	return target, len(effects) > 0 && !slices.ContainsFunc(effects, func(e effect) bool { return e.Alpha != "read" })
}

// collection returns the collection of an entity, or "".
func (r *runtime) collection(entity string) string {
	for _, form := range []string{entity + "s", entity + "es", strings.TrimSuffix(entity, "y") + "ies", entity} {
		if at := slices.IndexFunc(r.collections, func(name string) bool { return strings.EqualFold(name, form) }); at >= 0 {
			return r.collections[at]
		}
	}
	return ""
}

func (r *runtime) uri(collection string) string { return "idf://" + r.Domain + "/" + collection }

func (r *runtime) declarations() (d domain.Declarations) {
	for _, name := range r.collections {
		d.Collections = append(d.Collections, domain.Collection{
			Name: name, URI: r.uri(name), Argv: []string{"read", name}, Description: "The " + name + " that this account can see.",
		})
	}
	for _, i := range r.intents {
		declared := domain.Intent{Name: i.ID, Title: i.Name, Description: i.Description}
		if domain.Reserved(i.ID) {
			declared.Name = Name + "_" + i.ID
		}
		target, reads := i.reads()
		switch {
		case !reads:
			i.declareChange(&declared)
			conditions, unchecked := r.conditions(i)
			d.Conditions = append(d.Conditions, conditions...)
			declared.Invariants = unchecked
		case domain.CheckName(target) == nil:
			declared.Argv = []string{"read", cmp.Or(r.collection(target), target)}
		default:
			declared.Argv = []string{"read"}
		}
		d.Intents = append(d.Intents, declared)
	}
	return d
}

func (i intent) declareChange(d *domain.Intent) {
	d.Creates, d.Argv, d.Parameters = i.Creates, []string{"exec", i.ID}, map[string]domain.Parameter{}
	for _, p := range i.Parameters {
		if _, again := d.Parameters[p.Key]; again {
			continue
		}
		declared := domain.Parameter{Description: p.Placeholder, Optional: !p.Required}
		switch p.Type {
		case "number", "boolean":
			declared.Type = p.Type
		case "datetime":
			declared.Format = "date-time"
		case "email":
			declared.Format = "email"
		}
		if p.Entity != "" {
			declared.Description = "The id of one " + p.Entity
		}
		if p.Key != p.Name {
			declared.Description = strings.TrimSpace(fmt.Sprintf("(The runtime calls it %q.) %s", p.Name, declared.Description))
		}
		d.Parameters[p.Key] = declared
		d.Argv = append(d.Argv, p.Option+"={"+p.Key+"}")
	}
	for _, condition := range i.Conditions {
		d.Preconditions = append(d.Preconditions, precondition(condition))
	}
}

// precondition writes a condition as text. One of another shape is shown as it came.
func precondition(raw json.RawMessage) string {
	var c struct {
		Entity, Field, Op string
		Value             json.RawMessage
	}
	if json.Unmarshal(raw, &c) != nil || c.Field == "" || c.Op == "" {
		return string(render.JSON(raw))
	}
	var value struct{ Ref string }
	_ = json.Unmarshal(c.Value, &value) // most values are no reference
	return strings.TrimPrefix(c.Entity+"."+c.Field, ".") + " " + c.Op + " " + cmp.Or(value.Ref, string(render.JSON(c.Value)))
}
