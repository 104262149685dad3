package fold

import (
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/policy"
)

// pack makes a CLI of the runtime's schema.
func (r *runtime) pack() (*pack.Live, error) {
	table, reads := []string{".:", "read: %operands", "exec:"}, []string{"read"}
	for _, name := range r.collections {
		table = append(table, "read "+name+":")
		reads = append(reads, "read "+name)
	}
	changes := policy.Many[policy.Effect]{policy.ChangesRemote}
	rules := []*policy.Rule{
		{
			When: []string{"$unknown"}, Effect: []policy.Effect{policy.Forbidden},
			Why: "it is not a command of this domain", Instead: "Use an intent's own tool, or: read COLLECTION",
		},
		{Commands: []string{"exec *"}, Effect: changes, Fence: true, Instead: "Leave the change to the user."},
	}
	required := map[string][]string{} // a grant that left them out could cover no call
	for _, i := range r.intents {
		if _, ok := i.reads(); ok {
			continue
		}
		var options []string
		for _, p := range i.Parameters {
			options = append(options, p.Option+"=")
			if p.Required {
				required[i.ID] = append(required[i.ID], p.Option)
			}
		}
		table = append(table, "exec "+i.ID+": "+strings.Join(slices.Compact(slices.Sorted(slices.Values(options))), " "))
		if i.Irreversibility == "high" {
			rules = append(rules, &policy.Rule{Commands: []string{"exec " + i.ID}, Effect: changes, Irreversible: true})
		}
	}
	facts := map[string]string{
		"target":     string(render.JSON([]string{"server=" + r.Server, "domain=" + r.Domain, "account=" + r.viewer})) + "[]",
		"open-terms": string(render.JSON(required)) + " | .[command[-1]][]?",
	}
	entries, err := policy.ParseTable("the runtime's schema", strings.Join(table, "\n"))
	return &pack.Live{
		Name: Name, File: pack.File{Keys: pack.Keys{Reads: reads, Facts: facts}}, Part: policy.Part{Entries: entries, Rules: rules},
		Declarations: r.declarations(), Credentials: r.Credentials, Run: r.Run,
	}, err
}
