package install

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/shim"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// Scope says whose settings are edited.
type Scope string

const (
	Local   Scope = "local"   // the user's own, for this repository and its worktrees
	Project Scope = "project" // the working folder's, to be committed
	User    Scope = "user"
)

const (
	// A client's clock also runs while the human decides, and while the call waits its turn.
	timeoutMargin = 15 * time.Minute
	maxTimeout    = 7 * 24 * time.Hour // JavaScript timers overflow at 24 days
)

// A Request names a server and a client. Uninstall reads only Client, CLIs and Scope.
type Request struct {
	Client    string
	CLIs      []string
	All       bool     // none was named, and CLIs are those that are installed
	Scope     Scope    // empty: Local, or User for a client without projects
	NoHook    bool     // deny the CLIs to the shell instead
	KeepShell bool     // add neither a hook nor a denial
	NoLedger  bool     // so no request can wait
	Env       []string // variables that the server needs, for a client that passes on only those named

	Launch  launch.Options   // the server's launch flags
	Gated   []*workspace.CLI // the CLIs, as a server would find them here
	Longest time.Duration    // that any of their commands can take, if that is over the launch flag
}

// Names go into rules, patterns and file names, and clients expand variables in arguments.
var plainName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\w[\w.+-]*$`) })

// validate returns the client, and fills in the defaults.
func (r *Request) validate() (client, error) {
	i := slices.Index(Clients(), strings.ToLower(r.Client))
	if i < 0 {
		return client{}, fmt.Errorf("unknown client %q: use one of %s", r.Client, strings.Join(Clients(), ", "))
	}
	c := clients()[i]
	if err := r.fillIn(c); err != nil {
		return c, err
	}
	return c, r.check(c)
}

func (r *Request) fillIn(c client) error {
	if r.Scope == "" {
		r.Scope = Local
		if c.files[Project] == nil {
			r.Scope = User
		}
	}
	r.NoHook = r.NoHook || runtime.GOOS == "windows" // the hook needs a POSIX shell
	if r.Launch.Timeout == 0 {
		r.Launch.Timeout = workspace.DefaultTimeout
	}
	r.Longest = max(r.Longest, r.Launch.Timeout)
	if r.Launch.Dir != "" || c.files[Project] == nil { // a client without projects may start the server in /
		var err error
		if r.Launch.Dir, err = filepath.Abs(r.Launch.Dir); err != nil {
			return err
		}
	}
	if r.Launch.Dir != "" && (policy.World{Workspace: r.Launch.Dir}).Holds(environ.Env(os.Environ()).StateDir()) {
		r.NoLedger = true // the agent could write its own approvals, so the server would not start
	}
	return nil
}

func (r *Request) check(c client) error {
	switch {
	case r.Scope != Local && r.Scope != Project && r.Scope != User:
		return fmt.Errorf("unknown scope %q: use local, project or user", r.Scope)
	case c.files[r.Scope] == nil:
		return fmt.Errorf("%s has no project settings: use --scope user", c.title)
	case len(slices.Compact(slices.Sorted(slices.Values(r.CLIs)))) < len(r.CLIs):
		return errors.New("a CLI is named twice")
	case r.Env != nil && !slices.ContainsFunc(c.layouts[0].fields, func(f field) bool { return f.value == "{env}" }):
		return fmt.Errorf("%s has no list of variables for --env to add to: set the variable for the client, or under the entry's env",
			c.title)
	case r.Launch.AllowWrites && r.Launch.Preapproved:
		return errors.New("no server starts with both --allow-writes and --preapproved: give one")
	case r.Launch.Timeout < 0 || r.Launch.Timeout > maxTimeout:
		return fmt.Errorf("--timeout must be above zero and at most %.0fh", maxTimeout.Hours())
	}
	names := slices.Concat(r.CLIs, r.Env)
	if r.Launch.Role != "" {
		names = append(names, r.Launch.Role)
	}
	for _, name := range names {
		if !plainName().MatchString(name) {
			return fmt.Errorf("%q is not a plain name: use letters, digits and . _ + -, with no folder or value", name)
		}
	}
	return nil
}

// serverName does not depend on the order of the CLIs, and has only characters that every client takes.
func (r Request) serverName() string {
	if len(r.named()) == 0 {
		return "cligate"
	}
	return strings.NewReplacer(".", "-", "_", "-", "+", "-").Replace(strings.Join(slices.Sorted(slices.Values(r.CLIs)), "-"))
}

func (r Request) named() []string {
	if r.All {
		return nil
	}
	return r.CLIs
}

func (r Request) takesRequests() bool { return !r.Launch.AllowWrites && !r.Launch.NoAsk && !r.NoLedger }

// flags has a change wait for `cligate approve` where nobody can be asked.
func (r Request) flags(cannotAsk bool) []string {
	r.Launch.Preapproved = r.Launch.Preapproved || cannotAsk && r.takesRequests()
	return r.Launch.Args()
}

// values maps the placeholders of a layout to JSON text.
func (j *job) values(program string) map[string]string {
	r, l := j.Request, j.layout
	args := slices.Concat([]string{"mcp"}, r.CLIs, r.flags(j.client.cannotAsk))
	path := slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), func(dir string) bool { return !filepath.IsAbs(dir) })
	timeout := min(r.Longest+timeoutMargin, cmp.Or(l.limit, maxTimeout+timeoutMargin))
	return map[string]string{
		"{program}": quote(program),
		"{args}":    list(args),
		"{argv}":    list(append([]string{program}, args...)),
		"{timeout}": strconv.FormatInt(int64(timeout/max(l.unit, 1)), 10),
		"{path}":    quote(strings.Join(path, string(os.PathListSeparator))),
		"{env}":     list(r.variables()),
	}
}

// variables names what the server needs of the environment. No client takes a pattern, so a pack's PREFIX_*
// stands for those that are set now.
func (r Request) variables() []string {
	// Without these the server would miss the config that tightens it, and keep a second ledger.
	names := []string{"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"}
	wanted := slices.Clone(r.Env)
	for _, cli := range r.Gated {
		for _, name := range cli.Reading() {
			wanted = append(wanted, expand(name)...)
		}
	}
	for _, name := range wanted {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func expand(pattern string) (names []string) {
	prefix, open := strings.CutSuffix(pattern, "*")
	if !open {
		return []string{pattern}
	}
	for _, pair := range os.Environ() {
		if name, _, _ := strings.Cut(pair, "="); strings.HasPrefix(name, prefix) && plainName().MatchString(name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// program returns how the client starts this program. A project's file is shared, so it gets the bare name
// where that works.
func (r Request) program() (string, error) {
	path := os.Getenv("PATH")
	self, err := shim.Self(path)
	if onPath, _ := exec.LookPath("cligate", path); r.Scope == Project && self == onPath {
		return "cligate", err
	}
	return self, err
}
