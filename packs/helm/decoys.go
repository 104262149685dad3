package helm

import (
	"errors"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/kube"
)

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
func decoys(l pack.Look, stored *release) map[string]any {
	if !l.Is("upgrade") || !reusesValues(l.Scope, givesValues(l.Scope)) || stored.Values == nil {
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
	values := replacedIn(stored.Values, secret)
	if kube.Equal(values, stored.Values) {
		return nil
	}
	return values
}

// replacedIn returns a copy with a made-up value in the place of each secret one.
func replacedIn(values map[string]any, secret map[string]bool) map[string]any {
	fields := map[string]any{}
	for key, value := range values {
		fields[key] = replaced(value, secret)
	}
	return fields
}

func replaced(value any, secret map[string]bool) any {
	switch value := value.(type) {
	case nil:
		return nil
	case map[string]any:
		return replacedIn(value, secret)
	case []any:
		items := []any{}
		for _, item := range value {
			items = append(items, replaced(item, secret))
		}
		return items
	case string:
		if secret[value] {
			return strings.Repeat("Q", len(value)) // a chart may insist on a length
		}
	default:
		if secret[kube.Scalars(value)[0]] {
			return 1
		}
	}
	return value
}
