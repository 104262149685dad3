package helm

import (
	"fmt"
	"slices"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/packs/internal/kube"
)

// A transition is what it does to the cluster to go from one revision to another.
type transition struct {
	changes kube.Changes
	drift   kube.Changes // what was done to the first one's objects outside helm
	mask    kube.Masker
}

func between(l pack.Look, from, to *release) (t transition, _ error) {
	written, err := from.objects()
	if err != nil {
		return t, err
	}
	wanted, err := to.objects()
	if err != nil {
		return t, err
	}
	standing := from.standing(written)
	t.mask = kube.Masker(l.Mask).Knowing(slices.Concat(written, standing, wanted)...)
	t.drift = kube.Compare(written, standing, t.mask)
	t.changes = slices.DeleteFunc(kube.Compare(standing, wanted, t.mask), func(c kube.Change) bool {
		return c.After == nil && c.Before.Child("metadata", "annotations").Text("helm.sh/resource-policy") == "keep"
	})
	return t, nil
}

// drifted names something that was changed outside helm, and that the transition would overwrite.
func (t transition) drifted() string {
	for _, drift := range t.drift {
		at := slices.IndexFunc(t.changes, func(c kube.Change) bool { return c.ID == drift.ID })
		if at < 0 {
			continue
		}
		if drift.After == nil {
			return drift.ID.String()
		}
		for _, f := range drift.Fields {
			overlaps := func(g kube.Field) bool { return f.Path.Under(g.Path...) || g.Path.Under(f.Path...) }
			if t.changes[at].After == nil || slices.ContainsFunc(t.changes[at].Fields, overlaps) {
				return drift.Label(f.Path) + " of " + drift.ID.String()
			}
		}
	}
	return ""
}

func (t transition) forecast(from, to *release, event string) (f forecast) {
	jobs := to.jobs(event)
	f.Lines = linesOf(t.changes, jobs)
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

func linesOf(changes kube.Changes, jobs []string) []string {
	return append(changes.Lines(), render.Listed("Runs the hooks", jobs)...)
}
