package kube

import (
	"slices"

	"github.com/cligate/cligate/redact"
)

// A Change is what happens to one object.
type Change struct {
	ID            ID
	Before, After Object  // whole, with their secrets; nil if there is none
	Fields        []Field // masked; only if there are both
}

// Changes are all that one command does.
type Changes []Change

// Compare returns what leads from some objects to others. One that is not among those after is deleted.
func Compare(before, after []Object, mask Masker) (changes Changes) {
	old, remaining := Indexed(before), Indexed(after)
	for _, o := range before {
		if remaining.Find(o.ID()) == nil {
			changes = append(changes, Change{ID: o.ID(), Before: o})
		}
	}
	for _, o := range after {
		change := Change{ID: o.ID(), Before: old.Find(o.ID()), After: o}
		if change.Before != nil {
			change.Fields = Fields(change.Before.Bare(), o.Bare())
		}
		for i, f := range change.Fields {
			if !f.Order {
				change.Fields[i].Old, change.Fields[i].New = mask.At(change.ID, f.Path, f.Old), mask.At(change.ID, f.Path, f.New)
			}
		}
		if change.Before == nil || change.Fields != nil {
			changes = append(changes, change)
		}
	}
	return changes
}

// Conceal masks both values of each field of an object that lies on, above or below a path.
func (changes Changes) Conceal(id ID, path Path) {
	at := slices.IndexFunc(changes, func(c Change) bool { return c.ID == id })
	if at < 0 {
		return
	}
	for i, f := range changes[at].Fields {
		if !f.Path.Under(path...) && !path.Under(f.Path...) {
			continue
		}
		if f.Old != nil {
			changes[at].Fields[i].Old = redact.Mask
		}
		if f.New != nil {
			changes[at].Fields[i].New = redact.Mask
		}
	}
	if changes[at].Before == nil && !path.Under("metadata") { // a new object's line quotes its spec
		changes[at].After = changes[at].After.Clone()
		delete(changes[at].After, path[0])
	}
}
