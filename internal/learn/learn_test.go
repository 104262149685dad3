package learn

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/packs"
	"github.com/cligate/cligate/policy"
)

func shelf(files map[string]string, data guides.Data) *Shelf {
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	const table = "order list: --overdue\norder delete:\norder rollback:\ncustomer list:\ncustomer delete:\nlog:\nlogin:\n"
	load := func(word string) (part policy.Part, err error) {
		if word == "" {
			part.Entries, err = policy.ParseTable("", table)
		}
		return part, err
	}
	p := policy.New(policy.Spec{Name: "shop", Grammar: policy.Pflag, Reads: []string{"* list"}, Load: load})
	return NewShelf(Source{Policy: p, Data: data, Folder: folder, Other: func(name string) (fs.FS, error) { return fs.Sub(folder, name) }})
}

func holds(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("%q is not in %.600s", part, got)
		}
	}
}

func TestSearchUnderstandsPeoplesWords(t *testing.T) {
	s := shelf(nil, guides.Data{
		Words:    map[string][]string{"customer": {"regular shopper"}},
		Commands: map[string]guides.Command{"order": {Asks: []string{"purchase"}}},
	})
	for query, command := range map[string]string{
		"get rid of a regular shopper": "customer delete", "removing purchases": "order delete", "roll back": "order rollback",
		"show cutsomers": "customer list", "overdue": "order list", "log in": "login", "shop order delete": "order delete",
	} {
		if hits, err := search([]*Shelf{s}, query); err != nil || len(hits) == 0 || hits[0].Command != command {
			t.Errorf("%q: want %s first, got %v %v", query, command, hits, err)
		}
	}
	if hits, _ := search([]*Shelf{s}, "the zebra ¿?"); len(hits) > 0 {
		t.Errorf("got %v for nonsense", hits)
	}
}

func TestHelpJoinsTheIndexWhenItComes(t *testing.T) {
	s := shelf(nil, guides.Data{})
	var update func(map[string]string)
	s.Help = func(later func(map[string]string)) map[string]string { update = later; return nil }
	before, _ := search([]*Shelf{s}, "annul")
	update(map[string]string{"order delete": "Annul a sale"})
	if after, _ := search([]*Shelf{s}, "annul"); len(before) != 0 || len(after) != 1 || after[0].Title != "Annul a sale" {
		t.Errorf("before %v, after %v", before, after)
	}
}

func TestIncludedDataLiesUnderThePacksOwn(t *testing.T) {
	examples, err := shelf(map[string]string{
		"learn/include.yaml":       "[base]",
		"base/learn/examples.yaml": "[{id: a, run: order list, title: '{cli}'}, {id: b, run: order list}, {id: c, run: order ship}]",
		"learn/examples-more.yaml": "[{id: b, run: customer list}]",
	}, guides.Data{}).Examples()
	if err != nil || len(examples) != 2 || examples[0].Title != "shop" || examples[1].Run != "customer list" {
		t.Errorf("got %v, %v", examples, err)
	}
}

func TestLint(t *testing.T) {
	problems := shelf(map[string]string{
		"learn/exampels.yaml": "[]",
		"learn/commands.yaml": "order ship: {about: x}",
		"learn/examples.yaml": "[{id: a, title: x, run: order delete, verdict: read-only}, " +
			"{id: a, title: x, run: order list --late, verdict: read-only}]",
		"learn/errors.yaml": "[{code: wide, match: fail, means: x, fix: x}, " +
			"{code: narrow, match: failed to, means: x, fix: x, guide: none, samples: failed to}]",
		"learn/next.yaml":      "[{when: nonsense, run: order list, why: x}]",
		"learn/inventory.yaml": "[{name: a, run: customer delete}]",
		"guides/a.md":          "# A\n\n```sh\nshop order pack\n```\n",
	}, guides.Data{}).Lint(facts.LintQuery)
	holds(t, fmt.Sprint(problems),
		"exampels.yaml: a file with this name is not read", "order ship: it is not in the table", "the example a: it is confirm",
		"has no option --late", "name of its own", `leads to "wide"`, `no guide "none"`, "nonsense/0",
		"the listing a: it is confirm", "order pack is not a known")
}

func TestNarrow(t *testing.T) {
	const tree = `{"$ref":"#/$defs/n","$defs":{"n":{"type":"object","description":"A node. It has parts.","properties":{
		"name":{"type":"string"},
		"left":{"allOf":[{"$ref":"#/$defs/n"}]},
		"kids":{"type":"array","items":{"$ref":"#/$defs/n"}},
		"byName":{"additionalProperties":{"$ref":"#/$defs/n"}},
		"loop":{"$ref":"#/$defs/loop"}}},"loop":{"items":{"$ref":"#/$defs/loop"},"additionalProperties":{"$ref":"#/$defs/loop"}}}}`
	for _, path := range []string{"left.name", ".kids[0].name", "kids.NAME", "by-name.anything.name"} {
		if got, err := narrow([]byte(tree), path); err != nil || string(render.JSON(got)) != `{"type":"string"}` {
			t.Errorf("%s: got %s, %v", path, got, err)
		}
	}
	_, err := narrow([]byte(tree), "left.nmae")
	holds(t, fmt.Sprint(err), "did you mean name?")
	whole, err := narrow([]byte(tree), "")
	text := string(render.JSON(whole))
	if err != nil || len(text) > schemaRoom || strings.Contains(text, "$ref") || !strings.Contains(text, "$comment") {
		t.Errorf("got %d bytes, %v: %.300s", len(text), err, text)
	}
}

func validate(t *testing.T, kind, text string) error {
	t.Helper()
	answer, err := new(Library).Schema(t.Context(), "", kind, "")
	var parsed jsonschema.Schema
	if err != nil || json.Unmarshal([]byte(answer.Text()), &parsed) != nil {
		t.Fatalf("%s: %v", kind, err)
	}
	resolved, err := parsed.Resolve(nil)
	documents, parseErr := policy.Documents(text)
	if err != nil || parseErr != nil {
		t.Fatal(err, parseErr)
	}
	return resolved.Validate(documents[0])
}

func TestOwnSchemasFitTheShippedFiles(t *testing.T) {
	for _, file := range []string{
		"pack", "rules", "learn/commands", "learn/examples", "learn/errors", "learn/next", "learn/inventory", "learn/schemas",
	} {
		kind := "cligate-" + strings.TrimPrefix(file, "learn/")
		names, _ := fs.Glob(packs.FS, "*/"+file+".yaml")
		for _, name := range names {
			text, _ := fs.ReadFile(packs.FS, name)
			if err := validate(t, kind, string(text)); err != nil {
				t.Errorf("%s: %.400v", name, err)
			}
		}
		if len(names) == 0 || validate(t, kind, "[{mistyped: 1}]") == nil {
			t.Errorf("%s has no file, or takes anything", kind)
		}
	}
	const loosens = "clis: {git: {reads: [lfs], rules: [{commands: push, effect: forbidden}]}}"
	if err := validate(t, "cligate-config", loosens); err != nil || validate(t, "cligate-workspace", loosens) == nil {
		t.Errorf("only the home config can have reads: %v", err)
	}
}
