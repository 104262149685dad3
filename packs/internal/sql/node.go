package sql

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// maxDepth bounds brackets within brackets.
const maxDepth = 100

// A Kind is what a node is.
type Kind uint8

const (
	Word     Kind = iota + 1 // a keyword or a name
	Name                     // no keyword, since it is quoted or stands after a dot
	Variable                 // MySQL's @a and @@a
	String
	Number
	Symbol
	Group // all that is in a pair of round brackets
)

// A Node is a token, or a group of them.
type Node struct {
	Kind  Kind
	Gap   string // what is sent before it
	Text  string // as it is sent
	Value string // without its quotes
	Key   string // the value in lower case
	Inner Nodes
}

// Is reports whether the node is one of these keywords or symbols.
func (n Node) Is(keys ...string) bool {
	return (n.Kind == Word || n.Kind == Symbol) && slices.Contains(keys, n.Key)
}

// IsName reports whether the node could name something.
func (n Node) IsName() bool { return n.Kind == Word || n.Kind == Name }

// Nodes are a statement, or a part of one.
type Nodes []Node

// At returns a node of no kind beyond either end.
func (n Nodes) At(i int) Node {
	if i < 0 || i >= len(n) {
		return Node{}
	}
	return n[i]
}

// Last returns the last node, as At does.
func (n Nodes) Last() Node { return n.At(len(n) - 1) }

// From returns the nodes from i on, which may be none.
func (n Nodes) From(i int) Nodes { return n[min(i, len(n)):] }

// Index returns where one of the keywords or symbols first stands, outside any group, or len(n).
func (n Nodes) Index(keys ...string) int {
	for i, node := range n {
		if node.Is(keys...) {
			return i
		}
	}
	return len(n)
}

// Has reports whether one of the keywords or symbols stands outside any group.
func (n Nodes) Has(keys ...string) bool { return n.Index(keys...) < len(n) }

// Split returns the parts between the keywords or symbols.
func (n Nodes) Split(keys ...string) (parts []Nodes) {
	for len(n) > 0 {
		end := n.Index(keys...)
		parts, n = append(parts, n[:end]), n.From(end+1)
	}
	return parts
}

// All yields each node at any depth, as its place among its neighbours.
func (n Nodes) All() iter.Seq2[Nodes, int] {
	return func(yield func(Nodes, int) bool) { n.each(yield) }
}

func (n Nodes) each(yield func(Nodes, int) bool) bool {
	for i, node := range n {
		if !yield(n, i) || !node.Inner.each(yield) {
			return false
		}
	}
	return true
}

// Mentions reports whether one of the names, given in lower case, stands at any depth.
func (n Nodes) Mentions(names ...string) bool {
	for among, i := range n.All() {
		if among[i].IsName() && slices.Contains(names, among[i].Key) {
			return true
		}
	}
	return false
}

// String returns the text to send, which has no comments for a client and a server to differ on.
func (n Nodes) String() string {
	var text strings.Builder
	n.write(&text)
	return strings.TrimLeft(text.String(), Blanks)
}

func (n Nodes) write(text *strings.Builder) {
	for i, node := range n {
		if node.Gap == "" && n.At(i-1).Is(":") { // psql would take it for a variable
			node.Gap = " "
		}
		text.WriteString(node.Gap + node.Text)
		if node.Kind == Group {
			node.Inner.write(text)
			text.WriteString(")")
		}
	}
}

// Nest turns tokens into nodes.
func Nest(tokens Nodes) (Nodes, error) {
	open := []Nodes{nil} // the statement, and then each group that is not closed yet
	for _, token := range tokens {
		switch last := len(open) - 1; {
		case token.Is("(") && last == maxDepth:
			return open[0], fmt.Errorf("its brackets are over %d deep", maxDepth)
		case token.Is("("):
			open[last] = append(open[last], Node{Kind: Group, Gap: token.Gap, Text: "("})
			open = append(open, nil)
		case token.Is(")") && last == 0:
			return open[0], errBrackets
		case token.Is(")"):
			outer := open[last-1]
			outer[len(outer)-1].Inner = open[last]
			open = open[:last]
		default:
			open[last] = append(open[last], token)
		}
	}
	if len(open) > 1 {
		return open[0], errBrackets
	}
	return open[0], nil
}

var errBrackets = errors.New("its brackets do not match")
