package kubectl

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/kube"
)

// These forecasts rest on a dry run on the server.

func creation(l pack.Look) (f forecast, err error) {
	input, _ := l.Input()
	f.after, err = dryRun(l, input, nil)()
	if err != nil {
		return inNewNamespace(l, nil, err)
	}
	for _, o := range f.after {
		if prefix := o.Child("metadata").Text("generateName"); prefix != "" {
			o.Set(prefix+"...", "metadata", "name")
			f.noUndo = "the server makes up the name of " + o.ID().String()
		}
	}
	return f, nil
}

func update(l pack.Look) (forecast, error) {
	input, _ := l.Input()
	subjects, result := getSubjects(l, updated(l)), dryRun(l, input, nil)
	live, unseen := subjects()
	printed, err := result()
	if unseen != nil {
		return forecast{}, cmp.Or(err, unseen)
	}
	if err != nil {
		return inNewNamespace(l, live, err)
	}
	f, err := fromDryRun(live, printed, l.Last("--prune") != "")
	if err != nil {
		return forecast{}, err
	}
	for _, o := range live {
		if l.Last("--server-side") != "" && appliedOnClient(o) {
			const warning = "It may also lose fields that the manifest lacks, which a dry run does not show."
			f.last = append(f.last, o.ID().String()+" moves to server-side apply. "+warning)
			f.noUndo = "the fields that " + o.ID().String() + " loses are not known"
		}
	}
	return f, nil
}

// fromDryRun makes up for the ways of a dry run. It leaves out some of the objects that stay as they are, and adds those that it prunes.
func fromDryRun(live, printed []kube.Object, prunes bool) (forecast, error) {
	f, known := forecast{before: live}, kube.Indexed(live)
	for _, o := range printed {
		isNew := o.Child("metadata").Text("resourceVersion") == ""
		switch {
		case isNew || known.Find(o.ID()) != nil:
			f.after = append(f.after, o)
		case prunes:
			f.before = append(f.before, o)
		default:
			return forecast{}, errors.New(o.ID().String() + " cannot be read as it is now")
		}
	}
	changed := kube.Indexed(f.after)
	for _, o := range live {
		if changed.Find(o.ID()) == nil {
			f.after = append(f.after, o)
		}
	}
	return f, nil
}

// updated returns the operands that name the objects of an update.
func updated(l pack.Look) []string {
	operands := l.Operands()
	switch {
	case l.Is("set {selector,serviceaccount}"):
		return operands[:max(len(operands)-1, 0)]
	case l.Is("taint"):
		isTaint := func(word string) bool { return strings.ContainsAny(word, "=:") || strings.HasSuffix(word, "-") }
		return slices.DeleteFunc(operands, isTaint)
	case l.Is("set env"):
		objects, _, _ := splitOperands(l.Scope)
		return slices.DeleteFunc(objects, func(word string) bool { return word == "-" })
	}
	objects, _, _ := splitOperands(l.Scope)
	return objects
}

// inNewNamespace is for manifests that bring their own namespace. A dry run does not make it, and so fails on all that goes there.
func inNewNamespace(l pack.Look, live []kube.Object, refusal error) (f forecast, _ error) {
	failure, failed := errors.AsType[*pack.Failure](refusal)
	if !failed || !strings.Contains(failure.Stderr, `: namespaces "`) || !l.Is("{apply,create}") || l.Last("--prune") != "" {
		return f, refusal
	}
	input, _ := l.Input()
	files := []string{"--filename", "--kustomize", "--recursive"}
	written, err := start(l, input, []string{"create", "--dry-run=client", "--validate=false", "--output=json"},
		connection(l), l.Forward(append(files, "--namespace", "--selector")...))()
	if err != nil {
		return f, refusal
	}
	known, all := kube.Indexed(live), kube.Indexed(written)
	var rest []kube.Object
	for _, o := range written {
		namespace := kube.ID{APIVersion: "v1", Kind: "Namespace", Name: o.ID().Namespace}
		if all.Find(namespace) != nil && known.Find(namespace) == nil && o.ID().Name != "" {
			f.after = append(f.after, o)
		} else {
			rest = append(rest, o)
		}
	}
	tried, err := dryRun(l, listOf(rest), files, "--filename=-")()
	f.before, f.after = live, append(tried, f.after...)
	return f, err
}
