package redact

import (
	"hash/maphash"
	"slices"
	"strings"
	"sync/atomic"
)

// A secrecy is how sure a name makes it that its value is a secret.
type secrecy uint8

const (
	harmless secrecy = iota
	possible         // if the value looks generated: STRIPE_KEY, passwordHash
	likely           // unless the value is short or a name: GITHUB_TOKEN, clientSecret
	certain          // DB_PASSWORD
)

// SecretName reports whether a variable, key or parameter with this name is
// likely to hold a secret. DB_PASSWORD and clientSecret are; PASSWORD_FILE,
// secretName and NextToken are not.
func SecretName(name string) bool { return secrecyOf(name) != harmless }

// PlainlySecret is SecretName for a name that leaves little doubt: one that asks for a secret, and not for a
// group of them or for what may only be an identifier.
func PlainlySecret(name string) bool {
	return secrecyOf(name) >= likely && (!strings.HasSuffix(strings.ToLower(name), "s") || secrecyOf(name) == certain)
}

// secrecies keeps the answers for the names met lately, since outputs repeat a few names many times.
var secrecies [512]atomic.Pointer[namedSecrecy]

type namedSecrecy struct {
	name string
	secrecy
}

func recallSecrecy(name []byte) secrecy {
	slot := &secrecies[maphash.Bytes(nameSeed, name)%uint64(len(secrecies))]
	known := slot.Load()
	if known == nil || known.name != string(name) {
		known = &namedSecrecy{string(name), secrecyOf(string(name))}
		slot.Store(known)
	}
	return known.secrecy
}

func secrecyOf(name string) (most secrecy) {
	words := splitWords(name)
	for len(words) > 1 && neutralWord(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	if len(words) == 0 || pointerWord(words[len(words)-1]) || name == "PWD" || strings.HasSuffix(name, "lientToken") { // spelled so, it only names a request
		return harmless
	}
	if name == "secureJsonData" {
		return likely
	}
	shouted := countBytes(name, isLower) == 0 // a variable, which is seldom anything but a setting
	for i, word := range words {
		before, last := "", i == len(words)-1
		if i > 0 {
			before = words[i-1]
		}
		if referenceWord(word) {
			return harmless
		}
		switch level := wordSecrecy(before, word); {
		case last && shouted && word == "key" && before == "storage" && i > 1 && words[i-2] == "token": // where a token is kept
			return harmless
		case last && shouted && (word == "key" || word == "auth" && i > 0) && level == possible:
			most = max(most, likely)
		case last && shouted && word == "mnemonic": // of a wallet, and not of an assembler
			most = certain
		case last && level == certain && strings.HasSuffix(name, "Pass") && !loginKind(before): // as often a step of a compiler
			most = max(most, possible)
		case last:
			most = max(most, level)
		case level < likely || word == "pass" || strings.HasSuffix(word, "s") && !keyKind(before): // it only qualifies the words after it
		case shouted:
			most = max(most, level-1)
		default:
			most = max(most, possible)
		}
	}
	return most
}

// wordSecrecy is the secrecy of a name that ends in these two words.
func wordSecrecy(before, word string) secrecy {
	unless := func(exception bool, level secrecy) secrecy {
		if exception {
			return harmless
		}
		return level
	}
	switch word {
	case "key", "keys":
		if keyKind(before) {
			return likely
		}
		return unless(word == "keys" || before == "" || lookupKind(before), possible)
	case "token":
		return unless(counterKind(before), likely)
	case "tokens":
		if before == "" { // as often a count, or a parser's
			return possible
		}
		return unless(!keyKind(before), likely)
	case "secret", "secrets":
		return unless(before == "pull" || before == "tls", likely)
	case "pass":
		return unless(passKind(before), certain)
	case "pwd", "pw":
		if before == "" { // also the working folder, or a variable in code
			return possible
		}
		return certain
	case "pat", "cookie":
		if before == "erlang" { // the password of a cluster
			return likely
		}
		return unless(before == "", possible)
	case "creds", "credential", "credentials", "passcode":
		return unless(before == "with", likely)
	case "auth", "authorization", "bearer", "jwt", "salt", "pepper", "encryption", "dockercfg":
		return possible
	case "code", "codes": // which stand in for a second factor
		return unless(before != "recovery" && before != "backup", certain)
	case "config":
		return unless(before != "auth", possible)
	case "info", "users": // a user and a password
		return unless(before != "auth" && (before != "user" || word != "info"), possible)
	case "pin": // as often a chip's
		return unless(!pinKind(before), certain)
	case "community":
		return unless(before != "snmp", certain)
	case "string":
		if before == "community" {
			return certain
		}
		if before == "auth" {
			return likely
		}
		return unless(before != "connection", possible)
	case "login": // SonarQube takes a token there
		return unless(!strings.HasSuffix(before, "sonar"), likely)
	case "password", "passwords", "passwd", "passphrase", "psk":
		return certain
	}
	// Some names are written as one word, like PGPASSWORD.
	endsIn := func(ending string) bool { return strings.HasSuffix(word, ending) }
	owner, isPass := strings.CutSuffix(word, "pass")
	if isPass && loginKind(owner) || slices.ContainsFunc(passwordEndings, endsIn) {
		return certain
	}
	return unless(!slices.ContainsFunc(secretEndings, endsIn) || counterKind(strings.TrimSuffix(word, "token")), likely)
}

var (
	passwordEndings = []string{
		"password", "passwd", "passphrase", "sshpass", "requirepass", "masterauth", "bindpw", "rootpw",
	}
	secretEndings = []string{"secret", "token", "apikey", "accesskey", "secretkey", "privatekey", "authkey", "masterkey", "dockerconfigjson", "authtok"}
)

// sectionName reports whether name, though it may look secret, heads a group of settings.
func sectionName(name string) bool {
	words := splitWords(name)
	return len(words) > 0 && slices.Contains([]string{"auth", "authorization", "jwt", "cookie", "config", "encryption"}, words[len(words)-1])
}

// pointerName reports whether name holds a fact about a secret, like where it is kept.
func pointerName(name string) bool {
	words := splitWords(name)
	return len(words) > 0 && (pointerWord(words[len(words)-1]) || words[0] == "existing")
}

// splitWords splits at punctuation, digits and camel humps, in lower case.
func splitWords(name string) []string {
	var words []string
	for i := 0; i < len(name); {
		j := i
		for j < len(name) && isUpper(name[j]) {
			j++
		}
		if j-i > 1 && j < len(name) && isLower(name[j]) && name[j:] != "s" {
			j-- // APIKey
		} else {
			for j < len(name) && isLower(name[j]) {
				j++
			}
		}
		if j > i {
			words = append(words, strings.ToLower(name[i:j]))
		}
		i = max(j, i+1)
	}
	return words
}

// neutralWord is an ending that does not change what a name holds.
func neutralWord(w string) bool {
	switch w {
	case "b", "base", "value", "data", "json", "pem", "hex", "raw", "plain", "plaintext", "old", "new", "prod", "dev", "test", "staging", "confirmation", "confirm":
		return true
	}
	return false
}

// pointerWord is an ending that makes a name a fact about a secret.
func pointerWord(w string) bool {
	switch w {
	case "file", "files", "filename", "path", "dir", "directory", "location", "name", "names", "namespace",
		"id", "ids", "arn", "arns", "ref", "refs", "url", "uri", "endpoint", "host", "port", "sock", "socket",
		"type", "mode", "method", "format", "provider", "helper", "store", "backend", "source", "command", "cmd",
		"enabled", "enable", "disabled", "required", "length", "size", "count", "limit", "budget", "policy",
		"ttl", "timeout", "expiry", "expires", "expiration", "lifetime", "duration", "interval", "age", "at",
		"seconds", "minutes", "hours", "days", "ms", "date", "time", "used", "version", "region", "prefix",
		"user", "username", "issuer", "audience", "scope", "scopes", "algorithm", "annotations", "labels",
		"rate", "period", "rounds", "retries", "domain", "status", "descriptor", "stdin", "env", "var",
		"error", "err", "message", "description", "reason", "field", "header", "pattern", "regex", "regexp", "re", "hint", "prompt", "label", "class",
		"identifier", "alias", "state", "usage", "spec", "template", "generator", "selector", "len", "index", "offset", "kind",
		"go", "py", "js", "ts", "rs", "java", "md", "html", "sh", "tf", "yaml", "yml", "tpl":
		return true
	}
	return false
}

// referenceWord makes a name one for a fact about a secret, wherever it stands.
func referenceWord(w string) bool {
	switch w {
	case "existing", "forgot", "checksum", "fingerprint", "public", "automount", "errcode":
		return true
	}
	return false
}

// passKind is a word that makes the "pass" after it a step or a result.
func passKind(w string) bool {
	switch w {
	case "proxy", "fastcgi", "uwsgi", "grpc", "first", "second", "last", "one", "two", "single", "multi", "render", "should", "must", "by":
		return true
	}
	return false
}

// loginKind is a word that makes the "Pass" after it a password.
func loginKind(w string) bool {
	switch w {
	case "", "db", "database", "sql", "redis", "smtp", "mail", "ftp", "ldap", "admin", "root", "user", "auth", "login", "key", "store",
		"control", "bind", "mysql", "pg", "imap", "http", "api", "wifi", "vpn", "src", "dest":
		return true
	}
	return false
}

// pinKind is a word that makes the "pin" after it a password.
func pinKind(w string) bool {
	switch w {
	case "hsm", "pkcs", "so", "user", "admin", "card", "sim", "token":
		return true
	}
	return false
}

// keyKind is a word that makes the "key" after it a secret wherever it stands.
func keyKind(w string) bool {
	switch w {
	case "api", "access", "private", "secret", "signing", "encryption", "master", "auth", "license", "shared", "account", "stream", "fernet", "unseal":
		return true
	}
	return false
}

// lookupKind is a word that makes the "key" after it an index or a public key.
func lookupKind(w string) bool {
	switch w {
	case "public", "pub", "publishable", "gpg", "host", "site", "primary", "foreign", "partition", "sort", "hash",
		"range", "cache", "topology", "label", "tag", "parameter", "output", "object", "s", "state",
		"idempotency", "config", "map", "index", "group", "project", "kms", "ssh", "sandbox", "hot", "lookup",
		"bucket", "file", "path", "row", "record", "resource", "condition", "context", "attribute", "dimension", "metric", "issue", "job",
		"query", "unique", "dedup", "shard", "commit", "revision", "node", "registry", "translation", "message", "entity", "target":
		return true
	}
	return false
}

// counterKind is a word that makes the "token" after it a cursor or a count.
func counterKind(w string) bool {
	switch w {
	case "next", "page", "pagination", "continuation", "starting", "idempotency", "request", "max", "forward", "backward",
		"previous", "prev", "continue", "resume", "sync", "sequence", "change", "lock", "update", "creation", "version", "cancellation",
		"eos", "bos", "pad", "unk", "sep", "cls", "mask", "stop", "start", "end", "last", "unexpected":
		return true
	}
	return false
}

var nameSeed = maphash.MakeSeed()
