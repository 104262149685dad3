package learn

import (
	"encoding"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/policy"
)

// ownSchemas describes cligate's own files. Each is derived from the type that its file is read into.
var ownSchemas = sync.OnceValue(func() map[string]func() []byte {
	of := func(t reflect.Type, about string) func() []byte {
		return func() []byte { return described(schemaOf(t, nil), about) }
	}
	return map[string]func() []byte{
		"cligate-config":    configSchema(false, "cligate/config.yaml in the config home."),
		"cligate-workspace": configSchema(true, "A workspace's .cligate.yaml. It can only tighten."),
		"cligate-pack":      of(reflect.TypeFor[pack.File](), "A pack's pack.yaml."),
		"cligate-rules":     of(reflect.TypeFor[[]policy.Rule](), "A pack's rules.yaml."),
		"cligate-commands":  of(reflect.TypeFor[map[string]guides.Command](), "A pack's learn/commands.yaml."),
		"cligate-examples":  of(reflect.TypeFor[[]guides.Example](), "A pack's learn/examples.yaml."),
		"cligate-errors":    of(reflect.TypeFor[[]guides.Error](), "A pack's learn/errors.yaml."),
		"cligate-next":      of(reflect.TypeFor[[]guides.Step](), "A pack's learn/next.yaml."),
		"cligate-inventory": of(reflect.TypeFor[[]guides.Listing](), "A pack's learn/inventory.yaml."),
		"cligate-schemas":   of(reflect.TypeFor[[]guides.SchemaSource](), "A pack's learn/schemas.yaml."),
	}
})

// configSchema leaves out the keys that the loader refuses in a config, or in one inside the workspace.
func configSchema(workspace bool, about string) func() []byte {
	below := func(schema node, keys ...string) node {
		for _, key := range keys {
			schema, _ = schema[key].(node)
		}
		return schema
	}
	return func() []byte {
		schema := schemaOf(reflect.TypeFor[pack.Config](), nil)
		top := below(schema, "properties")
		cli := below(top, "clis", "additionalProperties", "properties")
		rule := below(cli, "rules", "items", "properties")
		delete(rule, "dry-run")
		delete(rule, "help")
		below(cli, "rules", "items")["dependentRequired"] = node{"reverse": []string{"state"}}
		top["version"] = node{"type": "integer", "minimum": 0, "maximum": pack.Version}
		if atTop, inCLI, inRule := pack.TighteningKeys(); workspace {
			keep := func(properties node, keys []string) {
				maps.DeleteFunc(properties, func(key string, _ any) bool { return !slices.Contains(keys, key) })
			}
			keep(top, atTop)
			keep(cli, inCLI)
			keep(rule, inRule)
		}
		return described(schema, about)
	}
}

func described(schema node, about string) []byte {
	schema["$schema"], schema["description"] = "https://json-schema.org/draft/2020-12/schema", about
	return render.JSON(schema)
}

func ownKinds() []string { return slices.Sorted(maps.Keys(ownSchemas())) }

// schemaOf says what YAML a type takes. within holds the types that it is a part of.
func schemaOf(t reflect.Type, within []reflect.Type) node {
	if slices.Contains(within, t) {
		return node{}
	}
	within = append(slices.Clip(within), t)
	switch t {
	case reflect.TypeFor[policy.Effect]():
		return node{"enum": policy.Effects}
	case reflect.TypeFor[policy.Grammar]():
		return node{"enum": policy.Grammars}
	case reflect.TypeFor[time.Duration]():
		return node{"type": "string", "pattern": `^([0-9.]+(ns|us|µs|ms|s|m|h))+$`, "description": "A duration such as 90s or 12m."}
	}
	if reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()) {
		return node{"type": []string{"string", "number"}}
	}
	switch kind := t.Kind(); {
	case kind == reflect.Pointer:
		return schemaOf(t.Elem(), within)
	case kind == reflect.Struct:
		return structSchema(t, within)
	case kind == reflect.Map:
		return node{"type": "object", "additionalProperties": schemaOf(t.Elem(), within)}
	case kind == reflect.Slice && strings.HasPrefix(t.Name(), "Many["): // one item may stand for the list
		item := schemaOf(t.Elem(), within)
		if item["enum"] != nil {
			return node{"anyOf": []node{item, {"type": "array", "items": item}}}
		}
		return node{"type": []string{"array", "string"}, "items": item}
	case kind == reflect.Slice:
		return node{"type": "array", "items": schemaOf(t.Elem(), within)}
	case kind == reflect.String:
		return node{"type": "string"}
	case kind == reflect.Bool:
		return node{"type": "boolean"}
	case kind >= reflect.Int && kind <= reflect.Uint64:
		return node{"type": "integer"}
	case kind == reflect.Float64:
		return node{"type": "number"}
	}
	return node{}
}

func structSchema(t reflect.Type, within []reflect.Type) node {
	properties := node{}
	for field := range t.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		if options == "inline" {
			inner, _ := schemaOf(field.Type, within)["properties"].(node)
			maps.Copy(properties, inner)
		} else if name != "" && name != "-" {
			properties[name] = schemaOf(field.Type, within)
			if choices := field.Tag.Get("choices"); choices != "" {
				properties[name] = node{"enum": strings.Fields(choices)}
			}
		}
	}
	if len(properties) == 0 { // it reads itself
		return node{}
	}
	return node{"type": "object", "properties": properties, "additionalProperties": false}
}
