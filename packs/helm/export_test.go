package helm

import (
	"encoding/json"

	"github.com/cligate/cligate/internal/facts"
)

// Lost takes the release as `status` prints it. What does not parse stands for one that could not be read.
func Lost(s *facts.Scope, status string) []string {
	var stored *release
	_ = json.Unmarshal([]byte(status), &stored)
	return lost(s, stored)
}
