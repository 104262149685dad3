package tofu

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
	"github.com/cligate/cligate/policy"
)

// Some expressions are worked out as the configuration loads, even for a read, and an error there quotes the value.
// So a function in one could show any file.

func openedForState(s *facts.Scope) ([]string, error) {
	root, err := rootModule(s)
	if err != nil {
		return nil, err
	}
	t := trail{scope: s}
	t.followBlocks(root, root.settings("encryption"))
	t.followBlocks(root, root.settings("backend", "type"))
	t.followBlocks(root, root.settings("cloud"))
	if root.hasUnknownBlock() { // a later version may work it out early
		t.followBlocks(root, root.blocks("locals"))
	}
	own, err := ownEncryption(s)
	for _, a := range own {
		t.followLocals(root, a.value) // the files that it names itself are the user's choice
	}
	return t.paths, cmp.Or(err, t.err)
}

func openedForModules(s *facts.Scope) ([]string, error) {
	modules, err := allModules(s)
	if err != nil {
		return nil, err
	}
	t := trail{scope: s}
	for _, m := range modules {
		t.followArguments(m, m.blocks("module", "name"), "source", "version")
		t.followArguments(m, m.blocks("provider", "name"), "for_each")
	}
	if t.usesVariables {
		t.followVariables(modules)
	}
	return t.paths, t.err
}

// openedForInputs is Terraform's openedForModules. It works out the locals of every module's inputs, and
// the inputs themselves only for a variable that is declared const.
func openedForInputs(s *facts.Scope) ([]string, error) {
	modules, err := allModules(s)
	if err != nil {
		return nil, err
	}
	t := trail{scope: s}
	hasConst := false
	for _, m := range modules {
		calls := m.blocks("module", "name")
		t.followArguments(m, calls, "source", "version")
		for _, input := range t.arguments(calls) {
			t.followLocals(m, input.value)
		}
		for _, variable := range m.blocks("variable", "name") {
			hasConst = hasConst || isSet(variable.Body, "const")
		}
	}
	if hasConst {
		t.followVariables(modules)
	}
	return t.paths, t.err
}

// A trail follows expressions through locals, and gathers the files that their functions open.
type trail struct {
	scope         *facts.Scope
	locals        map[string][]argument // those not yet followed, by the folder of their module
	paths         []string
	usesVariables bool
	ownPath       bool // a loop has named its variable `path`, so path.module could be anything
	err           error
}

func (t *trail) fail(err error) { t.err = cmp.Or(t.err, err) }

// followVariables follows all that can give a variable its value or check it.
func (t *trail) followVariables(modules []module) {
	for _, m := range modules {
		t.followBlocks(m, m.blocks("module", "name"))
		for _, variable := range m.blocks("variable", "name") {
			t.followBlocks(m, blocks(variable.Body, "validation"))
		}
	}
}

func (t *trail) followBlocks(m module, some hcl.Blocks) {
	for _, a := range t.arguments(some) {
		t.follow(m, a.value)
	}
}

func (t *trail) followArguments(m module, some hcl.Blocks, names ...string) {
	for _, a := range t.arguments(some) {
		if slices.Contains(names, a.name) {
			t.follow(m, a.value)
		}
	}
}

func (t *trail) follow(m module, expr hcl.Expression) {
	for _, call := range t.fileCalls(expr) {
		t.open(m, call)
	}
	t.followLocals(m, expr)
}

// followLocals follows the locals that an expression uses, each once.
func (t *trail) followLocals(m module, expr hcl.Expression) {
	for _, node := range t.nodes(expr) {
		root, name := reference(node)
		t.usesVariables = t.usesVariables || root == "var"
		if root != "local" {
			continue
		}
		for _, local := range t.takeLocals(m, name) {
			t.follow(m, local.value)
		}
	}
}

// takeLocals returns each definition of a local that is still to be followed. No name, as in local["a"], stands for all.
func (t *trail) takeLocals(m module, name string) (taken []argument) {
	if t.locals == nil {
		t.locals = map[string][]argument{}
	}
	left, known := t.locals[m.dir]
	if !known {
		left = t.arguments(m.blocks("locals"))
	}
	var rest []argument
	for _, local := range left {
		if name == "" || local.name == name {
			taken = append(taken, local)
		} else {
			rest = append(rest, local)
		}
	}
	t.locals[m.dir] = rest
	return taken
}

func (t *trail) arguments(some hcl.Blocks) (all []argument) {
	for _, block := range some {
		found, err := arguments(block.Body)
		t.fail(err)
		all = append(all, found...)
	}
	return all
}

func (t *trail) nodes(expr hcl.Expression) []hclsyntax.Node {
	all, err := nodes(expr)
	t.fail(err)
	return all
}

func functionName(call *hclsyntax.FunctionCallExpr) string {
	return strings.TrimPrefix(call.Name, "core::")
}

// fileCalls returns the calls of file, fileset, filesha256 and their kin, and of what renders a template.
func (t *trail) fileCalls(expr hcl.Expression) (calls []*hclsyntax.FunctionCallExpr) {
	for _, node := range t.nodes(expr) {
		if loop, ok := node.(*hclsyntax.ForExpr); ok && (loop.KeyVar == "path" || loop.ValVar == "path") {
			t.ownPath = true
		}
		call, ok := node.(*hclsyntax.FunctionCallExpr)
		if ok && lists.HasPrefix(functionName(call), "file", "template") {
			calls = append(calls, call)
		}
	}
	return calls
}

func (t *trail) open(m module, call *hclsyntax.FunctionCallExpr) {
	path, plain := t.pathOf(m, call)
	if !plain {
		t.fail(errors.New("a function in " + call.NameRange.Filename + " opens a file that is not plainly named"))
		return
	}
	t.paths = append(t.paths, path)
	if functionName(call) != "templatefile" {
		return
	}
	text, _, err := t.scope.Read(path)
	t.fail(err)
	template, err := parseTemplate(filepath.Base(path), text)
	t.fail(err)
	if err == nil && len(t.fileCalls(template)) > 0 {
		t.fail(errors.New("the template " + filepath.Base(path) + " opens other files"))
	}
}

// pathOf returns what a call opens, if its text alone says so.
func (t *trail) pathOf(m module, call *hclsyntax.FunctionCallExpr) (path string, plain bool) {
	if len(call.Args) == 0 || functionName(call) == "templatestring" {
		return "", false
	}
	context := &hcl.EvalContext{Variables: map[string]cty.Value{"path": cty.ObjectVal(map[string]cty.Value{
		"module": cty.StringVal(m.dir), "root": cty.StringVal("."),
	})}}
	if t.ownPath {
		context = nil
	}
	path, plain = evaluate(call.Args[0], context)
	if functionName(call) == "fileset" {
		pattern, ok := literal(call.Args[len(call.Args)-1])
		plain = plain && ok && !strings.Contains(pattern, "..")
	}
	// On Windows a path that starts at a drive's root, or names a drive, need not be absolute.
	return t.scope.Abs(path), plain && !strings.HasPrefix(path, "~") && policy.IsRooted(path) == filepath.IsAbs(path)
}
