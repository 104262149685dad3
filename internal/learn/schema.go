package learn

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/internal/suggest"
)

const (
	schemaWait = time.Minute
	maxKinds   = 250 // that one family lists
)

// A Schema is a JSON Schema.
type Schema struct{ json.RawMessage }

// Text implements Answer.
func (s Schema) Text() string { return render.Indented(s.RawMessage) }

// A Family is the kinds that are had in one way.
type Family struct {
	CLI   string   `json:"cli,omitempty"`
	About string   `json:"about"`
	Kinds []string `json:"kinds"`
	More  int      `json:"more,omitempty"`
	Error string   `json:"error,omitempty"`

	all []string
}

// Kinds lists the kinds of schema.
type Kinds struct {
	Kinds []Family          `json:"kinds"`
	Own   map[string]Answer `json:"own,omitempty"` // from the CLIs that answer for themselves
}

// Text implements Answer.
func (k Kinds) Text() string {
	lines := ownTexts(k.Own)
	for _, f := range k.Kinds {
		line := f.About + ":\n    " + cmp.Or(strings.Join(f.Kinds, ", "), f.Error, "none here")
		if f.More > 0 {
			line += fmt.Sprintf(" and %d more", f.More)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// Schema returns the JSON Schema of a kind, or of the field at a path in it. With no kind it lists the kinds.
func (l *Library) Schema(ctx context.Context, cli, kind, path string) (Answer, error) {
	shelves, err := l.choose(cli)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, schemaWait)
	defer cancel()
	kind, path = strings.TrimSpace(kind), strings.TrimSpace(path)
	switch own := ownSchemas()[strings.ToLower(kind)]; {
	case kind == "" && path != "":
		return nil, refusal.Invalid("a path needs a kind").WithFix(listKinds)
	case kind == "":
		return kinds(ctx, shelves), nil
	case !plain(strings.Replace(kind, commandKind+`\`, commandKind, 1)): // as psql's own commands begin
		return nil, notFound("there is no schema %.100q", kind).WithFix(listKinds)
	case len(path) > maxQuery:
		return nil, needText("path", path, maxQuery)
	case own != nil:
		return narrow(own(), path)
	}
	words, isCommand := strings.CutPrefix(strings.ToLower(kind), commandKind)
	var failed error
	for i := 0; i < len(shelves) && !isCommand; i++ {
		answer, err := shelves[i].schema(ctx, kind, path)
		if answer != nil {
			return answer, err
		}
		failed = cmp.Or(failed, err)
	}
	// Last, so that no CLI's command hides another's kind of the same name.
	for _, s := range shelves {
		own, _ := s.own()
		if c := s.find(s.dropName(words)); c != nil && (isCommand || own.Schema == "") {
			return s.commandSchema(c, path)
		}
	}
	switch {
	case failed != nil:
		return nil, failed
	case isCommand:
		return nil, noCommand(shelves, words)
	}
	return nil, notFound("there is no schema %q%s", kind, suggest.Phrase(kind, allKinds(ctx, shelves))).WithFix(listKinds)
}

const listKinds = "Call get_schema with no kind for the list."

// schema has no answer for a kind that is not this CLI's. Its error then says what stood in the way, if anything.
func (s *Shelf) schema(ctx context.Context, kind, path string) (Answer, error) {
	own, ownErr := s.own()
	fixed, fixedErr := s.loadFixedSchemas()
	sources, err := s.loadSchemaSources()
	if err := cmp.Or(ownErr, fixedErr, err); err != nil {
		return nil, err
	}
	if name, ok := byName(slices.Sorted(maps.Keys(fixed)), func(name string) string { return name }, kind); ok {
		return narrow(fixed[name], path)
	}
	var failed error
	for _, source := range sources {
		if tried, _ := regexp.MatchString(source.Match, kind); !tried { // Lint reports a bad regexp
			continue
		}
		results, err := s.Query(ctx, source.Schema, "", kind)
		if len(results) > 0 {
			return narrow([]byte(results[0]), path)
		} else if err != nil && failed == nil {
			failed = refusal.New(refusal.Failed, fmt.Sprintf("the schema of %s could not be had: %s", kind, render.Clip(err.Error(), 1000)))
		}
	}
	if own.Schema == "" {
		return nil, failed
	}
	answer, err := s.lookUp(ctx, own.Schema, kind)
	if err != nil || path == "" {
		return answer, err
	}
	return narrow([]byte(answer.Text()), path)
}

func kinds(ctx context.Context, shelves []*Shelf) Kinds {
	own, failed := ownOnes(ctx, shelves, func(own guides.Own) string { return own.Schemas })
	families := sideBySide(shelves, func(s *Shelf) []Family { return s.families(ctx, failed[s.name]) })
	return Kinds{Own: own, Kinds: append(slices.Concat(families...),
		Family{About: "Any command's options, and their effects", Kinds: []string{commandKind + "WORDS"}},
		Family{About: "cligate's own files", Kinds: ownKinds()})}
}

// allKinds is not cut, and leaves out what a CLI lists for itself.
func allKinds(ctx context.Context, shelves []*Shelf) []string {
	all := ownKinds()
	for _, family := range slices.Concat(sideBySide(shelves, func(s *Shelf) []Family { return s.families(ctx, nil) })...) {
		all = append(all, family.all...)
	}
	return all
}

func (s *Shelf) families(ctx context.Context, ownErr error) []Family {
	sources, sourcesErr := s.loadSchemaSources()
	fixed, err := s.loadFixedSchemas()
	family := func(about string, all []string, err error) Family {
		shown := append([]string{}, all[:min(len(all), maxKinds)]...)
		f := Family{CLI: s.name, About: about, Kinds: shown, More: len(all) - len(shown), all: all}
		if err != nil {
			f.Error = render.Clip(err.Error(), 300)
		}
		return f
	}
	families := sideBySide(sources, func(source guides.SchemaSource) Family {
		all, err := s.Query(ctx, cmp.Or(source.Kinds, "empty"), "", "")
		return family(source.About, all, err)
	})
	err = cmp.Or(ownErr, sourcesErr, err)
	if len(fixed) > 0 || err != nil {
		families = append(families, family("The files that "+s.name+" reads", slices.Sorted(maps.Keys(fixed)), err))
	}
	return families
}
