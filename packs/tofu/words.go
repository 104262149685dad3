package tofu

import (
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// A word is a name or a string in some HCL or JSON.
type word struct {
	text   string
	isName bool // an identifier, or a string that is a key or a label
	begins bool // it is a name at the very start of a line, as a block or an assignment at the top level is
}

// words needs no valid syntax, so it serves for broken files, and for the CLI's own config, which is in HCL 1.
// Each line is scanned by itself, so that a missing quote spoils no other.
func words(text string) (all []word) {
	var marker, heredoc string
	for line := range strings.Lines(text) {
		switch {
		case marker == "":
			var some []word
			some, marker = lineWords([]byte(line))
			all = append(all, some...)
		case strings.TrimSpace(line) == marker:
			all = append(all, word{text: strings.TrimSpace(heredoc)})
			marker, heredoc = "", ""
		default:
			all = append(all, word{text: strings.TrimSpace(line)}) // an error quotes one line, and the end may be missing
			heredoc += line
		}
	}
	return all
}

// lineWords also returns the marker of the heredoc that a line opens.
func lineWords(line []byte) (all []word, marker string) {
	tokens, _ := hclsyntax.LexConfig(line, "", hcl.InitialPos)
	start := -1 // of the string that is open
	for i, token := range tokens {
		switch kind := token.Type; {
		case start < 0 && kind == hclsyntax.TokenIdent:
			all = append(all, word{text: string(token.Bytes), isName: true, begins: token.Range.Start.Byte == 0})
		case start < 0 && kind == hclsyntax.TokenOQuote:
			start = token.Range.End.Byte
		case start < 0 && kind == hclsyntax.TokenOHeredoc:
			marker = strings.Trim(string(token.Bytes), "<-\r\n")
		case start >= 0 && kind == hclsyntax.TokenCQuote:
			next := tokens[i+1].Type // the last token is always the end
			isName := next == hclsyntax.TokenEqual || next == hclsyntax.TokenColon || next == hclsyntax.TokenOBrace
			all = append(all, word{text: unescape(string(line[start:token.Range.Start.Byte])), isName: isName})
			start = -1
		}
	}
	if start >= 0 {
		all = append(all, word{text: strings.TrimSpace(string(line[start:]))})
	}
	return all, marker
}

func unescape(text string) string {
	if plain, err := strconv.Unquote(`"` + text + `"`); err == nil {
		return plain
	}
	return text
}

// valuesUnder returns the strings that follow a name of which wanted approves.
func valuesUnder(text string, wanted func(name string) bool) (values []string) {
	taking := false
	for _, w := range words(text) {
		if w.isName {
			taking = wanted(w.text)
		} else if taking {
			values = append(values, w.text)
		}
	}
	return values
}

// A statement is the words of one block or assignment at the top level. A JSON text is one statement.
type statement struct{ names, values []string }

func statements(text string) []statement {
	all := []statement{{}}
	for _, w := range words(text) {
		if w.begins {
			all = append(all, statement{})
		}
		if last := &all[len(all)-1]; w.isName {
			last.names = append(last.names, w.text)
		} else {
			last.values = append(last.values, w.text)
		}
	}
	return all
}
