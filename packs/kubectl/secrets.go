package kubectl

import (
	"encoding/json"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/container"
	"github.com/cligate/cligate/packs/internal/lists"
)

// printed says what the command after the pod's name shows.
func printed(s *facts.Scope) ([]string, error) {
	argv := s.Operands()
	if len(s.Option("--filename")) == 0 {
		argv = lists.Rest(argv)
	}
	input := ""
	if s.Last("--stdin") != "" {
		input, _ = s.Input()
	}
	return container.Printed(argv, input), nil
}

// harmlessTemplate matches a JSONPath or columns that are made of text and of paths to what every listing shows.
var harmlessTemplate = sync.OnceValue(func() *regexp.Regexp {
	const (
		items   = `\.items\[[*\d]*\]`
		field   = `\.(?:kind|type|metadata\.(?:name|namespace|uid|creationTimestamp|resourceVersion|labels[\w.\\/-]*))`
		action  = `\{ *(?:range +` + items + `|end|"[^"]*"|(?:` + items + `)?` + field + `) *\}`
		columns = `[\w -]+:` + field + `(?:,[\w -]+:` + field + `)*`
	)
	return regexp.MustCompile(`\A(?:jsonpath=(?:[^{}]*` + action + `)+[^{}]*|custom-columns=` + columns + `)\z`)
})

func onlyNames(s *facts.Scope) ([]string, error) {
	return facts.Of(s.Last("--template") == "" && harmlessTemplate().MatchString(s.Last("--output"))), nil
}

// sources gives a workload, and the Secrets and ConfigMaps that it is given, before its output is shown.
func sources(s *facts.Scope) ([]string, error) {
	if !s.Is("{logs,exec,attach}") && !isRawLog(s) {
		return nil, nil
	}
	return workloadSettings(s)
}

func isRawLog(s *facts.Scope) bool {
	address, _, _ := strings.Cut(s.Last("--raw"), "?")
	return s.Is("get") && path.Base(address) == "log" && path.Base(path.Dir(path.Dir(address))) == "pods"
}

var workloadSettings = facts.Shared("kubectl.workload-settings", func(s *facts.Scope) ([]string, error) {
	s.Expires(15 * time.Second) // logs are often read several times in a row
	connection := s.Forward("--kubeconfig", "--context", "--cluster", "--user", "--namespace", "--server", "--token", "--as", "--as-group",
		"--certificate-authority", "--client-certificate", "--client-key", "--insecure-skip-tls-verify", "--tls-server-name")
	get := func(what ...string) (string, bool, error) {
		return s.Repeat(slices.Concat([]string{"get", "--output=json", "--ignore-not-found", "--request-timeout=5s"}, connection, what)...)
	}
	what := append(s.Forward("--selector"), "pods")
	if operands := s.Operands(); isRawLog(s) {
		address, _, _ := strings.Cut(s.Last("--raw"), "?")
		pod := path.Dir(address) // …/NAMESPACE/pods/NAME
		connection = append(connection, "--namespace="+path.Base(path.Dir(path.Dir(pod))))
		what = []string{"--", "pods", path.Base(pod)}
	} else if files := s.Forward("--filename"); files != nil {
		what = files
	} else if len(operands) > 0 && hasSlash(operands[0]) {
		what = []string{"--", operands[0]}
	} else if len(operands) > 0 {
		what = []string{"--", "pods", operands[0]}
	}
	workload, answered, err := get(what...)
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
	type reference struct{ Name, SecretName string }
	for decoder := json.NewDecoder(strings.NewReader(document)); ; {
		token, err := decoder.Token()
		if err != nil {
			return lists.Distinct(secrets), lists.Distinct(configMaps)
		}
		var r reference
		switch token {
		case "secretKeyRef", "secretRef", "secret":
			if isKey(decoder, document) && decoder.Decode(&r) == nil && r.Name+r.SecretName != "" {
				secrets = append(secrets, "secret/"+r.Name+r.SecretName)
			}
		case "configMapKeyRef", "configMapRef", "configMap":
			if isKey(decoder, document) && decoder.Decode(&r) == nil && r.Name != "" {
				configMaps = append(configMaps, "configmap/"+r.Name)
			}
		}
	}
}

// isKey reports whether the string that was just read is a key.
func isKey(decoder *json.Decoder, document string) bool {
	return strings.HasPrefix(document[decoder.InputOffset():], ":")
}
