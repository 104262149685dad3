package kubectl

import (
	"fmt"
	"path"
	"runtime"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/kube"
)

const (
	maxInlinePatch = 1000 // bytes; a longer one is the step's input
	maxTried       = 8    // dry runs at once
)

// undo makes deleted objects again, patches changed ones, and then deletes new ones.
func undo(l pack.Look, records []record) (reverse pack.Reverse, _ error) {
	objects, err := getByID(l, idsOf(records))()
	if err != nil {
		return reverse, err
	}
	live, mask := kube.Indexed(objects), kube.Masker(l.Mask).Knowing(objects...)
	var wanted []kube.Object
	var creations, patches, deletions, notes []pack.Step
	for _, r := range records {
		now := live.Find(r.ID)
		if err := r.mustBeAsLeft(now); err != nil {
			return reverse, err
		}
		note := kube.Object{} // what the server and kubectl keep about the object
		switch {
		case r.Deleted != nil:
			// `create` would write the whole object into the copy of its manifest, and the next apply would then remove too much.
			made, copied := r.Deleted.Clone(), kube.Path{"metadata", "annotations", kube.LastApplied}
			note.Set(made.At(copied), copied...)
			made.Set(nil, copied...)
			r.Owners.restoreIn(note, made, mask)
			wanted, creations = append(wanted, made), append(creations, pack.Step{Args: stepArgs(l, r.ID, "create", "--filename=-"), Stdin: kube.JSON(made)})
		case r.Created != nil:
			if err := mustBeEmpty(l, r.ID, records); err != nil {
				return reverse, err
			}
			deletions = slices.Insert(deletions, 0, pack.Step{Args: stepArgs(l, r.ID, "delete", operand(r.ID))})
		default:
			patch, err := r.patch(now)
			if err != nil {
				return reverse, err
			}
			r.Owners.restoreIn(note, patch.Object, mask)
			wanted, patches = append(wanted, patch.Object), append(patches, patchStep(l, r.ID, "json", kube.JSON(patch.Operations)))
		}
		if len(note) > 0 {
			notes = append(notes, patchStep(l, r.ID, "merge", kube.JSON(note)))
		}
	}
	reverse.Steps = slices.Concat(creations, patches, notes, deletions)
	reverse.Lines = kube.Compare(objects, wanted, mask).Lines()
	return reverse, try(l, slices.Concat(creations, patches, deletions))
}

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

func (r record) patch(now kube.Object) (*kube.Patch, error) {
	patch := &kube.Patch{Object: now.Clone()}
	for _, f := range r.Fields {
		if !patch.Revert(f.Field, f.Blind) && (!f.Path.IsLastApplied() || len(r.Fields) == 1) { // a later apply's copy stays
			return nil, changedSince(now, f.Path)
		}
	}
	guard := kube.Operation{Op: "test", Path: "/metadata/uid", Value: r.UID}
	switch metadata := now.Child("metadata"); {
	case r.ID.Is("Secret"), r.blind() && metadata["generation"] == nil:
		// A test could be used to guess a Secret's value, so it is never run. The server takes this as the same precondition.
		guard = kube.Operation{Op: "replace", Path: "/metadata/resourceVersion", Value: metadata["resourceVersion"]}
		patch.Operations = slices.DeleteFunc(patch.Operations, func(o kube.Operation) bool { return o.Op == "test" })
	case r.blind():
		guard = kube.Operation{Op: "test", Path: "/metadata/generation", Value: metadata["generation"]}
	}
	patch.Operations = slices.Insert(patch.Operations, 0, guard)
	return patch, nil
}

func patchStep(l pack.Look, id kube.ID, kind, patch string) pack.Step {
	args := stepArgs(l, id, "patch", operand(id), "--type="+kind)
	if strings.Contains(patch, path.Base(kube.LastApplied)) { // whoever owns it is taken for apply, and gives up all its fields to --server-side
		args = append(args, "--field-manager=kubectl-client-side-apply")
	}
	if (len(patch) > maxInlinePatch || id.Is("Secret")) && runtime.GOOS != "windows" { // a Secret's --patch is masked whole
		return pack.Step{Args: append(args, "--patch-file=/dev/stdin"), Stdin: patch}
	}
	return pack.Step{Args: append(args, "--patch="+patch)}
}

func stepArgs(l pack.Look, id kube.ID, args ...string) []string {
	if id.Namespace != "" {
		args = append(args, "--namespace="+id.Namespace)
	}
	return append(args, connection(l)...)
}

// operand names an object with the version of its API, on which a patch's paths depend.
func operand(id kube.ID) string {
	kind := strings.ToLower(id.Kind)
	if group, version, grouped := strings.Cut(id.APIVersion, "/"); grouped {
		kind += "." + version + "." + group
	}
	return kind + "/" + id.Name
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
