package redact

import (
	"bytes"
	"strings"
)

// setting matches the value of name=value where that is one of several on a line: in a URL's query, a
// connection string, or a program's options. Elsewhere it may as well be source code.
func setting(_ *search, text []byte, _, to int) (span, bool) {
	start := to - 1 - runBack(text[:to-1], inDotted)
	before, name := text[:start], string(text[start:to-1])
	listed := start > 0 && in("?&;", text[start-1])
	password := strings.HasSuffix(strings.ToLower(name), "password") || strings.EqualFold(name, "pwd")
	if !listed && name[0] != '-' && !followsSetting(before) || !password && !SecretName(name) {
		return span{}, false
	}
	m := span{to, to + run(text[to:], inSetting)}
	value := text[m.from:m.to]
	if len(value) < gram || in("${", value[0]) || placeholder(value) || isLocation(string(value)) || hasPrefix(text[m.to:], "(") {
		return m, false
	}
	if !password {
		return m, len(value) >= 16 && looksRandom(value) // a token, key or secret may be given by its name
	}
	return m, credible(string(value)) && (listed || countBytes(value, isDigit) > 0)
}

// followsSetting reports whether b ends in name=value and a space, as in "user=app ".
func followsSetting(b []byte) bool {
	b, spaced := bytes.CutSuffix(b, []byte(" "))
	return spaced && bytes.IndexByte(b[len(b)-runBack(b, inSetting):], '=') > 0
}

// dsnPassword matches the password in user:password@tcp(host), which has no scheme before it.
func dsnPassword(_ *search, text []byte, from, _ int) (span, bool) {
	login := text[from-runBack(text[:from], inSetting) : from]
	_, password, _ := bytes.Cut(login, []byte(":"))
	return span{from - len(password), from}, len(password) > 0 && password[0] != '/' && !placeholder(password)
}

func inSetting(c byte) bool { return c > ' ' && !in("\"'`\\<>&;,()[]|", c) }
