package pack

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/policy"
)

// otherCredentials are the credential files of programs that have no pack.
var otherCredentials = []string{
	"~/.pgpass", "~/.my.cnf", "~/.mylogin.cnf", "~/.npmrc", "~/.pypirc", "~/.vault-token", "~/.gem/credentials", "~/.cargo/credentials*",
	"~/.azure/msal_token_cache.*", "~/.azure/accessTokens.json", "~/.azure/service_principal_entries.*",
	"~/.gnupg/private-keys-v1.d/*", "~/.config/sops/age/keys.txt", "/proc/*/environ", "/etc/shadow",
	"${XDG_STATE_HOME:-~/.local/state}/cligate/fold/*",
	"${APPDATA:+${APPDATA}/gnupg/private-keys-v1.d/*}",
	"${APPDATA:+${APPDATA}/postgresql/pgpass.conf}",
	"${APPDATA:+${APPDATA}/MySQL/.mylogin.cnf}",
	"${APPDATA:+${APPDATA}/sops/age/keys.txt}",
}

// CredentialFiles returns the templates of every pack's credential files, and those of other programs.
func (l Library) CredentialFiles() []string {
	templates := slices.Clone(otherCredentials)
	for _, name := range l.Names() {
		if p, err := l.open(name); err == nil { // a broken pack stops the server that serves it
			templates = append(templates, p.CredentialFiles...)
		}
	}
	return templates
}

// Credentials tells credential files from others.
type Credentials struct {
	exact   []string // patterns of absolute paths
	inHomes []string // patterns that count under any folder, since another's home, or a container's, has such files too
}

// NewCredentials fills in the templates.
func NewCredentials(templates []string, env environ.Env) (c Credentials) {
	for _, template := range templates {
		if rest, ok := strings.CutPrefix(template, "~/"); ok {
			c.inHomes = append(c.inHomes, filepath.FromSlash(rest))
		}
		for _, path := range env.ExpandList(template) {
			c.exact = append(c.exact, filepath.Clean(path))
			if real, err := policy.EvalLinks(path); err == nil {
				c.exact = append(c.exact, real)
			}
		}
	}
	return c
}

// Has reports whether a clean path is one of the files, or a folder that is there for nothing else.
func (c Credentials) Has(path string) bool {
	return !isPublic(path) && slices.ContainsFunc(c.exact, func(pattern string) bool {
		return matches(pattern, path) || filepath.VolumeName(pattern) == "" && matches(pattern, path[len(filepath.VolumeName(path)):])
	})
}

// Resembles is Has for a path under any home folder.
func (c Credentials) Resembles(path string) bool {
	return !isPublic(path) && slices.ContainsFunc(c.inHomes, func(pattern string) bool {
		folder := filepath.Dir(pattern)
		return endsIn(path, pattern) || folder != "." && folder != ".config" && endsIn(path, folder)
	})
}

func isPublic(path string) bool {
	return strings.HasSuffix(path, ".pub") || strings.HasSuffix(path, ".crt") || filepath.Base(path) == "namespace"
}

// matches takes a last ** for any path below a folder.
func matches(pattern, path string) bool {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" { // whose disks take no note of letter case
		pattern, path = strings.ToLower(pattern), strings.ToLower(path)
	}
	if folder, ok := strings.CutSuffix(pattern, string(filepath.Separator)+"**"); ok {
		return strings.HasPrefix(path, folder+string(filepath.Separator))
	}
	ok, _ := filepath.Match(pattern, path)
	return ok || pattern == path
}

func endsIn(path, pattern string) bool {
	const separator = string(filepath.Separator)
	parts := strings.Split(path, separator)
	wanted := strings.Count(pattern, separator) + 1
	return matches(pattern, strings.Join(parts[max(len(parts)-wanted, 0):], separator))
}
