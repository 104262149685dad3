package helm

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/kubectl"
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
	for _, document := range splitDocuments(manifests) {
		if !strings.Contains(document, "Secret") {
			continue
		}
		objects, _ := kubectl.Objects(document) // one that does not parse was never applied
		for _, o := range objects {
			values = append(values, o.SecretValues()...)
		}
	}
	release := s.Operands()[0]
	return slices.DeleteFunc(values, func(value string) bool { return value == release }), nil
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
	if known = longEnough(known); err != nil || len(known) == 0 {
		return nil, err
	}
	output, answered, err := ask(s, "get", "values", "--output=json")
	if !answered {
		return nil, err
	}
	documents, err := kubectl.Documents(output)
	var stored []string
	for _, document := range documents {
		for _, value := range kubectl.Scalars(map[string]any(document)) {
			stored = append(stored, value, kubectl.FromBase64(value))
		}
	}
	return facts.Of(slices.ContainsFunc(longEnough(stored), func(value string) bool {
		return slices.ContainsFunc(known, func(secret string) bool { return strings.Contains(value, secret) || strings.Contains(secret, value) })
	})), err
}

type revision struct {
	Number int    `json:"revision"`
	Chart  string `json:"chart"`
	Status string `json:"status"`
}

// rolledBack says where a rollback would lead. It too is asked before approval.
func rolledBack(s *facts.Scope) ([]string, error) {
	if redirections(s) != nil {
		return nil, nil
	}
	output, answered, err := ask(s, "history", "--output=json")
	if !answered {
		return nil, err
	}
	var history []revision
	if json.Unmarshal([]byte(output), &history) != nil || len(history) == 0 {
		return nil, errors.New("the release's history cannot be read")
	}
	now := slices.MaxFunc(history, func(a, b revision) int { return a.Number - b.Number })
	to, err := strconv.Atoi(append(s.Operands(), "0")[1])
	if err != nil {
		return nil, errors.New("the revision is not a number")
	}
	if to == 0 {
		to = now.Number - 1
	}
	for _, r := range history {
		if r.Number == to {
			return []string{fmt.Sprintf("From revision %d (%s) to %d (%s, %s)", now.Number, now.Chart, to, r.Chart, r.Status)}, nil
		}
	}
	return nil, nil
}
