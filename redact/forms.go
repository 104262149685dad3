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
)

const (
	randomPart = 12  // this much of a generated secret is masked on its own
	anyPart    = 256 // and this much of any secret
)

// A needle is one form of a secret. The index drops its white space.
type needle struct {
	text string
	part int // a match of this length counts though it is not the whole
	// text[:public] is a prefix that many credentials share, and adds nothing to a part.
	public int
	// The base64 characters beside text hold some bits of the secret.
	before, after bool
	word          bool // it counts only where it stands as a word of its own
}

// credentialForms returns the needles for a credential, which may be a whole file of them.
func credentialForms(credential string) (all []needle) {
	for _, text := range withDecoded(strings.TrimSpace(credential)) {
		if body, ok := keyBody(text); ok { // its shape gives the rest away
			all = append(all, needle{text: body, part: randomPart})
			continue
		}
		if !credible(text) {
			continue
		}
		all = append(all, forms(text, 2)...)
		for _, word := range strings.FieldsFunc(text, func(r rune) bool { return r > 0x7f || !inBase64(byte(r)) }) {
			if body := word[publicPrefix(word):]; word != strings.TrimRight(text, "=") && len(body) >= randomPart && looksRandom(body) {
				all = append(all, needle{text: body, part: randomPart})
			}
		}
	}
	return all
}

// valueForms returns the needles for a value that was found in some output.
func valueForms(value string) []needle {
	if body, ok := keyBody(value); ok {
		return []needle{{text: body, part: randomPart}}
	}
	all := forms(value, 1)
	all[0].word = len(value) < gram || len(value) < randomPart && !generated([]byte(value))
	return all
}

// withDecoded returns a value and, if it is base64 of text, that text. Of a long one the text is enough,
// since the search decodes what it meets.
func withDecoded(value string) []string {
	data, err := base64.StdEncoding.DecodeString(value)
	switch text := strings.TrimSpace(string(data)); {
	case err != nil || len(text) < shortGram || run(text, isText) < len(text):
		return []string{value}
	case len(value) > anyPart:
		return []string{text}
	default:
		return []string{value, text}
	}
}

// keyBody returns the base64 of a text that is one PEM private key.
func keyBody(text string) (string, bool) {
	if !strings.HasPrefix(text, "-----BEGIN ") {
		return "", false
	}
	parts := strings.Split(text, "-----")
	if len(parts) != 5 || !strings.HasSuffix(parts[1], "PRIVATE KEY") || strings.Contains(parts[2], ":") {
		return "", false
	}
	return parts[2], true
}

// forms returns the needles for a secret, the plain one first. Escapes that a layer undoes need none.
func forms(secret string, encodings int) []needle {
	whole := needle{text: secret, part: anyPart}
	if word := strings.TrimRight(secret, "="); run(word, inBase64) == len(word) {
		if public := publicPrefix(word); len(word)-public >= randomPart && looksRandom(word[public:]) {
			whole.part, whole.public = randomPart, public
		}
	}
	all := encode(nil, whole, encodings)
	if run(secret, inDotted) < len(secret) && len(secret) <= anyPart { // of a longer one, some part is spelled as it is
		for _, text := range spellings(secret) {
			all = encode(all, needle{text: text, part: anyPart}, encodings-1)
		}
	}
	return all
}

// publicPrefix returns the length of a start like "sk-ant-api03-".
func publicPrefix(word string) (n int) {
	for {
		i := n + run(word[n:], isLower)
		if i-n < 2 {
			return n
		}
		i += min(run(word[i:], isDigit), 2)
		if i == len(word) || !in("-_", word[i]) {
			return n
		}
		n = i + 1
	}
}

// spellings returns the other ways in which programs write s as text.
func spellings(s string) []string {
	unquoted := func(q string) string { return q[1 : len(q)-1] }
	asJSON, _ := json.Marshal(s) // cannot fail for a string
	var latin1 []byte            // YAML and Python write é as \xe9
	for _, r := range s {
		if r < 0x100 {
			latin1 = append(latin1, byte(r))
		} else {
			latin1 = append(latin1, string(r)...)
		}
	}
	entities := html.EscapeString(s)
	named := strings.ReplaceAll(entities, "&#34;", "&quot;")
	all := []string{
		s, unquoted(string(asJSON)), unquoted(strconv.Quote(s)), unquoted(strconv.QuoteToASCII(s)), string(latin1),
		url.QueryEscape(s), url.PathEscape(s), strings.ReplaceAll(url.QueryEscape(s), "+", "%20"),
		entities, named, strings.ReplaceAll(named, "&#39;", "&#x27;"), strings.ReplaceAll(named, "&#39;", "&apos;"),
		strings.ReplaceAll(s, "/", `\/`), strings.ReplaceAll(s, "\n", "\r\n"),
		strings.ReplaceAll(s, "'", "''"), strings.ReplaceAll(s, "'", `'\''`), strings.ReplaceAll(s, `"`, `""`),
	}
	// A layer also undoes what only looks like an escape inside the secret.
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

// encode appends n. Where the search would not notice its base64 or hex as encoded text, because that is too
// short or is no text, it appends those too, up to depth encodings deep.
func encode(all []needle, n needle, depth int) []needle {
	all = append(all, n)
	plainText := run(n.text, isText) >= min(len(n.text), anyPart)
	if depth == 0 || plainText && len(n.text) >= minDecoded {
		return all
	}
	var seen []string
	add := func(text string, part int, before, after bool) {
		if len(text) >= gram && !slices.Contains(seen, text) {
			seen = append(seen, text)
			all = encode(all, needle{text: text, part: part, before: before, after: after}, depth-1)
		}
	}
	padded := []byte("\x00\x00" + n.text)
	for _, enc := range []*base64.Encoding{base64.RawStdEncoding, base64.RawURLEncoding} {
		for shift := range 3 {
			// Keep the characters that do not depend on the bytes around the secret.
			b := padded[2-shift:]
			add(enc.EncodeToString(b)[(shift*8+5)/6:len(b)*8/6], n.part*4/3, shift > 0, len(b)%3 > 0)
		}
	}
	if lower := hex.EncodeToString(padded[2:]); !plainText || len(n.text) < randomPart {
		add(lower, n.part*2, false, false)
		add(strings.ToUpper(lower), n.part*2, false, false)
	}
	return all
}
