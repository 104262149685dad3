package git

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// A setting is one entry of git's config.
type setting struct {
	key   string // the section and the name are in lower case
	value string
	alone bool   // it has no value, which means true
	file  string // or "", if it comes from the environment
	own   bool   // the repository chose it, and not the user
}

// settings are in git's order, where the last of a key wins.
type settings []setting

// readSettings takes in what `git config --list` has printed, with scopes and origins.
func (r *repository) readSettings(s *facts.Scope, list string) {
	for fields := strings.Split(list, "\x00"); len(fields) > 3; fields = fields[3:] {
		scope, origin, entry := fields[0], fields[1], fields[2]
		key, value, hasValue := strings.Cut(entry, "\n")
		it := setting{key: key, value: value, alone: !hasValue, own: scope == "local" || scope == "worktree"}
		if file, ok := strings.CutPrefix(origin, "file:"); ok {
			it.file = under(r.base(), file)
			it.own = it.own || inWorkspace(s, it.file) // whatever scope git gives it
		}
		r.settings = append(r.settings, it)
	}
}

func (r *repository) watchSettings(s *facts.Scope) {
	s.Watch(cmp.Or(s.Getenv("GIT_CONFIG_GLOBAL"), inHome(s, ".gitconfig")), inConfigHome(s, "config"))
	for _, it := range r.settings {
		s.Watch(it.file)
	}
	// An include counts even while its file is missing or its condition is false.
	for _, include := range r.settings.named("include.path", "includeif.*.path") {
		folder, _ := filepath.Split(include.file)
		path, known := settingPath(s, folder, include.value)
		if !known {
			s.Expires(0)
		}
		s.Watch(path)
		if r.exists() && include.is("includeif.onbranch:*") {
			s.Watch(filepath.Join(r.gitDir, "reftable", "tables.list"))
		}
	}
}

// withOptions returns the settings and then those that the call gives with -c.
func (all settings) withOptions(s *facts.Scope) (settings, error) {
	all = slices.Clip(all)
	for _, pair := range s.Option("-c") {
		key, value, hasValue := strings.Cut(pair, "=")
		it := setting{key: key, value: value, alone: !hasValue}
		if section, subsection, name := it.parts(); subsection != "" {
			it.key = strings.ToLower(section) + "." + subsection + "." + strings.ToLower(name)
		} else {
			it.key = strings.ToLower(key)
		}
		if it.is("include.path", "includeif.*.path") {
			return nil, errors.New("the call includes a file of settings")
		}
		all = append(all, it)
	}
	if len(s.Option("--config-env")) > 0 { // the variable may hold a secret, which a target must not show
		return nil, errors.New("the call takes a setting from a variable")
	}
	return all, nil
}

// is reports whether the key matches one of the patterns, in which one * stands for any text.
func (it setting) is(patterns ...string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		before, after, wild := strings.Cut(pattern, "*")
		rest, begins := strings.CutPrefix(it.key, before)
		return begins && (rest == "" || wild) && strings.HasSuffix(rest, after)
	})
}

// parts returns the three parts of a key such as remote.origin.url. Only the subsection can hold a dot, or be missing.
func (it setting) parts() (section, subsection, name string) {
	section, rest, _ := strings.Cut(it.key, ".")
	dot := strings.LastIndexByte(rest, '.')
	return section, rest[:max(dot, 0)], rest[dot+1:]
}

func (it setting) subsection() string {
	_, subsection, _ := it.parts()
	return subsection
}

// on reports whether the setting is anything but false.
func (it setting) on() bool {
	return it.alone || !slices.Contains([]string{"", "false", "no", "off", "0"}, strings.ToLower(it.value))
}

func (all settings) where(holds func(setting) bool) (some settings) {
	for _, it := range all {
		if holds(it) {
			some = append(some, it)
		}
	}
	return some
}

func (all settings) named(patterns ...string) settings {
	return all.where(func(it setting) bool { return it.is(patterns...) })
}

// keyed is named for a key that holds a name of the user's, where * is a letter like any other.
func (all settings) keyed(key string) settings {
	return all.where(func(it setting) bool { return it.key == key })
}

func (all settings) own() settings { return all.where(func(it setting) bool { return it.own }) }

func (all settings) any(holds func(setting) bool) bool { return slices.ContainsFunc(all, holds) }

// last returns the setting that wins, or an empty one.
func (all settings) last() setting {
	if len(all) == 0 {
		return setting{}
	}
	return all[len(all)-1]
}

func (all settings) values() (values []string) {
	for _, it := range all {
		values = append(values, it.value)
	}
	return values
}

// indexFormats gives the settings under which git converts the index as it reads it, and then saves it even in a dry run.
func indexFormats(_ *facts.Scope, r *repository) (keys []string, _ error) {
	for _, it := range r.settings {
		switch {
		case it.is("core.splitindex"),
			it.is("core.untrackedcache") && it.value != "keep",
			it.is("feature.manyfiles", "index.sparse", "core.fsmonitor") && it.on():
			keys = append(keys, it.key)
		}
	}
	return keys, nil
}
