package learn

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/internal/suggest"
)

const (
	listingWait = 45 * time.Second
	// How many bytes of items a whole inventory holds, and one collection that is read alone.
	inventoryRoom  = 16_000
	collectionRoom = 40_000
	itemsInBrief   = 20
)

// A Collection is what one listing gave. Count is absent unless its status is ok.
type Collection struct {
	Name     string            `json:"name"`
	About    string            `json:"about,omitempty"`
	Resource string            `json:"resource"`
	Status   string            `json:"status"` // ok, forbidden, failed or skipped
	Count    *int              `json:"count,omitempty"`
	Items    []json.RawMessage `json:"items,omitzero"`
	More     int               `json:"more,omitempty"`
	Command  string            `json:"command,omitempty"` // given when Items is not the whole story
	Error    string            `json:"error,omitempty"`
	Hint     string            `json:"hint,omitempty"`
}

// An Inventory is what exists in the targets.
type Inventory struct {
	Targets     map[string]string `json:"targets,omitempty"`
	Collections []Collection      `json:"collections"`
	Own         map[string]Answer `json:"own,omitempty"` // from the CLIs that answer for themselves
	Hint        string            `json:"hint,omitempty"`
}

// Inventory runs the listings side by side. With a collection's name, it gives more of that one alone.
func (l *Library) Inventory(ctx context.Context, cli, only string) (Answer, error) {
	shelves, err := l.choose(cli)
	if err != nil {
		return nil, err
	}
	all := Inventory{Targets: map[string]string{}}
	var failed map[string]error
	only = strings.TrimSpace(only)
	if only == "" {
		all.Own, failed = ownOnes(ctx, shelves, func(own guides.Own) string { return own.Inventory })
		if len(shelves) == 1 && len(all.Own)+len(failed) > 0 {
			return all.Own[shelves[0].name], failed[shelves[0].name]
		}
	}
	var jobs []func() Collection
	var names []string
	for _, s := range shelves {
		listings, err := s.loadListings()
		if err := cmp.Or(failed[s.name], err); err != nil {
			jobs = append(jobs, func() Collection {
				return s.failedListing(Collection{Name: s.name, Resource: s.uri("inventory", "")}, err)
			})
		}
		for _, listing := range listings {
			names = append(names, listing.Name)
			if only == "" || strings.EqualFold(only, listing.Name) {
				jobs = append(jobs, func() Collection { return s.collect(ctx, listing) })
			}
		}
		if target, _ := s.Query(ctx, `fact("target")`, "", ""); len(target) > 0 { // the listings say what is wrong with it
			all.Targets[s.name] = strings.Join(target, " ")
		}
	}
	if len(jobs) == 0 && only != "" {
		return nil, notFound("there is no collection %.100q%s", only, suggest.Phrase(only, names)).
			WithFix("Call inventory with no collection.")
	}
	if len(jobs)+len(all.Own) == 0 {
		all.Hint = cmp.Or(noPack(shelves), "No listings are defined. A pack names them in learn/inventory.yaml.")
	}
	all.Collections = sideBySide(jobs, func(job func() Collection) Collection {
		if only != "" {
			return job().cut(collectionRoom, collectionRoom/len(jobs))
		}
		return job().cut(itemsInBrief, inventoryRoom/len(jobs))
	})
	return all, nil
}

func (s *Shelf) collect(ctx context.Context, l guides.Listing) Collection {
	ctx, cancel := context.WithTimeout(ctx, listingWait)
	defer cancel()
	argv := fill(l.Run, "{}")
	c := Collection{Name: l.Name, About: l.About, Resource: s.uri("inventory", l.Name), Status: "ok", Command: s.line(argv)}
	if l.When != "" {
		if values, err := s.Query(ctx, l.When, "", ""); len(values) == 0 && err != nil {
			return s.failedListing(c, err)
		} else if len(values) == 0 {
			return Collection{Name: c.Name, Resource: c.Resource, Status: "skipped", Hint: "It does not apply here."}
		}
	}
	text, err := s.Read(ctx, argv)
	if err != nil && l.Empty != "" {
		if none, _ := regexp.MatchString("(?i)"+l.Empty, err.Error()); none { // Lint reports a bad regexp
			text, err = "", nil
		}
	}
	var items []string
	if err == nil {
		items, err = s.Query(ctx, programOf(l), text, "")
	}
	if err != nil {
		return s.failedListing(c, err)
	}
	c.Count, c.Items = new(len(items)), make([]json.RawMessage, len(items))
	for i, item := range items {
		c.Items[i] = json.RawMessage(item)
	}
	return c
}

// programOf returns the jq that turns a listing's output into items.
func programOf(l guides.Listing) string {
	inputs := "fromjsons"
	if l.Lines {
		inputs = `split("\n")[] | rtrimstr("\r") | select(. != "")`
	}
	const dropEmpty = `select(. and . != "") | if type == "object" then del(.[] | nulls) end`
	return fmt.Sprintf("%s | (%s\n) | %s | tojson", inputs, cmp.Or(l.Shape, "."), dropEmpty)
}

func (s *Shelf) failedListing(c Collection, err error) Collection {
	c.Status, c.Error = "failed", render.Clip(err.Error(), 300)
	if regexp.MustCompile(`(?i)forbidden|denied|unauthori[sz]ed|not authori[sz]ed|\b40[13]\b`).MatchString(err.Error()) {
		c.Status = "forbidden"
	}
	if known, _ := s.recognise(err.Error()); known != nil {
		c.Hint = fmt.Sprintf("explain_error has the fix, for cli %s and code %s.", s.name, known.Code)
		if known.Code == "forbidden" { // in words of the CLI's own
			c.Status = known.Code
		}
	}
	return c
}

// cut keeps as many items as fit.
func (c Collection) cut(most, room int) Collection {
	for i, item := range c.Items {
		room -= len(item) + 1
		if i == most || room < 0 {
			c.Items, c.More = c.Items[:i], len(c.Items)-i
			break
		}
	}
	if c.More == 0 && c.Error == "" {
		c.Command = ""
	}
	return c
}

// Text implements Answer.
func (v Inventory) Text() string {
	var lines []string
	for name, target := range v.Targets {
		lines = append(lines, name+": "+target)
	}
	slices.Sort(lines)
	for _, c := range v.Collections {
		if c.Count == nil {
			lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s: %s. %s", c.Name, c.Status, cmp.Or(c.Error, c.Hint))))
			continue
		}
		lines = append(lines, fmt.Sprintf("%s (%d)", c.Name, *c.Count))
		for _, item := range c.Items {
			lines = append(lines, "    "+itemText(item))
		}
		if c.More > 0 {
			lines = append(lines, fmt.Sprintf("    and %d more: %s", c.More, c.Command))
		}
	}
	return strings.Join(append(lines, ownTexts(v.Own)...), "\n") + v.Hint
}

// itemText writes an object as its name and then key=value.
func itemText(item json.RawMessage) string {
	var text string
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(item, &text); err == nil {
		return cmp.Or(text, string(item))
	}
	if err := json.Unmarshal(item, &fields); err != nil {
		return string(item)
	}
	var pairs []string
	for key, value := range fields {
		if key == "name" {
			text = itemText(value)
		} else {
			pairs = append(pairs, key+"="+itemText(value))
		}
	}
	return strings.TrimSpace(text + "  " + strings.Join(distinct(pairs), "  "))
}
