package git

import (
	"errors"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/pack"
)

// One tracker serves every local command. It notes how the repository stands before and after (standing.go), stores the files
// that are at risk and what turns out to differ (snapshot.go), and puts that back if it is still as the command left it (undo.go).
func init() {
	pack.RegisterTracker("git.repository", pack.Tracker[tracked]{
		Preview: preview, Save: save, After: after, Undo: undo,
		Roams: []string{"branch", "remote", "origin", "pushes-to", "fetches-from"},
	})
}

// tracked goes from step to step. The ledger gets only the snapshot's name and hash.
type tracked struct {
	Before *standing `json:"before,omitempty"`
	AtRisk []name    `json:"at_risk,omitempty"`

	Snapshot string `json:"snapshot,omitempty"`
	Sum      string `json:"sum,omitempty"`
}

// A reach is how much of the repository a command can change. What changes beyond it meanwhile is someone else's doing.
type reach int

const (
	anyRef   reach = iota // but neither the index nor files
	theIndex              // and the branch that is checked out
	theFiles              // and both of those
)

// work is a call and the repository that it works in.
type work struct {
	pack.Look
	*repository
	reach    reach
	resolved map[string]string // revisions
}

func workOf(l pack.Look) (*work, error) {
	r, err := current(l.Scope)
	if err != nil {
		return nil, err
	}
	w := &work{l, r, reachOf(l.Scope), map[string]string{}}
	switch {
	case !r.exists():
		return nil, errors.New("there is no repository here")
	case has(l.Scope, "--git-dir", "--work-tree", "--bare", "--namespace", "--config-env"),
		slices.ContainsFunc(l.AtAnyLevel("-c"), bendsTheView):
		return nil, errors.New("its options give git another view of the repository")
	case w.reach == anyRef:
		return w, nil
	case r.top == "":
		return nil, errors.New("there is no work tree here")
	case slices.Contains(r.ownPrograms(), "filter") || r.settings.own().named("hook.*.event").any(firesOnRead):
		return nil, errors.New("a look at the files would run a filter or hook that this repository's config names")
	}
	return w, nil
}

func reachOf(s *facts.Scope) reach {
	switch {
	case s.Is("{branch,tag,update-ref,symbolic-ref}", "stash {drop,clear,store}"):
		return anyRef
	case s.Is("{add,commit}"), s.Is("reset") && !has(s, "--hard", "--keep", "--merge"),
		s.Is("restore") && has(s, "--staged") && !has(s, "--worktree"), s.Is("rm") && has(s, "--cached"):
		return theIndex
	}
	return theFiles
}

func has(s *facts.Scope, options ...string) bool { return len(s.Forward(options...)) > 0 }

// bendsTheView reports whether a setting given with -c can change which files a command touches.
func bendsTheView(pair string) bool {
	key, _, _ := strings.Cut(strings.ToLower(pair), "=")
	it := setting{key: key}
	harmless := it.is("core.editor", "core.hookspath", "core.pager")
	return !harmless && it.is("core.*", "submodule.*", "include*", "filter.*", "rebase.updaterefs")
}

// git asks in the call's folder. It starts no hook, monitor or fetch, and is safe for concurrent use.
func (w *work) git(input string, args ...string) (string, error) {
	return w.Ask(w.offline(args...).Args, input)
}

func preview(l pack.Look) (p pack.Preview[tracked], err error) {
	w, err := workOf(l)
	if err != nil {
		return p, err
	}
	before, err := w.stand(true)
	if err != nil {
		return p, err
	}
	loss, err := w.loss(before)
	if err != nil {
		return p, err
	}
	before.Private = slices.DeleteFunc(slices.Clone(loss.atRisk), func(file name) bool { return !w.isPrivate(file) })
	p.Lines, p.State, p.Before = loss.lines, loss.state, tracked{Before: before, AtRisk: loss.atRisk}
	p.NoUndo = w.hindrance(before, loss.atRisk)
	return p, nil
}

// hindrance says why an undo could not put everything back, or returns "".
func (w *work) hindrance(before *standing, atRisk []name) string {
	switch {
	case w.reach == anyRef:
		return ""
	case before.Busy != "":
		return before.Busy + " is under way"
	case w.reach == theIndex:
		return ""
	case w.Is("{merge,revert}") && slices.Contains(w.Words(), "--no-commit"), w.Is("revert") && slices.Contains(w.Words(), "-n"):
		return "it is to stop half way, and git's own --abort takes that back"
	case has(w.Scope, "--recurse-submodules") || w.settings.named("submodule.recurse").last().on() && w.lstat(".gitmodules") != nil:
		return "it also works in submodules"
	case before.hidesFiles:
		return "git is told not to look at some files, as by a sparse checkout or --assume-unchanged"
	}
	return w.tooMuch(atRisk)
}
