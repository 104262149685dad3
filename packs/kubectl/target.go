package kubectl

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
	"github.com/cligate/cligate/policy"
)

// A Choice is the value of the fact `chosen`: what a call names itself, and so does not take from the kubeconfig.
type Choice struct {
	Kubeconfig string     `json:"kubeconfig,omitempty"`
	Context    string     `json:"context,omitempty"`
	Cluster    string     `json:"cluster,omitempty"`
	Server     string     `json:"server,omitempty"`
	Login      string     `json:"login,omitempty"` // one of the kubeconfig's users
	User       string     `json:"user,omitempty"`  // whom that login impersonates
	Namespaces Namespaces `json:"namespace,omitempty"`
}

// Namespaces is one name or several. An empty one stands for the default.
type Namespaces []string

// UnmarshalJSON takes a string or an array.
func (n *Namespaces) UnmarshalJSON(text []byte) error {
	var one string
	if json.Unmarshal(text, &one) == nil {
		*n = Namespaces{one}
		return nil
	}
	return json.Unmarshal(text, (*[]string)(n))
}

func readChoice(s *facts.Scope) (choice Choice, err error) {
	values, err := s.Fact("chosen")
	if err != nil {
		return choice, err
	}
	if len(values) != 1 || json.Unmarshal([]byte(values[0]), &choice) != nil {
		return choice, errors.New("the fact chosen must give one JSON object of strings")
	}
	return choice, nil
}

func (c Choice) kubeconfigs(s *facts.Scope) (kubeconfigs, error) {
	if c.Kubeconfig != "-" && policy.IsInput(c.Kubeconfig) { // the CLI may open it again, and then finds it empty
		return nil, errors.New("the kubeconfig is the standard input")
	}
	if c.Kubeconfig != "" {
		return readKubeconfigs(s, c.Kubeconfig)
	}
	return defaultKubeconfigs(s)
}

// A destination is where a call goes.
type destination struct {
	context, namespace, server, user string
	fault                            string // why it cannot get there
}

func findDestination(s *facts.Scope) (d destination, err error) {
	choice, err := readChoice(s)
	if err != nil {
		return d, err
	}
	configs, err := choice.kubeconfigs(s)
	if err != nil {
		return d, err
	}
	d = destination{context: cmp.Or(choice.Context, configs.currentContext()), user: cmp.Or(choice.User, choice.Login)}
	entry, hasContext := configs.context(d.context)
	server, hasCluster := configs.server(cmp.Or(choice.Cluster, entry.Context.Cluster))
	d.server = cmp.Or(choice.Server, server)
	switch {
	case d.context != "" && !hasContext:
		d.fault = "the context " + d.context + " is not in the kubeconfig"
	case choice.Cluster != "" && !hasCluster:
		d.fault = "the cluster " + choice.Cluster + " is not in the kubeconfig"
	case d.context != "" && !hasCluster: // the client carries on
		d.fault = "the context " + d.context + " names a cluster that is not in the kubeconfig"
		fallthrough
	default:
		d.server = withDefaults(s, d.server, choice)
	}
	d.namespace = choice.Namespaces.join(cmp.Or(entry.Context.Namespace, podNamespace(s), "default"))
	return d, nil
}

// join lists each namespace once.
func (n Namespaces) join(byDefault string) string {
	var names []string
	for _, name := range n {
		names = append(names, cmp.Or(name, byDefault))
	}
	return cmp.Or(strings.Join(lists.Distinct(names), ","), byDefault)
}

func target(s *facts.Scope) ([]string, error) {
	d, err := findDestination(s)
	if len(s.Command()) == 0 && d.context == "" && d.server == lastResort { // so doctor and next see that nothing is set up
		return nil, err
	}
	return lists.WithValues("context="+d.context, "namespace="+d.namespace, "server="+d.server, "user="+d.user), err
}

func targetFaults(s *facts.Scope) ([]string, error) {
	d, err := findDestination(s)
	return []string{d.fault}, err
}
