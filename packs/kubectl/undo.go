package kubectl

import (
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

// A reversal gathers the steps of an undo by their kind, since each kind has its turn.
type reversal struct {
	creations, patches, deletions []pack.Step
	notes                         []pack.Step   // put back what the server and kubectl keep about an object
	wanted                        []kube.Object // as the steps leave them
}

// undo makes deleted objects again, patches changed ones, and then deletes new ones.
func undo(l pack.Look, records []record) (pack.Reverse, error) {
	objects, err := getByID(l, idsOf(records))()
	if err != nil {
		return pack.Reverse{}, err
	}
	live, mask := kube.Indexed(objects), kube.Masker(l.Mask).Knowing(objects...)
	var back reversal
	for _, r := range records {
		now := live.Find(r.ID)
		if err := r.mustBeAsLeft(now); err != nil {
			return pack.Reverse{}, err
		}
		switch {
		case r.Deleted != nil:
			back.create(l, r, mask)
		case r.Created != nil:
			err = back.delete(l, r, records)
		default:
			err = back.patch(l, r, now, mask)
		}
		if err != nil {
			return pack.Reverse{}, err
		}
	}
	reverse := pack.Reverse{
		Steps: slices.Concat(back.creations, back.patches, back.notes, back.deletions),
		Lines: kube.Compare(objects, back.wanted, mask).Lines(),
	}
	return reverse, try(l, slices.Concat(back.creations, back.patches, back.deletions))
}

// create adds the copy of the manifest in a later step. Otherwise `create` would write the whole object into it,
// and the next apply would then remove too much.
func (back *reversal) create(l pack.Look, r record, mask kube.Masker) {
	copied := kube.Path{"metadata", "annotations", kube.LastApplied}
	made, note := r.Deleted.Clone(), kube.Object{}
	note.Set(made.At(copied), copied...)
	made.Set(nil, copied...)
	r.Owners.restoreIn(note, made, mask)
	back.wanted = append(back.wanted, made)
	back.creations = append(back.creations, pack.Step{Args: stepArgs(l, r.ID, "create", "--filename=-"), Stdin: kube.JSON(made)})
	back.note(l, r.ID, note)
}

// delete takes the newest first, so that a namespace goes after what is in it.
func (back *reversal) delete(l pack.Look, r record, records []record) error {
	if err := mustBeEmpty(l, r.ID, records); err != nil {
		return err
	}
	back.deletions = slices.Insert(back.deletions, 0, pack.Step{Args: stepArgs(l, r.ID, "delete", operand(r.ID))})
	return nil
}

func (back *reversal) patch(l pack.Look, r record, now kube.Object, mask kube.Masker) error {
	patch, err := r.patch(now)
	if err != nil {
		return err
	}
	note := kube.Object{}
	r.Owners.restoreIn(note, patch.Object, mask)
	back.wanted = append(back.wanted, patch.Object)
	back.patches = append(back.patches, patchStep(l, r.ID, "json", kube.JSON(patch.Operations)))
	back.note(l, r.ID, note)
	return nil
}

func (back *reversal) note(l pack.Look, id kube.ID, note kube.Object) {
	if len(note) > 0 {
		back.notes = append(back.notes, patchStep(l, id, "merge", kube.JSON(note)))
	}
}

func (r record) patch(now kube.Object) (*kube.Patch, error) {
	patch := &kube.Patch{Object: now.Clone()}
	for _, f := range r.Fields {
		reverted := patch.Revert(f.Field, f.Blind)
		mayStay := f.Path.IsLastApplied() && len(r.Fields) > 1 // it is a later apply's copy
		if !reverted && !mayStay {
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
	// Whoever owns the copy of the manifest is taken for apply, and gives up all its fields to --server-side.
	if strings.Contains(patch, path.Base(kube.LastApplied)) {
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
