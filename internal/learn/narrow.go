package learn

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/internal/suggest"
)

const (
	schemaRoom = 16_000 // bytes
	maxDepth   = 12
	maxNodes   = 5000 // that one attempt may write; references can multiply without end
	maxWrapped = 3    // lists and maps within each other, which count as no level
	maxHops    = 16   // from reference to reference
)

// A node is a schema. Its keywords are open-ended, and so is its type.
type node = map[string]any

// A document is a schema together with what its references point to.
type document struct {
	root  any
	nodes int  // that this attempt has written
	cut   bool // this attempt has left something out
}

// narrow returns the schema of the field at a dotted path, with no references, as deep as fits.
// With an error comes an empty schema, to say that the kind was found.
func narrow(text []byte, path string) (Answer, error) {
	var d document
	if err := json.Unmarshal(text, &d.root); err != nil {
		return Schema{}, broken(fmt.Errorf("the schema is not JSON: %w", err))
	}
	at, err := d.follow(d.resolve(d.root), path)
	if err != nil {
		return Schema{}, err
	}
	var best []byte
	for depth := 1; depth <= maxDepth; depth++ {
		d.nodes, d.cut = 0, false
		written := d.write(at, depth, 0, true)
		if d.cut {
			example := strings.TrimPrefix(path+".FIELD", ".")
			written["$comment"] = "Deeper fields are left out. Give one as path to see it, such as " + example + "."
		}
		text := render.JSON(written)
		if best != nil && (len(text) > schemaRoom || d.nodes > maxNodes) {
			break
		}
		best = text
		if !d.cut {
			break
		}
	}
	if len(best) > maxAnswer {
		return Schema{}, refusal.New(refusal.TooLarge, "the schema's first level alone is too large").WithFix("Give a field as path.")
	}
	return Schema{best}, nil
}

// resolve returns a schema with what it refers to laid under it.
func (d *document) resolve(value any) node {
	n, _ := value.(node)
	if value == false {
		return node{"not": node{}}
	}
	for range maxHops {
		var under any
		key := "$ref"
		if ref, ok := n[key].(string); ok && strings.HasPrefix(ref, "#") {
			under = d.pointer(ref)
		} else if all, _ := n["allOf"].([]any); len(all) == 1 {
			key, under = "allOf", all[0]
		} else {
			break
		}
		merged := node{}
		if under, ok := under.(node); ok {
			maps.Copy(merged, under)
		}
		for name, value := range n {
			if name != key {
				merged[name] = value
			}
		}
		n = merged
	}
	return n
}

func (d *document) pointer(ref string) any {
	at := d.root
	ref, _ = url.PathUnescape(ref)
	for _, name := range strings.Split(ref, "/")[1:] {
		switch within := at.(type) {
		case node:
			at = within[strings.NewReplacer("~1", "/", "~0", "~").Replace(name)]
		case []any:
			if i, err := strconv.Atoi(name); err == nil && i >= 0 && i < len(within) {
				at = within[i]
			}
		}
	}
	return at
}

// fields returns the fields of an object, of an array's items, or of any of a schema's alternatives.
func (d *document) fields(n node, hops int) (fields node, anyName any) {
	fields, anyName = node{}, n["additionalProperties"]
	if patterns, _ := n["patternProperties"].(node); len(patterns) > 0 {
		anyName = patterns[slices.Min(slices.Collect(maps.Keys(patterns)))]
	}
	if _, ok := anyName.(node); !ok {
		anyName = nil
	}
	inner := []any{n["items"]}
	for _, key := range []string{"allOf", "anyOf", "oneOf"} {
		list, _ := n[key].([]any)
		inner = append(inner, list...)
	}
	for _, value := range inner {
		if value != nil && hops > 0 {
			more, open := d.fields(d.resolve(value), hops-1)
			maps.Copy(fields, more)
			if anyName == nil {
				anyName = open
			}
		}
	}
	properties, _ := n["properties"].(node)
	maps.Copy(fields, properties)
	return fields, anyName
}

func (d *document) follow(at node, path string) (node, error) {
	steps := strings.FieldsFunc(path, func(r rune) bool { return strings.ContainsRune("./[]", r) })
	for i, step := range steps {
		fields, anyName := d.fields(at, 3)
		names := slices.Sorted(maps.Keys(fields))
		loose := func(name string) bool { return strings.EqualFold(name, strings.ReplaceAll(step, "-", "")) }
		_, notIndex := strconv.Atoi(step)
		switch {
		case fields[step] != nil:
			at = d.resolve(fields[step])
		case slices.ContainsFunc(names, loose):
			at = d.resolve(fields[names[slices.IndexFunc(names, loose)]])
		case at["items"] != nil && (notIndex == nil || step == "*" || step == "items"):
			at = d.resolve(at["items"])
		case anyName != nil:
			at = d.resolve(anyName)
		default:
			return nil, notFound("the schema has no field %.100q%s", strings.Join(steps[:i+1], "."), suggest.Phrase(step, names)).
				WithFix(render.Clip("The fields there are: "+cmp.Or(strings.Join(names, ", "), "none")+".", 2000))
		}
	}
	return at, nil
}

// write copies a schema down to some levels of fields. What is cut off is left open, so that a valid file stays valid.
func (d *document) write(n node, depth, wrapped int, top bool) node {
	out := node{}
	d.nodes++
	if d.nodes > maxNodes {
		d.cut = true
		return out
	}
	for key, value := range n {
		fields, isObject := value.(node)
		list, isList := value.([]any)
		switch {
		case slices.Contains([]string{"components", "definitions", "$defs", "$id"}, key): // references are written out in place
		case key == "description" && !top:
			text, _ := value.(string)
			first, _, _ := strings.Cut(text, ". ")
			out[key] = render.Clip(first, 160)
		case key == "enum" && len(list) > 60 && !top:
			d.cut = true
		case isObject && (key == "properties" || key == "patternProperties"):
			if depth <= 0 {
				d.cut = true
				continue
			}
			written := node{}
			for name, field := range fields {
				written[name] = d.write(d.resolve(field), depth-1, 0, false)
			}
			out[key] = written
		case isObject && (key == "items" || key == "additionalProperties"):
			if wrapped < maxWrapped {
				out[key] = d.write(d.resolve(value), depth, wrapped+1, top && key == "items")
			}
		case slices.Contains([]string{"allOf", "anyOf", "oneOf", "not", "if", "then", "else"}, key) && depth <= 0 && !simple(value):
			d.cut = true
		case isList && strings.HasSuffix(key, "Of"):
			written := make([]node, len(list))
			for i, alternative := range list {
				written[i] = d.write(d.resolve(alternative), depth-1, 0, false)
			}
			if key == "oneOf" && !simple(value) && n["anyOf"] == nil { // once they are cut, several may fit
				key = "anyOf"
			}
			out[key] = written
		case strings.Contains(string(render.JSON(value)), `"$ref":"#`): // it would point at nothing
		case key == "additionalProperties" && depth <= 0: // it would refuse the fields that are cut off
		default:
			out[key] = value
		}
	}
	return out
}

// simple reports whether a keyword's value is small, and holds no fields or references.
func simple(value any) bool {
	text := string(render.JSON(value))
	return len(text) < 200 && !strings.Contains(text, `"$ref"`) && !strings.Contains(text, `roperties"`)
}
