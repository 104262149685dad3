package gh

import (
	"net/url"
	"strings"
)

// A repo is a repository on a GitHub host.
type repo struct {
	host string
	path string // OWNER/NAME, or only NAME for one of the user's own
}

func newRepo(host, path string) repo {
	return repo{strings.ToLower(strings.TrimPrefix(host, "www.")), path}
}

func (r repo) String() string { return r.host + "/" + r.path }

// parseName reads [[HOST/]OWNER/]NAME or an address.
func parseName(name, defaultHost string) (r repo, ok bool) {
	if strings.Contains(name, ":") {
		return fromAddress(parseAddress(name))
	}
	if strings.Count(name, "/") < 2 {
		return newRepo(defaultHost, name), name != ""
	}
	host, path, _ := strings.Cut(name, "/")
	return newRepo(host, path), true
}

// parseAddress reads a URL or ssh's HOST:PATH. What is neither has no host.
func parseAddress(address string) *url.URL {
	if !strings.Contains(address, "://") && strings.Contains(address, ":") && !strings.Contains(address, `\`) {
		address = "ssh://" + strings.Replace(address, ":", "/", 1)
	}
	u, err := url.Parse(address)
	if err != nil {
		return &url.URL{}
	}
	return u
}

func fromAddress(u *url.URL) (r repo, ok bool) {
	path := strings.Trim(u.Path, "/")
	return newRepo(u.Hostname(), strings.TrimSuffix(path, ".git")), u.Hostname() != "" && strings.Count(path, "/") == 1
}

// fromPage reads the URL of an issue, a pull request or a discussion.
func fromPage(operand string) (r repo, ok bool) {
	u, err := url.Parse(operand)
	if err != nil || u.Scheme != "https" && u.Scheme != "http" {
		return repo{}, false
	}
	parts := strings.Split(strings.Trim(u.Path, "/"), "/")
	return newRepo(u.Hostname(), strings.Join(parts[:min(len(parts), 2)], "/")), true
}
