package git

import (
	"path"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/policy"
)

// openSSH says where git gets its ssh command from: `default`, `variable` or `setting`.
// It gives nothing if that is not plainly OpenSSH, since another program may not take its options.
func openSSH(s *facts.Scope, r *repository) ([]string, error) {
	variable, configured := s.Getenv("GIT_SSH_COMMAND"), r.settings.named("core.sshcommand").last()
	switch {
	case variable != "":
		return ifOpenSSH(variable, "variable"), nil
	case configured.value == "" && s.Getenv("GIT_SSH") == "":
		return []string{"default"}, nil
	case configured.file == "" || s.Getenv("GIT_DIR") != "":
		// Git starts ssh without its own variables, so the setting cannot be read there.
		return nil, nil
	}
	return ifOpenSSH(configured.value, "setting"), nil
}

func ifOpenSSH(command, source string) []string {
	words, _, _ := policy.Split(command)
	if len(words) == 0 || strings.Contains(words[0], "=") || path.Base(words[0]) != "ssh" {
		return nil
	}
	return []string{source}
}
