package kubectl

import (
	"errors"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/kube"
)

// A lookup is a run of kubectl that changes nothing, and prints objects.
type lookup func() ([]kube.Object, error)

// start runs kubectl while the caller goes on, so that several lookups take the time of one.
func start(l pack.Look, input string, args ...[]string) lookup {
	wait := kube.Start(l.Ask, slices.Concat(args...), input)
	return func() ([]kube.Object, error) {
		output, err := wait()
		if err != nil {
			return nil, err
		}
		return kube.Printed(output)
	}
}

// connection returns the call's options that choose its server.
// In a pod, kubectl passes over the pod's own login if it has either of the last two.
func connection(l pack.Look) []string {
	return l.Forward("--context", "--request-timeout", "--disable-compression")
}

func getting(l pack.Look) []string {
	return append([]string{"get", "--output=json", "--ignore-not-found", "--show-managed-fields"}, connection(l)...)
}

// getSubjects gets the objects that a call's options choose, with those that these operands name.
func getSubjects(l pack.Look, operands []string) lookup {
	input, _ := l.Input()
	choosing := l.Forward("--namespace", "--all-namespaces", "--selector", "--field-selector", "--filename", "--kustomize", "--recursive")
	return start(l, input, getting(l), choosing, []string{"--"}, operands)
}

// getByID gets objects from any namespaces. Those that are gone are left out.
func getByID(l pack.Look, ids []kube.ID) lookup {
	var stubs []kube.Object
	for _, id := range ids {
		metadata := map[string]any{"name": id.Name, "namespace": id.Namespace}
		stubs = append(stubs, kube.Object{"apiVersion": id.APIVersion, "kind": id.Kind, "metadata": metadata})
	}
	return start(l, listOf(stubs), getting(l), []string{"--filename=-"})
}

func listOf(objects []kube.Object) string {
	return kube.JSON(kube.Object{"apiVersion": "v1", "kind": "List", "items": objects})
}

// dryRun runs the call itself as a dry run on the server, without some of its options.
func dryRun(l pack.Look, input string, without []string, with ...string) lookup {
	without = append(without, "--dry-run", "--output", "--template", "--v", "--force", "--grace-period", "--timeout", "--wait")
	operands := l.Operands()
	if l.Is("run", "create **") && len(operands) > 0 { // the name must stand before the dashes
		name := operands[0]
		if strings.HasPrefix(name, "-") {
			return func() ([]kube.Object, error) { return nil, errors.New("the name is not valid") }
		}
		with = append(with, name)
		operands = operands[1:]
	}
	options := append(kube.Options(l.Given(), without...), "--dry-run=server", "--output=json")
	return start(l, input, l.Command(), options, with, []string{"--"}, operands)
}
