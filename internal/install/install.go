// Package install adds a cligate server to an MCP client's settings, and takes it out again.
//
// Call Install, Uninstall or Print. Edits keep every other byte of a file, and either all files change or none.
// What is particular to a client is in the table in clients.go.
package install

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/workspace"
)

// A Result says what happened, for the user to read.
type Result struct {
	Client, Server string
	Changed        []string  // names of the files written or deleted
	Snippets       []Snippet // from Print only; the server's comes first
	Notes          []string
}

// A Snippet is what belongs in a file.
type Snippet struct{ File, Text string }

// Install adds the server, or brings its entry and shell rules up to date.
func Install(r Request) (Result, error) {
	j, err := begin(r, false)
	if err == nil {
		err = j.install()
	}
	return j.finish(err)
}

// Uninstall removes the server's entry and the shell rules that Install added for it alone.
func Uninstall(r Request) (Result, error) {
	j, err := begin(r, false)
	if err == nil {
		err = j.uninstall()
	}
	return j.finish(err)
}

// Print returns what Install would write if there were no files. Existing ones may hold secrets, and are not read.
func Print(r Request) (Result, error) {
	j, err := begin(r, true)
	if err == nil {
		err = j.install()
	}
	if err != nil {
		return Result{}, err
	}
	for _, f := range j.files {
		j.result.Snippets = append(j.result.Snippets, Snippet{f.name, f.text})
	}
	return j.result, nil
}

// A job is one request under way.
type job struct {
	Request
	edit
	client   client
	settings *file // holds the servers
	layout   layout
	entry    []string // the path of our server in settings
	result   Result
}

func begin(r Request, blank bool) (*job, error) {
	c, err := r.validate()
	if err != nil {
		return nil, err
	}
	j := &job{Request: r, client: c, edit: edit{blank: blank, mode: 0o644}, result: Result{Client: c.title, Server: r.serverName()}}
	if r.Scope == User {
		j.mode = 0o600 // clients keep logins in these
	}
	if !blank {
		if j.receiptFile, j.receipt, err = readReceipt(); err != nil {
			return nil, err
		}
	}
	name, err := c.files.resolve(r.Scope)
	if err != nil {
		return nil, err
	}
	if j.settings, err = j.open(name, "", false); err != nil {
		return nil, err
	}
	j.layout = c.layouts[slices.IndexFunc(c.layouts, j.suits)]
	j.entry = append(strings.Split(j.layout.at, "."), j.serverName())
	if _, taken := j.settings.document().get(j.entry); taken && !j.startsCligate() {
		return nil, untouched(name, fmt.Errorf("its server %q is not cligate's; rename or remove that entry", j.serverName()))
	}
	return j, nil
}

func (j *job) finish(err error) (Result, error) {
	if err != nil {
		return Result{}, err
	}
	j.result.Changed, err = j.save()
	return j.result, err
}

func (j *job) suits(l layout) bool {
	if l.unless == "" {
		return true
	}
	all := items(jsonFile{j.settings}.find(strings.Split(l.at, ".")))
	return indexOf(all, j.serverName()) >= 0 || len(all) > 0 && indexOf(all, l.unless) < 0
}

func (j *job) startsCligate() bool {
	text, _ := j.settings.document().get(append(slices.Clip(j.entry), "command"))
	var words []string
	if json.Unmarshal([]byte("["+strings.Trim(text, "[]")+"]"), &words) != nil || len(words) == 0 {
		return false
	}
	self, _ := j.program()
	base := words[0][strings.LastIndexAny(words[0], `/\`)+1:]
	return words[0] == self || strings.TrimSuffix(strings.ToLower(base), ".exe") == "cligate"
}

func (j *job) say(format string, args ...any) {
	j.result.Notes = append(j.result.Notes, fmt.Sprintf(format, args...))
}

func (j *job) install() error {
	program, err := j.program()
	if err != nil {
		return err
	}
	values := j.values(program, j.layout)
	for _, f := range j.layout.fields {
		made, err := j.settings.document().set(slices.Concat(j.entry, strings.Split(f.key, ".")), cmp.Or(values[f.value], f.value))
		if err != nil {
			return untouched(j.settings.name, err)
		}
		j.note(made...)
	}
	rules, err := j.rules()
	if err != nil {
		return err
	}
	if j.KeepShell {
		rules = nil
	}
	installed := server{File: j.settings.name, Name: j.serverName()}
	for _, r := range rules {
		added, err := j.deny(r)
		if err != nil {
			return err
		}
		if added || j.receipt.owns(r) {
			installed.Rules = append(installed.Rules, r)
		}
	}
	if err := j.record(installed, true); err != nil {
		return err
	}
	j.advise(program, len(rules) > 0)
	return nil
}

// rules returns one shell rule for each CLI, or none if the client has none at this scope.
func (j *job) rules() ([]rule, error) {
	i := slices.IndexFunc(j.client.denials, func(d denial) bool {
		return d.when == "" || jsonFile{j.settings}.find([]string{d.when}) != nil
	})
	if i < 0 {
		return nil, nil
	}
	d, name := j.client.denials[i], j.settings.name
	if d.files != nil {
		if d.files[j.Scope] == nil {
			return nil, nil
		}
		var err error
		if name, err = d.files.resolve(j.Scope); err != nil {
			return nil, err
		}
	}
	var rules []rule
	for _, cli := range j.CLIs {
		fill := strings.NewReplacer("{cli}", cli, "{regexp}", strings.Trim(quote(regexp.QuoteMeta(cli)), `"`)).Replace
		r := rule{Kind: d.kind, File: filepath.Join(filepath.Dir(name), fill(filepath.Base(name))), Value: fill(d.value), seed: d.seed, strict: d.strict}
		for key := range strings.FieldsFuncSeq(d.at, func(c rune) bool { return c == '.' }) {
			r.Path = append(r.Path, fill(key))
		}
		rules = append(rules, r)
	}
	return rules, nil
}

// deny makes a rule hold, and reports whether it had to be added.
func (j *job) deny(r rule) (added bool, err error) {
	f, err := j.open(r.File, r.seed, r.Kind == whole)
	if err != nil {
		return false, err
	}
	if added = !r.in(f); added {
		made, err := r.add(f)
		if err != nil {
			return false, untouched(r.File, err)
		}
		j.note(made...)
	}
	if err := r.holds(f); err != nil {
		return false, untouched(r.File, err)
	}
	return added, nil
}

func (j *job) advise(program string, denied bool) {
	c, clis := j.client, strings.Join(j.CLIs, ", ")
	for _, cli := range j.Gated {
		if cli.Program == "" {
			j.say("Missing: %s is not on PATH, and the server does not start until it is.", cli.Name)
		} else if cli.FS == nil {
			j.say("Pack: %s has none, so every call asks. Draft one with `cligate pack generate %[1]s`.", cli.Name)
		}
	}
	switch {
	case denied:
		j.say("Shell: a rule denies %s to %s's own shell tool (--keep-shell declines).", clis, c.title)
	case j.KeepShell:
		j.say("Shell: left open, so an agent with a shell can run %s without the gate.", clis)
	case len(c.denials) > 0:
		j.say("Shell: left open, because %s reads shell rules only from user settings. Use --scope user to deny it %s.", c.title, clis)
	default:
		j.say("Shell: %s has no rule that denies one program. If the agent has a terminal tool, turn it off or never auto-approve %s.", c.title, clis)
	}
	if j.Launch.AllowWrites {
		j.say("Writes: with --allow-writes the agent changes things without asking you.")
	} else if c.cannotAsk != "" {
		j.say("Approval: %s %s. Where it cannot ask, reads run and changes are refused. Run those in a terminal, "+
			"or install with --preapproved and allow them with cligate grant, or with --allow-writes.", c.title, c.cannotAsk)
	}
	j.adviseOnTimeout()
	if j.Scope == Project && program != "cligate" {
		j.say("This cligate is not on PATH, so the entry holds its full path. Put it on PATH and install again before you share the file.")
	}
	if c.strict && !json.Valid([]byte(j.settings.text)) {
		j.say("%s has comments or trailing commas: %s may not find the server until you remove them.", j.settings.name, c.title)
	}
	if c.note != "" {
		j.say("%s", c.note)
	}
}

func (j *job) adviseOnTimeout() {
	const cut = "A command here may take up to %s, and is stopped when the client gives up: run a long change in a terminal."
	switch limit := j.layout.limit; {
	case limit > 0 && j.Longest >= limit:
		j.say("Timeout: %s gives a call at most %.0f seconds. "+cut, j.client.title, limit.Seconds(), j.Longest)
	case limit > 0:
		j.say("Timeout: %s gives a call at most %.0f seconds, which is enough for these commands.", j.client.title, limit.Seconds())
	case j.layout.unit == 0 && j.Longest > workspace.DefaultTimeout:
		j.say("Timeout: %s has no setting for it. "+cut, j.client.title, j.Longest)
	}
}

func (j *job) uninstall() error {
	doc := j.settings.document()
	_, found := doc.get(j.entry)
	doc.remove(j.entry)
	if _, left := doc.get(j.entry); left {
		return untouched(j.settings.name, fmt.Errorf("the server %q is written twice or inline; remove it by hand", j.serverName()))
	}
	if err := j.record(server{File: j.settings.name, Name: j.serverName()}, false); err != nil {
		return err
	}
	if !found {
		j.say("%s has no server named %q. Give the same CLIs and --scope as to install.", j.settings.name, j.serverName())
		return nil
	}
	rules, err := j.rules()
	for i, r := range rules {
		if f, err := j.read(r.File); err == nil && r.in(f) {
			j.say("%s still denies %s to the shell: another server needs the rule, or it was not added here.", r.File, j.CLIs[i])
		}
	}
	return err
}
