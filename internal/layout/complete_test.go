package layout

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/policy"
)

// manual returns the text of each page, by its file's name.
func manual(t *testing.T) map[string]string {
	pages := map[string]string{}
	paths, _ := filepath.Glob("../../docs/*.md")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[filepath.Base(path)] = string(text)
	}
	text, _ := os.ReadFile("../../packs/README.md") // without it, its keys are reported
	pages["../packs/README.md"] = string(text)
	return pages
}

// addKeys collects the YAML keys of a type and of all within it.
func addKeys(keys map[string]bool, t reflect.Type, seen map[reflect.Type]bool) {
	if seen[t] {
		return
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map:
		addKeys(keys, t.Elem(), seen)
	case reflect.Struct:
		for field := range t.Fields() {
			if key, _, _ := strings.Cut(field.Tag.Get("yaml"), ","); field.IsExported() && key != "-" {
				keys[key] = true
				addKeys(keys, field.Type, seen)
			}
		}
	}
	delete(keys, "")
}

func TestTheManualHasEveryKey(t *testing.T) {
	pages := manual(t)
	for format, names := range map[reflect.Type]string{
		reflect.TypeFor[pack.File]():   "packs.md redaction.md",
		reflect.TypeFor[pack.Config](): "configuration.md domain.md packs.md guides.md",
		reflect.TypeFor[guides.Data](): "guides.md ../packs/README.md",
	} {
		text, keys := "", map[string]bool{}
		for name := range strings.FieldsSeq(names) {
			text += pages[name]
		}
		addKeys(keys, format, map[reflect.Type]bool{})
		for key := range keys {
			// In backticks, among the keys of a test such as `{sum, min, max}`, or in an example.
			if !regexp.MustCompile("(?m)`" + key + "[`:]|(^[ -]*|[{,] ?)" + key + "(:|(, \\w+)*})").MatchString(text) {
				t.Errorf("the key %q of %s is in none of %s", key, format, names)
			}
		}
	}
	for _, grammar := range policy.Grammars {
		if !strings.Contains(pages["packs.md"], "| `"+string(grammar)+"` |") {
			t.Errorf("the grammar %s is not in packs.md", grammar)
		}
	}
}

func TestTheManualListsEveryPage(t *testing.T) {
	pages := manual(t)
	for name := range pages {
		if filepath.Base(name) != "README.md" && !strings.Contains(pages["README.md"], "("+name+")") {
			t.Errorf("docs/README.md does not list %s", name)
		}
	}
}

func TestTheManualLinksToHeadingsThatExist(t *testing.T) {
	pages, anchors := manual(t), map[string]bool{}
	for name, text := range pages {
		for _, heading := range regexp.MustCompile(`(?m)^#+ (.+)`).FindAllStringSubmatch(text, -1) {
			words := regexp.MustCompile(`[^\w -]`).ReplaceAllString(strings.ToLower(heading[1]), "")
			anchors[name+"#"+strings.ReplaceAll(words, " ", "-")] = true
		}
	}
	for name, text := range pages {
		for _, link := range regexp.MustCompile(`\]\(([\w.-]*#[\w-]+)\)`).FindAllStringSubmatch(text, -1) {
			if !anchors[link[1]] && !anchors[name+link[1]] {
				t.Errorf("%s links to %s, which is no heading", name, link[1])
			}
		}
	}
}
