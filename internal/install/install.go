// Package install adds cligate's server and hook to a client's settings, and takes them out again.
//
// Call Install, Uninstall, Print or Find. Edits keep every other byte of a file, and either all files change or none.
// What is particular to a client is in the table in clients.go.
package install

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/environ"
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

// Install adds the server and the hook, or brings them up to date.
func Install(r Request) (Result, error) {
	j, err := begin(r, false)
	if err == nil {
		err = j.install()
	}
	return j.finish(err)
}

// Uninstall removes what Install added. With no scope it looks at both of this folder's, and with no CLI it takes all.
func Uninstall(r Request) (Result, error) {
	j, err := begin(r, false)
	if err != nil {
		return Result{}, err
	}
	scopes := []Scope{j.Scope}
	if r.Scope == "" && j.Scope == Local {
		scopes = append(scopes, Project)
	}
	for _, scope := range scopes {
		j.Scope = scope
		if err := j.uninstall(); err != nil {
			return Result{}, err
		}
	}
	result, err := j.finish(nil)
	if err == nil && len(result.Changed) > 0 && len(j.receipt.Servers) == 0 {
		err = os.RemoveAll(filepath.Join(filepath.Dir(j.receiptFile.name), "hook")) // its notes
	}
	return result, err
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
		if f.exists {
			j.result.Snippets = append(j.result.Snippets, Snippet{f.name, f.text})
		}
	}
	return j.result, nil
}

// A job is one request under way.
type job struct {
	Request
	edit
	client client
	env    environ.Env
	place  workspace.Place
	result Result

	// These are set by aim.
	name     string // of the server
	dir      string // where the scope's files are
	settings *file  // holds the servers
	layout   layout
	entry    []string // the path of our server in settings
}

func begin(r Request, blank bool) (*job, error) {
	c, err := r.validate()
	if err != nil {
		return nil, err
	}
	j := &job{
		Request: r, client: c, env: os.Environ(),
		edit: edit{blank: blank, mode: 0o644}, result: Result{Client: c.title, Server: r.serverName()},
	}
	if r.Scope != Project {
		j.mode = 0o600 // clients keep logins in these
	}
	j.place, err = workspace.Locate("", j.env)
	if err == nil && !blank {
		j.receiptFile, j.receipt, err = readReceipt()
	}
	return j, err
}

func (j *job) folderOf(scope Scope) string {
	if scope == Local {
		return j.place.Main()
	}
	return j.place.Dir
}

// aim finds the entry of a server in the scope's settings.
func (j *job) aim(name string) error {
	j.name, j.dir = name, j.folderOf(j.Scope)
	file, err := j.client.files.resolve(j.Scope, j.dir)
	if err != nil {
		return err
	}
	if j.settings, err = j.open(file, "", false); err != nil {
		return err
	}
	j.layout = j.client.layouts[slices.IndexFunc(j.client.layouts, j.suits)]
	j.entry = append(j.serversPath(j.layout), name)
	if _, taken := j.settings.document().get(j.entry); taken && !j.startsCligate() {
		return untouched(file, fmt.Errorf("its server %q is not cligate's; rename or remove that entry", name))
	}
	return nil
}

// serversPath leads to the object that holds the scope's servers.
func (j *job) serversPath(l layout) []string {
	path := strings.Split(l.at, ".")
	if j.Scope == Local && j.client.perFolder != "" {
		return append([]string{j.client.perFolder, filepath.ToSlash(j.dir)}, path...)
	}
	return path
}

// server is how the receipt knows this one.
func (j *job) server() server {
	if j.Scope == Local {
		return server{File: j.settings.name, Name: j.name, For: j.dir}
	}
	return server{File: j.settings.name, Name: j.name}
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
	return indexOf(all, j.name) >= 0 || len(all) > 0 && indexOf(all, l.unless) < 0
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
	} else if len(j.CLIs) == 0 {
		return errors.New("name at least one CLI")
	}
	if err := j.aim(j.serverName()); err != nil {
		return err
	}
	command := ""
	if j.hooks() {
		command = j.hookCommand(program)
	}
	if err := j.setServer(program); err != nil {
		return err
	}
	if err := j.setHook(command); err != nil {
		return err
	}
	if err := j.setRules(); err != nil {
		return err
	}
	j.advise(program)
	return nil
}

// shared reports whether a personal server would go into a file of the whole team.
func (j *job) shared() bool { return j.Scope == Local && j.tracked(j.settings.name) }

func (j *job) setServer(program string) error {
	if j.shared() {
		name := j.settings.name
		if !j.hooks() {
			return untouched(name, errors.New("git tracks it, so the server would not be yours alone; use --scope project or --scope user"))
		}
		j.say("Server: left out, because git tracks %s. The hook works without it; --scope project or --scope user adds it.", name)
		return nil
	}
	values := j.values(program)
	for _, f := range j.layout.fields {
		made, err := j.settings.document().set(slices.Concat(j.entry, strings.Split(f.key, ".")), cmp.Or(values[f.value], f.value))
		if err != nil {
			return untouched(j.settings.name, err)
		}
		j.note(made...)
	}
	return nil
}

// uninstall takes out the scope's servers that the request means.
func (j *job) uninstall() error {
	if err := j.aim(j.serverName()); err != nil {
		return err
	}
	names, ours := []string{j.name}, j.server()
	for _, s := range j.receipt.Servers {
		if len(j.CLIs) == 0 && s.File == ours.File && s.For == ours.For && s.Name != ours.Name {
			names = append(names, s.Name)
		}
	}
	for _, name := range names {
		if err := j.aim(name); err != nil {
			return err
		}
		if err := j.remove(); err != nil {
			return err
		}
	}
	return nil
}

func (j *job) remove() error {
	doc := j.settings.document()
	_, found := doc.get(j.entry)
	found = found && !j.shared()
	if found {
		doc.remove(j.entry)
		if _, left := doc.get(j.entry); left {
			return untouched(j.settings.name, fmt.Errorf("the server %q is written twice or inline; remove it by hand", j.name))
		}
	}
	if err := errors.Join(j.setHook(""), j.record(j.server(), false)); err != nil || !found {
		return err
	}
	return j.nameDenials(j.Scope, "another server needs the rule, or it was not added here")
}
