package redact

import (
	"bytes"
	"slices"
	"strings"
)

// This file tells, from a value's own look, whether it can be a secret.

// credible reports whether v is long and rare enough to be a credential.
func credible(v string) bool {
	v = strings.TrimSpace(v)
	return len(v) >= gram && !common(v) && (len(v) >= 20 || strings.Trim(v, v[:1]) != "")
}

// isRareWord reports whether v is one word of small letters that may be a password, and would not end a message.
func isRareWord(v []byte) bool {
	return every(v, isLower) && credible(string(v)) && !keyword(v) && !endsMessage(v)
}

// common reports whether v is a default that is also an everyday word or a product's name.
// To mask it wherever it stands would damage ordinary text, and anyone can guess it.
func common(v string) bool {
	if len(v) > 16 {
		return false
	}
	switch strings.ToLower(v) {
	case "password", "secret", "token", "admin", "root", "user", "guest", "test", "example", "default", "changeme", "change-me", "changeit",
		"username", "localhost", "disabled", "required", "optional", "undefined", "anonymous", "production", "development", "database",
		"postgres", "postgresql", "mysql", "mariadb", "mongodb", "redis", "rabbitmq", "elastic", "minio", "minioadmin", "grafana", "keycloak",
		"wordpress", "airflow", "kubernetes", "placeholder", "redacted", "12345678", "123456789", "1234567890", "x-oauth-basic", "x-access-token", Mask:
		return true
	}
	return false
}

// generated reports whether v is more than words: it mixes letters with digits or with signs, or has no words in it.
func generated(v []byte) bool {
	var met uint8
	for _, c := range v {
		met |= classes[c]
	}
	switch {
	case met&(upper|lower) == 0, bytes.IndexByte(v, ' ') >= 0, bytes.IndexByte(v, '\t') >= 0:
		return false
	case met&digit != 0, bytes.ContainsAny(v, "!@#$%^&*+=~?"):
		return true
	}
	unbroken := len(v) >= 20 && (countBytes(v, isUpper) == len(v) || countBytes(v, isLower) == len(v))
	return unbroken || len(v) >= randomPart && countBytes(v, isUpper)*3 > len(v) && looksRandom(v)
}

// standsIn reports whether v takes the place of a secret, or says something about one.
func standsIn(v []byte) bool {
	if len(v) > randomPart && run(v, isAlnum) == len(v) && v[0]|0x20 != 'x' { // as most secrets are
		return false
	}
	return plainSetting(v) || isMeasure(v) || len(bytes.Trim(v, "*.-_#? •")) == 0 || len(v) > 2 && len(bytes.Trim(v, "xX-")) == 0
}

// plainSetting reports whether v is what no name makes a secret.
func plainSetting(v []byte) bool {
	return blankValue(v) || keyword(v) || reference(v) || isLocation(string(v))
}

// blankValue reports whether v hides nothing.
func blankValue(v []byte) bool { return len(v) == 0 || string(v) == Mask }

// keyword reports whether v is a switch, a type, or a program's word for a value that it does not show.
func keyword(v []byte) bool {
	if len(v) > 12 {
		return false
	}
	switch string(bytes.ToLower(v)) {
	case "true", "false", "yes", "no", "on", "off", "enabled", "disabled", "required", "optional", "auto", "inherit", "all", "ok", "n/a",
		"null", "none", "nil", "~", "undefined", "unset", "empty", "missing", "invalid", "expired", "unknown", "set", "read", "write",
		"string", "str", "bytes", "number", "int", "integer", "bool", "boolean", "list", "map", "object", "tuple", "any", "text", "strings",
		"redacted", "hidden", "masked", "data+omitted":
		return true
	}
	return false
}

// references begin the names under which secrets are kept elsewhere, and secrets that are encrypted.
var references = []string{"$(", "`", "!Ref ", "!Sub ", "!GetAtt ", "!vault", "!secret ", "arn:", "ENC[", "vault:", "ref+", "op://", "env:", "file:", "id="}

// reference reports whether v is a variable, a template, a format or a placeholder.
func reference(v []byte) bool {
	if hasPrefix(v, `\$`) || hasPrefix(v, `\K`) { // escaped for a script, or a part of a pattern
		return v[1] == 'K' || reference(v[1:])
	}
	first, last := v[0], v[len(v)-1]
	wrapped := func(open, shut byte) bool {
		return first == open && last == shut && (len(v) < randomPart || !looksRandom(v) || bytes.IndexByte(v, ' ') >= 0)
	}
	switch name := bytes.Trim(v, "${}%@"); {
	case isAlnum(first) && !bytes.ContainsAny(v, ":{[+="):
		return false
	case bytes.Contains(v, []byte("{{")) && bytes.Contains(v, []byte("}}")), hasPrefix(v, "{{"), hasPrefix(v, "{%"), hasPrefix(v, "<%"):
		return true
	case hasPrefix(v, "${"): // with a default, that may be the secret
		_, fallback, _ := bytes.Cut(name, []byte(":"))
		fallback, shell := bytes.CutPrefix(fallback, []byte("-"))
		return len(fallback) == 0 || last != '}' || !isAlnum(fallback[0]) || common(string(fallback)) || !shell && !generated(fallback)
	case first == '$', first == '%' && last == '%', first == '@' && last == '@':
		if isVariable(name) {
			return true
		}
	case first == '%':
		return len(v) <= 3 || v[1] == '(' || v[1] == 's' && !isAlnum(v[2])
	}
	return wrapped('<', '>') || wrapped('[', ']') || wrapped('(', ')') || wrapped('{', '}') && bytes.IndexByte(v, ':') < 0 ||
		slices.ContainsFunc(references, func(start string) bool { return hasPrefix(v, start) })
}

// isVariable tells the name after a dollar sign from the rest of a password that begins with one.
func isVariable(name []byte) bool {
	if len(name) == 0 || run(name, inDotted) < len(name) {
		return false
	}
	shouted := countBytes(name, isLower) == 0 && !looksRandom(name)
	ofSecret := bytes.IndexByte(name, '_') > 0 && SecretName(string(name))
	return shouted || ofSecret || countBytes(name, isDigit) == 0 || len(name) == 1
}

// isLocation tells a file's name or an address from a generated value that starts with a slash.
func isLocation(v string) bool {
	hasRandomPart := func() bool {
		return slices.ContainsFunc(strings.Split(v, "/"), func(part string) bool { return len(part) >= randomPart && looksRandom(part) })
	}
	switch {
	case strings.HasPrefix(v, "/"):
		return countBytes(v, isUpper)*5 < len(v) && !strings.ContainsAny(v, "+=!") && (strings.Count(v, "/") > 1 || !looksRandom(v))
	case strings.Contains(v, "://"): // a webhook's URL is itself the secret, and another shape masks a password in one
		return run(v, func(c byte) bool { return isLower(c) || isDigit(c) || in(":+", c) }) == strings.Index(v, "//") && !hasRandomPart()
	case strings.HasPrefix(v, "~/"), strings.HasPrefix(v, "./"), strings.HasPrefix(v, "../"), strings.Index(v, `:\`) == 1:
		return true
	}
	switch v[strings.LastIndexByte(v, '.')+1:] {
	case "pem", "key", "crt", "p12", "pfx", "jks", "json", "yaml", "yml", "txt", "zip", "gz", "jar", "conf", "tfstate":
		return strings.Contains(v, ".")
	}
	return false
}

// isMeasure reports whether v is a version, a time, a size or a small number.
func isMeasure(v []byte) bool {
	v = bytes.TrimLeft(v, "^~<>=v")
	digits := run(v, isDigit)
	if digits == 0 || digits > 6 {
		return false
	}
	switch rest := v[digits:]; string(rest) {
	case "":
		return digits < 4
	case " bytes", "s", "ms", "m", "h", "d", "%":
		return true
	default:
		isDate := digits == 4 && len(rest) >= 6 && rest[0] == '-' && rest[3] == '-' && countBytes(rest[:6], isDigit) == 4
		return isDate || digits < 4 && len(rest) > 1 && rest[0] == '.' && (isDigit(rest[1]) || rest[1] == 'x')
	}
}

// isSentence reports whether v is prose, such as a description or an error. A passphrase has none of its small words.
func isSentence(v []byte) bool {
	if bytes.IndexByte(v, ' ') < 0 || len(v) < gram || bytes.IndexByte(v, '\n') >= 0 {
		return false
	}
	for word := range bytes.FieldsSeq(v[:min(len(v), maxLookBack)]) {
		if word = bytes.Trim(word, ".,:;!?()'\""); smallWord(word) || run(word, isLetter) == len(word) && SecretName(string(word)) {
			return true
		}
	}
	return false
}

func smallWord(word []byte) bool {
	switch string(bytes.ToLower(word)) {
	case "a", "an", "the", "is", "are", "was", "be", "to", "of", "for", "in", "on", "at", "by", "with", "from", "and", "or", "not", "no", "if",
		"must", "can", "cannot", "will", "this", "that", "it", "your", "too", "has", "does", "as", "when", "failed", "error", "denied", "invalid":
		return true
	}
	return false
}

// isIdentifier reports whether v could be a variable, a constant or a field in a program.
func isIdentifier(v []byte) bool {
	v = bytes.TrimLeft(v, "&*!@")
	inName := func(c byte) bool { return inWord(c) || c == '.' }
	if len(v) == 0 || isDigit(v[0]) || run(v, inName) < len(v) {
		return false
	}
	digits := countBytes(v, isDigit)
	if digits == 0 {
		return !generated(v)
	}
	mixedCase := countBytes(v, isUpper)*3 > len(v) && countBytes(v, isLower) > 0
	if len(v) >= 16 && looksRandom(v) && (digits > 2 || mixedCase) {
		return false
	}
	stem := bytes.TrimRight(v, "0123456789")
	numbered := digits == 1 && len(stem) == len(v)-1 && (len(stem) <= 4 || SecretName(string(stem)))
	constant := bytes.IndexByte(v, '_') >= 0 && (countBytes(v, isLower) == 0 || digits == 1 && countBytes(v, isUpper) == 0)
	camel := isLower(v[0]) && countBytes(v, isUpper) > 0 && countBytes(v, isLower)*2 > len(v)-digits && run(v, isLower) > 2
	return numbered || constant || camel || bytes.IndexByte(v, '.') > 0 || slices.ContainsFunc(numberedWords, func(word string) bool {
		return bytes.Contains(v, []byte(word))
	})
}

// numberedWords are how programs come by digits in their names.
var numberedWords = []string{"int8", "int16", "int32", "int64", "256", "512", "1024", "2048", "utf8", "b64", "base64", "509"}
