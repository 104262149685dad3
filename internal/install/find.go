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
		for _, j.Scope = range []Scope{Local, Project, User} {
			j.dir = j.folderOf(j.Scope)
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

func (j *job) serverFile() string {
	if j.client.files[j.Scope] == nil {
		return ""
	}
	name, _ := j.client.files.resolve(j.Scope, j.dir) // with no home there is none
	f := &file{name: name, content: content{text: textOf(name)}}
	at := strings.Split(j.client.layouts[0].at, ".")
	if j.Scope == Local && j.client.perFolder != "" {
		at = append([]string{j.client.perFolder, filepath.ToSlash(j.dir)}, at...)
	}
	if servers, _ := f.document().get(at); strings.Contains(servers, "cligate") {
		return name
	}
	return ""
}

// findHooks returns those of the job's scope.
func (j *job) findHooks() (hooks []Hook) {
	j.name = "*"
	patterns, _ := j.hookFiles()
	marked := regexp.MustCompile(`"(?:[^"\\\n]|\\.)*` + strings.Replace(regexp.QuoteMeta(j.hookMark()), `\*`, `[\w-]+`, 1) + `"`)
	for _, pattern := range patterns {
		entries, _ := os.ReadDir(filepath.Dir(pattern))
		for _, entry := range entries {
			if matches, _ := filepath.Match(filepath.Base(pattern), entry.Name()); !matches {
				continue
			}
			name := filepath.Join(filepath.Dir(pattern), entry.Name())
			for _, quoted := range marked.FindAllString(textOf(name), -1) {
				h := Hook{File: name}
				if json.Unmarshal([]byte(quoted), &h.Command) == nil && !slices.ContainsFunc(hooks, func(o Hook) bool { return o.Command == h.Command }) {
					h.Lacks, h.Off = j.lacks(name, quoted), j.whyOff(name)
					hooks = append(hooks, h)
				}
			}
		}
	}
	return hooks
}

func (j *job) lacks(name, quoted string) (events []string) {
	doc := jsonFile{&file{content: content{text: textOf(name)}}}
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
		if value, set := (jsonFile{&file{content: content{text: textOf(settings)}}}).get(strings.Split(h.offSwitch.key, ".")); set && value != h.offSwitch.value {
			break
		} else if set {
			return settings + " has " + h.offSwitch.key + ": " + value
		}
	}
	return ""
}
