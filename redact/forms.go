package redact

import (
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"html"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// This file turns a secret into needles. The search itself undoes escapes and decodes long base64 and hex,
// so only the forms that it would miss need a needle.

// credentialForms returns the needles for a credential, which may be a whole file of them.
func credentialForms(credential string) (all []needle) {
	for _, text := range withDecoded(strings.TrimSpace(credential)) {
		if body, ok := keyBody(text); ok { // its shape gives the rest away
			all = append(all, needle{text: body, part: randomPart})
		} else if credible(text) {
			all = append(all, forms(text, 2)...)
			all = appendRandomWords(all, text)
		}
	}
	return all
}

// appendRandomWords appends a needle for each generated word of a longer text, such as the key in a service account's JSON.
func appendRandomWords(all []needle, text string) []needle {
	whole := strings.TrimRight(text, "=")
	partsWords := func(r rune) bool { return r >= utf8.RuneSelf || !inBase64(byte(r)) }
	for _, word := range strings.FieldsFunc(text, partsWords) {
		if body := word[publicPrefix(word):]; word != whole && isRandomPart(body) {
			all = append(all, needle{text: body, part: randomPart})
		}
	}
	return all
}

func isRandomPart(s string) bool { return len(s) >= randomPart && looksRandom(s) }

// valueForms returns the needles for a value that was found in some output.
func valueForms(value string) []needle {
	if body, ok := keyBody(value); ok {
		return []needle{{text: body, part: randomPart}}
	}
	all := forms(value, 1)
	// A short value may be a part of another word by chance.
	all[0].word = len(value) < gram || len(value) < randomPart && !generated([]byte(value))
	return all
}

// withDecoded returns a value and, if it is base64 of text, that text. Of a long one the text is enough,
// since the search decodes what it meets.
func withDecoded(value string) []string {
	data, err := base64.StdEncoding.DecodeString(value)
	text := strings.TrimSpace(string(data))
	switch {
	case err != nil || len(text) < shortGram || !every(text, isText):
		return []string{value}
	case len(value) > anyPart:
		return []string{text}
	default:
		return []string{value, text}
	}
}

// keyBody returns the base64 of a text that is one PEM private key with no headers.
func keyBody(text string) (string, bool) {
	if !strings.HasPrefix(text, "-----BEGIN ") {
		return "", false
	}
	parts := strings.Split(text, "-----") // nothing, BEGIN …, the body, END …, nothing
	if len(parts) != 5 {
		return "", false
	}
	begin, body := parts[1], parts[2]
	if !strings.HasSuffix(begin, "PRIVATE KEY") || strings.Contains(body, ":") {
		return "", false
	}
	return body, true
}

// forms returns the needles for a secret, the plain one first. They are up to so many encodings deep.
func forms(secret string, encodings int) []needle {
	all := appendEncoded(nil, plainForm(secret), encodings)
	// Without signs there is nothing to escape. Of a long secret, some part is spelled as it is.
	if every(secret, inDotted) || len(secret) > anyPart {
		return all
	}
	for _, text := range spellings(secret) {
		all = appendEncoded(all, needle{text: text, part: anyPart}, encodings-1)
	}
	return all
}

// plainForm returns the needle for a secret as it is. If that is one generated word, a short part of it counts.
func plainForm(secret string) needle {
	if word := strings.TrimRight(secret, "="); every(word, inBase64) {
		if public := publicPrefix(word); isRandomPart(word[public:]) {
			return needle{text: secret, part: randomPart, public: public}
		}
	}
	return needle{text: secret, part: anyPart}
}

// publicPrefix returns the length of a start like "sk-ant-api03-". Each of its parts has
// two small letters or more, up to two digits, and a dash or an underscore.
func publicPrefix(word string) (n int) {
	for {
		letters := run(word[n:], isLower)
		if letters < 2 {
			return n
		}
		digits := min(run(word[n+letters:], isDigit), 2)
		end := n + letters + digits
		if end == len(word) || !in("-_", word[end]) {
			return n
		}
		n = end + 1
	}
}

// spellings returns the other ways in which programs write s as text.
func spellings(s string) []string {
	all := escapedForms(s)
	// A layer also undoes what only looks like an escape inside the secret, such as the \t of pass\there.
	for _, text := range all {
		var l layer
		for range maxLayers {
			decoded := l.decode([]byte(text), anyEscape)
			if !l.changed() {
				break
			}
			text = string(decoded)
			all = append(all, text)
		}
	}
	slices.Sort(all)
	return slices.DeleteFunc(slices.Compact(all), func(text string) bool { return text == s })
}

// escapedForms returns s, and s as each language escapes it.
func escapedForms(s string) []string {
	unquoted := func(q string) string { return q[1 : len(q)-1] }
	asJSON, _ := json.Marshal(s) // cannot fail for a string
	entities := html.EscapeString(s)
	named := strings.ReplaceAll(entities, "&#34;", "&quot;")
	return []string{
		s, asLatin1(s), strings.ReplaceAll(s, "\n", "\r\n"),
		// JSON and Go
		unquoted(string(asJSON)), strings.ReplaceAll(s, "/", `\/`), unquoted(strconv.Quote(s)), unquoted(strconv.QuoteToASCII(s)),
		// URLs
		url.QueryEscape(s), url.PathEscape(s), strings.ReplaceAll(url.QueryEscape(s), "+", "%20"),
		// HTML and XML
		entities, named, strings.ReplaceAll(named, "&#39;", "&#x27;"), strings.ReplaceAll(named, "&#39;", "&apos;"),
		// YAML and SQL, the shell, CSV
		strings.ReplaceAll(s, "'", "''"), strings.ReplaceAll(s, "'", `'\''`), strings.ReplaceAll(s, `"`, `""`),
	}
}

// asLatin1 returns s with one byte for each character that fits one. YAML and Python write é as \xe9, and a layer makes that byte of it.
func asLatin1(s string) string {
	var b []byte
	for _, r := range s {
		if r < 0x100 {
			b = append(b, byte(r))
		} else {
			b = utf8.AppendRune(b, r)
		}
	}
	return string(b)
}

// appendEncoded appends n. Where the search would not notice its base64 or hex as encoded text, because that is too
// short or is no text, it appends those too, up to depth encodings deep.
func appendEncoded(all []needle, n needle, depth int) []needle {
	all = append(all, n)
	plainText := run(n.text, isText) >= min(len(n.text), anyPart)
	if depth == 0 || plainText && len(n.text) >= minDecoded {
		return all
	}
	var seen []string
	add := func(form needle) {
		if len(form.text) >= gram && !slices.Contains(seen, form.text) {
			seen = append(seen, form.text)
			all = appendEncoded(all, form, depth-1)
		}
	}
	// Base64 takes three bytes at a time, so the secret may follow none, one or two others in its first group.
	padded := []byte("\x00\x00" + n.text)
	for _, enc := range []*base64.Encoding{base64.RawStdEncoding, base64.RawURLEncoding} {
		for others := range 3 {
			b := padded[2-others:]
			// Keep the characters, of six bits each, that do not depend on the bytes around the secret.
			from, to := (others*8+5)/6, len(b)*8/6
			add(needle{text: enc.EncodeToString(b)[from:to], part: n.part * 4 / 3, before: others > 0, after: len(b)%3 > 0})
		}
	}
	if !plainText || len(n.text) < randomPart {
		inHex := hex.EncodeToString(padded[2:])
		add(needle{text: inHex, part: n.part * 2})
		add(needle{text: strings.ToUpper(inHex), part: n.part * 2})
	}
	return all
}
