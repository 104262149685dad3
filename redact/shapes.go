package redact

// This file lists the credentials that their shape gives away, and matches those that are a prefix and a token.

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

// masking returns a reader that masks what a matcher finds.
func masking(match matcher) reader {
	return func(p *pass, from, to int) int {
		m, ok := match(p.search, p.text, from, to)
		if ok {
			p.spans = append(p.spans, m)
		}
		return m.to
	}
}

// learning is masking that also reports the value, if it looks generated.
func learning(match matcher) reader {
	return masking(func(s *search, text []byte, from, to int) (span, bool) {
		m, ok := match(s, text, from, to)
		if ok && generated(m.of(text)) {
			s.learn(m.of(text))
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

// randomToken is token for a prefix that ordinary names have too, as in sk-learn-is-a-library-for-python3.
func randomToken(class func(byte) bool, n int) matcher {
	match := token(class, n)
	return func(s *search, text []byte, from, to int) (span, bool) {
		m, ok := match(s, text, from, to)
		if in(" /", text[to-1]) { // a prefix such as "Bearer " is no part of the token
			m.from = to
		}
		if !ok {
			return m, false
		}
		body := text[to:m.to]
		if looksRandom(body) {
			return m, true
		}
		unbroken := run(text[to:], isAlnum) >= 32
		return m, unbroken && some(body, isDigit)
	}
}

// accessKeyID matches the 16 capitals and digits of AWS's, and no more or fewer.
func accessKeyID(_ *search, text []byte, from, to int) (span, bool) {
	const size = 16
	n := run(atMost(text[to:], size+1), isAlnum)
	m := span{from, to + min(n, size)}
	return m, n == size && !midWord(text, from) && !some(text[to:m.to], isLower)
}

// jwt matches three to five parts joined by dots, or a header and its claims that were cut off.
func jwt(_ *search, text []byte, from, to int) (span, bool) {
	if midWord(text, from) {
		return span{}, false
	}
	to = skip(text, to, inToken)
	if to-from < 12 || !hasPrefix(text[to:], ".") {
		return span{from, to}, false
	}
	hasClaims, parts := hasPrefix(text[to:], ".eyJ"), 1
	for ; parts < 5 && to+1 < len(text) && text[to] == '.' && inDotted(text[to+1]); parts++ {
		to = skip(text, to+1, inToken)
	}
	return span{from, to}, hasClaims || parts >= 3
}
