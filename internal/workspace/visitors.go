package workspace

import (
	"strings"
	"sync"
)

// maxSettings bounds the environments whose facts are kept.
const maxSettings = 64

// visitors are what lines bring beside the workspace's own CLIs: other programs, and other variables.
type visitors struct {
	sync.Mutex
	clis     map[string]*CLI
	settings map[visit]setting
}

type visit struct {
	cli     *CLI
	pinning *pinning
	env     string
}

// Visitor returns a program that the workspace was not opened with, such as a text tool. It has no pins.
func (w *Workspace) Visitor(name string) (cli *CLI, err error) {
	v := &w.visitors
	v.Lock()
	defer v.Unlock()
	if v.clis[name] != nil {
		return v.clis[name], nil
	}
	if cli, err = w.load(name); err != nil {
		return nil, err
	}
	if v.clis == nil {
		v.clis = map[string]*CLI{}
	}
	if cli.Tool || cli.FS != nil { // so that made-up names take no room
		v.clis[name] = cli
	}
	return cli, nil
}

// settingWith is the CLI's setting, with a line's variables laid over it.
func (w *Workspace) settingWith(cli *CLI, env []string) setting {
	own := w.CLI(cli.Name) == cli
	if own && len(env) == 0 {
		return w.pinned.Load().settings()[cli]
	}
	key, s := visit{cli, w.pinned.Load(), strings.Join(env, "\x00")}, setting{}
	if own {
		s = key.pinning.settings()[cli]
	}
	v := &w.visitors
	v.Lock()
	defer v.Unlock()
	if known, ok := v.settings[key]; ok {
		return known
	}
	if !own {
		s.loose = w.baseEnv(cli)
		s.pinned = s.loose
	}
	s.loose, s.pinned = s.loose.With(env...), s.pinned.With(env...)
	s.facts = w.newFacts(cli, s.pinned)
	if v.settings == nil || len(v.settings) >= maxSettings {
		v.settings = map[visit]setting{}
	}
	v.settings[key] = s
	return s
}
