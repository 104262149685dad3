// Package git holds the facts of the git pack that are too much for a few lines of jq. They rest on what git
// itself reports of a repository, and their probes start nothing that the repository names.
package git

import "github.com/cligate/cligate/internal/facts"

func init() {
	facts.Register("git", map[string]facts.Func{
		"aliases":              of(aliases),
		"borrowed":             of(borrowed),
		"credentials":          credentials,
		"diverted":             of(diverted),
		"from-top":             of(fromTop),
		"git-folder":           of(gitFolder),
		"hooks":                of(hooks),
		"index-formats":        of(indexFormats),
		"layout":               of(layout),
		"lfs-store":            of(lfsStore),
		"listed-files":         of(listedFiles),
		"revisions":            revisions,
		"named-files":          of(namedFiles),
		"object-folder":        of(objectFolder),
		"open-terms":           of(openTerms),
		"openssh":              of(openSSH),
		"programs":             of(programs),
		"push-detours":         of(pushDetours),
		"remotes":              of(remotes),
		"secret-settings":      of(secretSettings),
		"sources":              sources,
		"spellings":            of(spellings),
		"submodule-lfs-stores": submoduleLFSStores,
		"submodule-programs":   submodulePrograms,
		"submodules":           submoduleFolders,
		"submodules-borrow":    submodulesBorrow,
		"target":               of(target),
		"to-be-cleaned":        of(toBeCleaned),
		"pushed-tips":          of(pushedTips),
		"to-be-pushed":         of(toBePushed),
		"top":                  of(top),
	})
}

// of makes a fact of a function of the repository that the command works in.
func of(f func(*facts.Scope, *repository) ([]string, error)) facts.Func {
	return func(s *facts.Scope) ([]string, error) {
		r, err := current(s)
		if err != nil {
			return nil, err
		}
		return f(s, r)
	}
}
