package install

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A Presence is what a client that starts in the working folder finds of cligate.
type Presence struct {
	Client, Title string
	CanHook       bool
	Servers       []string // the files that name one
	Hooks         []Hook
}

// A Hook is one install's.
type Hook struct {
	File, Command string
	Lacks         []string // events that it has been taken out of
	Off           string   // why the client will not run it, if that is known
}

// Find reads the settings of every client.
func Find() (all []Presence, err error) {
	for _, c := range clients() {
		j, err := begin(Request{Client: c.name, Scope: User}, true)
		if err != nil {
			return nil, err
		}
		j.blank = false
		p := Presence{Client: c.name, Title: c.title, CanHook: c.hook != nil && !j.NoHook}
		for _, scope := range []Scope{Local, Project, User} {
			j.Scope, j.dir = scope, j.folderOf(scope)
			if file := j.serverFile(); file != "" && !slices.Contains(p.Servers, file) {
				p.Servers = append(p.Servers, file)
			}
			if p.CanHook {
				p.Hooks = append(p.Hooks, j.findHooks()...)
			}
		}
		all = append(all, p)
	}
	return all, nil
}

// textOf returns nothing for a file that the client could not read either.
func textOf(name string) string {
	c, _ := readContent(name)
	return c.text
}

// peek reads a settings file that is not to be edited.
func peek(name string) *file { return &file{name: name, content: content{text: textOf(name)}} }

func (j *job) serverFile() string {
	if j.client.files[j.Scope] == nil {
		return ""
	}
	name, _ := j.client.files.resolve(j.Scope, j.dir) // with no home there is none
	if servers, _ := peek(name).document().get(j.serversPath(j.client.layouts[0])); strings.Contains(servers, "cligate") {
		return name
	}
	return ""
}

// findHooks returns those of the job's scope.
func (j *job) findHooks() (hooks []Hook) {
	j.name = "*" // of any server
	patterns, _ := j.hookFiles()
	const restOfString = `(?:[^"\\\n]|\\.)*`
	anyMark := strings.Replace(regexp.QuoteMeta(j.hookMark()), `\*`, `[\w-]+`, 1)
	marked := regexp.MustCompile(`"` + restOfString + anyMark + `"`)
	for _, name := range filesLike(patterns) {
		for _, quoted := range marked.FindAllString(textOf(name), -1) {
			var command string
			err := json.Unmarshal([]byte(quoted), &command)
			if err == nil && !slices.ContainsFunc(hooks, func(h Hook) bool { return h.Command == command }) {
				hooks = append(hooks, Hook{File: name, Command: command, Lacks: j.lacks(name, quoted), Off: j.whyOff(name)})
			}
		}
	}
	return hooks
}

// filesLike takes only the last part of each path for a glob, since a folder's name may hold any character.
func filesLike(patterns []string) (names []string) {
	for _, pattern := range patterns {
		dir := filepath.Dir(pattern)
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if matches, _ := filepath.Match(filepath.Base(pattern), entry.Name()); matches {
				names = append(names, filepath.Join(dir, entry.Name()))
			}
		}
	}
	return names
}

func (j *job) lacks(name, quoted string) (events []string) {
	doc := jsonFile{peek(name)}
	for _, event := range j.client.hook.events {
		if v := doc.find([]string{"hooks", event.name}); v == nil || !strings.Contains(doc.source(v), quoted) {
			events = append(events, event.name)
		}
	}
	return events
}

func (j *job) whyOff(name string) string {
	h := j.client.hook
	if h.strict && !json.Valid([]byte(textOf(name))) {
		return name + " is not plain JSON"
	}
	if h.trust != nil {
		if trust, _ := h.trust.resolve(User, ""); !strings.Contains(textOf(trust), name+":pre_tool_use") {
			return "it has not been trusted at the client's start"
		}
	}
	for _, scope := range []Scope{Local, Project, User} {
		if h.offSwitch.key == "" || h.files[scope] == nil {
			continue
		}
		settings, _ := h.files.resolve(scope, j.folderOf(scope))
		value, set := jsonFile{peek(settings)}.get(strings.Split(h.offSwitch.key, "."))
		if !set {
			continue
		}
		if value == h.offSwitch.value {
			return settings + " has " + h.offSwitch.key + ": " + value
		}
		break // the nearest scope that sets it decides
	}
	return ""
}
