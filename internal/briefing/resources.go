package briefing

import (
	"context"
	"fmt"
	"slices"

	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/internal/workspace"
)

// A Resource is a JSON document that the domain offers.
type Resource struct {
	URI, Name, Description string

	// Read returns it, redacted. Its error is a *refusal.Error.
	Read func(context.Context) (string, error)
}

// Resources returns the visible collections, and for each CLI under a role, grants or conditions what those say.
func (b *Briefing) Resources() (resources []Resource) {
	add := func(uri, name, description string, read func(context.Context) (string, error)) {
		resources = append(resources, Resource{uri, name, description, func(ctx context.Context) (string, error) {
			text, err := read(ctx)
			if err == nil && len(text) > gate.MaxResult {
				err = refusal.New(refusal.TooLarge, fmt.Sprintf("%s has %d bytes, over the limit of %d", uri, len(text), gate.MaxResult)).
					WithFix("List it with run, and narrow that with a filter.")
			}
			if err != nil {
				return "", b.workspace.Refusal(err)
			}
			return string(workspace.RedactJSON(b.workspace.Redactor(), []byte(text))), nil
		}})
	}
	for _, cli := range b.workspace.CLIs {
		if b.gate.HonoursGrants || b.gate.Domain.Role != nil || len(b.gate.Declared(cli).Conditions) > 0 {
			add(cli.Name+"://grants", cli.Name+" grants",
				"What you may do: the role, the conditions, and each grant with what is left of it today.",
				func(ctx context.Context) (string, error) { return b.standing(ctx, cli) })
		}
		for _, c := range b.gate.Domain.Visible(b.gate.Declared(cli)) {
			add(c.URI, c.Name, c.Description,
				func(ctx context.Context) (string, error) { return b.gate.Domain.Rows(ctx, b.gate.Declared(cli), c) })
		}
	}
	return resources
}

func (b *Briefing) standing(ctx context.Context, cli *workspace.CLI) (string, error) {
	grants := []ledger.Grant{}
	if b.gate.HonoursGrants {
		all, err := b.gate.Ledger.Grants(ctx, b.gate.Ledger.Now())
		if err != nil {
			return "", refusal.New(refusal.NotRecorded, err.Error())
		}
		grants = slices.DeleteFunc(all, func(grant ledger.Grant) bool { return grant.CLI != cli.Name || grant.Status != ledger.Active })
	}
	return string(render.JSON(struct {
		Role   string         `json:"role,omitempty"`
		Rules  []string       `json:"rules,omitempty"`
		Grants []ledger.Grant `json:"grants"`
	}{b.gate.Role, b.gate.Domain.Rules(b.gate.Declared(cli)), grants})), nil
}
