package git

import "github.com/cligate/cligate/internal/facts"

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
