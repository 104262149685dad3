package install

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/shim"
	"github.com/cligate/cligate/policy"
)

// setRules adds what the server and the hook need beside their own entries, and records the install.
func (j *job) setRules() error {
	rules, personal, err := j.wanted()
	if err != nil {
		return err
	}
	installed := j.server()
	for _, r := range append(rules, j.exclusions(personal...)...) {
		added, err := j.apply(r)
		if err != nil {
			return err
		}
		if added || j.receipt.owns(r) {
			installed.Rules = append(installed.Rules, r)
		}
	}
	if err := j.record(installed, true); err != nil || !j.hooks() {
		return err
	}
	return j.openShell()
}

// wanted also returns the files that are not for the team.
func (j *job) wanted() (rules []rule, personal []string, err error) {
	if j.Scope == Local && !j.shared() {
		personal = append(personal, j.settings.name)
	}
	if j.KeepShell {
		return nil, personal, nil
	}
	if !j.hooks() {
		rules, err = j.denials(j.Scope)
		if j.Scope == Local && len(rules) > 0 {
			personal = append(personal, rules[0].File)
		}
		return rules, personal, err
	}
	files, err := j.hookFiles()
	if err != nil {
		return nil, nil, err
	}
	if j.Scope == Local || len(files) > 1 {
		personal = append(personal, files[len(files)-1])
	}
	if j.client.sandbox {
		rules = j.sandboxRules(files[len(files)-1])
	}
	if s := j.client.prelude; s != nil {
		rules, err = j.preludeRules(*s)
	}
	if p := j.client.passage; p != nil && p.files[j.Scope] != nil {
		self, _ := shim.Self(j.env.Get("PATH")) // it has been found for the server
		wrappedLine := regexp.QuoteMeta(policy.Quote(self)) + " shell '?/"
		r, err := j.ruleOf(*p, j.Scope, strings.NewReplacer("{server}", j.name, "{shell}", quote(wrappedLine)))
		return append(rules, r), personal, err
	}
	return rules, personal, err
}

// preludeRules have the client's bash read the file that the hook writes for a session, unless the user has it read another.
func (j *job) preludeRules(s setting) ([]rule, error) {
	r, err := j.ruleOf(s, User, strings.NewReplacer("{state}", strings.Trim(quote(j.env.StateDir()), `"`)))
	if err != nil {
		return nil, err
	}
	f, err := j.read(r.File)
	if err != nil {
		return nil, err
	}
	_, taken := f.document().get(r.Path)
	trial := *f // a copy, to see whether it can be added
	_, unfit := r.add(&trial)
	if !r.in(f) && (taken || unfit != nil || j.env.Get("BASH_ENV") != "") {
		j.say("Scripts: their calls are not gated, because BASH_ENV is in use or cannot be set in %s.", r.File)
		return nil, nil
	}
	return []rule{r}, nil
}

func (j *job) ruleOf(s setting, scope Scope, fill *strings.Replacer) (r rule, err error) {
	files := s.files
	if files == nil {
		files = j.client.files
	}
	name, err := files.resolve(scope, j.folderOf(scope))
	name = filepath.Join(filepath.Dir(name), fill.Replace(filepath.Base(name)))
	r = rule{Kind: s.kind, File: name, Value: fill.Replace(s.value), seed: s.seed, strict: s.strict}
	for key := range strings.FieldsFuncSeq(s.at, func(c rune) bool { return c == '.' }) {
		r.Path = append(r.Path, fill.Replace(key))
	}
	return r, err
}

// denials returns a rule for each CLI that keeps it from the client's shell, or none if the client has none at this scope.
func (j *job) denials(scope Scope) (rules []rule, err error) {
	i := slices.IndexFunc(j.client.denials, func(d setting) bool { return d.when == "" || j.has(scope, d.when) })
	if i < 0 || j.client.denials[i].files != nil && j.client.denials[i].files[scope] == nil {
		return nil, nil
	}
	for _, cli := range j.CLIs {
		fill := strings.NewReplacer("{cli}", cli, "{regexp}", strings.Trim(quote(regexp.QuoteMeta(cli)), `"`))
		r, err := j.ruleOf(j.client.denials[i], scope, fill)
		if err != nil {
			return nil, err
		}
		rules = append(rules, r)
	}
	return rules, nil
}

// has reports whether the file with a scope's servers has a key.
func (j *job) has(scope Scope, key string) bool {
	name, _ := j.client.files.resolve(scope, j.folderOf(scope)) // what cannot be read has none
	f, err := j.read(name)
	return err == nil && jsonFile{f}.find([]string{key}) != nil
}

// apply makes a rule hold, and reports whether it had to be added.
func (j *job) apply(r rule) (added bool, err error) {
	f, err := j.open(r.File, r.seed, r.isText())
	if err != nil {
		return false, err
	}
	added = !r.in(f)
	if added {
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

// openShell takes out our denials where the hook now stands, since they would beat it.
func (j *job) openShell() error {
	for _, scope := range []Scope{Local, Project, User} {
		rules, err := j.denials(scope)
		if err != nil {
			return err
		}
		why := "remove it, or it stops reads too"
		if scope == User && j.Scope != User { // other projects rely on it
			rules, why = nil, "install with --scope user, or remove it, or it stops reads too"
		}
		for _, s := range slices.Clone(j.receipt.Servers) {
			s.Rules = slices.DeleteFunc(slices.Clone(s.Rules), func(r rule) bool { return slices.ContainsFunc(rules, r.equal) })
			if err := j.record(s, true); err != nil {
				return err
			}
		}
		if err := j.nameDenials(scope, why); err != nil {
			return err
		}
	}
	return nil
}

func (j *job) nameDenials(scope Scope, why string) error {
	rules, err := j.denials(scope)
	for i, r := range rules {
		note := fmt.Sprintf("%s still denies %s to the shell: %s.", r.File, j.CLIs[i], why)
		if f, err := j.read(r.File); err == nil && r.in(f) && !slices.Contains(j.result.Notes, note) {
			j.say("%s", note)
		}
	}
	return err
}
