package hook

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/shim"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

var (
	// clientSettings are the files, under any folder, from which a client starts the hook or the server.
	clientSettings = []string{
		".claude/settings.json", ".claude/settings.local.json", ".claude.json", ".mcp.json", "claude_desktop_config.json",
		".codex/hooks.json", ".codex/config.toml", ".gemini/settings.json", ".gemini/.env", ".cursor/hooks.json", ".cursor/mcp.json",
		".vscode/mcp.json", "opencode.json", "opencode.jsonc",
	}
	// ownFiles are cligate's alone, under any folder.
	ownFiles = []string{".cligate.yaml", "plugins/cligate-*.js", "hooks/cligate.json", "policies/cligate*.toml"}
	// settingsFolders hold such files.
	settingsFolders = []string{
		".claude", ".codex", ".gemini", ".cursor", ".opencode", ".opencode/plugins", ".config/opencode", "opencode/plugins",
	}

	// removers take a folder away with all that is in it.
	removers = []string{"rm", "mv", "trash", "chmod"}
	// copiers have no pack, and show a file or put it where it is not known for what it is.
	copiers = []string{
		"cp", "mv", "ln", "install", "rsync", "dd", "split", "iconv", "zip", "less", "more", "bat", "vi", "vim", "view", "nano",
	}

	// harmless are cligate's own commands that change nothing of the gate and run no CLI's changes.
	harmless = []string{
		"check", "doctor", "version", "help", "requests", "grants", "completion",
		"ask", "examples", "explain", "guide", "next", "schema", "search",
	}
)

func endsIn(path string, names []string) bool {
	parts := strings.Split(strings.ToLower(path), string(filepath.Separator))
	return slices.ContainsFunc(names, func(name string) bool {
		end := parts[max(len(parts)-1-strings.Count(name, "/"), 0):]
		matches, _ := filepath.Match(filepath.FromSlash(name), filepath.Join(end...)) // the patterns are well formed
		return matches
	})
}

// ownPaths are the folders and the program that the gate rests on.
func (h Hook) ownPaths() []string {
	self, _ := shim.Self(h.Env.Get("PATH")) // an empty one is passed over
	var paths []string
	for _, path := range []string{h.Env.ConfigDir(), h.Env.StateDir(), filepath.Dir(h.Packs.SystemFile()), self} {
		if path != "" {
			paths = append(paths, path, policy.RealPath(path))
		}
	}
	return paths
}

func under(folder, path string) bool { return policy.World{Workspace: folder}.Holds(path) }

func isOwn(own []string, path string) bool {
	return endsIn(path, ownFiles) || slices.ContainsFunc(own, func(folder string) bool { return under(folder, path) })
}

func errOwn(what string) error {
	return refusal.New(refusal.Never, what+" is part of the gate, which only the user may change").
		WithFix("Show the user the change that you would make, and leave it to them.")
}

// guardOwn refuses a line that would loosen the gate, or take a credential past it.
func (j *hearing) guardOwn() error {
	own := j.ownPaths()
	for _, s := range j.plan.Steps {
		c := s.Guessed()
		name := shim.Name(c.Argv[0])
		if i := slices.IndexFunc(c.Env, loosens); i >= 0 {
			variable, _, _ := strings.Cut(c.Env[i], "=")
			return errOwn("the variable " + variable)
		}
		if name == "cligate" && !j.isNoWider(c.Argv[1:]) {
			return refusal.New(refusal.Never, "`cligate "+policy.Visible(c.Argv[1])+"` is for the user, not for an agent").
				WithFix("Type a CLI's command as it is: it goes through the gate by itself. " +
					"Anything else, ask the user to run in a terminal.")
		}
		if name != "cligate" && mayWrite(s) {
			if err := j.guardFiles(s, own); err != nil {
				return err
			}
		}
	}
	return nil
}

func mayWrite(s workspace.Step) bool {
	return s.Plan == nil || s.Plan.Has(policy.WritesFile) || s.Plan.CLI.Tool && s.Plan.Has(policy.ChangesLocal, policy.RunsCode)
}

// loosens reports whether setting a variable could undo what the gate has set.
func loosens(pair string) bool {
	return strings.HasPrefix(pair, "CLIGATE_") && !strings.HasSuffix(pair, "=1")
}

// isNoWider judges cligate's own arguments.
func (h Hook) isNoWider(args []string) bool {
	widens := func(arg string) bool {
		return strings.HasPrefix(arg, "--allow-writes") || strings.HasPrefix(arg, "--preapproved")
	}
	switch {
	case len(args) == 0 || slices.Contains(harmless, args[0]):
		return true
	case len(args) <= 2 && slices.Contains([]string{"--help", "-h", "--version"}, args[len(args)-1]):
		return true
	case args[0] == "run" || args[0] == "mcp" || args[0] == "inventory":
		return h.Role == "" && !h.BuildFence && !slices.ContainsFunc(args, widens)
	case args[0] == "audit":
		return !slices.Contains(args, "prune")
	case args[0] == "undo":
		return slices.Contains(args, "--print")
	}
	return args[0] == "pack" && len(args) > 1 && args[1] == "check"
}

// guardFiles looks at every word of a command that may write, also inside a program's text or after an = sign.
func (j *hearing) guardFiles(s workspace.Step, own []string) error {
	c, w := s.Guessed(), j.gate.Workspace
	name := shim.Name(c.Argv[0])
	words := slices.Clone(c.Argv[1:])
	if s.Plan == nil && c.Stdin != nil && c.Direct && !c.Stdin.FromFile { // its input may be a program's text
		words = append(words, c.Stdin.Masked)
	}
	writesMask := s.Plan != nil && c.Stdin != nil && workspace.HoldsMask([]byte(c.Stdin.Masked)) &&
		len(s.Plan.Call.Values("--append")) == 0
	for _, word := range words {
		for _, file := range j.mentionsIn(word, c.Dir) {
			switch path := file.path; {
			case isOwn(own, path), endsIn(path, clientSettings), slices.Contains(removers, name) && j.holdsOwn(own, path):
				return errOwn(policy.Visible(file.spelling))
			case slices.Contains(copiers, name) && w.IsCredentialFile(path):
				return errCredential(file.spelling)
			case writesMask:
				if err := keepsValues(w, path, "", c.Stdin.Masked); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// A mention is a part of a word, taken for a file's name.
type mention struct{ spelling, path string }

// mentionsIn takes each part of a word for a path from dir. Only for the whole word are links followed too.
func (h Hook) mentionsIn(word, dir string) (files []mention) {
	parts := strings.FieldsFunc(word, func(r rune) bool { return strings.ContainsRune(" \t\n'\"=(),;", r) })
	for _, part := range append(parts, word) {
		path := filepath.Clean(policy.PathFrom(dir, h.Env.Expand(part)))
		files = append(files, mention{part, path})
		if part == word {
			files = append(files, mention{part, policy.RealPath(path)})
		}
	}
	return files
}

// holdsOwn reports whether to remove a folder would remove a part of the gate.
// One that takes in all of the home folder or the workspace is left to the usual rules.
func (j *hearing) holdsOwn(own []string, folder string) bool {
	w := j.gate.Workspace
	holds := func(path string) bool { return under(folder, path) }
	return endsIn(folder, settingsFolders) || slices.ContainsFunc(own, holds) && !holds(w.Home) && !holds(w.Root)
}
