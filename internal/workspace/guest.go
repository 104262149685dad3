package workspace

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/line"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/policy"
)

// A Guest works on a machine that is not theirs. They may read and change what a CLI's server holds, and nothing
// else: any other call is never run. No call can write a file, so the workspace stays empty.
type Guest struct {
	Name    string
	Tools   []string            // the text tools that do nothing but work on their input
	Private map[string][]string // for each CLI, the commands that reach this machine in a way that is no effect
	Roams   []string            // the CLIs that act as the guest in every context

	unprobed sync.Map // from a *CLI to its *facts.Set
}

const guestFix = "This is a shared server. Give input as `stdin`, as for -f -, keep to the target and identity that it has, " +
	"and leave anything else to the user's own machine."

// identityParts are the parts of a target that choose credentials, or where they are sent.
var identityParts = []string{
	"user", "profile", "account", "keys", "credentials", "configuration", "context", "server", "host", "port", "engine",
}

// decideFor is decide, and for a guest makes a refusal of all that could reach this machine.
func (w *Workspace) decideFor(cli *CLI, c Command, world policy.World) (policy.Decision, error) {
	if w.Guest == nil {
		return w.decide(cli, c.Argv[1:], world)
	}
	// No probe may follow the call to a server or a config that it names, so that is looked for without any.
	bare, unprobed := world, world
	bare.Fact = func(string, *policy.Call) ([]string, error) { return nil, nil }
	unprobed.Fact = func(name string, call *policy.Call) ([]string, error) { return w.unprobedFact(cli, name, call) }
	d, err := cli.Policy.Decide(c.Argv[1:], bare)
	if err == nil && d.Has(policy.Redirects) {
		d, err = cli.Policy.Decide(c.Argv[1:], unprobed)
	}
	if err == nil && !d.Has(policy.Redirects) && len(world.Doubts) == 0 {
		d, err = w.decide(cli, c.Argv[1:], world)
	}
	if err != nil {
		return d, err
	}
	if why := w.trespass(cli, c, d); why != "" {
		d.Verdict, d.Reasons, d.Fix = policy.Never, []string{why + ", which no approval allows on a shared server"}, guestFix
	}
	return d, nil
}

// unprobedFact is Fact as far as files tell. Every probe fails.
func (w *Workspace) unprobedFact(cli *CLI, name string, call *policy.Call) ([]string, error) {
	if !cli.HasFact(name) {
		return nil, nil
	}
	set, known := w.Guest.unprobed.Load(cli)
	if !known {
		fresh := w.newFacts(cli, w.setting(cli).pinned)
		fresh.Run = func(context.Context, facts.Probe) (string, bool, error) { return "", false, nil }
		set, _ = w.Guest.unprobed.LoadOrStore(cli, fresh)
	}
	return set.(*facts.Set).Values(name, call)
}

// trespass says why a guest may not make a call, or returns "". It names no file, since the reasons of a glob would list them.
func (w *Workspace) trespass(cli *CLI, c Command, d policy.Decision) string {
	served := w.CLI(cli.Name) == cli
	isRisky := func(pair string) bool { return !named(harmlessAnywhere)(pair) || mayNameFile(pair, leadsOut) }
	for _, effect := range []policy.Effect{policy.ReadsOutside, policy.Redirects, policy.RunsCode, policy.WritesFile, policy.ChangesLocal} {
		if d.Has(effect) {
			return effect.Reason()
		}
	}
	switch {
	case d.Verdict == policy.Never:
		return ""
	case !cli.Policy.Vouches(d):
		return "is not wholly understood (" + strings.Join(d.Reasons, "; ") + ")"
	case c.Unsandboxed && d.Verdict == policy.ReadOnly:
		return "is to run outside the sandbox"
	case !served && !slices.Contains(w.Guest.Tools, cli.Name), !d.Help && policy.MatchAny(w.Guest.Private[cli.Name], d.Call.Words()):
		return "looks at the server itself"
	case slices.ContainsFunc(c.Env, isRisky):
		return "has a variable set"
	case !served:
		return ""
	case slices.ContainsFunc(d.Call.Operands, func(word string) bool { return word != "-" && policy.IsInput(word) }):
		return "may load a program from its input"
	case namesOurFile(d):
		return "may read one of the server's files"
	}
	return w.otherIdentity(cli, d.Call)
}

// namesOurFile looks at the words of a change. A pack lists every file that a read opens, but a change asks anyway.
func namesOurFile(d policy.Decision) bool {
	if d.Verdict == policy.ReadOnly {
		return false
	}
	isOurs := func(path string) bool {
		if !leadsOut(path) {
			return false
		}
		if d.Has(policy.SendsFile) {
			return true
		}
		// A folder or a program is far more often one in a container or on another machine.
		info, err := os.Stat(policy.PathFrom(d.Call.Dir, path))
		return err == nil && !info.IsDir() && !slices.Contains(systemFolders, filepath.Dir(path))
	}
	words := slices.Clone(d.Call.Operands)
	for _, given := range d.Call.Given {
		words = append(words, given.Value)
	}
	return slices.ContainsFunc(words, func(word string) bool { return mayNameFile(word, isOurs) })
}

// mayNameFile tests a word and its parts, as in key=@FILE, a,FILE, FILE#label and fileb://FILE.
func mayNameFile(word string, test func(path string) bool) bool {
	word = strings.NewReplacer("file://", "=", "fileb://", "=", "://", "").Replace(word)
	parts := strings.FieldsFunc(word, func(r rune) bool { return strings.ContainsRune("=,@:#", r) })
	return test(word) || slices.ContainsFunc(parts, test)
}

// leadsOut reports whether a path, as it is spelled, may name a file outside the folder.
func leadsOut(path string) bool {
	if policy.IsInput(path) || path == os.DevNull {
		return false
	}
	steps := strings.Split(filepath.ToSlash(path), "/")
	return policy.IsRooted(path) || strings.HasPrefix(path, "~") || slices.Contains(steps, "..")
}

// otherIdentity compares the call's target with that of its command alone.
func (w *Workspace) otherIdentity(cli *CLI, call *policy.Call) string {
	if len(call.Given)+len(call.Operands) == 0 || !cli.HasFact("target") {
		return ""
	}
	plain := &policy.Call{Argv: call.Command.Path, Command: call.Command, Dir: call.Dir}
	usual, _ := w.unprobedFact(cli, "target", plain) // with less of it, more of the call's is strange
	target, err := w.unprobedFact(cli, "target", call)
	if err != nil && len(target) == 0 {
		return "has a target that cannot be told"
	}
	for _, pair := range target {
		part, value, _ := strings.Cut(pair, "=")
		roams := slices.Contains(w.Guest.Roams, cli.Name) && (part == "context" || part == "server")
		if part == "host" && len(usual) == 0 { // a CLI with no default target cannot leave it; its pack knows the strange hosts
			continue
		}
		if slices.Contains(identityParts, part) && !slices.Contains(usual, pair) && !roams && value != policy.NoPlace {
			return "chooses another " + part
		}
	}
	return ""
}

// guestShell takes the disk away from a guest's line.
func (w *Workspace) guestShell(sh line.Shell) line.Shell {
	if w.Guest == nil {
		return sh
	}
	sh.Home, sh.User, sh.NoDisk = w.Dir, w.Guest.Name, true
	sh.Installed = func(string) bool { return false }
	sh.TempFile = func(string) (string, error) {
		return "", refusal.New(refusal.ShellSyntax, "<(...) needs a file, and a shared server has none").WithFix("Use a pipe.")
	}
	return sh
}

// blindfold has the kernel keep a guest's text tool from every file but the installed programs. A script for
// awk or sed is judged by a parser, which must not be all that stands between it and the server's credentials.
func (p *Plan) blindfold(box *exec.Sandbox) {
	w := p.workspace
	if w.Guest == nil || box == nil || w.CLI(p.CLI.Name) == p.CLI {
		return
	}
	program := policy.RealPath(p.CLI.Program)
	box.Readable = append([]string{
		program, filepath.Join(filepath.Dir(program), "..", "lib"), w.Dir, w.scratch.dir,
		"/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/usr/share", "/nix/store",
		"/etc/ld.so.cache", "/etc/localtime", "/dev/urandom",
	}, systemFolders...)
}

// Folder is the place's. A guest has only the start folder, and is not told which others exist.
func (w *Workspace) Folder(dir string) (string, error) {
	if w.Guest != nil && dir != "" && dir != "." && dir != w.Dir {
		return "", refusal.Invalid("cwd cannot be chosen on a shared server").WithFix("Leave it out, and give input as `stdin`.")
	}
	return w.Place.Folder(dir)
}

// Folder is where the command works. For a guest it is "": each session has another, and all are empty.
func (p *Plan) Folder() string {
	if p.workspace.Guest != nil {
		return ""
	}
	return p.Call.Dir
}
