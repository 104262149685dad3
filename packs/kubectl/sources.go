package kubectl

import (
	"encoding/json"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
)

// sources gives a workload, and the Secrets and ConfigMaps that it is given, before its output is shown.
func sources(s *facts.Scope) ([]string, error) {
	if _, _, isRawLog := rawLog(s); !isRawLog && !s.Is("{logs,exec,attach}") {
		return nil, nil
	}
	return workloadSettings(s)
}

// rawLog returns the pod whose log `get --raw` asks for, as …/NAMESPACE/pods/NAME/log.
func rawLog(s *facts.Scope) (namespace, pod string, ok bool) {
	address, _, _ := strings.Cut(s.Last("--raw"), "?")
	ofPod := path.Dir(address)
	ofPods := path.Dir(ofPod)
	ok = s.Is("get") && path.Base(address) == "log" && path.Base(ofPods) == "pods"
	return path.Base(path.Dir(ofPods)), path.Base(ofPod), ok
}

// workloadArgs returns the arguments by which `get` finds what the call shows the output of.
func workloadArgs(s *facts.Scope) []string {
	if _, pod, ok := rawLog(s); ok {
		return []string{"--", "pods", pod}
	}
	switch files, operands := s.Forward("--filename"), s.Operands(); {
	case files != nil:
		return files
	case len(operands) == 0:
		return append(s.Forward("--selector"), "pods")
	case hasSlash(operands[0]):
		return []string{"--", operands[0]}
	default:
		return []string{"--", "pods", operands[0]}
	}
}

var workloadSettings = facts.Shared("kubectl.workload-settings", func(s *facts.Scope) ([]string, error) {
	s.Expires(15 * time.Second) // logs are often read several times in a row
	connection := s.Forward("--kubeconfig", "--context", "--cluster", "--user", "--namespace", "--server", "--token", "--as", "--as-group",
		"--certificate-authority", "--client-certificate", "--client-key", "--insecure-skip-tls-verify", "--tls-server-name")
	if namespace, _, ok := rawLog(s); ok {
		connection = append(connection, "--namespace="+namespace)
	}
	get := func(what ...string) (string, bool, error) {
		return s.Repeat(slices.Concat([]string{"get", "--output=json", "--ignore-not-found", "--request-timeout=5s"}, connection, what)...)
	}
	workload, answered, err := get(workloadArgs(s)...)
	if !answered {
		return nil, err
	}
	texts := []string{workload}
	secrets, configMaps := referencesIn(workload)
	for _, names := range [][]string{secrets, configMaps} { // apart, since the user may be allowed only one kind
		if len(names) > 0 {
			text, _, _ := get(append([]string{"--"}, names...)...)
			texts = append(texts, text)
		}
	}
	return texts, nil
})

// referencesIn returns the Secrets and ConfigMaps that pods take variables or files from, as KIND/NAME.
func referencesIn(document string) (secrets, configMaps []string) {
	decoder := json.NewDecoder(strings.NewReader(document))
	for {
		token, err := decoder.Token()
		if err != nil {
			return lists.Distinct(secrets), lists.Distinct(configMaps)
		}
		switch token {
		case "secretKeyRef", "secretRef", "secret":
			if r := nextReference(decoder, document); r.Name+r.SecretName != "" {
				secrets = append(secrets, "secret/"+r.Name+r.SecretName)
			}
		case "configMapKeyRef", "configMapRef", "configMap":
			if r := nextReference(decoder, document); r.Name != "" {
				configMaps = append(configMaps, "configmap/"+r.Name)
			}
		}
	}
}

// A podReference names an object in a pod's spec. A volume says secretName, and all others say name.
type podReference struct{ Name, SecretName string }

// nextReference reads the value after the string that was just read. It is empty unless that string is a key.
func nextReference(decoder *json.Decoder, document string) (r podReference) {
	if isKey := strings.HasPrefix(document[decoder.InputOffset():], ":"); !isKey {
		return podReference{}
	}
	if err := decoder.Decode(&r); err != nil {
		return podReference{}
	}
	return r
}
