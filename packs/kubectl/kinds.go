package kubectl

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// A kind is a built-in type of object.
type kind struct {
	plural, singular, short, group string
	stateless                      bool // it holds no data: a manifest or a controller brings it back
}

func kinds() []kind {
	const rbac, networking = "rbac.authorization.k8s.io", "networking.k8s.io"
	return []kind{
		{"configmaps", "configmap", "cm", "", false},
		{"secrets", "secret", "", "", false},
		{"namespaces", "namespace", "ns", "", false},
		{"persistentvolumeclaims", "persistentvolumeclaim", "pvc", "", false},
		{"persistentvolumes", "persistentvolume", "pv", "", false},
		{"statefulsets", "statefulset", "sts", "apps", false},

		{"pods", "pod", "po", "", true},
		{"services", "service", "svc", "", true},
		{"nodes", "node", "no", "", true},
		{"serviceaccounts", "serviceaccount", "sa", "", true},
		{"replicationcontrollers", "replicationcontroller", "rc", "", true},
		{"resourcequotas", "resourcequota", "quota", "", true},
		{"limitranges", "limitrange", "limits", "", true},
		{"endpoints", "endpoint", "ep", "", true},
		{"events", "event", "ev", "", true},
		{"deployments", "deployment", "deploy", "apps", true},
		{"daemonsets", "daemonset", "ds", "apps", true},
		{"replicasets", "replicaset", "rs", "apps", true},
		{"jobs", "job", "", "batch", true},
		{"cronjobs", "cronjob", "cj", "batch", true},
		{"horizontalpodautoscalers", "horizontalpodautoscaler", "hpa", "autoscaling", true},
		{"poddisruptionbudgets", "poddisruptionbudget", "pdb", "policy", true},
		{"ingresses", "ingress", "ing", networking, true},
		{"networkpolicies", "networkpolicy", "netpol", networking, true},
		{"endpointslices", "endpointslice", "", "discovery.k8s.io", true},
		{"leases", "lease", "", "coordination.k8s.io", true},
		{"certificatesigningrequests", "certificatesigningrequest", "csr", "certificates.k8s.io", true},
		{"roles", "role", "", rbac, true},
		{"rolebindings", "rolebinding", "", rbac, true},
		{"clusterroles", "clusterrole", "", rbac, true},
		{"clusterrolebindings", "clusterrolebinding", "", rbac, true},
	}
}

// names returns the plural, singular and short name, each also with its group.
func (k kind) names() (names []string) {
	for _, name := range []string{k.plural, k.singular, cmp.Or(k.short, k.singular)} {
		names = append(names, name, strings.TrimSuffix(name+"."+k.group, "."))
	}
	return names
}

// synonyms returns every name of the kind that has this one, or just the name.
func synonyms(name string) []string {
	for _, k := range kinds() {
		if names := k.names(); slices.Contains(names, strings.ToLower(name)) {
			return names
		}
	}
	return []string{name}
}

func stateless(*facts.Scope) (names []string, _ error) {
	for _, k := range kinds() {
		if k.stateless {
			names = append(names, k.plural, k.singular, k.short)
		}
	}
	return names, nil
}
