package helm

import (
	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/kubectl"
	"github.com/cligate/cligate/policy"
)

func chosen(s *facts.Scope) ([]string, error) {
	given := func(option, byDefault string) string {
		if len(s.Option(option)) > 0 { // an empty one cancels the variable too
			return s.Last(option)
		}
		return byDefault
	}
	namespace := given("--namespace", s.Getenv("HELM_NAMESPACE"))
	if s.Last("--all-namespaces") != "" {
		namespace = kubectl.AllNamespaces
	} else if needsNoCluster(s) {
		namespace = policy.NoPlace
	}
	return kubectl.Choice{
		Kubeconfig: s.Last("--kubeconfig"),
		Context:    given("--kube-context", s.Getenv("HELM_KUBECONTEXT")),
		Server:     given("--kube-apiserver", s.Getenv("HELM_KUBEAPISERVER")),
		User:       given("--kube-as-user", s.Getenv("HELM_KUBEASUSER")),
		Namespaces: kubectl.Namespaces{namespace},
	}.Values()
}

func needsNoCluster(s *facts.Scope) bool {
	if s.Is("template") {
		return s.Last("--validate") == "" && (s.Last("--dry-run") == "" || s.Last("--dry-run") == "client")
	}
	return s.Is("{version,env,help,lint,verify,create,package,pull}", "{show,search,repo,registry,dependency,plugin,completion} **")
}
