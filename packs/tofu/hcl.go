package tofu

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	hcljson "github.com/hashicorp/hcl/v2/json"
	"github.com/zclconf/go-cty/cty"
)

// parse reads HCL in either syntax. Its error has no message of the parser's, which may quote a secret.
func parse(name, text string, isJSON bool) (hcl.Body, error) {
	var file *hcl.File
	var problems hcl.Diagnostics
	switch source := []byte(text); {
	case isJSON && json.Valid(source): // which also limits the depth
		file, problems = hcljson.Parse(source, name)
	case !isJSON && shallow(source, hclsyntax.LexConfig):
		file, problems = hclsyntax.ParseConfig(source, name, hcl.InitialPos)
	}
	if file == nil || problems.HasErrors() {
		return nil, fmt.Errorf("%s does not parse", name)
	}
	return file.Body, nil
}

func parseFile(path, text string) (hcl.Body, error) {
	return parse(filepath.Base(path), text, filepath.Ext(path) == ".json")
}

// shallow reports whether the parser can take a text. It has no limit of its own, and a stack overflow ends the process.
func shallow(source []byte, lex func([]byte, string, hcl.Pos) (hclsyntax.Tokens, hcl.Diagnostics)) bool {
	const maxDepth = 5000
	if len(source) <= maxDepth {
		return true
	}
	tokens, _ := lex(source, "", hcl.InitialPos)
	depth := 0
	var outer []int // the depth to go back to at each closing bracket
	for _, token := range tokens {
		switch token.Type {
		case hclsyntax.TokenBang, hclsyntax.TokenMinus, hclsyntax.TokenQuestion, hclsyntax.TokenStar:
			depth++
		case hclsyntax.TokenTemplateControl: // what follows %{if} is inside it
			depth++
			outer = append(outer, depth)
		case hclsyntax.TokenOBrace, hclsyntax.TokenOBrack, hclsyntax.TokenOParen, hclsyntax.TokenTemplateInterp:
			outer = append(outer, depth)
			depth++
		case hclsyntax.TokenCBrace, hclsyntax.TokenCBrack, hclsyntax.TokenCParen, hclsyntax.TokenTemplateSeqEnd:
			if last := len(outer) - 1; last >= 0 {
				depth, outer = outer[last], outer[:last]
			}
		}
		if depth > maxDepth {
			return false
		}
	}
	return true
}

func parseTemplate(name, text string) (hclsyntax.Expression, error) {
	if shallow([]byte(text), hclsyntax.LexTemplate) {
		if template, problems := hclsyntax.ParseTemplate([]byte(text), name, hcl.InitialPos); !problems.HasErrors() {
			return template, nil
		}
	}
	return nil, fmt.Errorf("a template in %s does not parse", name)
}

// blocks returns the blocks of one type that have these labels. The CLI drops the others too.
func blocks(body hcl.Body, kind string, labels ...string) hcl.Blocks {
	content, _, _ := body.PartialContent(&hcl.BodySchema{Blocks: []hcl.BlockHeaderSchema{{Type: kind, LabelNames: labels}}})
	return content.Blocks
}

// attribute returns nil if the body does not set the name.
func attribute(body hcl.Body, name string) hcl.Expression {
	content, _, _ := body.PartialContent(&hcl.BodySchema{Attributes: []hcl.AttributeSchema{{Name: name}}})
	if found := content.Attributes[name]; found != nil {
		return found.Expr
	}
	return nil
}

// An argument is a name that a body sets. In a nested block it is BLOCK.NAME.
type argument struct {
	name  string
	value hcl.Expression
}

// arguments returns all that a body sets. JSON has no blocks without a schema, so there a nested one is an object.
func arguments(body hcl.Body) (all []argument, err error) {
	attributes, problems := body.JustAttributes()
	for _, name := range slices.Sorted(maps.Keys(attributes)) {
		all = append(all, argument{name, attributes[name].Expr})
	}
	native, isNative := body.(*hclsyntax.Body)
	if !isNative && problems.HasErrors() {
		return all, errors.New("a block in " + body.MissingItemRange().Filename + " cannot be read")
	}
	if !isNative {
		return all, nil
	}
	for _, block := range native.Blocks {
		nested, _ := arguments(block.Body)
		for _, a := range nested {
			all = append(all, argument{block.Type + "." + a.name, a.value})
		}
	}
	return all, nil
}

// nodes returns every node of an expression. Each string of a JSON one is a template.
func nodes(expr hcl.Expression) (all []hclsyntax.Node, err error) {
	if native, ok := expr.(hclsyntax.Expression); ok {
		_ = hclsyntax.VisitAll(native, func(node hclsyntax.Node) hcl.Diagnostics {
			all = append(all, node)
			return nil
		})
		return all, nil
	}
	parts, _ := hcl.ExprList(expr)
	pairs, _ := hcl.ExprMap(expr)
	for _, pair := range pairs {
		parts = append(parts, pair.Key, pair.Value)
	}
	if len(parts) == 0 {
		text, _ := literal(expr)
		template, err := parseTemplate(expr.Range().Filename, text)
		if err != nil {
			return nil, err
		}
		return nodes(template)
	}
	for _, part := range parts {
		some, err := nodes(part)
		if err != nil {
			return nil, err
		}
		all = append(all, some...)
	}
	return all, nil
}

// reference splits a node such as local.name. Any other gives "".
func reference(node hclsyntax.Node) (root, name string) {
	expr, ok := node.(*hclsyntax.ScopeTraversalExpr)
	if !ok {
		return "", ""
	}
	if len(expr.Traversal) > 1 {
		step, _ := expr.Traversal[1].(hcl.TraverseAttr)
		name = step.Name
	}
	return expr.Traversal.RootName(), name
}

// usesModule reports whether an expression may take a value from a module's variables or locals.
func usesModule(expr hcl.Expression) bool {
	all, err := nodes(expr)
	return err != nil || slices.ContainsFunc(all, func(node hclsyntax.Node) bool {
		root, _ := reference(node)
		return root == "var" || root == "local"
	})
}

// literal returns the string that an expression spells out.
func literal(expr hcl.Expression) (string, bool) { return evaluate(expr, nil) }

func evaluate(expr hcl.Expression, context *hcl.EvalContext) (string, bool) {
	value, problems := expr.Value(context)
	if problems.HasErrors() || value.Type() != cty.String || value.IsNull() || !value.IsKnown() {
		return "", false
	}
	return value.AsString(), true
}

// isSet reports whether a flag such as `sensitive` is there and is not plainly off.
func isSet(body hcl.Body, name string) bool {
	expr := attribute(body, name)
	if expr == nil {
		return false
	}
	value, _ := expr.Value(nil)
	return !value.RawEquals(cty.False) && !value.RawEquals(cty.StringVal("false"))
}

// topName returns the BLOCK of BLOCK.NAME.
func topName(name string) string {
	top, _, _ := strings.Cut(name, ".")
	return top
}
