package kubectl

import (
	"cmp"
	"encoding/json"
	"errors"
	"regexp"
	"strings"
	"sync"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
)

// What a target says in place of a namespace's name.
const (
	AllNamespaces    = "(all)"
	unknownNamespace = "(as its files say)"
)

// maxManifests bounds the files that are parsed to name a target.
const maxManifests = 500

// Values returns the choice as the value of a fact.
func (c Choice) Values() ([]string, error) {
	text, err := json.Marshal(c)
	return []string{string(text)}, err
}

func chosen(s *facts.Scope) ([]string, error) {
	return Choice{
		Kubeconfig: s.Last("--kubeconfig"),
		Context:    s.Last("--context"),
		Cluster:    s.Last("--cluster"),
		Server:     s.Last("--server"),
		Login:      chosenLogin(s),
		User:       s.Last("--as"),
		Namespaces: chosenNamespaces(s),
	}.Values()
}

func chosenLogin(s *facts.Scope) string {
	if s.Is("config set-*", "create *rolebinding", "set subject") { // there --user is what gets written
		return ""
	}
	return s.Last("--user")
}

func chosenNamespaces(s *facts.Scope) (namespaces Namespaces) {
	given := s.Last("--namespace")
	if s.Last("--all-namespaces") != "" {
		given = AllNamespaces
	}
	for _, object := range namedObjects(s) {
		namespaces = append(namespaces, object.places(s, given)...)
	}
	switch fixed := placesOfCommand(s); {
	case fixed != nil:
		return fixed
	case s.Last("--raw") != "":
		return Namespaces{namespaceInURI(s.Last("--raw"))}
	case s.Last("--namespaces") != "" && given != AllNamespaces:
		return s.Fields("--namespaces")
	case s.Is("cp") && namespaceInCopy(s.Operands()) != "":
		return Namespaces{namespaceInCopy(s.Operands())}
	case s.Is("expose"): // the Service does not follow the manifest
		return Namespaces{given}
	}
	inFiles, err := namespacesInFiles(s, given)
	if err != nil { // given one, kubectl refuses an object that names another
		inFiles = Namespaces{cmp.Or(given, unknownNamespace)}
	}
	namespaces = append(namespaces, inFiles...)
	if len(namespaces) == 0 {
		return Namespaces{given}
	}
	return lists.Distinct(namespaces)
}

var namespacedURI = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^/(?:api|apis/[^/?#]+)/[^/?#]+/namespaces/([^/?#]+)/`)
})

func namespaceInURI(uri string) string {
	match := namespacedURI().FindStringSubmatch(uri)
	if match == nil || strings.Contains(uri, "%") || strings.Contains(uri, "..") {
		return AllNamespaces
	}
	return match[1]
}

// namespaceInCopy finds an operand of the form NAMESPACE/POD:PATH.
func namespaceInCopy(operands []string) string {
	for _, operand := range operands {
		pod, _, remote := strings.Cut(operand, ":")
		if namespace, _, qualified := strings.Cut(pod, "/"); remote && qualified && namespace != "" {
			return namespace
		}
	}
	return ""
}

// namespacesInFiles returns where the objects of --filename or --kustomize go.
func namespacesInFiles(s *facts.Scope, given string) (namespaces Namespaces, err error) {
	if folder := s.Last("--kustomize"); folder != "" {
		namespace, err := kustomizedNamespace(s, folder)
		return Namespaces{cmp.Or(given, namespace)}, err
	}
	var files []string
	for _, path := range filenames(s) {
		some, err := manifestsAt(s, path)
		if err != nil {
			return nil, err
		}
		files = append(files, some...)
	}
	if len(files) > maxManifests {
		return nil, errors.New("the manifests are too many")
	}
	for _, file := range files {
		objects, err := readObjects(s, file)
		if err != nil {
			return nil, err
		}
		for _, o := range objects {
			namespace := cmp.Or(given, o.Child("metadata").Text("namespace"))
			namespaces = append(namespaces, referenceTo(o).places(s, namespace)...)
		}
	}
	return lists.Distinct(namespaces), nil
}
