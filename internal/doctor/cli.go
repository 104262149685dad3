package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/cligate/cligate/internal/generate"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/shim"
	"github.com/cligate/cligate/internal/suggest"
	"github.com/cligate/cligate/internal/workspace"
)

// examineCLI opens a gate of its own, so that one broken pack does not hide the others.
func examineCLI(ctx context.Context, o launch.Options, name string) []Finding {
	g, err := o.Gate(name)
	if err != nil {
		broken := problem("pack", err.Error(), "Mend what it names. Until then no server starts for this CLI.")
		broken.CLI = name
		return []Finding{broken}
	}
	defer g.Close()
	w := g.Workspace
	defer context.AfterFunc(ctx, w.Stop)()
	cli := w.CLIs[0]
	findings := []Finding{program(w, cli)}
	if cli.Program != "" {
		findings = append(findings, table(ctx, w, cli))
		findings = slices.Concat(findings, target(w, cli), credentials(w, cli), noSandbox(w, cli))
	}
	redactor := w.Redactor()
	for i, f := range findings {
		findings[i].CLI, findings[i].Detail = name, redactor.String(f.Detail)
	}
	return findings
}

func program(w *workspace.Workspace, cli *workspace.CLI) Finding {
	shimmed := shim.InFront(cli.Name, w.Env.Get("PATH"))
	fix := "Install " + cli.Name + ", and put its folder on the PATH that your MCP client has."
	switch {
	case cli.Program == "" && shimmed:
		return problem("program", "PATH has a shim, and no real program behind it", fix)
	case cli.Program == "" && cli.FS == nil:
		return problem("program", "not found on PATH"+suggest.Phrase(cli.Name, w.Catalog.Names()), fix)
	case cli.Program == "":
		return problem("program", "not found on PATH", fix)
	case shimmed:
		return good("program", cli.Program+", behind a shim")
	}
	return good("program", cli.Program)
}

func table(ctx context.Context, w *workspace.Workspace, cli *workspace.CLI) Finding {
	switch _, err := cli.Policy.Find(); {
	case err != nil:
		return problem("pack", err.Error(), "Mend the file; `cligate pack check "+cli.Name+"` lists every fault.")
	case cli.Tool:
		return good("pack", "a text tool's, which is tied to no version")
	case cli.FS == nil:
		return warning("pack", "none, so every call asks", "Draft one with `cligate pack generate "+cli.Name+"`.")
	case cli.Draft:
		return warning("pack", "a draft, so every call asks", "Review its reads and rules, then take `draft: true` out of pack.yaml.")
	}
	return version(ctx, w, cli)
}

// version compares the installed program with the one that the pack's table was made from.
func version(ctx context.Context, w *workspace.Workspace, cli *workspace.CLI) Finding {
	o := generate.Options{CLI: cli.Name, Pack: cli.FS, Run: func(ctx context.Context, args ...string) (string, int, error) {
		return w.Probe(ctx, cli, args...)
	}}
	if w.Catalog.UserDir != "" {
		o.Dir = filepath.Join(w.Catalog.UserDir, cli.Name)
	}
	installed, known, err := generate.Versions(ctx, o)
	switch {
	case err != nil:
		return problem("version", err.Error(), "Run "+cli.Program+" in a terminal to see what is wrong with it.")
	case known == "":
		return good("version", "the table is not tied to a version")
	case installed == "":
		return warning("version", "the program did not give its version; the table is from "+known,
			"Run "+cli.Program+" in a terminal to see whether it works.")
	}
	place, gap := distance(installed, known)
	if gap == 0 {
		return good("version", installed+", as in the table")
	}
	direction := "ahead"
	if gap < 0 {
		direction = "behind"
	}
	part := []string{"major", "minor", "patch"}[place]
	detail := fmt.Sprintf("%s; the table is from %s (%s %s by %d)", installed, known, part, direction, max(gap, -gap))
	switch {
	case gap > 0 && place < 2:
		return warning("version", detail,
			"What is new asks. List it with `cligate pack check "+cli.Name+"`, and add it with `cligate pack generate "+cli.Name+"`.")
	case place == 0:
		return warning("version", detail, "Upgrade it, or list what asks needlessly with `cligate pack check "+cli.Name+"`.")
	}
	return good("version", detail)
}

// distance returns the first of three places at which two versions differ, and by how much a is ahead there.
func distance(a, b string) (place, gap int) {
	number := func(version string) int {
		n, _ := strconv.Atoi(strings.Split(version+"...", ".")[place]) // a missing part is 0
		return n
	}
	for place = range 3 {
		if gap = number(a) - number(b); gap != 0 {
			break
		}
	}
	return place, gap
}

func target(w *workspace.Workspace, cli *workspace.CLI) []Finding {
	if !cli.HasFact("target") {
		return nil
	}
	pairs, err := w.Fact(cli, "target", nil)
	if err != nil {
		return []Finding{problem("target", "cannot be read: "+err.Error(),
			"Mend "+cli.Name+"'s own config. Until then a prompt cannot say where a change goes.")}
	}
	if len(pairs) == 0 {
		return []Finding{warning("target", "none is chosen in this folder",
			"Log in or choose one, or start in the project's folder. A server reads its target as it starts.")}
	}
	if faults, _ := w.Fact(cli, "target-faults", nil); len(faults) > 0 { // it reads what the target did
		return []Finding{problem("target", strings.Join(faults, "; "),
			"Create it, or choose one that exists. Until then calls that do not name another fail.")}
	}
	detail := strings.Join(pairs, " ")
	if len(w.Pins(cli)) > 0 {
		detail += " (pinned as the server starts)"
	}
	return []Finding{good("target", detail)}
}

func noSandbox(w *workspace.Workspace, cli *workspace.CLI) []Finding {
	reasons, _ := w.Fact(cli, "no-sandbox", nil) // with an error the sandbox stays
	if len(reasons) == 0 {
		return nil
	}
	return []Finding{warning("sandbox", "its reads run outside: "+reasons[0],
		"Only the pack's rules keep them from writing files, so keep cligate up to date.")}
}

func credentials(w *workspace.Workspace, cli *workspace.CLI) (findings []Finding) {
	if !cli.HasFact("credentials") {
		return nil
	}
	sources, err := findSources(w, cli)
	places := sources.Places
	if sources.Elsewhere > 0 {
		places = append(places, fmt.Sprintf("%d that had to be decoded or asked for", sources.Elsewhere))
	}
	if places != nil {
		findings = append(findings, good("credentials", "masked: "+strings.Join(places, ", ")))
	}
	if sources.TooShort > 0 {
		findings = append(findings, warning("credentials", fmt.Sprintf("%d too short or too common to be masked", sources.TooShort),
			"Replace it with a long, random one, unless it is a placeholder."))
	}
	if err != nil { // its text may quote the file
		why := cmp.Or(unreadable(err), "it does not parse")
		findings = append(findings, problem("credentials", "a source cannot be read, so what it holds is not masked: "+why,
			"Mend the file or its permissions, or log in again."))
	} else if sources.Suspects != nil {
		suspects := strings.Join(sources.Suspects, " or ")
		findings = append(findings, problem("credentials", "a source does not parse, so what it holds is not masked: "+suspects,
			"Mend the file, or log in again."))
	}
	if findings == nil {
		return []Finding{good("credentials", "none found; a later login is masked at once")}
	}
	return findings
}

// unreadable returns the part of an error that is about a file, and holds none of its content.
func unreadable(err error) string {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return cause.Error()
	}
	return ""
}
