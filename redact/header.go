package redact

import (
	"bytes"
	"strings"
)

// This file matches the credentials in HTTP headers.

func inCredential(c byte) bool { return inBase64(c) || in(".~=:%", c) }

// header matches the value of a header whose name ends at an offset. That may be in a dump, in JSON or in code:
//
//	Authorization: Bearer x
//	"Authorization": ["Bearer x"]
//	h["Authorization"] = "Bearer x"
//	proxy_set_header Authorization "Bearer x"
func header(_ *search, text []byte, from, at int) (span, bool) {
	if hasPrefix(text[at:], " ") && setsHeader(text[max(from-maxName, 0):from]) {
		return authorization(text, skip(text, skip(text, at, isBlank), isQuote))
	}
	at = skip(text, at, func(c byte) bool { return isQuote(c) || c == ']' })
	at = skip(text, at, isBlank)
	if at == len(text) || !in(":=", text[at]) {
		return span{}, false
	}
	at = skip(text, at+1, isBlank)
	if hasPrefix(text[at:], "[") {
		at = skip(text, at+1, isSpace)
	}
	return authorization(text, skip(text, at, isQuote))
}

// setsHeader reports whether a text ends in a server's directive for a header, and the start of that header's name.
func setsHeader(before []byte) bool {
	directive := before[:len(before)-runBack(before, inToken)]
	return endsInWord(directive, "_header ", "-header ", "  Header ", "Header set ")
}

// authorization matches the credential in the value that starts at text[at], after any scheme.
func authorization(text []byte, at int) (span, bool) {
	first := span{at, skip(text, at, inCredential)}
	switch strings.ToLower(string(atMost(first.of(text), 20))) {
	case "aws4-hmac-sha256", "aws": // Credential=…, SignedHeaders=…, Signature=…
		from := skip(text, first.to, isBlank)
		m := span{from, skip(text, from, func(c byte) bool { return inCredential(c) || in(" ,;", c) })}
		return m, m.len() >= 40 && some(m.of(text), isDigit)
	case "bearer", "basic", "token", "negotiate", "ntlm", "apikey", "api-key", "key", "bot", "ssws", "splunk", "oauth":
		from := skip(text, first.to, isBlank)
		m := span{from, skip(text, from, inCredential)}
		endsValue := m.to == len(text) || isQuote(text[m.to]) || in("\r\n]", text[m.to])
		return m, isCredentialAfterScheme(m.of(text)) || endsValue && isRareWord(m.of(text))
	}
	v, isCall := first.of(text), hasPrefix(text[first.to:], "(")
	return first, len(v) >= 16 && looksRandom(v) && some(v, isDigit) && !isCall
}

// isCredentialAfterScheme rules out what a manual writes there: "Basic authentication." or "Bearer YOUR_TOKEN".
func isCredentialAfterScheme(v []byte) bool {
	v = bytes.TrimRight(v, ".:")
	if len(v) < 6 {
		return false
	}
	isWord := len(v) < 16 && every(v[1:], isLower)
	isVariable := len(v) < 24 && every(v, inConstant)
	return !isWord && !isVariable
}
