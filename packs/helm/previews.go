package helm

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/kube"
)

type forecast = pack.Preview[record]

func preview(l pack.Look) (forecast, error) {
	if l.Is("{install,upgrade}") {
		return deployment(l)
	}
	if err := mustStayHere(l); err != nil {
		return forecast{}, err
	}
	switch {
	case len(l.Operands()) == 0:
		return forecast{}, errors.New("it names no release")
	case l.Is("rollback"):
		return rollback(l)
	}
	return removal(l)
}

func place(l pack.Look) []string { return l.Forward("--kube-context", "--namespace") }

// deployment is for install and upgrade. If they cannot be tried, it still warns of the secrets that would be lost.
func deployment(l pack.Look) (forecast, error) {
	current, next, err := currentAndNext(l)
	var warnings []string
	if l.Is("upgrade") {
		warnings = lost(l.Scope, current)
	}
	var f forecast
	if err == nil {
		f, err = deploying(l, current, next)
	}
	if err != nil && warnings != nil {
		return forecast{Lines: append(warnings, "No preview: "+err.Error()), NoUndo: "there is no preview"}, nil
	}
	f.Lines = append(warnings, f.Lines...)
	return f, err
}

// currentAndNext gets the release as it is and as the call would make it, side by side.
// With an error comes the current one, if that could be read.
func currentAndNext(l pack.Look) (current, next *release, _ error) {
	if err := mustStayHere(l); err != nil {
		return nil, nil, err
	}
	if refusal := mustOnlyRender(l); refusal != nil {
		current, unseen := currentRelease(l)
		return current, nil, cmp.Or(unseen, refusal)
	}
	rendering := dryRun(l)
	current, unseen := currentRelease(l)
	next, err := rendering()
	if unseen != nil {
		return nil, nil, unseen
	}
	if _, complains := errors.AsType[*pack.Failure](err); complains && decoys(l, current) != nil {
		err = errors.New("its dry run fails, with words that may hold a stored secret")
	}
	return current, next, err
}

// currentRelease gives one that is not installed if the call leaves its name to helm.
func currentRelease(l pack.Look) (*release, error) {
	operands := l.Operands()
	if len(operands) > 1 || len(operands) == 1 && l.Is("upgrade") {
		return status(l, place(l), operands[0], 0)()
	}
	return &release{}, nil
}

func deploying(l pack.Look, current, next *release) (forecast, error) {
	event := "upgrade"
	if current.Revision == 0 || current.Info.Status == "uninstalled" {
		event = "install"
	} else if l.Is("install") && l.Last("--replace") == "" {
		return forecast{}, errors.New("a release of that name exists")
	}
	t, err := between(l, current, next)
	if err == nil {
		err = concealStoredSecrets(l, t.changes, current, next)
	}
	if err != nil {
		return forecast{}, err
	}
	f := t.forecast(current, next, event)
	chart := next.Chart.Metadata.Name + "-" + next.Chart.Metadata.Version
	f.State += chart // a repository may get a newer one meanwhile
	f.Lines = append(f.Lines, fmt.Sprintf("Makes revision %d, of the chart %s", current.Revision+1, chart))
	if slices.ContainsFunc(next.Chart.Templates, template.looksUp) {
		f.Lines = append(f.Lines, "The chart looks up objects, which it may not do in a preview. The real result can differ.")
	}
	switch {
	case l.Is("install") && len(l.Operands()) < 2:
		f.NoUndo = "helm makes up the release's name"
	case l.Last("--take-ownership") != "":
		f.NoUndo = "it may take over objects, which the reverse would delete"
	}
	return f, nil
}

func rollback(l pack.Look) (forecast, error) {
	operands := l.Operands()
	name, revision := operands[0], "0" // which is the one before the last
	if len(operands) > 1 {
		revision = operands[1]
	}
	number, err := strconv.Atoi(revision)
	if err != nil {
		return forecast{}, errors.New("the revision is not a number")
	}
	latest := status(l, place(l), name, 0)
	history, err := historyOf(l, name)
	if err != nil {
		return forecast{}, err
	}
	last := slices.MaxFunc(history, func(a, b entry) int { return a.Revision - b.Revision })
	at := slices.IndexFunc(history, func(e entry) bool { return e.Revision == cmp.Or(number, last.Revision-1) })
	if at < 0 {
		return forecast{}, errors.New("there is no such revision to go back to")
	}
	to := history[at]
	target, err := status(l, place(l), name, to.Revision)()
	current, unseen := latest()
	if err := cmp.Or(unseen, err); err != nil {
		return forecast{}, err
	}
	t, err := between(l, current, target)
	f := t.forecast(current, target, "rollback")
	summary := fmt.Sprintf("From revision %d (%s) to %d (%s, %s)", last.Revision, last.Chart, to.Revision, to.Chart, to.Status)
	f.Lines = append(f.Lines, summary)
	return f, err
}

// An entry is a revision in a release's history. Only there is its chart named.
type entry struct {
	Revision      int
	Chart, Status string
}

func historyOf(l pack.Look, name string) (history []entry, _ error) {
	args := slices.Concat([]string{"history", "--output=json"}, place(l), []string{"--", name})
	output, err := kube.Start(l.Ask, args, "")()
	if err != nil {
		return nil, err
	}
	if json.Unmarshal([]byte(output), &history) != nil || len(history) == 0 {
		return nil, errors.New("the release's history cannot be read")
	}
	return history, nil
}

func removal(l pack.Look) (f forecast, _ error) {
	var lookups []lookup
	for _, name := range l.Operands() {
		lookups = append(lookups, status(l, place(l), name, 0))
	}
	var changes kube.Changes
	var jobs []string
	for _, wait := range lookups {
		current, err := wait()
		if err != nil {
			return f, err
		}
		t, err := between(l, current, &release{})
		if err != nil {
			return f, err
		}
		changes = append(changes, t.changes...)
		jobs = append(jobs, current.jobs("delete")...)
		f.State += t.forecast(current, current, "delete").State
	}
	f.Lines = linesOf(changes, jobs)
	if len(changes) == 0 {
		f.Lines = append(f.Lines, "It finds no object to delete.")
	}
	f.NoUndo = "the release's history and values go with it"
	if l.Last("--keep-history") != "" {
		f.NoUndo = "an uninstall has no reverse here, though helm can roll back to a revision that it keeps"
	}
	f.NoUndo = cmp.Or(changes.Irreversible(), f.NoUndo)
	return f, nil
}
