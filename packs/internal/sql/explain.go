package sql

import (
	"slices"
	"strings"
)

// Explain classifies EXPLAIN, which runs its statement if it is to analyze it.
func (d *Dialect) Explain(whole Nodes) Step {
	n, runs := explained(whole)
	if n.At(0).Is("explain", "describe", "desc", "analyze") {
		return Unknown()
	}
	inner := d.Classify(n)
	inner.Text, inner.Query = "", nil // the whole is sent, and it prints no rows
	hasPlan := isQuery(n) || changesRows(n)
	if inner.Role == Change && (runs || !hasPlan) {
		return inner
	}
	if !hasPlan {
		return Unknown()
	}
	step := d.Evaluated("explain", Read, n)
	step.Note(ServerFile, slices.Contains(inner.Findings, ServerFile))
	step.Note(Unguarded, d.Syntax == MySQL && inner.Role == Change) // its server will not plan a change in a read-only transaction
	return step
}

// explained returns the statement after the options of EXPLAIN, and whether they have it run.
func explained(whole Nodes) (n Nodes, runs bool) {
	n, runs = whole[1:], whole[0].Is("analyze")
	for len(n) > 0 {
		length := 1
		switch first := n[0]; {
		case first.Is("format") && n.At(1).Is("=") && len(n) > 2:
			length = 3
		case first.Kind == Group && !isQuery(n):
			runs = runs || slices.ContainsFunc(first.Inner.Split(","), turnsAnalyzeOn)
		case first.Is("analyze", "analyse"):
			runs = true
		case first.Is("verbose", "extended", "partitions", "query", "plan"):
		default:
			return n, runs
		}
		n = n[length:]
	}
	return n, runs
}

func turnsAnalyzeOn(option Nodes) bool {
	return strings.HasPrefix(option.At(0).Key, "analy") && !option.At(1).Is("false", "off")
}
