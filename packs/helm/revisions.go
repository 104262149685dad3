package helm

import (
	"bytes"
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
		Templates []template
	}
	Info struct {
		Status    string
		Installed string                   `json:"first_deployed"`
		Resources map[string][]kube.Object // live; only `status` has them
	}
}

type template struct{ Data []byte }

// looksUp reports whether the template may ask the cluster for objects.
func (t template) looksUp() bool { return bytes.Contains(t.Data, []byte("lookup ")) }

type hook struct {
	Name, Kind, Manifest string
	Events               []string
}

// A lookup waits for a run of helm that changes nothing, and prints a release.
type lookup func() (*release, error)

// startHelm runs helm for a release while the caller goes on.
func startHelm(l pack.Look, input string, args ...[]string) lookup {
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
func status(l pack.Look, place []string, name string, revision int) lookup {
	command, which := []string{"status", "--output=json"}, []string{"--revision=" + strconv.Itoa(revision), "--", name}
	wait := startHelm(l, "", command, place, which)
	return func() (*release, error) {
		r, err := wait()
		if failure, failed := errors.AsType[*pack.Failure](err); failed && strings.Contains(failure.Stderr, "release: not found") {
			return &release{}, nil
		}
		if err != nil || revision != 0 || !r.lacksResources() {
			return r, err
		}
		shown, err := startHelm(l, "", command, []string{"--show-resources"}, place, which)()
		if err != nil { // the first answer still serves
			return r, nil
		}
		return shown, nil
	}
}

// lacksResources reports whether `status` has left out the live objects, as Helm 3 does unless it is asked for them.
func (r *release) lacksResources() bool {
	return r.Info.Resources == nil && r.Info.Status == "deployed" && strings.Contains(r.Manifest, "kind")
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
			if o != nil {
				o = o.Clone()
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
