package pack

import (
	"fmt"
	"slices"

	"go.yaml.in/yaml/v4"
)

// The keys that a config inside the workspace may have. A new key is refused there until it is listed.
var (
	tighteningKeys    = []string{"version", "clis"}
	tighteningCLIKeys = []string{"rules", "conditions"}
)

// TighteningKeys returns the keys that a config inside the workspace may have: at its top, for a CLI and in a rule.
func TighteningKeys() (top, inCLI, inRule []string) {
	return tighteningKeys, tighteningCLIKeys, []string{
		"commands", "except", "when", "unless", "target", "for", "effect", "why", "fence", "irreversible", "instead", "terminal", "input",
		"paths", "mask", "cuts", "hint", "if-masked", "matches", "misses", "given", "files", "stdin", "prefix",
	}
}

func errOnlyTightens(what string) error {
	return fmt.Errorf("a config inside the workspace can only tighten, since the agent can write it: "+
		"%s belongs in a home config outside it", what)
}

// checkKeys refuses a newer version, and the keys of the home config in one that is not trusted.
func (c *Config) checkKeys(text []byte) error {
	var root yaml.Node
	if err := Decode(c.File, text, &root); err != nil || len(root.Content) == 0 {
		return err
	}
	var head struct{ Version int }
	_ = root.Decode(&head) // the whole is decoded later; a newer version explains any key that is unknown
	if err := checkVersion(c.text, head.Version); err != nil || c.Trusted {
		return err
	}
	refuse := func(key *yaml.Node, allowed []string) error {
		why := errOnlyTightens(fmt.Sprintf("%q, if it is no typo,", key.Value))
		return fmt.Errorf("%s:%d: %w (the keys here are %v)", c.File, key.Line, why, allowed)
	}
	for key, value := range pairs(root.Content[0]) {
		if !slices.Contains(tighteningKeys, key.Value) {
			return refuse(key, tighteningKeys)
		}
		for name, cli := range pairs(value) {
			if name.ShortTag() == "!!merge" {
				return refuse(name, nil)
			}
			for inner := range pairs(cli) {
				if key.Value == "clis" && !slices.Contains(tighteningCLIKeys, inner.Value) {
					return refuse(inner, tighteningCLIKeys)
				}
			}
		}
	}
	return nil
}
