package doctor

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/pack"
)

// system says whether a team's policy is in force here, and what weakens it.
func system(c *pack.Catalog) []Finding {
	const check = "system"
	if c.System == nil {
		return append([]Finding{good(check, "there is no "+c.SystemFile()+", so no team's policy holds here")}, approvers(c)...)
	}
	file, detail := c.System.File, " holds for every server and hook, and sets no role"
	if c.System.Role != "" {
		detail = " holds everything to the role " + c.System.Role
	}
	findings := []Finding{good(check, file+detail+"; you are "+c.Person())}
	if exists, err := writable(file); os.Geteuid() != 0 && (exists || err == nil || tryFolder(filepath.Dir(file)) == nil) {
		findings = append(findings, warning(check, "you can change or remove "+file+", and so can a program that the agent runs",
			"Have the file and its folder owned by an administrator, and writable by nobody else."))
	}
	if c.Overruled != nil {
		findings = append(findings, warning(check, "it overrules "+strings.Join(c.Overruled, ", "),
			"Take that out of the home config, or have it moved to "+file+"."))
	}
	return append(findings, approvers(c)...)
}

// approvers finds a permit whose second person could not answer.
func approvers(c *pack.Catalog) (findings []Finding) {
	settings, named := c.Settings(), map[string]bool{}
	for _, role := range settings.Roles {
		for _, rights := range role.CLIs {
			for _, permit := range rights.Permits {
				named[permit.Approvers] = true
			}
		}
	}
	delete(named, "")
	for _, group := range slices.Sorted(maps.Keys(named)) {
		if len(settings.Groups[group]) == 0 && settings.Serve == nil { // a token may have any group
			findings = append(findings,
				warning("approvers", "a permit needs someone in "+group+", and nobody is", "List its people under `groups`."))
		}
	}
	if len(named) > 0 && !ledger.IsURL(settings.Ledger) {
		where := cmp.Or(settings.Ledger, "your own ledger")
		findings = append(findings, warning("approvers", "a permit needs a second person, who cannot see the requests in "+where,
			"Name the team's PostgreSQL database as `ledger`."))
	}
	return findings
}
