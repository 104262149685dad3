package kubectl

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
)

// splitOperands parts the operands that name objects from the KEY=VALUE and KEY- that follow them.
func splitOperands(s *facts.Scope) (objects, rest []string, ok bool) {
	operands := s.Operands()
	if !s.Is("{label,annotate}", "set {env,image}") {
		return operands, nil, s.Is("{get,describe,scale,autoscale,delete,patch,expose}", "rollout *", "set resources")
	}
	for i, operand := range operands {
		if strings.Index(operand, "=") > 0 || len(operand) > 1 && strings.HasSuffix(operand, "-") {
			return operands[:i], operands[i:], true
		}
	}
	return operands, nil, true
}

func hasSlash(operand string) bool { return strings.Contains(operand, "/") }

// subjects gives each object as KIND/NAME.
func subjects(s *facts.Scope) (all []string, _ error) {
	objects, _, ok := splitOperands(s)
	switch {
	case !ok:
		return nil, nil
	case slices.ContainsFunc(objects, hasSlash):
		return objects, nil
	case len(objects) < 2:
		return nil, errors.New("name each object")
	}
	for _, name := range objects[1:] {
		for kind := range strings.SplitSeq(objects[0], ",") {
			all = append(all, kind+"/"+name)
		}
	}
	return all, nil
}

// A reference names an object, or with no name all of a kind.
type reference struct{ kind, name string }

// references reads KIND, KIND NAME... or KIND/NAME..., and gives nothing for any other form.
func references(operands []string) (all []reference) {
	switch {
	case len(operands) == 0 || slices.Contains(operands, ""):
	case slices.ContainsFunc(operands, hasSlash):
		for _, operand := range operands {
			kind, name, _ := strings.Cut(operand, "/")
			if name == "" || hasSlash(name) {
				return nil
			}
			all = append(all, reference{kind, name})
		}
	case len(operands) == 1:
		all = []reference{{kind: operands[0]}}
	default:
		for _, name := range operands[1:] {
			all = append(all, reference{operands[0], name})
		}
	}
	return all
}

// spellings gives the operands under each name of their kind, with and without what follows the objects.
func spellings(s *facts.Scope) (all []string, _ error) {
	objects, rest, ok := splitOperands(s)
	refs := references(objects)
	if !ok || refs == nil {
		return nil, nil
	}
	for i := range len(kind{}.names()) {
		for _, form := range forms(renamed(refs, i)) {
			for _, operands := range [][]string{form, slices.Concat(form, rest)} {
				text, _ := json.Marshal(operands) // strings cannot fail
				all = append(all, string(text))
			}
		}
	}
	return lists.Distinct(all), nil
}

// renamed gives each kind the name with that index among its synonyms.
func renamed(refs []reference, index int) (all []reference) {
	for _, ref := range refs {
		names := synonyms(ref.kind)
		all = append(all, reference{names[index%len(names)], ref.name})
	}
	return all
}

// forms writes references as KIND/NAME..., and if they are of one kind as KIND NAME... too.
func forms(refs []reference) [][]string {
	if refs[0].name == "" {
		return [][]string{{refs[0].kind}}
	}
	var joined []string
	apart, oneKind := []string{refs[0].kind}, true
	for _, ref := range refs {
		joined = append(joined, ref.kind+"/"+ref.name)
		apart = append(apart, ref.name)
		oneKind = oneKind && ref.kind == refs[0].kind
	}
	if oneKind {
		return [][]string{joined, apart}
	}
	return [][]string{joined}
}
