package kubectl

import (
	"slices"
	"strings"
	"time"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/kube"
	"github.com/cligate/cligate/policy"
)

// This file tells the calls and objects that have no namespace from those that have one.

// clusterKinds lists the built-in kinds that have no namespace, by singular and short name.
const clusterKinds = `namespace ns node no persistentvolume pv componentstatus cs clusterrole clusterrolebinding
	certificatesigningrequest csr customresourcedefinition crd apiservice storageclass sc volumeattachment volumeattributesclass vac
	csidriver csinode priorityclass pc runtimeclass ingressclass ipaddress ip servicecidr deviceclass resourceslice
	flowschema prioritylevelconfiguration mutatingwebhookconfiguration validatingwebhookconfiguration
	validatingadmissionpolicy validatingadmissionpolicybinding`

// isKind reports whether a kind, as an operand or a manifest writes it, has one of these names or their plurals.
func isKind(kind string, names ...string) bool {
	kind, _, _ = strings.Cut(strings.ToLower(kind), ".")
	return slices.ContainsFunc(names, func(name string) bool {
		return slices.Contains([]string{name, name + "s", name + "es", strings.TrimSuffix(name, "y") + "ies"}, kind)
	})
}

// inCluster reports whether a kind belongs to the whole cluster. One that the server cannot tell of counts as namespaced.
func inCluster(s *facts.Scope, kind string) bool {
	name, group, _ := strings.Cut(kind, ".")
	switch {
	case strings.Contains(group, ".") && !strings.HasSuffix(group, ".k8s.io"): // a custom kind may have a built-in one's name
	case isKind(name, strings.Fields(clusterKinds)...):
		return true
	case name == "all" || len(synonyms(name)) > 1:
		return false
	}
	custom, _ := customClusterKinds(s)
	return slices.ContainsFunc(custom, func(k resource) bool {
		return isKind(name, k.names...) && (group == "" || strings.HasSuffix("."+group, "."+k.group))
	})
}

// A resource is a kind as a server lists it.
type resource struct {
	names []string
	group string
}

// customClusterKinds asks the server. It does so before approval, so never another server.
var customClusterKinds = facts.Shared("kubectl.cluster-kinds", func(s *facts.Scope) (all []resource, _ error) {
	if s.Forward("--kubeconfig", "--server", "--cluster", "--user") != nil {
		return nil, nil
	}
	s.Expires(time.Minute)
	args := append([]string{"api-resources", "--namespaced=false", "--no-headers", "--request-timeout=3s"}, s.Forward("--context")...)
	table, _, err := s.Run(facts.Probe{Args: args})
	for line := range strings.Lines(strings.ToLower(table)) {
		// The plural, any short names, the version, "false" and the kind.
		if columns := strings.Fields(line); len(columns) >= 4 {
			version := len(columns) - 3
			group, _, _ := strings.Cut(columns[version], "/")
			names := strings.Split(strings.Join(columns[:version], ","), ",")
			all = append(all, resource{append(names, columns[version+2]), group})
		}
	}
	return all, err
})

// placesOfCommand returns the namespaces of a command that --namespace does not move, or nil.
func placesOfCommand(s *facts.Scope) Namespaces {
	switch {
	case s.Is("drain"): // it evicts pods wherever they are
		return Namespaces{AllNamespaces}
	case s.Is("create namespace"):
		return append(Namespaces{policy.NoPlace}, s.Operands()...)
	case s.Is("{version,api-resources,api-versions,explain,options,completion,kustomize,cluster-info}", "{config,plugin,certificate} **",
		"auth whoami", "top node", "{cordon,uncordon,taint}", "create {clusterrole,clusterrolebinding,priorityclass}"):
		return Namespaces{policy.NoPlace}
	}
	return nil
}

// namedObjects returns the objects that the operands name, with no name for all that a selector picks.
func namedObjects(s *facts.Scope) (all []reference) {
	operands, _, ok := splitOperands(s)
	if !ok && !s.Is("edit", "wait") {
		return nil
	}
	for _, ref := range references(operands) {
		for kind := range strings.SplitSeq(ref.kind, ",") {
			all = append(all, reference{kind, ref.name})
		}
	}
	return all
}

// places returns where an object is, given where it would be if it had a namespace.
func (r reference) places(s *facts.Scope, namespace string) Namespaces {
	switch isNamespace := isKind(r.kind, "namespace", "ns"); {
	case !inCluster(s, r.kind):
		return Namespaces{namespace}
	case s.Is("get", "wait"):
	case isNamespace && r.name != "": // what happens to it happens to all that is in it
		return Namespaces{policy.NoPlace, r.name}
	case isNamespace, s.Is("describe") && isKind(r.kind, "node", "no"): // a node is described with its pods
		return Namespaces{AllNamespaces}
	}
	return Namespaces{policy.NoPlace}
}

// referenceTo names a manifest's object as an operand would.
func referenceTo(o kube.Object) reference {
	kind := o.Text("kind")
	if group, _, grouped := strings.Cut(o.Text("apiVersion"), "/"); grouped {
		kind += "." + group
	}
	return reference{kind, o.Child("metadata").Text("name")}
}
