package kubectl

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/packs/internal/kube"
)

// foresee asks the server for a dry run where that prints the result. For the other commands it works the result out.
func foresee(l pack.Look) (forecast, error) {
	switch {
	case l.Is("delete"):
		return deletion(l)
	case l.Is("replace") && l.Last("--force") != "":
		f, err := deletion(l)
		f.last = append(f.last, "Then it makes them anew.")
		f.noUndo = "it deletes each object and makes a new one"
		return f, err
	case l.Is("scale"):
		return scaling(l)
	case l.Is("cordon"):
		return setting(getSubjects(l, nodes(l)), true, "unschedulable")
	case l.Is("uncordon"):
		return setting(getSubjects(l, nodes(l)), nil, "unschedulable")
	case l.Is("drain"):
		return draining(l)
	case l.Is("rollout pause"):
		return setting(getSubjects(l, l.Operands()), true, "paused")
	case l.Is("rollout resume"):
		return setting(getSubjects(l, l.Operands()), nil, "paused")
	case l.Is("rollout restart"):
		return naming(l, "RESTARTS the pods of", "pods that have been replaced do not come back")
	case l.Is("rollout undo"):
		return rollback(l)
	case l.Is("certificate {approve,deny}"):
		return naming(l, "Decides on", "a decision on a certificate is final")
	case l.Is("create **", "{autoscale,expose,run}"):
		return creation(l)
	case l.Is("{annotate,apply,label,patch,replace,taint}", "set *"):
		return update(l)
	}
	return forecast{}, errors.New("kubectl has no dry run that shows what this does")
}

// deletion also lists the main things in the first few namespaces that go.
func deletion(l pack.Look) (f forecast, err error) {
	const maxNamespaces, shownKinds = 3, "pvc,statefulsets,deployments,pods,services"
	subjects := getSubjects(l, l.Operands())
	contents := map[string]lookup{}
	for _, ref := range namedObjects(l.Scope) {
		if isKind(ref.kind, "namespace", "ns") && ref.name != "" && len(contents) < maxNamespaces {
			contents[ref.name] = start(l, "", getting(l), []string{"--namespace=" + ref.name, shownKinds})
		}
	}
	f.before, err = subjects()
	for _, o := range f.before {
		if inside := contents[o.ID().Name]; inside != nil && o.ID().Is("Namespace") {
			objects, _ := inside() // the user may not be allowed to list them
			f.last = append(f.last, render.Listed("DELETES with it", names(objects))...)
		}
	}
	return f, err
}

func names(objects []kube.Object) (all []string) {
	for _, o := range objects {
		all = append(all, o.ID().String())
	}
	return all
}

// setting is for a command that sets one field of each object's spec. Nil removes it.
func setting(subjects lookup, value any, field string) (f forecast, err error) {
	f.before, err = subjects()
	for _, o := range f.before {
		o = o.Clone()
		o.Set(value, "spec", field)
		f.after = append(f.after, o)
	}
	return f, err
}

func scaling(l pack.Look) (forecast, error) {
	replicas, err := strconv.ParseInt(l.Last("--replicas"), 0, 32)
	if err != nil {
		return forecast{}, errors.New("--replicas is not a number")
	}
	f, err := setting(getSubjects(l, l.Operands()), replicas, "replicas")
	for _, o := range f.before {
		if o.Child("spec")["replicas"] == nil {
			return f, fmt.Errorf("%s has no spec.replicas", o.ID())
		}
	}
	return f, err
}

// naming is for a command whose effect no field shows.
func naming(l pack.Look, verb, noUndo string) (forecast, error) {
	operands := l.Operands()
	if l.Is("certificate *") {
		operands = ofKind("certificatesigningrequests", operands)
	}
	objects, err := getSubjects(l, operands)()
	return forecast{before: objects, after: objects, first: render.Listed(verb, names(objects)), noUndo: noUndo}, err
}

func nodes(l pack.Look) []string {
	if l.Last("--selector") != "" {
		return []string{"nodes"}
	}
	return ofKind("nodes", l.Operands())
}

func ofKind(kind string, operands []string) []string {
	if len(operands) == 0 || slices.ContainsFunc(operands, hasSlash) {
		return operands
	}
	return append([]string{kind}, operands...)
}

func draining(l pack.Look) (forecast, error) {
	operands := l.Operands()
	if len(operands) != 1 {
		return forecast{}, errors.New("the pods of several nodes are not listed")
	}
	node := operands[0][strings.Index(operands[0], "/")+1:] // it may be node/NAME
	onNode := "--field-selector=spec.nodeName=" + node
	running := start(l, "", getting(l), []string{"pods", "--all-namespaces", onNode, "--selector=" + l.Last("--pod-selector")})
	f, err := setting(getSubjects(l, nodes(l)), true, "unschedulable")
	pods, unseen := running()
	var evicted []string
	for _, pod := range pods {
		staysWith := func(owner kube.Object) bool { return owner.Text("kind") == "DaemonSet" || owner.Text("kind") == "Node" }
		if !slices.ContainsFunc(pod.Child("metadata").Children("ownerReferences"), staysWith) {
			evicted = append(evicted, pod.ID().String()+" in "+pod.ID().Namespace)
			f.before, f.after = append(f.before, pod), append(f.after, pod)
		}
	}
	f.first = render.Listed("EVICTS", evicted)
	if evicted != nil {
		f.noUndo = "pods that have been evicted do not come back"
	}
	return f, cmp.Or(err, unseen)
}
