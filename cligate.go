// Package cligate gives a cobra CLI its own MCP server. Call [Add] on the root command, and say what each
// command and flag does with [Mark], [MarkFlag] and [MarkOperands]:
//
//	cligate.Mark(list, cligate.ReadOnly)
//	cligate.MarkFlag(list, "limit", cligate.ReadOnly)
//	cligate.Mark(deploy, cligate.ChangesRemote, cligate.Fenced("Try it with --dry-run."))
//	cligate.Add(root, cligate.Options{})
//
// Then `mycli mcp` serves the CLI to an AI agent: reads run at once, and all else, marked or not, asks the
// user. docs/embedding.md has the details, and examples/embedded is a whole program.
//
// The server keeps a ledger in SQLite. The build tag cligate_nosqlite leaves both out.
package cligate

import (
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/internal/embed"
)

// Options are what only the CLI's author knows. Each may be left out.
type Options struct {
	// Credentials returns the values to mask, beside the secret-looking variables of the environment. It is
	// called before and after each command, from several goroutines, so that a new login is masked at once.
	Credentials func() []string

	// Pin returns variables to set for every command, such as the endpoint and the organization. It is called
	// once as the server starts, so that a switch in another terminal does not move the agent.
	Pin func() (map[string]string, error)

	// Writable names what a read may write, such as "~/.cache/mycli/". On Linux it can write nothing else.
	Writable []string

	// Guides is a folder with guides/*.md, learn/examples.yaml, learn/errors.yaml, learn/schemas/*.json
	// and the other files that docs/guides.md describes.
	Guides fs.FS

	// Data is the same as Go values, laid over the files. Search also knows each command's Short.
	Data guides.Data

	// Subcommands also adds search, guide, examples, schema, explain, next, inventory and ask, except those
	// that the root has by then.
	Subcommands bool
}

// Add gives root the subcommand mcp. It also makes the CLI refuse by itself, whoever starts it: what
// [PrintsSecret] marks when NAME_AGENT_INVOCATION is 1, and what [Fenced] marks too when NAME_BUILD_FENCE
// is 1. NAME is root's name in capitals. A refusal is printed as JSON, and the process exits with 1.
//
// The command tree is read only when it is needed, so commands may be added and marked later.
func Add(root *cobra.Command, o Options) { embed.Add(root, embed.Options(o)) }
