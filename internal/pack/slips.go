package pack

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"
)

// This file finds the slips in a user's file that nobody can see, or that parse and mean something else.

// checkLineEnds refuses a carriage return that ends a line by itself.
func checkLineEnds(file string, text []byte) error {
	for i, line := range bytes.Split(text, []byte("\n")) {
		if bytes.Contains(bytes.TrimRight(line, "\r"), []byte("\r")) {
			return fmt.Errorf("%s:%d: a line ends in a carriage return (CR) alone; save the file with LF or CRLF line ends", file, i+1)
		}
	}
	return nil
}

// isOddSpace finds what comes along with text that is copied from a web page or a chat.
func isOddSpace(r rune) bool {
	return r != ' ' && unicode.Is(unicode.Zs, r) || r == '\u200b' || r == '\u2060' || r == '\ufeff'
}

func checkSpaces(file string, line int, text string) error {
	for _, r := range text {
		if isOddSpace(r) {
			return fmt.Errorf("%s:%d: there is a no-break or other special space (%U) here; type a plain space in its place", file, line, r)
		}
	}
	return nil
}

// checkLines looks at each line up to its comment.
func checkLines(file string, text []byte) error {
	for i, line := range strings.Split(strings.TrimPrefix(string(text), "\ufeff"), "\n") {
		code, _, _ := strings.Cut(" "+line, " #")
		if err := checkSpaces(file, i+1, code); err != nil {
			return err
		}
	}
	return nil
}

func checkTable(file string, text []byte) error {
	if bytes.IndexByte(text, 0) >= 0 {
		return fmt.Errorf("%s:1: it is not UTF-8; save it as that", file)
	} else if err := checkLineEnds(file, text); err != nil {
		return err
	}
	return checkLines(file, text)
}

// checkYAML leaves what does not parse to the decoder, unless a special space may be the cause.
func checkYAML(file string, text []byte) error {
	wide := bytes.IndexByte(text, 0) >= 0 // UTF-16, which the parser reads
	if err := checkLineEnds(file, text); err != nil && !wide {
		return err
	}
	var root yaml.Node
	if yaml.Unmarshal(text, &root) == nil {
		return checkNode(file, &root, nil)
	} else if wide {
		return nil
	}
	return checkLines(file, text)
}

// checkNode looks at a node and all below it. keys lead to it.
func checkNode(file string, node *yaml.Node, keys []string) error {
	if node.Kind == yaml.ScalarNode {
		if strings.HasPrefix(node.Value, "“") || strings.HasPrefix(node.Value, "‘") {
			return fmt.Errorf(`%s:%d: a curly quote is no quote in YAML; type " or '`, file, node.Line)
		}
		before := node.Value[:max(strings.IndexFunc(node.Value, isOddSpace), 0)]
		line := node.Line + strings.Count(before, "\n")
		if node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
			line++
		}
		return checkSpaces(file, line, node.Value)
	}
	for i, child := range node.Content {
		below := keys
		if node.Kind == yaml.MappingNode && i%2 == 1 {
			key := node.Content[i-1]
			below = append(slices.Clip(keys), key.Value)
			if isProse(below) {
				continue
			}
			if isBlank(child) && needsValue(below) {
				return fmt.Errorf("%s:%d: `%s` is empty, so it would do nothing; fill it in or remove it", file, key.Line, key.Value)
			}
		}
		if err := checkNode(file, child, below); err != nil {
			return err
		}
	}
	return nil
}

func isProse(keys []string) bool {
	return isAmong(keys[len(keys)-1], "why instead hint if-masked description title creates fix files stdin given matches misses")
}

func isAmong(key, keys string) bool { return slices.Contains(strings.Fields(keys), key) }

func isBlank(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && (node.ShortTag() == "!!null" || strings.TrimSpace(node.Value) == "")
}

// needsValue reports whether a key is there to set a limit, which is lost without a word if it has no value.
func needsValue(keys []string) bool {
	key, above := keys[len(keys)-1], keys[:len(keys)-1]
	switch {
	case len(above) == 1 && (above[0] == "facts" || above[0] == "masks"):
		return true
	case len(above) > 0 && isAmong(above[len(above)-1], "parameters collections allowed env options clis roles"):
		return false // the key is a name that the user chose
	case keys[0] == "roles":
		return isAmong(key, "target reads operands options collections rows fields")
	}
	return isAmong(key, `commands when unless target effect fence irreversible terminal input paths chdir mask plain cuts
		draft credential-files min max enum pattern`)
}

// isEmptied reports whether a file has nothing but comments, as after a save that failed.
func isEmptied(text []byte) bool {
	for line := range strings.Lines(strings.TrimPrefix(string(text), "\ufeff")) {
		line = strings.TrimSpace(line)
		if line != "" && line != "---" && line != "-" && line[0] != '#' && line[0] != '%' {
			return false
		}
	}
	return true
}
