package git

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/cligate/cligate/internal/facts"
)

// keep is how long an answer of git holds while the files that decide it stay the same.
const keep = time.Hour

// A repository is what git finds from a folder. Outside one, only dir and the user's settings are set.
type repository struct {
	dir     string   // where git starts
	options []string // that it is given ahead of the command

	gitDir   string
	common   string // the part of the git folder that linked work trees share
	top      string // of the work tree, if dir is in one
	bare     bool
	settings settings
}

// current returns the repository that the command works in.
var current = facts.Shared("git.repository", func(s *facts.Scope) (*repository, error) { return open(s, s.Dir) })

func open(s *facts.Scope, dir string, options ...string) (*repository, error) {
	r := &repository{dir: dir, options: options}
	listing := s.Begin(r.probe("config", "--list", "--show-scope", "--show-origin", "-z"))
	err := r.locate(s)
	list, listed, listErr := listing()
	if err != nil {
		return nil, err
	}
	// Outside a repository the folder itself may be missing, and then the command fails too.
	if listErr != nil && r.exists() {
		return nil, listErr
	}
	if listed {
		r.readSettings(s, list)
	}
	r.watch(s)
	return r, nil
}

// InOtherRepository reports whether the command works in a repository, and not in that of dir or one of its work trees.
func InOtherRepository(s *facts.Scope, dir string) (bool, error) {
	here, err := current(s)
	if err != nil || !here.exists() {
		return false, err
	}
	there, err := open(s, dir)
	return err == nil && !sameFile(s, here.common, there.common), err
}

func (r *repository) exists() bool { return r.gitDir != "" }

// base returns the folder that git has moved to by the time that it opens a file.
func (r *repository) base() string { return cmp.Or(r.top, r.dir) }

func (r *repository) probe(args ...string) facts.Probe {
	args = slices.Concat([]string{"-c", "safe.bareRepository=all"}, r.options, args)
	return facts.Probe{Program: "git", Dir: r.dir, Args: args, Local: true}
}

// offline is probe for a command that opens the index or objects, where git could start a monitor or fetch what is missing.
func (r *repository) offline(args ...string) facts.Probe {
	options := []string{"-c", "core.fsmonitor=false", "-c", "protocol.allow=never"}
	for _, protocol := range []string{"file", "ssh", "git", "http", "https", "ext"} {
		options = append(options, "-c", "protocol."+protocol+".allow=never")
	}
	return r.probe(append(options, args...)...)
}

func (r *repository) ask(s *facts.Scope, args ...string) (string, error) {
	return answer(s, r.probe(args...))
}

func (r *repository) askOffline(s *facts.Scope, args ...string) (string, error) {
	return answer(s, r.offline(args...))
}

// answer returns what git prints, or nothing if it has no answer.
func answer(s *facts.Scope, p facts.Probe) (string, error) {
	output, answered, err := s.Run(p)
	if !answered {
		return "", err
	}
	return output, nil
}

func (r *repository) locate(s *facts.Scope) error {
	output, err := r.ask(s, "rev-parse", "--absolute-git-dir", "--git-common-dir", "--is-bare-repository", "--show-cdup")
	if errors.Is(err, errors.ErrUnsupported) { // git may not be asked yet
		return err
	}
	if output == "" { // it fails outside a repository
		return nil
	}
	answers := strings.Split(strings.TrimSuffix(output, "\n"), "\n")
	if len(answers) < 3 || len(answers) > 4 || answers[2] != "true" && answers[2] != "false" {
		return errors.New("a folder's name holds a line break")
	}
	r.gitDir = filepath.Clean(answers[0])
	r.common = filepath.Clean(under(r.dir, answers[1]))
	r.bare = answers[2] == "true"
	// The way up to the top is only given in a work tree.
	if len(answers) == 4 && strings.ReplaceAll(answers[3], "../", "") == "" {
		r.top = filepath.Join(r.dir, answers[3])
	}
	return nil
}

// watch notes every file whose change could change git's answers.
func (r *repository) watch(s *facts.Scope) {
	// A repository may appear nearer than this one.
	for dir := r.dir; ; dir = filepath.Dir(dir) {
		s.Watch(filepath.Join(dir, ".git"), filepath.Join(dir, ".git", "HEAD"), filepath.Join(dir, "HEAD"))
		if dir == r.base() || dir == filepath.Dir(dir) {
			break
		}
	}
	r.watchSettings(s)
	if !r.exists() {
		s.Expires(time.Minute)
		return
	}
	s.Expires(keep)
	s.Watch(filepath.Join(r.gitDir, "HEAD"), filepath.Join(r.gitDir, "commondir"))
	s.Watch(filepath.Join(r.gitDir, "config.worktree"), filepath.Join(r.common, "config"))
}

// branch returns the name of the branch that is checked out, or "".
func (r *repository) branch(s *facts.Scope) (string, error) {
	if !r.exists() {
		return "", nil
	}
	path := filepath.Join(r.gitDir, "HEAD")
	head, _, err := s.Read(path)
	if err != nil {
		return "", err
	}
	ref, onBranch := strings.CutPrefix(strings.TrimSpace(head), "ref: ")
	if !onBranch {
		ref = ""
	}
	// Only git can tell if the refs are in a reftable, or if HEAD or its branch is a link to another.
	tip, _, _ := s.Read(filepath.Join(r.common, ref))
	if ref == "refs/heads/.invalid" || strings.HasPrefix(tip, "ref:") || isLink(s, path) {
		s.Expires(0)
		ref, err = r.ask(s, "symbolic-ref", "--quiet", "HEAD")
	}
	return strings.TrimPrefix(strings.TrimSpace(ref), "refs/heads/"), err
}

func lines(output string) []string {
	return strings.FieldsFunc(output, func(c rune) bool { return c == '\n' })
}

// fields splits what git prints with -z.
func fields(output string) []string {
	return strings.FieldsFunc(output, func(c rune) bool { return c == 0 })
}
