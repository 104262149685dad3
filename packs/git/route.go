package git

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// A route is the remotes that a call pushes to or fetches from. Each is a name or an address. Most calls have none.
type route struct {
	pushes   bool
	remotes  []string
	settings settings // with those that the call itself gives
}

// route follows git's own order of precedence.
func (r *repository) route(s *facts.Scope) (to route, err error) {
	to = route{pushes: s.Is("push", "send-pack", "http-push"), settings: r.settings}
	if !to.pushes && !s.Is("{fetch,pull,ls-remote,subtree}", "remote {update,show,prune}") {
		return to, nil
	}
	to.settings, err = r.settings.withOptions(s)
	if err != nil {
		return to, err
	}
	branch, err := r.branch(s)
	if err != nil {
		return to, err
	}
	all, operands := to.settings, s.Operands()
	first := ""
	if len(operands) > 0 {
		first = operands[0]
	}
	switch {
	case s.Is("push"):
		to.remotes, err = r.pushRemotes(s, all, cmp.Or(first, s.Last("--repo")), branch)
	case s.Is("send-pack", "http-push"): // these know no remotes and rewrite nothing
		to.remotes, to.settings = []string{first}, nil
	case s.Is("subtree"):
		if len(operands) == 3 { // push, pull or add; a remote; a ref
			to.pushes, to.remotes = first == "push", operands[1:2]
		}
	default:
		to.remotes = all.fetchRemotes(s, first, branch)
	}
	for _, name := range to.remotes {
		err = cmp.Or(err, r.checkRemote(s, all, name))
	}
	return to, err
}

func (to route) addresses() (addresses []address) {
	for _, name := range to.remotes {
		if to.pushes {
			addresses = append(addresses, to.settings.pushURLs(name)...)
		} else {
			addresses = append(addresses, to.settings.fetchURL(name))
		}
	}
	return addresses
}

// fetchRemotes returns those that a fetch or its kin asks. Named is its first operand, or "".
func (all settings) fetchRemotes(s *facts.Scope, named, branch string) []string {
	switch {
	case s.Is("remote {show,prune}"):
		return s.Operands()
	case s.Is("remote update") && named == "":
		return all.expand("default")
	case s.Is("remote update") || s.Last("--multiple") != "":
		return all.expand(s.Operands()...)
	case s.Is("ls-remote"): // it knows no groups
	case s.Last("--all") != "" || named == "" && all.named("fetch.all").last().on():
		return all.fetchedByAll()
	case len(all.group(named)) > 1:
		return all.group(named)
	}
	return []string{cmp.Or(named, all.defaultRemote(branch))}
}

// pushRemotes returns where a push goes that names this remote, or none.
func (r *repository) pushRemotes(s *facts.Scope, all settings, named, branch string) ([]string, error) {
	group := all.group(named)
	switch {
	case named == "":
		chosen := cmp.Or(all.keyed("branch."+branch+".pushremote").last().value, all.named("remote.pushdefault").last().value)
		return []string{cmp.Or(chosen, all.defaultRemote(branch))}, nil
	case len(group) > 0 && slices.Contains(all.remoteNames(), named):
		return nil, fmt.Errorf("%s is a remote and a group of remotes, and versions of git differ on which wins", named)
	case len(group) > 0:
		return group, nil
	case r.namesNothing(s, all, named):
		// Such a push fails. In a grant the word is a branch of origin: see spellings.
		return []string{"origin"}, r.checkRemote(s, all, named)
	}
	return []string{named}, nil
}

// namesNothing reports whether a word is neither a remote, nor an address, nor a repository on disk.
func (r *repository) namesNothing(s *facts.Scope, all settings, word string) bool {
	onDisk := s.Stat(under(r.base(), word)) != nil || s.Stat(under(r.base(), word+".git")) != nil
	bare := isPath(word) && filepath.IsLocal(word) && word[0] != '.' && word[0] != '~'
	return bare && !onDisk && !slices.Contains(all.remoteNames(), word) && all.pushURLs(word)[0].real == word
}

// checkRemote fails if a remote's address cannot be told from the settings.
func (r *repository) checkRemote(s *facts.Scope, all settings, name string) error {
	urls := all.keyed("remote." + name + ".url").values()
	if slices.Contains(urls, "") || slices.Contains(all.keyed("remote."+name+".pushurl").values(), "") {
		return fmt.Errorf("the remote %s has an empty address, which versions of git read differently", name)
	}
	for _, folder := range []string{"remotes", "branches"} {
		if len(urls) == 0 && filepath.Base(name) == name && isFile(s, filepath.Join(r.common, folder, name)) {
			return fmt.Errorf("the remote %s is kept in the old folder %s", name, folder)
		}
	}
	return nil
}

func (all settings) defaultRemote(branch string) string {
	usual := "origin"
	if names := all.remoteNames(); len(names) == 1 {
		usual = names[0]
	}
	return cmp.Or(all.keyed("branch."+branch+".remote").last().value, usual)
}

func (all settings) group(name string) []string {
	return strings.Fields(strings.Join(all.keyed("remotes."+name).values(), " "))
}

// expand puts its remotes in the place of each group.
func (all settings) expand(names ...string) (remotes []string) {
	for _, name := range names {
		switch group := all.group(name); {
		case len(group) > 0:
			remotes = append(remotes, group...)
		case name == "default":
			remotes = append(remotes, all.fetchedByAll()...)
		default:
			remotes = append(remotes, name)
		}
	}
	return remotes
}

func (all settings) fetchedByAll() []string {
	return slices.DeleteFunc(all.remoteNames(), func(name string) bool {
		skips := all.named("remote.*.skipfetchall", "remote.*.skipdefaultupdate")
		return skips.where(func(it setting) bool { return it.subsection() == name }).last().on()
	})
}

// diverted says whether the repository's own pushurl leads a push away from the remote that it names.
// A permit that goes by that name would not notice.
func diverted(s *facts.Scope, r *repository) ([]string, error) {
	to, err := r.route(s)
	return facts.Of(slices.ContainsFunc(to.remotes, func(name string) bool {
		own := to.settings.own().keyed("remote." + name + ".pushurl")
		return len(own) > 0 && !within(to.settings.pushURLs(name), to.settings.addresses("remote."+name+".url"))
	})), err
}
