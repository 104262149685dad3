package redact

import (
	"bytes"
	"strings"
)

// This file matches the secrets in URLs and connection strings.

// urlPassword matches the password in scheme://user:password@host.
func urlPassword(_ *search, text []byte, _, to int) (span, bool) {
	secret := userinfoSecret(text[to:])
	return secret.shift(to), secret.len() > 0
}

func inURL(c byte) bool      { return isVisible(c) && !in("\"<>`\\", c) }
func inUserName(c byte) bool { return isAlnum(c) || inURL(c) && !in(":/?#[',", c) }

// userinfoSecret finds the password, or a token in place of the user, in what follows a URL's "://".
// The span is empty if there is none.
func userinfoSecret(b []byte) span {
	if host := run(b, inDotted); host < len(b) && b[host] == '/' { // as in most URLs
		return span{}
	}
	user := b[:run(b, inUserName)]
	if name, _, ok := bytes.Cut(user, []byte("@")); ok && isTokenAsUser(name) {
		return span{0, len(name)}
	}
	if !hasPrefix(b[len(user):], ":") {
		return span{}
	}
	from := len(user) + 1
	inVariable := hasPrefix(user, "${") && !hasByte(user, '}') // the colon of ${HOST:-db}
	if inVariable || startsWithPort(b[from:]) {
		return span{}
	}
	password := span{from, passwordEnd(b, from)}
	if password.len() <= 0 || placeholder(password.of(b)) {
		return span{}
	}
	if isTokenAsUser(user) && hasPrefix(b[from:], "x-oauth-basic@") {
		return span{0, len(user)}
	}
	return password
}

func isTokenAsUser(name []byte) bool { return len(name) >= 20 && looksRandom(name) }

// startsWithPort reports whether what follows a colon is a port, as in registry:5000/app@sha256:….
func startsWithPort(b []byte) bool {
	digits := run(b, isDigit)
	return digits > 0 && digits <= 5 && digits < len(b) && in("/?#,;')", b[digits])
}

// passwordEnd returns the offset of the "@" before the host, or 0. Passwords often hold a "/" or an "@" that is
// not escaped, as in app:p@ss/w0rd@db:5432/a. So it takes the last "@" before a query, or before a host and its path.
func passwordEnd(b []byte, from int) (end int) {
	isHost := false // what follows the last "@" looks like one
	for i := from; i < len(b) && inURL(b[i]) && !hasPrefix(b[i:], "://"); i++ {
		switch b[i] {
		case '@':
			end, isHost = i, false
		case '.', ':':
			isHost = true
		case '?', ',', '\'':
			if end > 0 {
				return end
			}
		case '/':
			if end > 0 && isHost {
				return end
			}
		}
	}
	return end
}

// placeholder reports whether v, which is not empty, stands for a secret.
func placeholder(v []byte) bool {
	first, last := v[0], v[len(v)-1]
	switch {
	case in("})", last) && (first == '{' || hasPrefix(v, "${") || hasPrefix(v, "$(")): // {password}, ${PASSWORD}, $(cat file)
		return true
	case first == '$': // $PASSWORD
		return every(v[1:], inConstant) || string(v) == "$password"
	case first == '%': // %s
		return len(v) == 2
	}
	return len(bytes.Trim(v, "*")) == 0
}

// dsnPassword matches the password in user:password@tcp(host), which has no scheme before it.
func dsnPassword(_ *search, text []byte, from, _ int) (span, bool) {
	login := text[skipBack(text, from, inSetting):from]
	_, password, _ := bytes.Cut(login, []byte(":"))
	return span{from - len(password), from}, len(password) > 0 && password[0] != '/' && !placeholder(password)
}

func inSetting(c byte) bool { return isVisible(c) && !in("\"'`\\<>&;,()[]|", c) }

// setting matches the value of name=value where that is one of several on a line: in a URL's query, a
// connection string, or a program's options. Elsewhere it may as well be source code.
func setting(_ *search, text []byte, _, to int) (span, bool) {
	equals := to - 1
	start := skipBack(text, equals, inDotted)
	name := string(text[start:equals])
	listed, isOption := start > 0 && in("?&;", text[start-1]), name[0] == '-'
	if !listed && !isOption && !followsSetting(text[:start]) {
		return span{}, false
	}
	isPassword := strings.HasSuffix(strings.ToLower(name), "password") || strings.EqualFold(name, "pwd")
	if !isPassword && !SecretName(name) {
		return span{}, false
	}

	m := span{to, skip(text, to, inSetting)}
	value, isCall := m.of(text), hasPrefix(text[m.to:], "(")
	if len(value) < gram || isCall || in("${", value[0]) || placeholder(value) || isLocation(string(value)) {
		return m, false
	}
	if !isPassword {
		return m, len(value) >= 16 && looksRandom(value) // a token, key or secret may be given by its name
	}
	return m, credible(string(value)) && (listed || some(value, isDigit))
}

// followsSetting reports whether b ends in name=value and a space, as in "user=app ".
func followsSetting(b []byte) bool {
	b, spaced := bytes.CutSuffix(b, []byte(" "))
	if !spaced {
		return false
	}
	last := b[skipBack(b, len(b), inSetting):]
	return bytes.IndexByte(last, '=') > 0
}
