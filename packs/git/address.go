package git

import (
	"path/filepath"
	"strings"
)

// An address is a URL or a path, before and after url.BASE.insteadOf.
type address struct{ written, real string }

// String returns where the address leads, without a login. A rewrite that only changes the protocol is left out.
func (a address) String() string {
	url := a.real
	if place(a.written) == place(a.real) {
		url = a.written
	}
	scheme, rest, isURL := strings.Cut(url, "://")
	if !isURL {
		return url
	}
	authority, _, _ := strings.Cut(rest, "/")
	return scheme + "://" + rest[strings.LastIndexByte(authority, '@')+1:]
}

// place returns the same text for the addresses of one repository, such as https://host/app and git@host:app.git.
func place(url string) string {
	var authority, path string
	scheme, rest, isURL := strings.Cut(url, "://")
	switch {
	case strings.Contains(scheme, "::"): // a helper decides what it means
		return url
	case scheme == "file":
		return filepath.FromSlash(rest)
	case isURL:
		authority, path, _ = strings.Cut(rest, "/")
	case isPath(url):
		return filepath.FromSlash(url)
	default:
		authority, path, _ = strings.Cut(url, ":")
	}
	// Over ssh, another user than git may have another repository at the same path.
	if scheme == "https" || scheme == "http" || strings.HasPrefix(authority, "git@") {
		authority = authority[strings.LastIndexByte(authority, '@')+1:]
	}
	return "//" + strings.ToLower(authority) + "/" + strings.TrimSuffix(strings.TrimRight(path, "/"), ".git")
}

// isPath tells a local path from a URL and from ssh's HOST:PATH.
func isPath(url string) bool {
	host, _, hasColon := strings.Cut(url, ":")
	return !hasColon || strings.Contains(host, "/") || filepath.VolumeName(url) != ""
}

// within reports whether each of some addresses leads to the same repository as one of the others.
func within(some, others []address) bool {
	places := map[string]bool{}
	for _, a := range others {
		places[place(a.real)] = true
	}
	for _, a := range some {
		if !places[place(a.real)] {
			return false
		}
	}
	return true
}

func list(addresses []address) string {
	texts := make([]string, len(addresses))
	for i, a := range addresses {
		texts[i] = a.String()
	}
	return strings.Join(texts, ",")
}
