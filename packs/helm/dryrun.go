package helm

import (
	"errors"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/kube"
	"github.com/cligate/cligate/policy"
)

// mustStayHere keeps a preview on the user's own cluster, under their own login.
func mustStayHere(l pack.Look) error {
	if len(l.Unknown()) > 0 {
		return errors.New("it has an option that is not known")
	}
	harmless := []string{"--kube-context", "--namespace", "--debug", "--burst-limit", "--qps", "--color", "--colour"}
	for _, given := range l.Given() {
		name := given.Option.Names[0]
		if given.Option.Inherited && !slices.Contains(harmless, name) {
			return errors.New("nothing is asked with " + name + " before it is approved")
		}
	}
	if slices.ContainsFunc(l.Operands(), func(word string) bool { return strings.HasPrefix(word, "-") }) {
		return errors.New("helm may take an operand for an option")
	}
	return nil
}

// mustOnlyRender lets a preview do no more than `helm template` may do unasked.
func mustOnlyRender(l pack.Look) error {
	for _, name := range []string{"--post-renderer", "--dependency-update", "--enable-dns", "--name-template", "--repo", "--username", "--password",
		"--pass-credentials", "--ca-file", "--cert-file", "--key-file", "--keyring", "--insecure-skip-tls-verify", "--plain-http"} {
		if l.Last(name) != "" {
			return errors.New("it is not tried with " + name + " before it is approved")
		}
	}
	files, err := l.Fact("chart-files")
	if err != nil {
		return err
	}
	files = slices.Concat(files, l.Operands(), l.Fields("--values"))
	for _, setting := range l.Fields("--set-file") {
		_, file, _ := strings.Cut(setting, "=")
		if strings.ContainsAny(file, "{=") || strings.Contains(file, `\`) && !policy.IsRooted(file) {
			return errors.New("which file --set-file reads cannot be told")
		}
		files = append(files, file)
	}
	for _, file := range files {
		hasScheme := strings.Index(file, ":") > 1 && !policy.IsRooted(file) // a plugin or a server would be asked for it
		if !policy.IsInput(file) && (hasScheme || !l.InWorkspace(file)) {
			return errors.New("a chart or a file from outside the workspace is not read before it is approved")
		}
	}
	return nil
}

// dryRun renders the call's chart on the client, where templates cannot reach the cluster. A schema could load any address.
func dryRun(l pack.Look, first ...string) func() (*release, error) {
	input, _ := l.Input()
	options := kube.Options(l.Given(), "--dry-run", "--output", "--debug", "--hide-secret", "--description")
	return startHelm(l, input, l.Command(), first, options, []string{"--dry-run=client", "--skip-schema-validation", "--output=json", "--"}, l.Operands())
}

// concealStoredSecrets masks the fields that a template has made of a stored secret, in whatever form.
// They are those that come out differently when the chart is given other secrets.
func concealStoredSecrets(l pack.Look, changes kube.Changes, current, next *release) error {
	values := decoys(l, current)
	if values == nil || len(changes) == 0 {
		return nil
	}
	untold := errors.New("what the chart makes of the stored secrets cannot be told from the rest")
	file, err := l.TempFile(kube.JSON(values))
	if err != nil {
		return err
	}
	other, err := dryRun(l, "--values="+file)()
	if err != nil {
		return untold
	}
	real, _ := next.objects() // they have been read before
	decoyed, err := other.objects()
	if err != nil {
		return untold
	}
	for _, c := range kube.Compare(decoyed, real, func(text string) string { return text }) {
		if c.Before == nil { // its name gives something away
			return untold
		}
		for _, f := range c.Fields {
			if f.Old == nil { // and so does this key
				return untold
			}
			changes.Conceal(c.ID, f.Path)
		}
	}
	return nil
}

// decoys returns the stored values with made-up secrets, or nil if the call hands no stored secret to the chart.
func decoys(l pack.Look, stored *release) any {
	gives, _ := newValues(l.Scope) // it has no error
	if !l.Is("upgrade") || !reusesValues(l.Scope, gives != nil) {
		return nil
	}
	secret := map[string]bool{}
	for _, setting := range stored.secrets() {
		secret[setting.value] = true
	}
	kept := secretsIn(stored.Manifest)
	for _, value := range longEnough(kube.Scalars(stored.Values)) { // as a password within an address
		secret[value] = secret[value] || slices.ContainsFunc(kept, func(text string) bool { return strings.Contains(text, value) })
	}
	if values := replaced(stored.Values, secret); !kube.Equal(values, stored.Values) && stored.Values != nil {
		return values
	}
	return nil
}

func replaced(value any, secret map[string]bool) any {
	switch value := value.(type) {
	case nil:
		return nil
	case map[string]any:
		fields := map[string]any{}
		for key, field := range value {
			fields[key] = replaced(field, secret)
		}
		return fields
	case []any:
		items := []any{}
		for _, item := range value {
			items = append(items, replaced(item, secret))
		}
		return items
	}
	text := kube.Scalars(value)[0]
	if _, isText := value.(string); secret[text] && isText {
		return strings.Repeat("Q", len(text)) // a chart may insist on a length
	} else if secret[text] {
		return 1
	}
	return value
}
