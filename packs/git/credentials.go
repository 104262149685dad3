package git

import (
	"cmp"
	"encoding/base64"
	"errors"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
	"github.com/cligate/cligate/policy"
)

const (
	minSecret = 8  // a shorter value cannot be masked by its text
	minToken  = 20 // a shorter word before the @ of a URL is a user's name
)

// credentials asks no keychain, since that can open a prompt. Only the commands that are refused print what one holds.
func credentials(s *facts.Scope) (secrets []string, failure error) {
	r, failure := current(s)
	if failure != nil { // the files can still be read
		r = &repository{}
	}
	read := func(paths []string, secretsIn func(text string) []string) {
		for _, path := range paths {
			text, _, err := s.Read(path)
			secrets = append(secrets, secretsIn(text)...)
			failure = errors.Join(failure, err)
		}
	}
	read([]string{inHome(s, ".git-credentials"), inConfigHome(s, "credentials")}, secretsInURLs)
	read(r.storeFiles(s), secretsInURLs)
	read([]string{inHome(s, ".netrc"), inHome(s, "_netrc")}, secretsInNetrc)
	for _, it := range r.settings {
		secrets = append(secrets, secretsInURLs(it.key+" "+it.value)...)
		if it.is("*.extraheader") {
			secrets = append(secrets, secretsInHeader(it.value)...)
		}
		if it.secret() && len(it.value) >= minSecret {
			secrets = append(secrets, it.value)
		}
	}
	return secrets, failure
}

func secretSettings(_ *facts.Scope, r *repository) ([]string, error) {
	return r.settings.where(setting.secret).values(), nil
}

func (it setting) secret() bool {
	isSwitch := it.value == "true" || it.value == "false"
	return !isSwitch && it.is("*token", "*password", "*passwd", "*secret", "*apikey", "*api-key", "*.pass", "*.smtppass")
}

// storeFiles returns the files that `credential.helper = store --file FILE` names.
func (r *repository) storeFiles(s *facts.Scope) (paths []string) {
	for _, helper := range r.settings.named("credential.helper", "credential.*.helper") {
		words, _, _ := policy.Split(strings.Replace(helper.value, "--file=", "--file ", 1))
		if len(words) >= 3 && words[0] == "store" && words[1] == "--file" {
			path, _ := settingPath(s, r.base(), os.Expand(words[2], s.Getenv)) // a shell runs the helper
			paths = append(paths, path)
		}
	}
	return paths
}

// secretsInURLs is more lenient than net/url, since git takes passwords that it would reject.
func secretsInURLs(text string) (secrets []string) {
	for word := range strings.FieldsSeq(text) {
		_, address, _ := strings.Cut(word, "://")
		authority, _, _ := strings.Cut(address, "/")
		login := authority[:max(strings.LastIndexByte(authority, '@'), 0)]
		user, secret, hasPassword := strings.Cut(login, ":")
		if !hasPassword && len(user) >= minToken {
			secret = user
		}
		secrets = append(secrets, secret)
		if plain, err := url.PathUnescape(secret); err == nil && plain != secret {
			secrets = append(secrets, plain)
		}
	}
	return slices.DeleteFunc(secrets, func(secret string) bool { return secret == "" })
}

var netrcPassword = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\bpassword\s+(?:"([^"]+)"|([^\s"]+))`) })

func secretsInNetrc(text string) (secrets []string) {
	if text == "" {
		return nil
	}
	for _, match := range netrcPassword().FindAllStringSubmatch(text, -1) {
		secrets = append(secrets, cmp.Or(match[1], match[2]))
	}
	return secrets
}

// secretsInHeader returns the value of a header that logs in, and of Basic authentication the password too.
func secretsInHeader(header string) []string {
	name, value, _ := strings.Cut(header, ":")
	if !lists.HasPart(strings.ToLower(name), "auth", "token", "key", "secret", "cookie") {
		return nil
	}
	value = strings.TrimSpace(value)
	if scheme, rest, ok := strings.Cut(value, " "); ok && slices.Contains([]string{"basic", "bearer", "token"}, strings.ToLower(scheme)) {
		value = strings.TrimSpace(rest)
	}
	pair, _ := base64.RawStdEncoding.DecodeString(strings.TrimRight(value, "="))
	_, password, _ := strings.Cut(string(pair), ":")
	if len(password) < minSecret || strings.ContainsFunc(string(pair), func(c rune) bool { return c < ' ' || c > '~' }) {
		return []string{value}
	}
	return []string{value, password}
}
