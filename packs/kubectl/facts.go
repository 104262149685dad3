// Package kubectl holds the facts of the kubectl pack that are too much for a few lines of jq.
package kubectl

import (
	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/pack"
)

func init() {
	facts.Register("kubectl", map[string]facts.Func{
		// cluster.yaml
		"kubeconfig-files":     kubeconfigFiles,
		"pins":                 pins,
		"switched":             switched,
		"target":               target,
		"target-faults":        targetFaults,
		"cluster-credentials":  clusterCredentials,
		"unhidden-credentials": unhiddenCredentials,
		"login-plugins":        loginPlugins,
		"login-providers":      loginProviders,
		"logs-bodies":          logsBodies,

		// pack.yaml
		"chosen":     chosen,
		"subjects":   subjects,
		"spellings":  spellings,
		"stateless":  stateless,
		"manifests":  manifests,
		"from-files": fromFiles,
		"kustomized": kustomized,
		"sources":    sources,
		"printed":    printed,
		"only-names": onlyNames,
	})
	pack.RegisterTracker("kubectl.objects", pack.Tracker[[]record]{
		Preview: preview, After: settle, Undo: undo, Roams: []string{"namespace"},
	})
}
