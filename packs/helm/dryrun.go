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
	for _, name := range []string{
		"--post-renderer", "--dependency-update", "--enable-dns", "--name-template", "--repo", "--username", "--password",
		"--pass-credentials", "--ca-file", "--cert-file", "--key-file", "--keyring", "--insecure-skip-tls-verify", "--plain-http",
	} {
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
func dryRun(l pack.Look, first ...string) lookup {
	input, _ := l.Input()
	options := kube.Options(l.Given(), "--dry-run", "--output", "--debug", "--hide-secret", "--description")
	last := []string{"--dry-run=client", "--skip-schema-validation", "--output=json", "--"}
	return startHelm(l, input, l.Command(), first, options, last, l.Operands())
}
