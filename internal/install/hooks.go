package install

import (
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/policy"
)

//go:embed plugin.js
var plugin string

// A hooking says how a client starts `cligate hook`.
type hooking struct {
	files     places // without one for Local, the user's file serves, and the hook is told its folder
	seed      string // what a new file starts with
	strict    bool   // the client ignores the whole file if it has a comment or a trailing comma
	events    []hookEvent
	entry     string // in an event's list, with {matcher} and {command}; with no events, the whole file
	cannotAsk bool
	offSwitch field  // the setting that silences all hooks
	trust     places // where the client notes the hooks that the user has let it run, if it asks
	note      string
}

type hookEvent struct{ name, matcher string }

// mark ends each command that we write, as a comment to the shell. It tells ours from others, also on a teammate's machine.
const mark = " # cligate "

func (j *job) hooks() bool { return j.client.hook != nil && !j.NoHook && !j.KeepShell }

// within reports whether the hook lies in the user's own settings, and is for one repository.
func (j *job) within() bool { return j.Scope == Local && j.client.hook.files[Local] == nil }

func (j *job) hookName() string {
	if j.within() {
		return fmt.Sprintf("%s-%.4x", j.name, sha256.Sum256([]byte(j.dir)))
	}
	return j.name
}

// hookFiles returns the scope's own file first.
func (j *job) hookFiles() (names []string, err error) {
	h, scope := j.client.hook, j.Scope
	if j.within() {
		scope = User
	}
	name, err := h.files.resolve(scope, j.dir)
	names = []string{filepath.Join(filepath.Dir(name), strings.Replace(filepath.Base(name), "{name}", j.hookName(), 1))}
	if err == nil && scope == Project && h.files[Local] != nil { // which alone is read in a subfolder; the same command runs once
		name, err = h.files.resolve(Local, j.place.Main())
		names = append(names, name)
	}
	return names, err
}

// hookCommand ends with code 2 after any failure, which is the only one that stops the call in every client.
func (j *job) hookCommand(program string) string {
	words := slices.Concat([]string{program, "hook", j.client.name}, j.named(), j.flags(j.client.hook.cannotAsk))
	if j.within() {
		words = append(words, "--within", j.dir)
	}
	for i, word := range words {
		words[i] = policy.Quote(word)
	}
	command := strings.Join(words, " ") + " || exit 2"
	if j.Scope == Project { // a teammate may not have cligate
		command = "command -v " + words[0] + " >/dev/null || exec echo {}; " + command
	}
	return command + j.hookMark()
}

func (j *job) hookMark() string { return mark + j.hookName() + " " + string(j.Scope) }

// setHook has the client start a command, in place of our earlier one. An empty command only removes that.
func (j *job) setHook(command string) error {
	h := j.client.hook
	if h == nil {
		return nil
	}
	names, err := j.hookFiles()
	if err != nil {
		return err
	}
	for _, name := range names {
		f, err := j.read(name)
		if err != nil {
			return err
		} else if command == "" && !strings.Contains(f.text, mark) {
			continue
		}
		if f, err = j.open(name, h.seed, h.events == nil); err != nil {
			return err
		}
		if err := j.writeHook(f, command); err != nil {
			return untouched(name, err)
		}
	}
	return nil
}

func (j *job) writeHook(f *file, command string) error {
	h := j.client.hook
	fill := func(matcher string) string {
		id := "cligate-" + j.hookName() + "-" + string(j.Scope)
		return strings.NewReplacer("{command}", quote(command), "{matcher}", quote(matcher), "{id}", quote(id)).Replace(h.entry)
	}
	switch {
	case h.events == nil && f.text != "" && !strings.Contains(f.text, mark):
		return errors.New("it is not what cligate wrote; delete or rename it")
	case h.events == nil:
		f.text, f.exists = fill(""), command != ""
		return nil
	case h.strict && command != "" && !json.Valid([]byte(f.text)):
		return errors.New("it has comments or trailing commas, so the client ignores every hook in it; remove them")
	}
	doc := jsonFile{f}
	ours := func(it item) bool { return strings.Contains(doc.source(it.Value), j.hookMark()+`"`) }
	for _, event := range h.events {
		path := []string{"hooks", event.name}
		all := items(doc.find(path))
		switch i := slices.IndexFunc(all, ours); {
		case i >= 0 && command == "":
			doc.cut(all, i)
		case i >= 0 && !sameJSON(doc.source(all[i].Value), fill(event.matcher)):
			doc.splice(all[i].StartOffset, all[i].EndOffset, fill(event.matcher))
		case i < 0 && command != "":
			made, err := rule{Kind: element, Path: path, Value: fill(event.matcher)}.add(f)
			if err != nil {
				return err
			}
			j.note(made...)
		}
	}
	return nil
}
