package learn

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"strings"

	"github.com/cligate/cligate/internal/suggest"
	"github.com/cligate/cligate/policy"
)

const (
	// maxAnswer is how many bytes of a CLI's own answer are passed on.
	maxAnswer = 200_000
	maxName   = 300
)

// A Template is a family of resources.
type Template struct{ Folder, Variable, About string }

// Templates lists the families that every CLI has.
var Templates = []Template{
	{"guides", "topic", "A task guide"},
	{"examples", "id", "An example command line"},
	{"schemas", "kind", "The JSON Schema of a file, or the options of command:WORDS"},
	{"inventory", "collection", "One collection of what exists in the target"},
	{"policy", "group", "The usual verdict of each command in a group"},
}

// A Resource is something that can be read by its URI.
type Resource struct {
	URI   string `json:"resource"`
	Name  string `json:"name"`
	Title string `json:"title,omitempty"`

	page func() Page // of a guide or an example
}

// A Shelving lists resources.
type Shelving struct {
	Resources []Resource `json:"resources"`
}

// A Page is a guide or an example, in Markdown.
type Page struct {
	URI      string `json:"resource"`
	Markdown string `json:"text"`
	Verified *bool  `json:"verified,omitempty"` // of an example
}

// Text implements Answer.
func (p Page) Text() string { return p.Markdown }

// Text implements Answer.
func (s Shelving) Text() string {
	width := 0
	for _, r := range s.Resources {
		width = max(width, len(r.Name))
	}
	var text strings.Builder
	for _, r := range s.Resources {
		fmt.Fprintf(&text, "%-*s  %s\n", width, r.Name, r.Title)
	}
	return cmp.Or(text.String(), "There are none.")
}

func (s *Shelf) uri(folder, name string) string {
	return strings.TrimSuffix(s.name+"://"+folder+"/"+url.PathEscape(name), "/")
}

// plain reports whether a name from the caller is safe to put in a command line or a path.
func plain(name string) bool {
	return len(name) <= maxName && !strings.Contains(name, "..") && !strings.HasPrefix(name, "-") && !strings.HasPrefix(name, "/") &&
		!strings.ContainsAny(name, `\*?[$~`) && policy.Visible(name) == name
}

// IsURI reports whether text is meant as a resource of this library, and not as a question that begins with a URL.
func (l *Library) IsURI(text string) bool {
	cli, rest, ok := strings.Cut(text, "://")
	first, _, _ := strings.Cut(rest, "/")
	return ok && l.Shelf(cli) != nil && !strings.ContainsAny(first, ".:@ ")
}

// Resource reads a resource, such as git://guides/undo. A folder alone, such as git://guides, lists what is in it.
func (l *Library) Resource(ctx context.Context, uri string) (Answer, error) {
	cli, rest, _ := strings.Cut(uri, "://")
	folder, escaped, _ := strings.Cut(rest, "/")
	name, err := url.PathUnescape(escaped)
	if s := l.Shelf(cli); s != nil && err == nil {
		return s.Open(ctx, strings.ToLower(folder), name)
	}
	return nil, notFound("there is no resource %.100q", uri)
}

// Open reads the resource with this name in one of the Templates' folders, or with no name the folder itself.
func (s *Shelf) Open(ctx context.Context, folder, name string) (Answer, error) {
	own, err := s.own()
	alone := &Library{Shelves: []*Shelf{s}}
	switch {
	case err != nil:
		return nil, err
	case !plain(name):
	case folder == "guides":
		return s.page(ctx, folder, name, own.Guides, own.Guide)
	case folder == "examples":
		return s.page(ctx, folder, name, own.Examples, own.Example)
	case folder == "schemas":
		return alone.Schema(ctx, "", name, "")
	case folder == "inventory":
		return alone.Inventory(ctx, "", name)
	case folder == "policy":
		return s.verdicts(name)
	}
	return nil, notFound("there is no resource %.100q", s.name+"://"+folder+"/"+name)
}

func (s *Shelf) page(ctx context.Context, folder, name, ownList, ownPage string) (Answer, error) {
	resources, err := s.list(folder)
	found, ok := byName(resources, func(r Resource) string { return r.Name }, name)
	switch {
	case err != nil:
		return nil, err
	case name == "" && ownList != "":
		return s.delegate(ctx, ownList, "")
	case name == "":
		return Shelving{resources}, nil
	case ok:
		return found.page(), nil
	case ownPage != "":
		return s.lookUp(ctx, ownPage, name)
	}
	return nil, notFound("there is no %s%s", s.uri(folder, name), suggest.Phrase(name, namesOf(resources))).
		WithFix("Search for it, or for " + s.uri(folder, "") + " to get the list.")
}

func namesOf(resources []Resource) []string {
	names := make([]string, len(resources))
	for i, r := range resources {
		names[i] = r.Name
	}
	return names
}

func (s *Shelf) resource(folder, name, title string, page func() Page) Resource {
	return Resource{s.uri(folder, name), cmp.Or(name, folder), title, page}
}

// list returns what a folder is known to hold without asking the CLI.
func (s *Shelf) list(folder string) ([]Resource, error) {
	resources := []Resource{}
	switch folder {
	case "guides":
		guides, err := s.guides()
		for _, g := range guides {
			page := func() Page { return Page{URI: s.uri(folder, g.Topic), Markdown: g.Markdown} }
			resources = append(resources, s.resource(folder, g.Topic, g.Title(), page))
		}
		return resources, err
	case "examples":
		examples, err := s.examples()
		for _, e := range examples {
			resources = append(resources, s.resource(folder, e.ID, e.Title, func() Page { return s.examplePage(e) }))
		}
		return resources, err
	case "inventory":
		listings, err := s.loadListings()
		for _, l := range listings {
			resources = append(resources, s.resource(folder, l.Name, l.About, nil))
		}
		return resources, err
	}
	return resources, nil
}

// Resources lists what is worth a place in a client's menu. The rest is reached through the Templates.
func (l *Library) Resources() (resources []Resource, err error) {
	for _, s := range l.Shelves {
		resources = append(resources,
			s.resource("policy", "", "Which commands of "+s.name+" run at once, ask or are refused", nil),
			s.resource("inventory", "", "What exists in the target of "+s.name, nil),
			s.resource("guides", "", "The guides for "+s.name, nil),
			s.resource("examples", "", "The examples for "+s.name, nil),
			s.resource("schemas", "", "The kinds of schema for "+s.name, nil))
		for _, folder := range []string{"guides", "inventory"} {
			more, err := s.list(folder)
			if err != nil {
				return nil, err
			}
			resources = append(resources, more...)
		}
	}
	return resources, nil
}
