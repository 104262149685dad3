// Package tofu holds the facts of the tofu and terraform packs that are too much for a few lines of jq.
// The packs' YAML says what each one means.
package tofu

import (
	"cmp"
	"path/filepath"

	"github.com/cligate/cligate/internal/facts"
)

func init() {
	facts.Register("tofu", map[string]facts.Func{
		"backend-detours":     backendDetours,
		"configuration":       configuration,
		"credentials":         credentials,
		"decryption-detours":  decryptionDetours,
		"hosted-backend":      hostedBackend,
		"in-another-folder":   inAnotherFolder,
		"opened-by-input":     openedByInput,
		"local-backend-paths": localBackendPaths,
		"missing-state":       missingState,
		"mock-sources":        mockSources,
		"module-sources":      moduleSources,
		"opened-for-inputs":   openedForInputs,
		"opened-for-modules":  openedForModules,
		"opened-for-state":    openedForState,
		"plan-counts":         planCounts,
		"sensitive-output":    sensitiveOutput,
		"sensitive-values":    sensitiveValues,
		"side-files":          sideFiles,
		"state-file":          stateFile,
		"target":              target,
		"workspace":           selectedWorkspace,
	})
}

// dataFile returns the path of a file that init keeps.
func dataFile(s *facts.Scope, name string) string {
	return s.Abs(filepath.Join(cmp.Or(s.Getenv("TF_DATA_DIR"), ".terraform"), name))
}

func glob(s *facts.Scope, dir string, patterns ...string) (paths []string) {
	for _, pattern := range patterns {
		paths = append(paths, s.Glob(dir, pattern)...)
	}
	return paths
}
