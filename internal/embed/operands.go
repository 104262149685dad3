package embed

import (
	"fmt"
	"regexp/syntax"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/policy"
)

// Each word of this annotation is a regular expression with no space in it, a space, and an encoded effect.
const operandsAnnotation = "cligate-operands"

// MarkOperands stores the effects of the operands that match a pattern.
func MarkOperands(cmd *cobra.Command, pattern string, effects ...Effect) {
	parsed, err := syntax.Parse(pattern, syntax.Perl|syntax.FoldCase|syntax.DotNL)
	switch {
	case err != nil:
		panic(fmt.Sprintf("cligate: the operands of %s: %v", cmd.Name(), err))
	case slices.Contains(effects, ReadOnly) || slices.ContainsFunc(effects, needsFlag):
		panic(fmt.Sprintf("cligate: a mark on the operands of %s can only make a call stricter", cmd.Name()))
	}
	expression := strings.ReplaceAll(parsed.String(), " ", `\x20`) // in a selector, a space could end it
	for _, word := range encode(withImplied(effects)) {
		annotate(cmd, operandsAnnotation, expression+" "+word)
	}
}

// addOperandRules adds the marks on the operands of cmd, and those that it inherits.
func (t *table) addOperandRules(cmd *cobra.Command) {
	for at := cmd; at == cmd || passesMarksDown(at); at = at.Parent() {
		for word := range strings.SplitSeq(at.Annotations[operandsAnnotation], separator) {
			if fields := strings.SplitN(word, " ", 3); len(fields) == 3 {
				matching := "$* /(" + fields[0] + ")/" // a selector gives the first group
				t.effect(cmd, Effect{Kind: fields[1], Instead: fields[2]}, policy.Many[string]{matching}, matching)
			}
		}
	}
}
