package kubectl

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/kube"
)

// rollback works out `rollout undo`, whose own dry run prints the object as it was.
func rollback(l pack.Look) (f forecast, err error) {
	place := l.Forward("--namespace")
	subjects := getSubjects(l, l.Operands())
	replicaSets := start(l, "", getting(l), place, []string{historyKind(l)})
	f.before, err = subjects()
	history, unseen := replicaSets()
	if err := cmp.Or(err, unseen); err != nil {
		return f, err
	}
	for _, o := range f.before {
		revisions := revisionsOf(o, history)
		numbers := slices.Sorted(maps.Keys(revisions))
		to, _ := strconv.Atoi(l.Last("--to-revision")) // 0 is the one before the last
		if to == 0 && len(numbers) > 1 {
			to = numbers[len(numbers)-2]
		}
		if revisions[to] == nil {
			return f, errors.New(o.ID().String() + " has no such revision to go back to")
		}
		f.after = append(f.after, rolledBack(o, revisions[to]))
		f.last = append(f.last, fmt.Sprintf("%s goes from revision %d to %d", o.ID(), slices.Max(numbers), to))
	}
	return f, nil
}

// historyKind asks for no more than is needed, since the user may be allowed only one kind.
func historyKind(l pack.Look) string {
	refs := namedObjects(l.Scope)
	if len(refs) > 0 && !slices.ContainsFunc(refs, func(r reference) bool { return !isKind(r.kind, "deployment", "deploy") }) {
		return "replicasets"
	}
	return "replicasets,controllerrevisions"
}

func revisionsOf(o kube.Object, history []kube.Object) map[int]kube.Object {
	revisions := map[int]kube.Object{}
	for _, revision := range history {
		metadata := revision.Child("metadata")
		if slices.ContainsFunc(metadata.Children("ownerReferences"), func(owner kube.Object) bool { return owner.Text("uid") == o.UID() }) {
			ofReplicaSet := metadata.Child("annotations").Text("deployment.kubernetes.io/revision")
			number, _ := strconv.Atoi(cmp.Or(ofReplicaSet, kube.JSON(revision["revision"])))
			revisions[number] = revision
		}
	}
	return revisions
}

func rolledBack(o, revision kube.Object) kube.Object {
	o, revision = o.Clone(), revision.Clone()
	if !o.ID().Is("Deployment") {
		template := revision.Child("data", "spec", "template")
		delete(template, "$patch")
		o.Set(map[string]any(template), "spec", "template")
		return o
	}
	revision.Set(nil, "spec", "template", "metadata", "labels", "pod-template-hash")
	if kube.Equal(o.Child("spec", "template"), revision.Child("spec", "template")) { // kubectl then does nothing
		return o
	}
	o.Set(map[string]any(revision.Child("spec", "template")), "spec", "template")
	// A Deployment also gets back the annotations that it had then.
	stays := func(key string) bool {
		return key == kube.LastApplied || strings.HasPrefix(key, "deployment.kubernetes.io/")
	}
	maps.DeleteFunc(o.Child("metadata", "annotations"), func(key string, _ any) bool { return !stays(key) })
	for key, value := range revision.Child("metadata", "annotations") {
		if !stays(key) {
			o.Set(value, "metadata", "annotations", key)
		}
	}
	return o
}
