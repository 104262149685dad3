package kube

import (
	"fmt"
	"maps"
	"slices"

	"github.com/cligate/cligate/packs/internal/lists"
)

// A Path leads to a value. In a list, a step is the name of an item.
type Path []string

// A Field is a value that differs. Nil stands for none.
type Field struct {
	Path Path `json:"path"`
	Old  any  `json:"old,omitempty"`
	New  any  `json:"new,omitempty"`
	// At is where an item stood that has left its list.
	At int `json:"at,omitempty"`
	// Order says that a list's items have moved. Old and New then hold the names of those that are in both.
	Order bool `json:"order,omitempty"`
}

// Fields returns what differs between two objects. Taken back in this order, they lead from after to before.
func Fields(before, after Object) []Field {
	return differ(nil, map[string]any(before), map[string]any(after))
}

func differ(path Path, before, after any) (fields []Field) {
	oldMap, wasMap := before.(map[string]any)
	newMap, isMap := after.(map[string]any)
	bagComesOrGoes := path.isBag() && (wasMap && after == nil || isMap && before == nil)
	if wasMap && isMap || bagComesOrGoes {
		keys := slices.AppendSeq(Object(oldMap).Keys(), maps.Keys(newMap))
		for _, key := range lists.Distinct(keys) {
			fields = append(fields, differ(path.with(key), oldMap[key], newMap[key])...)
		}
		return fields
	}
	if Equal(before, after) {
		return nil
	}
	return differAsLists(path, before, after)
}

// differAsLists goes item by item if each has a name on both sides. Any other values differ as a whole.
func differAsLists(path Path, before, after any) (fields []Field) {
	oldNames, wasNamed := itemNames(before)
	newNames, isNamed := itemNames(after)
	if !wasNamed || !isNamed {
		return []Field{{Path: path, Old: before, New: after}}
	}
	var kept, keptInNewOrder []any
	for _, name := range newNames {
		if slices.Contains(oldNames, name) {
			keptInNewOrder = append(keptInNewOrder, name)
		} else {
			fields = append(fields, Field{Path: path.with(name), New: step(after, name)})
		}
	}
	var ofItems []Field
	for at, name := range oldNames {
		if slices.Contains(newNames, name) {
			kept = append(kept, name)
			ofItems = append(ofItems, differ(path.with(name), step(before, name), step(after, name))...)
		} else {
			ofItems = append(ofItems, Field{Path: path.with(name), Old: step(before, name), At: at})
		}
	}
	if !slices.Equal(kept, keptInNewOrder) {
		fields = append(fields, Field{Path: path, Old: kept, New: keptInNewOrder, Order: true})
	}
	return append(fields, ofItems...)
}

func (p Path) with(key string) Path { return append(slices.Clip(p), key) }

// isBag reports whether a mapping's entries have nothing to do with each other, so that none is the same as empty.
func (p Path) isBag() bool {
	bags := []string{"annotations", "binaryData", "data", "labels", "limits", "nodeSelector", "requests"}
	return len(p) > 0 && slices.Contains(bags, p[len(p)-1])
}

// Under reports whether the path begins with these steps.
func (p Path) Under(steps ...string) bool {
	return len(p) >= len(steps) && slices.Equal(p[:len(steps)], steps)
}

// IsLastApplied reports whether the path leads to kubectl's copy of the manifest.
func (p Path) IsLastApplied() bool { return p.Under("metadata", "annotations", LastApplied) }

// At returns the value that a path leads to, or nil.
func (o Object) At(path Path) any {
	var value any = map[string]any(o)
	for _, name := range path {
		value = step(value, name)
	}
	return value
}

func step(value any, name string) any {
	if list, isList := value.([]any); isList {
		if at := position(list, name); at >= 0 {
			return list[at]
		}
	}
	mapping, _ := value.(map[string]any)
	return mapping[name]
}

func position(list []any, name string) int {
	return slices.IndexFunc(list, func(item any) bool { return itemName(item) == name })
}

// itemNames returns the names of a list's items, if each has its own. Nil is an empty list.
func itemNames(value any) (names []string, named bool) {
	list, isList := value.([]any)
	seen := map[string]bool{"": true}
	for _, item := range list {
		name := itemName(item)
		if seen[name] {
			return nil, false
		}
		seen[name] = true
		names = append(names, name)
	}
	return names, isList || value == nil
}

func itemName(item any) string {
	key, value := namingField(item)
	if key == "" {
		return ""
	}
	return fmt.Sprint(value)
}

// namingField returns the field by which an item is known in its list.
func namingField(item any) (key string, value any) {
	mapping, _ := item.(map[string]any)
	for _, key := range []string{"mountPath", "name", "key", "containerPort", "port"} {
		switch value := mapping[key].(type) {
		case nil, map[string]any, []any:
		default:
			return key, value
		}
	}
	return "", nil
}
