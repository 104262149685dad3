// Package doctor looks at a machine as a server started there would find it. Call [Examine].
// It changes nothing, and no finding holds a credential.
package doctor

import (
	"cmp"
	"context"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/shim"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// patience is how long a program or the ledger's server may take to answer.
const patience = 20 * time.Second

// A Status says how much a finding matters.
type Status string

const (
	OK      Status = "ok"
	Warning Status = "warning" // the gate works, but less well than it could
	Problem Status = "problem"
)

// A Finding is the outcome of one check. All but those that are OK have a fix.
type Finding struct {
	CLI    string `json:"cli,omitempty"`
	Check  string `json:"check"`
	Status Status `json:"status"`
	Detail string `json:"detail"`
	Fix    string `json:"fix,omitempty"`
}

// A Report holds cligate's own findings, and then each CLI's.
type Report struct {
	OK       bool      `json:"ok"` // there is no problem
	Findings []Finding `json:"findings"`
}

func good(check, detail string) Finding { return Finding{Check: check, Status: OK, Detail: detail} }

func warning(check, detail, fix string) Finding {
	return Finding{Check: check, Status: Warning, Detail: detail, Fix: fix}
}

func problem(check, detail, fix string) Finding {
	return Finding{Check: check, Status: Problem, Detail: detail, Fix: fix}
}

// Examine checks cligate and the named CLIs, or with none named, each installed CLI that has a pack.
func Examine(ctx context.Context, o launch.Options, names []string) Report {
	o.Timeout = patience
	g, err := o.Gate()
	if err != nil {
		return report(problem("config", err.Error(), "Mend the file. Until then no server starts, and no CLI can be checked."), sandbox())
	}
	defer g.Close()
	w := g.Workspace
	findings := slices.Concat([]Finding{config(w)}, system(w.Catalog), []Finding{sandbox()}, books(ctx, g))
	if err := tryFolder(os.TempDir()); err != nil {
		return report(append(findings, problem("temp", os.TempDir()+" cannot be written: "+err.Error(),
			"Mend it, or set TMPDIR. Until then no command runs, and no CLI can be checked."))...)
	}
	if variables := secretVariables(w.Env); variables != nil {
		findings = append(findings, good("credentials", "masked for every CLI: "+strings.Join(variables, ", ")))
	}
	findings = append(findings, clients(ctx, w)...)
	if len(names) == 0 {
		var packs []Finding
		names, packs = installedCLIs(w)
		findings = append(findings, packs...)
	}
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	each := make([][]Finding, len(names))
	var all sync.WaitGroup
	for i, name := range names {
		all.Go(func() { each[i] = examineCLI(ctx, o, name) })
	}
	all.Wait()
	return report(append(findings, slices.Concat(each...)...)...)
}

// installedCLIs returns the CLIs that have a pack and are on PATH, and a finding about the others.
func installedCLIs(w *workspace.Workspace) (names []string, findings []Finding) {
	var absent []string
	path := w.Env.Get("PATH")
	for _, name := range w.Catalog.Names() {
		if shim.Find(name, path) != "" || shim.InFront(name, path) {
			names = append(names, name)
		} else {
			absent = append(absent, name)
		}
	}
	if len(names) == 0 {
		findings = append(findings, warning("packs", "no CLI that has a pack is on PATH: "+strings.Join(absent, ", "),
			"Install one, or name another CLI to check."))
	} else if absent != nil {
		findings = append(findings, good("packs", "not installed, so not checked: "+strings.Join(absent, ", ")))
	}
	return names, findings
}

func report(findings ...Finding) Report {
	for i, f := range findings { // a file's name or a context's may hold anything
		findings[i].CLI = policy.Visible(f.CLI)
		findings[i].Detail = policy.Visible(strings.Join(strings.Fields(f.Detail), " "))
		findings[i].Fix = policy.Visible(f.Fix)
	}
	return Report{!slices.ContainsFunc(findings, func(f Finding) bool { return f.Status == Problem }), findings}
}

func config(w *workspace.Workspace) Finding {
	var files []string
	for _, c := range w.Configs {
		file := c.File
		if !c.Trusted {
			file += " (can only tighten)"
		}
		files = append(files, file)
	}
	return good("config", cmp.Or(strings.Join(files, ", "), "none; the defaults apply"))
}

func sandbox() Finding {
	if exec.SandboxAvailable() {
		return good("sandbox", "reads cannot write files (Landlock)")
	}
	return warning("sandbox", "none here, so only the pack's rules keep a read from writing files",
		"For a second guard, run the server on Linux 5.13 or later with Landlock enabled.")
}
