package git

import (
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
)

// A Remote is one that `git remote -v` lists.
type Remote struct {
	Name, FetchURL string
	PushURLs       []string
	settings       settings
}

// Setting returns the value of remote.NAME.key, or "".
func (m Remote) Setting(key string) string {
	return m.settings.keyed("remote." + m.Name + "." + key).last().value
}

// Remotes returns those of the repository that the command works in, by name. It is for the packs of CLIs that start git.
func Remotes(s *facts.Scope) (all []Remote, _ error) {
	r, err := current(s)
	if err != nil || !r.exists() {
		return nil, err
	}
	for _, name := range r.settings.remoteNames() {
		all = append(all, Remote{name, r.settings.fetchURL(name).real, reals(r.settings.pushURLs(name)), r.settings})
	}
	return all, nil
}

// remotes gives the name and the addresses of each, as they are written.
func remotes(_ *facts.Scope, r *repository) (words []string, _ error) {
	for _, it := range r.settings.named("remote.*.url") {
		words = append(words, it.subsection(), it.value)
	}
	return words, nil
}

func (all settings) remoteNames() (names []string) {
	for _, it := range all.named("remote.*") {
		if name := it.subsection(); name != "" {
			names = append(names, name)
		}
	}
	return lists.Distinct(names)
}

func reals(addresses []address) (urls []string) {
	for _, a := range addresses {
		urls = append(urls, a.real)
	}
	return urls
}

// urls returns a remote's addresses as they are written. A name that has none is an address itself.
func (all settings) urls(remote string) []string {
	if urls := all.keyed("remote." + remote + ".url").values(); len(urls) > 0 {
		return urls
	}
	return []string{remote}
}

func (all settings) fetchURL(remote string) address {
	first, _ := all.rewrite(all.urls(remote)[0], "insteadof")
	return first
}

// addresses returns the values of a key such as remote.origin.url.
func (all settings) addresses(key string) (addresses []address) {
	for _, url := range all.keyed(key).values() {
		a, _ := all.rewrite(url, "insteadof")
		addresses = append(addresses, a)
	}
	return addresses
}

// pushURLs returns every address that a push to a remote goes to.
func (all settings) pushURLs(remote string) []address {
	if own := all.addresses("remote." + remote + ".pushurl"); len(own) > 0 {
		return own
	}
	var forPushes, usual []address
	for _, url := range all.urls(remote) {
		if a, rewritten := all.rewrite(url, "pushinsteadof"); rewritten {
			forPushes = append(forPushes, a)
		}
		a, _ := all.rewrite(url, "insteadof")
		usual = append(usual, a)
	}
	if len(forPushes) > 0 {
		return forPushes
	}
	return usual
}

// rewrite replaces the longest beginning of url that some url.BASE.key names by that BASE.
func (all settings) rewrite(url, key string) (_ address, rewritten bool) {
	fitting := all.named("url.*." + key).where(func(it setting) bool { return strings.HasPrefix(url, it.value) })
	if len(fitting) == 0 {
		return address{url, url}, false
	}
	longest := slices.MaxFunc(fitting, func(a, b setting) int { return len(a.value) - len(b.value) })
	return address{url, longest.subsection() + url[len(longest.value):]}, true
}

// pushDetours gives the settings under which a push goes elsewhere, or takes more along, than its words say.
func pushDetours(_ *facts.Scope, r *repository) (keys []string, _ error) {
	mode := r.settings.named("push.default").last().value
	toUpstream := mode == "upstream" || mode == "tracking"
	for _, it := range r.settings {
		switch {
		case it.is("remote.*.push", "remote.*.mirror"),
			it.own && it.is("url.*.insteadof", "url.*.pushinsteadof", "push.followtags", "push.recursesubmodules"),
			toUpstream && it.is("branch.*.merge") && it.value != "refs/heads/"+it.subsection():
			keys = append(keys, it.key)
		}
	}
	return keys, nil
}
