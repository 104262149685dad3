package embed

import (
	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/pack"
)

// Live and Parsed let the tests, which mark commands through the root package, see what becomes of them.
func Live(root *cobra.Command, parsed bool) *pack.Live { return (&embedding{root: root}).live(parsed) }

func Parsed(cmd *cobra.Command) []string { return commandLine(cmd) }

func Called(root *cobra.Command) *cobra.Command { return called(root)[0] }
