package helm

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/packs/internal/kube"
)

type forecast = pack.Preview[record]

func preview(l pack.Look) (forecast, error) {
	err := mustStayHere(l)
	switch {
	case l.Is("{install,upgrade}"):
		return deployment(l, err)
	case err != nil:
		return forecast{}, err
	case len(l.Operands()) == 0:
		return forecast{}, errors.New("it names no release")
	case l.Is("rollback"):
		return rollback(l)
	}
	return removal(l)
}

func place(l pack.Look) []string { return l.Forward("--kube-context", "--namespace") }

// deployment is for install and upgrade. If they cannot be tried, it still warns of the secrets that would be lost.
func deployment(l pack.Look, hindrance error) (f forecast, err error) {
	var current, next *release
	var warnings []string
	if err = hindrance; err == nil {
		err = mustOnlyRender(l)
		rendering := func() (*release, error) { return nil, err }
		if err == nil {
			rendering = dryRun(l)
		}
		unseen := error(nil)
		if current = new(release); l.Is("upgrade") && len(l.Operands()) > 0 || len(l.Operands()) > 1 {
			current, unseen = status(l, place(l), l.Operands()[0], 0)()
		}
		next, err = rendering()
		err = cmp.Or(unseen, err)
		if _, complains := errors.AsType[*pack.Failure](err); complains && current != nil && decoys(l, current) != nil {
			err = errors.New("its dry run fails, with words that may hold a stored secret")
		}
	}
	if l.Is("upgrade") {
		warnings = lost(l.Scope, current)
	}
	if err == nil {
		f, err = deploying(l, current, next)
	}
	if err != nil && warnings != nil {
		return forecast{Lines: append(warnings, "No preview: "+err.Error()), NoUndo: "there is no preview"}, nil
	}
	f.Lines = append(warnings, f.Lines...)
	return f, err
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
	if slices.ContainsFunc(next.Chart.Templates, func(t struct{ Data []byte }) bool { return bytes.Contains(t.Data, []byte("lookup ")) }) {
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

func (t transition) forecast(from, to *release, event string) (f forecast) {
	jobs := to.jobs(event)
	f.Lines = append(t.changes.Lines(), render.Listed("Runs the hooks", jobs)...)
	if len(t.changes) == 0 {
		f.Lines = append(f.Lines, "No field of any object changes.")
	}
	f.State = fmt.Sprint(from.Revision, from.Info.Status, from.Info.Installed, t.drift.Lines())
	f.Before = record{Release: to.Name, Namespace: to.Namespace, From: from.Revision, To: from.Revision + 1, Installed: from.Info.Installed}
	switch drifted, irreversible := t.drifted(), t.changes.Irreversible(); {
	case irreversible != "":
		f.NoUndo = irreversible
	case from.Revision > 0 && from.Info.Status != "deployed":
		f.NoUndo = fmt.Sprintf("revision %d is %s, so there is no sound one to go back to", from.Revision, from.Info.Status)
	case drifted != "":
		f.NoUndo = drifted + " was changed outside helm, and a rollback would not bring that back"
	case jobs != nil:
		f.NoUndo = "a rollback does not take back what the hook " + jobs[0] + " does"
	}
	return f
}

func rollback(l pack.Look) (forecast, error) {
	name := l.Operands()[0]
	number, err := strconv.Atoi(append(l.Operands(), "0")[1])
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
	if err = cmp.Or(unseen, err); err != nil {
		return forecast{}, err
	}
	t, err := between(l, current, target)
	f := t.forecast(current, target, "rollback")
	f.Lines = append(f.Lines, fmt.Sprintf("From revision %d (%s) to %d (%s, %s)", last.Revision, last.Chart, to.Revision, to.Chart, to.Status))
	return f, err
}

// An entry is a revision in a release's history. Only there is its chart named.
type entry struct {
	Revision      int
	Chart, Status string
}

func historyOf(l pack.Look, name string) (history []entry, _ error) {
	output, err := kube.Start(l.Ask, slices.Concat([]string{"history", "--output=json"}, place(l), []string{"--", name}), "")()
	if err == nil && (json.Unmarshal([]byte(output), &history) != nil || len(history) == 0) {
		err = errors.New("the release's history cannot be read")
	}
	return history, err
}

func removal(l pack.Look) (f forecast, _ error) {
	var lookups []func() (*release, error)
	for _, name := range l.Operands() {
		lookups = append(lookups, status(l, place(l), name, 0))
	}
	var changes kube.Changes
	var jobs []string
	for _, lookup := range lookups {
		current, err := lookup()
		if err != nil {
			return f, err
		}
		t, err := between(l, current, &release{})
		if err != nil {
			return f, err
		}
		changes, jobs = append(changes, t.changes...), append(jobs, current.jobs("delete")...)
		f.State += t.forecast(current, current, "delete").State
	}
	if f.Lines = append(changes.Lines(), render.Listed("Runs the hooks", jobs)...); len(changes) == 0 {
		f.Lines = append(f.Lines, "It finds no object to delete.")
	}
	f.NoUndo = "the release's history and values go with it"
	if l.Last("--keep-history") != "" {
		f.NoUndo = "an uninstall has no reverse here, though helm can roll back to a revision that it keeps"
	}
	f.NoUndo = cmp.Or(changes.Irreversible(), f.NoUndo)
	return f, nil
}
