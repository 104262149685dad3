package tools

import "strings"

// A bracketReading returns the length of the bracket expression that text begins with, or all of it if that is not closed.
type bracketReading func(text string) int

func noBracket(string) int { return 1 }

// simpleBracket knows of no [:class:] inside, as BusyBox does not.
func simpleBracket(text string) int {
	at := bracketBody(text)
	if i := strings.IndexByte(text[at:], ']'); i >= 0 {
		return at + i + 1
	}
	return len(text)
}

func posixBracket(text string) int {
	for at := bracketBody(text); at < len(text); at++ {
		if text[at] == ']' {
			return at + 1
		}
		if text[at] == '[' && at+1 < len(text) && strings.IndexByte(":.=", text[at+1]) >= 0 {
			length := strings.Index(text[at+2:], text[at+1:at+2]+"]")
			if length < 0 {
				break
			}
			at += length + len("[::]") - 1
		}
	}
	return len(text)
}

// bracketBody returns where a ] may first close the bracket expression that text begins with.
func bracketBody(text string) int {
	return len(text) - len(strings.TrimPrefix(strings.TrimPrefix(text[1:], "^"), "]"))
}
