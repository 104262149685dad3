package redact

import (
	"bytes"
	"slices"
)

// This file decides whether the value that goes with a label is a secret. It weighs three things: how sure the
// name is, how the value is written, and how it looks. The less sure the first two, the more it must look generated.

// A style is how a value is written, which says how readily it is taken for a secret.
type style uint8

const (
	inSettings style = iota
	inCode           // a literal in what may be a program
	inProse          // a word of a sentence
)

// mask masks a value if it is a secret, and reports whether it was.
func (p *pass) mask(l label, place span, st style) bool {
	v := place.of(p.text)
	if !isSecret(l.name.of(p.text), l.level, v, st) {
		return false
	}
	p.spans = append(p.spans, place)
	if p.notes.found != nil && (st == inSettings || generated(v)) {
		p.learnSpelled(v)
	}
	return true
}

// learnSpelled reports a value as it stands and, since that may be in quotes, with its escapes undone.
func (p *pass) learnSpelled(v []byte) {
	p.learn(v)
	var plain layer
	decoded := plain.decode(v, backslashes)
	if plain.changed() {
		p.learn(decoded)
	}
}

// isSecret reports whether v is a secret under a name of this level. The first case that fits decides.
func isSecret(name []byte, level secrecy, v []byte, st style) bool {
	if standsIn(v) || describes(name, v) && !startsOpaque(v) {
		return false
	}
	isGenerated := generated(v)
	switch {
	case every(v, isDigit):
		return level == certain && st != inProse || level == likely && st == inSettings && len(v) >= 16
	case level == possible && st != inProse && endsInWord(name, "auth", "info", "users") && isLogin(v):
		return true
	case level == possible && st == inSettings && endsInWord(name, "key") && isChosenPassword(v):
		return true
	case level == possible, st == inProse:
		return isGenerated && len(v) >= 6 && (level == certain || opaque(v))
	case isRuleList(v):
		return false
	case isGenerated && level == certain:
		return true
	case isFromManual(name, v):
		return false
	case isGenerated && !namesSecret(name, v):
		return st == inSettings || len(v) >= gram
	case level == certain:
		return st == inSettings || len(v) >= gram && !isSecretWord(v)
	}
	return wordsAreSecret(name, v, st)
}

// wordsAreSecret decides what is left: words under a name that is only likely, as in "token: my-own-words".
func wordsAreSecret(name, v []byte, st style) bool {
	switch {
	case hasByte(v, ' ') && !hasByte(v, '\n'):
		return st == inSettings && startsOpaque(v)
	case namesSecret(name, v):
		return false
	case st == inSettings:
		return len(v) >= gram
	}
	// In a program, such a string is more often the name of a setting, or an address.
	return len(v) >= 16 && !isIdentifier(v) && !bytes.ContainsAny(v, "./:") && !endsInWord(name, "_KEY")
}

// describes reports whether v is a sentence about a secret, as in "password: The password of the user".
// A variable, an option or a passphrase is not described so.
func describes(name, v []byte) bool {
	return isSentence(v) && some(name, isLower) && name[0] != '-' && !endsInWord(name, "phrase")
}

// opaque reports whether v has a stretch that is no word, number or short tag.
func opaque(v []byte) bool {
	parts := bytes.FieldsFunc(v, func(r rune) bool { return r == '.' || r == ' ' || r == ':' })
	return slices.ContainsFunc(parts, func(part []byte) bool {
		if len(part) < 10 || part[0] == '\\' {
			return false
		}
		return (looksRandom(part) || run(part, isAlnum) >= 20) && !isIdentifier(part)
	})
}

// isMadeUp reports whether v is long and mixed enough for a secret, and is no name, path or format in a program.
func isMadeUp(v []byte) bool {
	if len(v) < gram || !generated(v) {
		return false
	}
	numbers := bytes.FieldsFunc(v, func(r rune) bool { return r < '0' || r > '9' })
	isName := isIdentifier(v) && (len(numbers) < 3 || !every(v, isAlnum))
	return !isName && (opaque(v) || !bytes.ContainsAny(v, `./:%\$=`))
}

// isChosenPassword reports whether v is words that were made to meet a password policy, as in Maplefalcon144.
func isChosenPassword(v []byte) bool {
	const minLength = 12
	return len(v) >= minLength && some(v, isUpper) && some(v, isLower) && some(v, isDigit) && isMadeUp(v)
}

// isLogin reports whether v is a user and a password, as in ann:x. An address or an image's tag is none.
func isLogin(v []byte) bool {
	user, password, _ := bytes.Cut(v, []byte(":"))
	return every(user, inToken) && len(password) >= gram && generated(password) && !standsIn(password) && !bytes.ContainsAny(password, "/:")
}

// startsOpaque tells a value of several words or lines from a sentence, by its first.
func startsOpaque(v []byte) bool {
	first := v[:run(v, func(c byte) bool { return !isSpace(c) && c != '\\' })]
	isMixed := len(first) >= gram && every(first, isAlnum) && !isIdentifier(first) // letters and digits, and no word
	return generated(first) && (isMixed || opaque(first))
}

// isRuleList reports whether v says how a field is validated, as in required|min:8.
func isRuleList(v []byte) bool {
	first, _, several := bytes.Cut(v, []byte("|"))
	return several && keyword(first)
}

// isFromManual reports whether v is what a manual writes in place of a value.
func isFromManual(name, v []byte) bool {
	switch {
	case len(name) > 0 && bytes.HasSuffix(v, name) && !some(name, isLower): // TOKEN=MY_TOKEN
		return true
	case every(v, inConstant) && bytes.IndexByte(v, '_') > 0 && SecretName(string(v)): // PASSWORD=ADMIN_SECRET
		return true
	case len(v) > len("your") && hasPrefixFold(v, "your") && SecretName(string(v)): // token: your-token
		return true
	case !some(v, isLower) && isIdentifier(v): // --password STRING, or password: PASSWORD
		return hasPrefix(name, "-") || some(name, isLower) && isSecretWord(v)
	}
	return false
}

// isSecretWord reports whether v is itself a secret's name, such as dbPassword.
func isSecretWord(v []byte) bool { return isIdentifier(v) && SecretName(string(v)) }

// namesSecret reports whether v is the name of a Secret or of a key in one, as in "secret: db-login" or "secretKey: password".
func namesSecret(name, v []byte) bool {
	inName := func(c byte) bool { return isLower(c) || isDigit(c) || in("-_./", c) }
	isWords := every(v, inName) && !opaque(v) || isIdentifier(v)
	if !isWords || !some(name, isLower) {
		return false
	}
	singular := bytes.TrimSuffix(bytes.ToLower(name), []byte("s"))
	if hasSuffix(singular, "key") {
		return SecretName(string(v))
	}
	onlyVersions := countBytes(v, isDigit) <= bytes.Count(v, []byte("-v")) // it has no digits but as in db-login-v2
	return mayNameSecret(singular) && bytes.ContainsAny(v, "-./") && onlyVersions
}

// mayNameSecret reports whether a key, in small letters, may hold a secret's name. A client's secret is always the value.
func mayNameSecret(key []byte) bool {
	owner, ok := bytes.CutSuffix(key, []byte("secret"))
	if !ok {
		return hasSuffix(key, "credential")
	}
	return !endsInWord(bytes.TrimRight(owner, "-_."), "client", "api", "app", "jwt", "shared", "hook", "session", "cookie")
}
