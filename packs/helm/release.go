package helm

import (
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/kube"
)

// redirections returns the call's options that choose another server or identity.
func redirections(s *facts.Scope) []string {
	return s.Forward("--kubeconfig", "--kube-apiserver", "--kube-token", "--kube-as-user", "--kube-as-group", "--kube-ca-file",
		"--kube-tls-server-name", "--kube-insecure-skip-tls-verify")
}

func namesRelease(s *facts.Scope) bool {
	return s.Is("get *", "{status,history,install,upgrade,rollback,test}") && len(s.Operands()) > 0
}

// ask runs a read of the call's release, if it names one.
func ask(s *facts.Scope, command ...string) (output string, answered bool, err error) {
	if !namesRelease(s) {
		return "", false, nil
	}
	place := s.Forward("--kube-context", "--namespace", "--revision")
	return s.Run(facts.Probe{Args: slices.Concat(command, redirections(s), place, []string{"--", s.Operands()[0]})})
}

func manifestsOf(s *facts.Scope) (output string, answered bool, err error) {
	return ask(s, "get", "all", "--template={{.Release.Manifest}}{{range .Release.Hooks}}\n---\n{{.Manifest}}{{end}}")
}

// secrets gives what a release keeps in its Secrets.
func secrets(s *facts.Scope) (values []string, _ error) {
	manifests, answered, err := manifestsOf(s)
	if !answered {
		return nil, err
	}
	return slices.DeleteFunc(secretsIn(manifests), func(value string) bool { return value == s.Operands()[0] }), nil
}

func secretsIn(manifests string) (values []string) {
	for _, document := range splitDocuments(manifests) {
		if !strings.Contains(document, "Secret") {
			continue
		}
		objects, _ := kube.Objects(document) // one that does not parse was never applied
		for _, o := range objects {
			values = append(values, o.SecretValues()...)
		}
	}
	return values
}

// splitDocuments cuts at each line that begins with ---, as helm does.
func splitDocuments(text string) []string {
	documents := strings.Split("\n"+text, "\n---")
	for i, document := range documents {
		_, documents[i], _ = strings.Cut(document, "\n")
	}
	return documents
}

// secretValues holds if the release's stored values hold any of its secrets.
// It is asked before approval, so never of another server.
func secretValues(s *facts.Scope) ([]string, error) {
	if redirections(s) != nil {
		return nil, nil
	}
	known, err := secrets(s)
	known = longEnough(known)
	if err != nil || len(known) == 0 {
		return nil, err
	}
	output, answered, err := ask(s, "get", "values", "--output=json")
	if !answered {
		return nil, err
	}
	documents, err := kube.Documents(output)
	var stored []string
	for _, document := range documents {
		for _, value := range kube.Scalars(map[string]any(document)) {
			stored = append(stored, value, kube.FromBase64(value))
		}
	}
	for _, value := range longEnough(stored) {
		overlaps := func(secret string) bool { return strings.Contains(value, secret) || strings.Contains(secret, value) }
		if slices.ContainsFunc(known, overlaps) {
			return facts.Of(true), err
		}
	}
	return nil, err
}
