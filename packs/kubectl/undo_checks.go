package kubectl

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/kube"
)

// An undo is refused unless each object is still as the change left it, and the server would take every step.

func (r record) mustBeAsLeft(now kube.Object) error {
	switch {
	case now.Child("metadata")["deletionTimestamp"] != nil:
		return fmt.Errorf("%s is still being deleted", r.ID)
	case r.Deleted != nil && now != nil:
		return fmt.Errorf("%s has been made again since", r.ID)
	case r.Deleted != nil:
		return nil
	case now == nil:
		return fmt.Errorf("%s has been deleted since", r.ID)
	case now.UID() != r.UID:
		return fmt.Errorf("%s has been deleted and made again since", r.ID)
	case r.Version != "" && r.Version != now.Version():
		return fmt.Errorf("%s has been changed since, perhaps in a masked value", r.ID)
	case r.Created == nil:
		return nil
	}
	for _, f := range kube.Fields(r.Created, now.Bare()) {
		leftOut := r.Version != "" && f.Old == nil && !f.Path.Under("metadata", "labels")
		if !leftOut && !byControllers(f) {
			return changedSince(now, f.Path)
		}
	}
	return nil
}

// byControllers reports whether a new object gets this field with no one's doing.
func byControllers(f kube.Field) bool {
	note := f.Path.Under("metadata", "annotations") && strings.Contains(f.Path[len(f.Path)-1], "kubernetes.io/")
	return f.Old == nil && (note || f.Path.Under("spec", "nodeName") || f.Path.Under("metadata", "finalizers"))
}

func changedSince(now kube.Object, path kube.Path) error {
	return fmt.Errorf("%s of %s has been changed since", kube.Change{After: now}.Label(path), now.ID())
}

// mustBeEmpty fails for a namespace with anything in it that the change did not put there.
func mustBeEmpty(l pack.Look, id kube.ID, records []record) error {
	if !id.Is("Namespace") {
		return nil
	}
	listing := append([]string{"api-resources", "--namespaced", "--verbs=list,delete", "--output=name"}, connection(l)...)
	kinds, err := kube.Start(l.Ask, listing, "")()
	var contents []kube.Object
	if err == nil {
		contents, err = start(l, "", getting(l), []string{"--namespace=" + id.Name, strings.Join(strings.Fields(kinds), ",")})()
	}
	if err != nil {
		return fmt.Errorf("what %s holds cannot be seen: %w", id, err)
	}
	for _, o := range contents {
		ours := slices.ContainsFunc(records, func(r record) bool { return r.UID == o.UID() })
		derived := o.Child("metadata")["ownerReferences"] != nil && !o.ID().Is("PersistentVolumeClaim") || o.ID().Is("Event", "Endpoints")
		if !ours && !derived && !o.ComesWithNamespace() {
			return fmt.Errorf("%s has been put in %s since, and would go with it", o.ID(), id)
		}
	}
	return nil
}

// try has the server check every step first, so that an undo does not stop halfway.
func try(l pack.Look, steps []pack.Step) error {
	for some := range slices.Chunk(steps, maxTried) {
		var answers []func() (string, error)
		for _, step := range some {
			answers = append(answers, kube.Start(l.Ask, slices.Concat(step.Args, []string{"--dry-run=server"}), step.Stdin))
		}
		for _, answer := range answers {
			if _, err := answer(); err != nil {
				return fmt.Errorf("the server would refuse the reverse: %w", err)
			}
		}
	}
	return nil
}
