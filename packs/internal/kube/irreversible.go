package kube

import (
	"cmp"
	"slices"
)

// Irreversible says why the changes cannot be taken back even with every old value at hand, or returns "".
func (changes Changes) Irreversible() string {
	for _, c := range changes {
		var why string
		switch {
		case c.After == nil:
			why = lostWith(c.Before)
		case c.Before == nil:
			why = risked(c.After)
		default:
			why = c.oneWay()
		}
		if why != "" {
			return c.ID.String() + " " + why
		}
	}
	return ""
}

// dataOf names what an object holds beyond its own fields.
func dataOf(o Object) string {
	switch id, spec := o.ID(), o.Child("spec"); {
	case id.Is("Namespace"):
		return "all that is in it"
	case id.Is("PersistentVolumeClaim", "PersistentVolume"):
		return "the volume's data"
	case id.Is("StatefulSet") && spec.Child("persistentVolumeClaimRetentionPolicy").Text("whenDeleted") == "Delete":
		return "its volumes' data"
	case id.Is("CustomResourceDefinition"):
		return "every object of its kind"
	case id.Is("Node"):
		return "its pods"
	case !id.builtIn():
		return "whatever its controller keeps for it"
	}
	return ""
}

// risked says why a new object cannot simply be deleted again.
func risked(o Object) string {
	if data := dataOf(o); data != "" {
		return "is new, and deleting it later takes " + data
	}
	return ""
}

// lostWith says why making a deleted object again would not bring back what was there.
func lostWith(o Object) string {
	id, metadata, spec := o.ID(), o.Child("metadata"), o.Child("spec")
	unmanaged := !id.builtIn() && o.UID() != "" && o["status"] == nil // no controller has shown an interest
	switch {
	case dataOf(o) != "" && !unmanaged:
		return "takes " + dataOf(o) + " with it"
	case metadata["ownerReferences"] != nil || o.ComesWithNamespace():
		return "is made by a controller, which replaces it"
	case metadata["finalizers"] != nil:
		return "has a finalizer, which removes more than the object"
	case id.Is("Service") && spec.Text("type") == "LoadBalancer":
		return "gives up its address"
	case id.Is("Job"), id.Is("Pod") && cmp.Or(spec.Text("restartPolicy"), "Always") != "Always":
		return "would run again"
	case id.Is("Pod") && slices.ContainsFunc(spec.Children("volumes"), isScratch):
		return "takes its scratch volumes with it"
	case id.Is("CertificateSigningRequest"):
		return "takes its certificate with it"
	}
	return ""
}

func isScratch(volume Object) bool { return volume["emptyDir"] != nil || volume["ephemeral"] != nil }

// ComesWithNamespace reports whether the cluster puts this object in every namespace.
func (o Object) ComesWithNamespace() bool {
	id := o.ID()
	return id.Is("ServiceAccount") && id.Name == "default" || id.Is("ConfigMap") && id.Name == "kube-root-ca.crt"
}

// oneWay finds a field that the server does not let go back, or whose change destroys something.
func (c Change) oneWay() string {
	if c.Before.Child("metadata")["deletionTimestamp"] != nil {
		return "is being deleted"
	}
	for _, f := range c.Fields {
		spec, name := f.Path.Under("spec"), f.Path[len(f.Path)-1]
		switch {
		case c.ID.Is("ConfigMap", "Secret") && f.Path.Under("immutable") && f.New == true:
			return "becomes immutable"
		case c.ID.Is("PersistentVolumeClaim", "CustomResourceDefinition") && spec,
			c.ID.Is("Pod") && spec && name != "image",
			c.ID.Is("Node") && spec && slices.Contains([]string{"podCIDR", "podCIDRs", "providerID"}, name):
			return "cannot have its " + c.Label(f.Path) + " put back"
		case c.ID.Is("StatefulSet") && f.Path.Under("spec", "replicas") &&
			c.After.Child("spec", "persistentVolumeClaimRetentionPolicy").Text("whenScaled") == "Delete":
			return "deletes its volumes' data when it shrinks"
		case c.ID.Is("Service") && f.Path.Under("spec", "type") && f.Old == "LoadBalancer":
			return "gives up its address"
		}
	}
	return ""
}
