package redact

import (
	"bytes"
	"strings"
)

// A matcher looks at the text around a shape's start, which is text[from:to].
// It returns the credential or, with false, how far there is none of its kind.
type matcher func(s *search, text []byte, from, to int) (span, bool)

func addWrappings(t *shapeTable) {
	t.add(masking(blob), "H4sI,SDRzSU") // base64 of gzip, and of that again
}

func addCredentials(t *shapeTable) {
	add := func(match matcher, starts string) { t.add(masking(match), starts) }
	add(token(inWord, 30), "ghp_,gho_,ghu_,ghs_,ghr_,githu|b_pat_")
	add(token(inToken, 20), "glpat-,gldt-,glrt-,glptt-,glcbt-,gloas-,s|k-ant-,s|k-proj-,dc|kr_pat_,dc|kr_oat_,GOCSPX-,pypi-|AgEI")
	add(token(inToken, 18), "xoxb-,xoxp-,xoxa-,xoxr-,xoxs-,xoxe-,xap|p-1-")
	add(token(inToken, 35), "AIza")
	add(token(isAlnum, 16), "sk_live_,sk_test_,rk_live_,rk_test_,whsec_")
	add(token(isAlnum, 30), "npm_,hf_,gsk_,dop_v1_,doo_v1_,shpat_,shpss_,li|n_api_,glsa_,AGE-SECRE|T-KEY-,.atl|asv1.")
	add(randomToken(inToken, 20), "sk-,hvs.,hvb.,SWMTKN-,SWMKEY-")
	add(randomToken(inDotted, 40), "ya29.,SG.")
	add(randomToken(inBase64, 20), "hooks.s|lack.com/services/")
	add(accessKeyID, "AKIA,ASIA")
	add(jwt, "eyJ")
	add(privateKey, "-----|BEGIN ")
	add(puttyKey, "Privat|e-Lines: ")

	// Nothing in these values gives them away where they stand alone.
	learn := func(match matcher, starts string) { t.add(learning(match), starts) }
	learn(randomToken(inCredential, 20), "Bearer ")
	learn(urlPassword, "://")
	learn(setting, "ord=,ORD=,Pwd=,pwd=,PWD=,ret=,ken=,Key=,key=")
	learn(dsnPassword, "@tcp(,@unix(")
	learn(header, "uth|orization,UTH|ORIZATION,-Ap|i-Key,-A|PI-Key,-A|PI-KEY,-ap|i-key,y-Token,t-Token,h-Token,TE-TOKEN")
}

func masking(match matcher) reader {
	return func(p *pass, from, to int) int {
		m, ok := match(p.search, p.text, from, to)
		if ok {
			p.spans = append(p.spans, m)
		}
		return m.to
	}
}

func learning(match matcher) reader {
	return masking(func(s *search, text []byte, from, to int) (span, bool) {
		m, ok := match(s, text, from, to)
		if ok && generated(text[m.from:m.to]) {
			s.learn(text[m.from:m.to])
		}
		return m, ok
	})
}

// token matches a prefix and at least n bytes of a class.
func token(class func(byte) bool, n int) matcher {
	return func(_ *search, text []byte, from, to int) (span, bool) {
		if midWord(text, from) {
			return span{}, false
		}
		body := run(text[to:], class)
		return span{from, to + body}, body >= n
	}
}

// randomToken is token for a prefix that ordinary names have too.
func randomToken(class func(byte) bool, n int) matcher {
	match := token(class, n)
	return func(s *search, text []byte, from, to int) (span, bool) {
		m, ok := match(s, text, from, to)
		if in(" /", text[to-1]) { // the prefix is only a label
			m.from = to
		}
		return m, ok && (looksRandom(text[to:m.to]) || run(text[to:], isAlnum) >= 32 && countBytes(text[to:m.to], isDigit) > 0)
	}
}

func accessKeyID(_ *search, text []byte, from, to int) (span, bool) {
	body := text[to:min(to+17, len(text))]
	return span{from, to + min(run(body, isAlnum), 16)},
		!midWord(text, from) && run(body, isAlnum) == 16 && countBytes(body[:16], isLower) == 0
}

// jwt matches three or more parts joined by dots, or two long ones that were cut off.
func jwt(_ *search, text []byte, from, to int) (span, bool) {
	if midWord(text, from) {
		return span{}, false
	}
	to += run(text[to:], inToken)
	if to-from < 12 || !hasPrefix(text[to:], ".") {
		return span{from, to}, false
	}
	claims, parts := hasPrefix(text[to:], ".eyJ"), 1
	for ; parts < 5 && to+1 < len(text) && text[to] == '.' && inDotted(text[to+1]); parts++ {
		to += 1 + run(text[to+1:], inToken)
	}
	return span{from, to}, claims || parts >= 3
}

// privateKey matches a PEM block. Its first line alone, as in source code, is none.
func privateKey(_ *search, text []byte, from, to int) (span, bool) {
	dashes := []byte("-----")
	label, _, ok := bytes.Cut(text[to:min(to+48, len(text))], dashes)
	if !ok || !bytes.Contains(label, []byte("PRIVATE KEY")) {
		return span{}, false
	}
	to += len(label) + len(dashes)
	body, rest, _ := bytes.Cut(text[to:min(to+overlap, len(text))], dashes)
	key := 0 // the first long run of base64, after any headers
	for key < len(body) && run(body[key:], inBase64) < 40 {
		key += run(body[key:], inBase64) + 1
	}
	found := key < min(len(body), 256)
	if last := "END " + string(label); hasPrefix(rest, last) {
		end := to + len(body) + len(dashes) + len(last)
		end += run(text[end:min(end+len(dashes), len(text))], func(c byte) bool { return c == '-' })
		return span{from, end}, found || run(body, inWrapped) == len(body) && countBytes(body, isAlnum) >= gram
	}
	if !found {
		return span{from, to}, false
	}
	return span{to + key, blobEnd(text, to+key)}, true
}

// puttyKey matches the lines of base64 that follow their count.
func puttyKey(_ *search, text []byte, _, to int) (span, bool) {
	from := to + run(text[to:], isDigit)
	from += run(text[from:], isSpace)
	m := span{from, blobEnd(text, from)}
	return m, m.to-m.from >= 40
}

func urlPassword(_ *search, text []byte, _, to int) (span, bool) {
	from, end := userinfoSecret(text[to:])
	return span{to + from, to + end}, from < end
}

// userinfoSecret finds the password, or a token in place of the user, in what
// follows a URL's "://". Passwords often hold a "/" or "@" that is not escaped.
func userinfoSecret(b []byte) (from, to int) {
	inURL := func(c byte) bool { return c > ' ' && !in("\"<>`\\", c) }
	if host := run(b, inDotted); host < len(b) && b[host] == '/' { // as in most URLs
		return 0, 0
	}
	user := run(b, func(c byte) bool { return isAlnum(c) || inURL(c) && !in(":/?#[',", c) })
	if name, _, ok := bytes.Cut(b[:user], []byte("@")); ok && len(name) >= 20 && looksRandom(name) {
		return 0, len(name)
	}
	if !hasPrefix(b[user:], ":") || hasPrefix(b, "${") && bytes.IndexByte(b[:user], '}') < 0 {
		return 0, 0
	}
	from = user + 1
	if port := from + run(b[from:], isDigit); port > from && port-from <= 5 && port < len(b) && in("/?#,;')", b[port]) {
		return 0, 0
	}
	host := false // what follows the last "@" looks like one
	for i := from; i < len(b) && inURL(b[i]) && !hasPrefix(b[i:], "://"); i++ {
		if b[i] == '@' {
			to, host = i, false
		}
		if host = host || in(".:", b[i]); to > 0 && (in("?,'", b[i]) || b[i] == '/' && host) {
			break
		}
	}
	if to <= from || placeholder(b[from:to]) {
		return 0, 0
	}
	if name := b[:user]; len(name) >= 20 && looksRandom(name) && hasPrefix(b[from:], "x-oauth-basic@") {
		return 0, user
	}
	return from, to
}

// placeholder reports whether v stands for a secret: ${PASSWORD}, $PASSWORD, %s, ****.
func placeholder(v []byte) bool {
	last := v[len(v)-1]
	name := func(c byte) bool { return isUpper(c) || c == '_' }
	return in("${", v[0]) && in("})", last) && (v[0] == '{' || in("{(", v[1])) ||
		v[0] == '$' && (run(v[1:], name) == len(v)-1 || string(v) == "$password") ||
		len(v) == 2 && v[0] == '%' || len(bytes.Trim(v, "*")) == 0
}

func inCredential(c byte) bool { return inBase64(c) || in(".~=:%", c) }

// header matches the value of an HTTP header, in a dump, in JSON or in a config file.
func header(_ *search, text []byte, _, at int) (span, bool) {
	at += run(text[at:], func(c byte) bool { return in(`"'\]`, c) })
	at += run(text[at:], isBlank)
	if at == len(text) || !in(":=", text[at]) {
		return span{}, false
	}
	at += 1 + run(text[at+1:], isBlank)
	if hasPrefix(text[at:], "[") {
		at += 1 + run(text[at+1:], isSpace)
	}
	return authorization(text, at+run(text[at:], func(c byte) bool { return in(`"'\`, c) }))
}

// authorization matches the credential in the value that starts at text[at], after any scheme.
func authorization(text []byte, at int) (span, bool) {
	m := span{at, at + run(text[at:], inCredential)}
	switch scheme := strings.ToLower(string(text[at:min(m.to, at+20)])); scheme {
	case "aws4-hmac-sha256", "aws":
		m.from = m.to + run(text[m.to:], isBlank)
		m.to = m.from + run(text[m.from:], func(c byte) bool { return inCredential(c) || in(" ,;", c) })
		return m, m.to-m.from >= 40 && countBytes(text[m.from:m.to], isDigit) > 0
	case "bearer", "basic", "token", "negotiate", "ntlm", "apikey", "api-key", "key", "bot", "ssws", "splunk", "oauth":
		m.from = m.to + run(text[m.to:], isBlank)
		m.to = m.from + run(text[m.from:], inCredential)
		v := bytes.TrimRight(text[m.from:m.to], ".:")
		word := len(v) < 16 && len(v) > 0 && run(v[1:], isLower) == len(v)-1
		variable := run(v, func(c byte) bool { return isUpper(c) || c == '_' }) == len(v) && len(v) < 24
		return m, len(v) >= 6 && !word && !variable
	}
	v := text[m.from:m.to]
	return m, len(v) >= 16 && looksRandom(v) && countBytes(v, isDigit) > 0 && !hasPrefix(text[m.to:], "(")
}
