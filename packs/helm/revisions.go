package helm

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/kube"
)

// A release is one revision, as `status` and a dry run print it. The zero value stands for one that is not installed.
type release struct {
	Name, Namespace, Manifest string
	Revision                  int            `json:"version"`
	Values                    map[string]any `json:"config"`
	Hooks                     []hook
	Chart                     struct { // only a dry run has it
		Metadata  struct{ Name, Version string }
		Templates []struct{ Data []byte }
	}
	Info struct {
		Status    string
		Installed string                   `json:"first_deployed"`
		Resources map[string][]kube.Object // live; only `status` has them
	}
}

type hook struct {
	Name, Kind, Manifest string
	Events               []string
}

// startHelm runs helm for a release while the caller goes on.
func startHelm(l pack.Look, input string, args ...[]string) func() (*release, error) {
	wait := kube.Start(l.Ask, slices.Concat(args...), input)
	return func() (*release, error) {
		output, err := wait()
		if err != nil {
			return nil, err
		}
		return parseRelease(output)
	}
}

// parseRelease reads from the first line that opens an object, since a chart from an OCI registry is announced before it.
func parseRelease(output string) (*release, error) {
	_, rest, _ := strings.Cut("\n"+output, "\n{")
	decoder := json.NewDecoder(strings.NewReader("{" + rest))
	decoder.UseNumber()
	var r release
	if decoder.Decode(&r) != nil {
		return nil, errors.New("the release cannot be read")
	}
	return &r, nil
}

// status gets a revision, or with 0 the latest.
func status(l pack.Look, place []string, name string, revision int) func() (*release, error) {
	command, which := []string{"status", "--output=json"}, []string{"--revision=" + strconv.Itoa(revision), "--", name}
	wait := startHelm(l, "", command, place, which)
	return func() (*release, error) {
		r, err := wait()
		if failure, failed := errors.AsType[*pack.Failure](err); failed && strings.Contains(failure.Stderr, "release: not found") {
			return &release{}, nil
		}
		if err == nil && revision == 0 && r.Info.Resources == nil && r.Info.Status == "deployed" && strings.Contains(r.Manifest, "kind") {
			if shown, err := startHelm(l, "", command, []string{"--show-resources"}, place, which)(); err == nil { // Helm 3 must be asked
				return shown, nil
			}
		}
		return r, err
	}
}

// objects returns those of the manifest. One that names no namespace is taken to be in the release's.
func (r *release) objects() (all []kube.Object, _ error) {
	for _, document := range splitDocuments(r.Manifest) {
		objects, err := kube.Objects(document)
		if err != nil {
			return nil, errors.New("the release's manifest cannot be read")
		}
		for _, o := range objects {
			o.Set(cmp.Or(o.ID().Namespace, r.Namespace), "metadata", "namespace")
			all = append(all, o.Stored())
		}
	}
	return all, nil
}

// standing returns the manifest's objects as they stand in the cluster, without those that are gone.
func (r *release) standing(written []kube.Object) (all []kube.Object) {
	var live []kube.Object
	for _, objects := range r.Info.Resources {
		for _, o := range objects {
			if o = o.Clone(); o != nil {
				o.Set(cmp.Or(o.ID().Namespace, r.Namespace), "metadata", "namespace")
				live = append(live, o)
			}
		}
	}
	index := kube.Indexed(live)
	for _, o := range written {
		if now := index.Find(o.ID()); now != nil {
			all = append(all, o.Overlay(now))
		}
	}
	return all
}

// jobs names the hooks that run a program at an event such as "upgrade".
func (r *release) jobs(event string) (names []string) {
	for _, h := range r.Hooks {
		if (h.Kind == "Job" || h.Kind == "Pod") && (slices.Contains(h.Events, "pre-"+event) || slices.Contains(h.Events, "post-"+event)) {
			names = append(names, strings.ToLower(h.Kind)+"/"+h.Name)
		}
	}
	return names
}

// A transition is what it does to the cluster to go from one revision to another.
type transition struct {
	changes kube.Changes
	drift   kube.Changes // what was done to the first one's objects outside helm
	mask    kube.Masker
}

func between(l pack.Look, from, to *release) (t transition, _ error) {
	written, err := from.objects()
	wanted, invalid := to.objects()
	if err = cmp.Or(err, invalid); err != nil {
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
