package git

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// An update moves a branch of a remote, such as origin/main, to a local revision.
type update struct{ remote, tracking, revision string }

func toBePushed(s *facts.Scope, r *repository) ([]string, error) {
	updates, err := r.updates(s)
	if err != nil || len(updates) == 0 {
		return nil, err
	}
	var notes []string
	for _, u := range updates {
		note, err := r.describe(s, u)
		if err != nil { // a preview of only some would mislead
			return nil, err
		}
		notes = append(notes, note)
	}
	return []string{"As last fetched, " + strings.Join(notes, ", ")}, nil
}

// pushedTips gives the commits that a push would send, to which its approval is bound. If they cannot be told, any may be.
func pushedTips(s *facts.Scope, r *repository) ([]string, error) {
	args := []string{"show-ref", "--head", "--heads", "--tags"}
	updates, err := r.updates(s)
	if err != nil {
		return nil, err
	}
	if len(updates) > 0 && s.Last("--all")+s.Last("--tags")+s.Last("--mirror") == "" {
		args = []string{"rev-parse"}
		for _, u := range updates {
			args = append(args, u.revision)
		}
	}
	output, err := r.askOffline(s, args...)
	return lines(output), err
}

// updates returns what a push asks for, or nothing if that cannot be told.
func (r *repository) updates(s *facts.Scope) (updates []update, _ error) {
	remote, refspecs := "", s.Operands()
	if len(refspecs) > 0 {
		remote, refspecs = refspecs[0], refspecs[1:]
	}
	if len(refspecs) == 0 {
		return r.defaultUpdate(s, remote)
	}
	here, err := r.branch(s)
	for _, refspec := range refspecs {
		from, to, _ := strings.Cut(strings.TrimPrefix(refspec, "+"), ":")
		if from == "" || from[0] == '-' {
			return nil, nil
		}
		if from == "HEAD" {
			to = cmp.Or(to, here)
		}
		branch := strings.TrimPrefix(cmp.Or(to, from), "refs/heads/")
		updates = append(updates, update{remote: remote, tracking: remote + "/" + branch, revision: from})
	}
	return updates, err
}

// defaultUpdate is for a push that names no branch, and perhaps no remote.
func (r *repository) defaultUpdate(s *facts.Scope, remote string) ([]update, error) {
	if r.settings.named("push.default").last().value == "matching" {
		return nil, nil
	}
	output, _ := r.askOffline(s, "rev-parse", "--abbrev-ref", "@{push}") // it fails for a branch that was never pushed
	tracking := strings.TrimSpace(output)
	if tracking == "" || remote != "" && !strings.HasPrefix(tracking, remote+"/") {
		return nil, nil
	}
	return []update{{remote, tracking, "HEAD"}}, nil
}

func (r *repository) describe(s *facts.Scope, u update) (string, error) {
	output, err := r.askOffline(s, "rev-parse", "--quiet", "--verify", "refs/remotes/"+u.tracking)
	if err != nil {
		return "", err
	}
	there := strings.TrimSpace(output)
	gained, err := r.commits(s, u.revision, "--not", cmp.Or(there, "--remotes="+u.remote))
	if err != nil {
		return "", err
	}
	note := u.tracking + " gets " + count(len(gained), "commit")
	if there != "" {
		lost, err := r.commits(s, there, "--not", u.revision)
		if err != nil {
			return "", err
		}
		if len(lost) > 0 {
			note += " and has " + count(len(lost), "commit") + " that this lacks"
		}
	}
	if len(gained) > shownCommits {
		gained = append(gained[:shownCommits], "...")
	}
	if len(gained) > 0 {
		note += " (" + strings.Join(gained, "; ") + ")"
	}
	return note, nil
}

func (r *repository) commits(s *facts.Scope, revisions ...string) ([]string, error) {
	output, err := r.askOffline(s, slices.Concat([]string{"rev-list", "--oneline"}, revisions, []string{"--"})...)
	return lines(output), err
}

func toBeCleaned(s *facts.Scope, r *repository) ([]string, error) {
	args := append([]string{"clean", "--dry-run"}, s.Forward("--exclude")...)
	for _, flag := range []string{"-d", "-x", "-X"} {
		if s.Last(flag) != "" {
			args = append(args, flag)
		}
	}
	if len(s.Option("--force")) > 1 { // it then takes other repositories too
		args = append(args, "-ff")
	}
	output, err := r.askOffline(s, slices.Concat(args, []string{"--"}, s.Operands())...)
	return []string{firstFew(lines(output), shownFiles, "; ")}, err
}
