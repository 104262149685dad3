package rediscli

import (
	"errors"
	"strconv"
	"strings"

	"github.com/cligate/cligate/packs/internal/lists"
)

const blanks = " \t\n\v\f\r"

var errQuotes = errors.New("its quotes do not match")

// split cuts a line into words as redis-cli does. A quote may open within a word, but only a blank may follow its end.
func split(line string) (words []string, err error) {
	line, _, _ = strings.Cut(line, "\x00")
	for {
		line = strings.TrimLeft(line, blanks)
		if line == "" {
			return words, nil
		}
		end := strings.IndexAny(line+" ", " \t\n\r\"'")
		word, quoted := line[:end], ""
		line = line[end:]
		if lists.HasPrefix(line, `"`, "'") {
			quoted, line, err = unquote(line)
			if err != nil || line != "" && !strings.Contains(blanks, line[:1]) {
				return nil, errQuotes
			}
		}
		words = append(words, word+quoted)
	}
}

// unquote reads the quoted string that text begins with. Within single quotes, only a quote can be escaped.
func unquote(text string) (value, rest string, err error) {
	var read []byte
	quote := text[0]
	for at := 1; at < len(text); at++ {
		switch next := text[at+1:]; {
		case text[at] == quote:
			return string(read), next, nil
		case text[at] == '\\' && next != "" && (quote == '"' || next[0] == quote):
			b, length := unescape(next)
			read = append(read, b)
			at += length
		default:
			read = append(read, text[at])
		}
	}
	return "", "", errQuotes
}

// unescape reads what follows a backslash.
func unescape(text string) (b byte, length int) {
	if len(text) >= len("xff") && text[0] == 'x' {
		if n, err := strconv.ParseUint(text[1:3], 16, 8); err == nil {
			return byte(n), len("xff")
		}
	}
	if at := strings.IndexByte("nrtba", text[0]); at >= 0 {
		return "\n\r\t\b\a"[at], 1
	}
	return text[0], 1
}

// fields returns the values in a line that --csv has printed. A nil is empty.
func fields(line string) (values []string) {
	for line != "" {
		value, rest, _ := strings.Cut(line, ",")
		switch {
		case line[0] == '"':
			value, rest, _ = unquote(line)
			rest = strings.TrimPrefix(rest, ",")
		case value == "ERROR":
			return nil
		case value == "NULL":
			value = ""
		}
		values = append(values, value)
		line = rest
	}
	return values
}

// quoted is the opposite of split.
func quoted(words ...string) string {
	const digits = "0123456789abcdef"
	var line []byte
	for _, word := range words {
		line = append(line, '"')
		for _, b := range []byte(word) {
			if b < ' ' || b > '~' || b == '"' || b == '\\' {
				line = append(line, '\\', 'x', digits[b>>4], digits[b&15])
			} else {
				line = append(line, b)
			}
		}
		line = append(line, '"', ' ')
	}
	return string(line)
}
