package git

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
)

// programKind says what kind of program, or route to a remote, a setting names. It gives "" for any other setting.
func programKind(it setting) string {
	switch {
	case it.is("filter.*.clean", "filter.*.smudge", "filter.*.process", "lfs.extension.*", "lfs.customtransfer.*"):
		return "filter"
	case it.is("diff.external", "diff.*.command"):
		return "external"
	case it.is("diff.*.textconv"):
		return "textconv"
	case it.is("merge.*.driver"):
		return "merge"
	case it.is("gpg.program", "gpg.*.program"):
		return "gpg"
	case it.is("hook.*.command", "hook.*.event"):
		return "hook"
	case it.is("man.*", "help.browser", "web.browser", "browser.*"):
		return "viewer"
	case it.is("core.sshcommand", "core.gitproxy", "core.askpass", "credential.helper", "credential.*.helper",
		"remote.*.uploadpack", "remote.*.vcs"):
		return "remote"
	case it.is("core.fsmonitor", "core.alternaterefscommand", "sequence.editor", "gpg.ssh.defaultkeycommand", "remote.*.receivepack",
		"protocol.allow", "protocol.ext.allow"):
		return "helper"
	case it.is("tar.*.command", "trailer.*.cmd", "trailer.*.command", "gc.recentobjectshook"):
		return "other"
	case it.is("http.*", "remote.*"):
		_, _, name := it.parts()
		if slices.Contains([]string{"proxy", "curloptresolve", "sslverify", "sslcainfo", "sslcapath", "cookiefile"}, name) {
			return "route"
		}
	}
	return ""
}

// wellKnown matches a section of the config, a blank, and a value that is harmless there.
var wellKnown = sync.OnceValue(func() *regexp.Regexp {
	const bin = `(/usr/bin/|/usr/local/bin/|/opt/homebrew/bin/)?`
	return regexp.MustCompile(`\A(` + strings.Join([]string{
		`filter ` + bin + `git[- ]lfs (clean|smudge|filter-process)( --skip)?( --)?( %f)?`,
		`(filter|diff) (` + bin + `git-crypt|"` + bin + `git-crypt") (clean|smudge|diff)( --key-name=[\w-]+)?`,
		`credential (store|cache( --timeout[= ]\d+)?|osxkeychain|wincred|libsecret|manager|manager-core)`,
		`credential !` + bin + `gh auth git-credential`,
		`gpg ` + bin + `(gpg2?|gpgsm|ssh-keygen)`,
		`core ` + bin + `ssh( -i ?[\w~./@-]+| -p ?\d+| -o ?IdentitiesOnly=yes| -F /dev/null)*`,
		`(http|core) true`,
		`core false`,
	}, "|") + `)\z`)
})

// trusted reports whether a setting names nothing, only repeats one of the user's, or names a well-known program.
func (r *repository) trusted(it setting) bool {
	section, _, name := it.parts()
	if it.value == "" {
		return it.alone || name != "sslverify" // there an empty value means false
	}
	repeats := r.settings.keyed(it.key).any(func(users setting) bool { return !users.own && users.value == it.value })
	return repeats || wellKnown().MatchString(section+" "+it.value)
}

// ownPrograms returns the kinds of program that the repository names.
func (r *repository) ownPrograms() (kinds []string) {
	for _, it := range r.settings.own() {
		if kind := programKind(it); kind != "" && !r.trusted(it) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// programs gives the repository's own kinds of program, and what any setting does that brings one into play.
func programs(_ *facts.Scope, r *repository) ([]string, error) {
	kinds, all := r.ownPrograms(), r.settings
	// Files go through their filter on the way to any diff driver, the user's too.
	drivers := all.named("diff.external", "diff.*.command", "diff.*.textconv")
	if slices.Contains(kinds, "filter") && drivers.any(func(it setting) bool { return it.value != "" }) {
		kinds = append(kinds, "textconv")
	}
	if slices.Contains(kinds, "hook") && all.named("hook.*.event").any(firesOnRead) {
		kinds = append(kinds, "index-hook")
	}
	if all.any(showsSignatures) {
		kinds = append(kinds, "shows-signatures")
	}
	formats := all.named("diff.submodule").values() // git passes over one that it does not know
	if slices.Contains(formats, "diff") {
		kinds = append(kinds, "shows-submodule-diffs")
	}
	if slices.Contains(formats, "log") {
		kinds = append(kinds, "shows-submodule-logs")
	}
	if all.named("submodule.recurse").any(setting.on) {
		kinds = append(kinds, "shows-submodule-files")
	}
	return lists.Distinct(kinds), nil
}

func firesOnRead(event setting) bool {
	return event.value == "post-index-change" || event.value == "reference-transaction"
}

// signaturePlaceholder matches what makes a format or an order check signatures.
var signaturePlaceholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`%[-+ ]?G[?GSKFPT]|signature`) })

func showsSignatures(it setting) bool {
	if it.is("log.showsignature") {
		return it.on()
	}
	return it.is("format.pretty", "pretty.*", "*.sort") && signaturePlaceholder().MatchString(it.value)
}

func submodulePrograms(s *facts.Scope) (kinds []string, err error) {
	subs, err := submodules(s)
	for _, sub := range subs {
		kinds = append(kinds, sub.ownPrograms()...)
	}
	return lists.Distinct(kinds), err
}
