package kube

import (
	"slices"
	"strconv"
	"strings"
)

// An Operation is one step of a JSON patch.
type Operation struct {
	Op    string `json:"op"`
	From  string `json:"from,omitempty"`
	Path  string `json:"path"`
	Value any    `json:"value"`
}

// A Patch takes fields back. Its tests make the server refuse it once any of them has changed again.
type Patch struct {
	Object     Object // as the operations so far leave it
	Operations []Operation
}

// Revert adds what gives a field its old value. It reports false, and the patch is of no use, if the field does not have its new one.
// With blind, the new value is a secret: it is neither compared nor put in the patch.
func (p *Patch) Revert(f Field, blind bool) bool {
	if f.Order {
		return p.reorder(f)
	}
	now := p.Object.At(f.Path)
	if blind && now == nil || !blind && !Equal(now, f.New) {
		return false
	}
	parentPath, name := f.Path[:len(f.Path)-1], f.Path[len(f.Path)-1]
	parent := p.Object.At(parentPath)
	if parent == nil { // the server leaves out a bag or a list that is empty
		return p.refill(parentPath, name, f.Old)
	}
	if !blind && !f.Path.IsLastApplied() && now != nil {
		p.add("test", p.pointer(f.Path), now)
	}
	switch parent := parent.(type) {
	case map[string]any:
		if f.Old == nil {
			p.add("remove", p.pointer(f.Path), nil)
		} else {
			p.add("add", p.pointer(f.Path), f.Old)
		}
		Object(parent).Set(clone(f.Old), name)
	case []any:
		if f.Old == nil {
			p.add("remove", p.pointer(f.Path), nil)
			at := position(parent, name)
			p.put(parentPath, slices.Delete(parent, at, at+1))
		} else {
			at := min(f.At, len(parent))
			p.add("add", p.pointer(parentPath)+"/"+strconv.Itoa(at), f.Old)
			p.put(parentPath, slices.Insert(parent, at, clone(f.Old)))
		}
	default:
		return false
	}
	return true
}

// refill makes a bag or a list again, with one entry.
func (p *Patch) refill(path Path, name string, entry any) bool {
	if _, held := p.Object.At(path[:len(path)-1]).(map[string]any); !held {
		return false
	}
	var filled any = []any{entry}
	if itemName(entry) != name {
		if !path.isBag() {
			return false
		}
		filled = map[string]any{name: entry}
	}
	p.add("test", p.pointer(path), nil)
	p.add("add", p.pointer(path), filled)
	p.put(path, clone(filled))
	return true
}

func (p *Patch) reorder(f Field) bool {
	list, _ := p.Object.At(f.Path).([]any)
	if names, _ := itemNames(list); !Equal(names, f.New) {
		return false
	}
	for to, name := range Scalars(f.Old) {
		if from := position(list, name); from != to {
			move := Operation{Op: "move", From: p.pointer(f.Path.with(name)), Path: p.pointer(f.Path) + "/" + strconv.Itoa(to)}
			p.Operations = append(p.Operations, move)
			item := list[from]
			copy(list[to+1:], list[to:from])
			list[to] = item
		}
	}
	return true
}

func (p *Patch) put(path Path, value any) {
	parent, _ := p.Object.At(path[:len(path)-1]).(map[string]any)
	parent[path[len(path)-1]] = value
}

// add leaves out a test that has been made since the last change.
func (p *Patch) add(op, pointer string, value any) {
	for _, earlier := range slices.Backward(p.Operations) {
		if earlier.Op != "test" {
			break
		}
		if op == "test" && earlier.Path == pointer {
			return
		}
	}
	p.Operations = append(p.Operations, Operation{Op: op, Path: pointer, Value: clone(value)})
}

// pointer writes a path as JSON Patch does. That knows an item only by its position, so each is tested for its name.
func (p *Patch) pointer(path Path) (pointer string) {
	var value any = map[string]any(p.Object)
	for _, name := range path {
		list, isList := value.([]any)
		value = step(value, name)
		if !isList {
			pointer += "/" + strings.NewReplacer("~", "~0", "/", "~1").Replace(name)
			continue
		}
		pointer += "/" + strconv.Itoa(position(list, name))
		key, known := namingField(value)
		p.add("test", pointer+"/"+key, known)
	}
	return pointer
}
