package kubectl

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// pins puts a small file ahead of the user's. It holds the context and its namespace still, while clusters and
// users, and with them the logins, stay live.
func pins(s *facts.Scope) ([]string, error) {
	configs, err := defaultKubeconfigs(s)
	var files, folders []string
	for _, config := range configs {
		files = append(files, config.path)
		folders = append(folders, filepath.Dir(config.path))
	}
	variables := []string{"CLIGATE_KUBECONFIG_FOLDERS=" + pathList(folders)}
	if err != nil || configs.currentContext() == "" {
		return variables, err
	}
	pin, err := writePin(s, configs)
	if err != nil {
		return variables, err
	}
	return append(variables, "KUBECONFIG="+pathList(append([]string{pin}, files...))), nil
}

func writePin(s *facts.Scope, configs kubeconfigs) (path string, err error) {
	pin := struct {
		APIVersion     string         `json:"apiVersion"`
		Kind           string         `json:"kind"`
		CurrentContext string         `json:"current-context"`
		Contexts       []namedContext `json:"contexts,omitempty"`
	}{APIVersion: "v1", Kind: "Config", CurrentContext: configs.currentContext()}
	if context, found := configs.context(pin.CurrentContext); found {
		pin.Contexts = []namedContext{context}
	}
	text, err := json.Marshal(pin)
	if err != nil { // an extension has a key that is no string, which must not cost the pin
		pin.Contexts[0].Context.Extensions = nil
		text, _ = json.Marshal(pin)
	}
	return s.TempFile(string(text))
}

func pathList(paths []string) string { return strings.Join(paths, string(os.PathListSeparator)) }

// switched gives the context that the user has switched to behind the pin.
func switched(s *facts.Scope) ([]string, error) {
	configs, err := defaultKubeconfigs(s)
	if names := configs.currentContexts(); len(names) > 1 && names[0] != names[1] {
		return names[1:2], err
	}
	return nil, err
}
