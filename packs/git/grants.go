package git

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
)

// spellings names each branch of a push that goes to its own name, however that is written.
// The target holds origin, so it need not be said.
func spellings(s *facts.Scope, r *repository) ([]string, error) {
	operands := s.Operands()
	if !s.Is("push") || len(operands) < 2 {
		return nil, nil
	}
	here, err := r.branch(s)
	if err != nil {
		return nil, err
	}
	remote, branches := operands[0], []string{}
	for _, refspec := range operands[1:] {
		branch, ok := toItself(refspec, here)
		if !ok {
			return nil, nil
		}
		branches = append(branches, branch)
	}
	all := []string{array(append([]string{remote}, branches...))}
	if remote == "origin" && !slices.ContainsFunc(branches, r.isRemote) {
		all = append(all, array(branches))
	}
	return all, nil
}

var plainName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\A\w[\w./-]*\z`) })

// toItself returns the branch that a refspec pushes to the same name.
func toItself(refspec, here string) (branch string, ok bool) {
	from, to, both := strings.Cut(refspec, ":")
	if !both {
		to = from
	} else if from == "HEAD" {
		from = here
	}
	branch = strings.TrimPrefix(to, "refs/heads/")
	first, _, nested := strings.Cut(branch, "/")
	special := branch == "HEAD" || branch == "tag" || nested && slices.Contains([]string{"refs", "heads", "tags", "remotes"}, first)
	return branch, branch == strings.TrimPrefix(from, "refs/heads/") && !special && plainName().MatchString(branch)
}

func array(words []string) string {
	text, _ := json.Marshal(words) // strings always can be
	return string(text)
}

// isRemote reports whether a word is the name or the address of a remote.
func (r *repository) isRemote(word string) bool {
	return r.settings.named("remote.*.url").any(func(it setting) bool { return word == it.subsection() || word == it.value })
}

// openTerms opens the branch for what does the same whichever is checked out.
func openTerms(s *facts.Scope, r *repository) ([]string, error) {
	refspecs := slices.DeleteFunc(s.Operands(), r.isRemote)
	if s.Is("switch", "fetch") || s.Is("push") && len(refspecs) > 0 && !slices.ContainsFunc(refspecs, mayMeanHead) {
		return []string{"branch"}, nil
	}
	return nil, nil
}

// mayMeanHead reports whether an operand names the checked-out branch, or is an address, which alone pushes that.
func mayMeanHead(operand string) bool {
	return lists.HasPart(operand, "HEAD", "@", "://") || lists.HasPrefix(operand, ".", "/")
}
