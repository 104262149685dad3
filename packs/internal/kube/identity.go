package kube

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// LastApplied is the annotation in which `kubectl apply` keeps a copy of the manifest.
const LastApplied = "kubectl.kubernetes.io/last-applied-configuration"

// An ID names an object.
type ID struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Namespace  string `json:"namespace,omitempty"`
	Name       string `json:"name"`
}

// ID returns the object's name, with its kind and place.
func (o Object) ID() ID {
	metadata := o.Child("metadata")
	return ID{o.Text("apiVersion"), o.Text("kind"), metadata.Text("namespace"), metadata.Text("name")}
}

// UID tells an object from another that had its name.
func (o Object) UID() string { return o.Child("metadata").Text("uid") }

func (id ID) String() string { return strings.ToLower(id.Kind) + "/" + id.Name }

// Group returns the API group, which is "" for the core kinds.
func (id ID) Group() string { return id.APIVersion[:max(strings.Index(id.APIVersion, "/"), 0)] }

// Is reports whether it is of one of these built-in kinds.
func (id ID) Is(kinds ...string) bool { return id.builtIn() && slices.Contains(kinds, id.Kind) }

// builtIn leaves out the groups under k8s.io that are added to a cluster.
func (id ID) builtIn() bool {
	name, isOfficial := strings.CutSuffix(id.Group(), ".k8s.io")
	return !strings.Contains(id.Group(), ".") || isOfficial && (name == "rbac.authorization" || !strings.Contains(name, "."))
}

// unversioned is the same for an object in any version of its API.
func (id ID) unversioned() ID {
	id.APIVersion = id.Group()
	return id
}

// An Index finds objects by their IDs.
type Index map[ID]Object

// Indexed returns an Index of objects.
func Indexed(objects []Object) Index {
	index := Index{}
	for _, o := range objects {
		index[o.ID().unversioned()] = o
	}
	return index
}

// Find returns nil if there is no such object.
func (index Index) Find(id ID) Object { return index[id.unversioned()] }

// Bare returns a copy without what the server and its controllers keep up themselves.
func (o Object) Bare() Object {
	o = o.Clone()
	delete(o, "status")
	metadata := o.Child("metadata")
	for _, key := range []string{"creationTimestamp", "generation", "managedFields", "resourceVersion", "selfLink", "uid"} {
		delete(metadata, key)
	}
	maps.DeleteFunc(metadata.Child("annotations"), func(key string, _ any) bool {
		return key == "deployment.kubernetes.io/revision" || key == "deprecated.daemonset.template.generation" ||
			key == "endpoints.kubernetes.io/last-change-trigger-time"
	})
	if len(metadata.Child("annotations")) == 0 {
		delete(metadata, "annotations")
	}
	return o
}

// Version changes when someone changes the object's content. It stands in for a secret, of which not even a hash is kept.
func (o Object) Version() string {
	metadata := o.Child("metadata")
	if generation := metadata["generation"]; generation != nil { // a new status does not move it
		return fmt.Sprint("g", generation)
	}
	return metadata.Text("resourceVersion")
}

// State sums up live objects. It stays the same while only their status changes.
func State(objects []Object) string {
	var states []string
	for _, o := range objects {
		content := o.Version()
		if o["status"] != nil && o.Child("metadata")["generation"] == nil { // as a Node or a Service
			content = JSON(o["spec"])
		}
		states = append(states, o.UID()+content+JSON(o.Child("metadata", "labels")))
	}
	slices.Sort(states)
	return strings.Join(states, "\n")
}
