package kubectl

import (
	"cmp"
	"net"

	"github.com/cligate/cligate/internal/facts"
)

const (
	// lastResort is where the client goes when nothing names a server.
	lastResort = "http://localhost:8080"
	// serviceAccount is the folder that holds a pod's own login and namespace.
	serviceAccount = "/var/run/secrets/kubernetes.io/serviceaccount"
)

func inPod(s *facts.Scope) bool {
	return s.Getenv("KUBERNETES_SERVICE_HOST") != "" && s.Getenv("KUBERNETES_SERVICE_PORT") != "" && s.Stat(serviceAccount+"/token") != nil
}

// withDefaults returns the server that the client calls, given the one that its options or the kubeconfig name.
func withDefaults(s *facts.Scope, named string, choice Choice) string {
	fallback := cmp.Or(s.Getenv("KUBERNETES_MASTER"), lastResort)
	server := cmp.Or(named, fallback)
	// The client turns to a pod's own cluster only if all its settings are the defaults. Even a timeout keeps it away.
	tuned := choice.User != "" || cmp.Or(s.Last("--request-timeout"), "0") != "0" || s.Last("--disable-compression") != ""
	if server != fallback || tuned || !inPod(s) {
		return server
	}
	return cmp.Or(choice.Server, "https://"+net.JoinHostPort(s.Getenv("KUBERNETES_SERVICE_HOST"), s.Getenv("KUBERNETES_SERVICE_PORT")))
}

// podNamespace is used whenever the context names none, even for another cluster than the pod's.
func podNamespace(s *facts.Scope) string {
	if !inPod(s) {
		return ""
	}
	return cmp.Or(s.Getenv("POD_NAMESPACE"), readTrimmed(s, serviceAccount, "namespace"))
}
