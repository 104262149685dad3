package cligate

import (
	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/embed"
	"github.com/cligate/cligate/policy"
)

// An Effect is something that a command or a flag does. Of several, the strictest wins.
type Effect struct{ mark embed.Effect }

func effect[Kind ~string](kind Kind, instead string) Effect {
	return Effect{embed.Effect{Kind: string(kind), Instead: instead}}
}

var (
	// ReadOnly marks a command that runs at once, and a flag that leaves a read a read.
	ReadOnly = Effect{embed.ReadOnly}

	// These ask the user, and the prompt says why.
	ChangesLocal  = effect(policy.ChangesLocal, "")
	ChangesRemote = effect(policy.ChangesRemote, "")
	WritesFile    = effect(policy.WritesFile, "")
	RunsCode      = effect(policy.RunsCode, "")
	SendsFile     = effect(policy.SendsFile, "")
	Redirects     = effect(policy.Redirects, "") // to another server, config or identity

	// Irreversible makes the prompt say that it cannot be undone. Without ChangesLocal it implies ChangesRemote.
	Irreversible = Effect{embed.Irreversible}

	// ReadsFile marks a flag's values, or a command's operands, as files that are read. One outside the
	// workspace asks, and an approval is bound to their content.
	ReadsFile = Effect{embed.ReadsFile}

	// DryRun marks a boolean flag that cancels ChangesLocal, ChangesRemote, Irreversible and [Fenced].
	DryRun = Effect{embed.DryRun}

	// Yes marks a boolean flag that skips the command's own prompt. The server adds it before it asks the user.
	Yes = Effect{embed.Yes}

	// AddedToReads marks a boolean flag that keeps a read from writing, such as --no-lock. The server adds it to
	// every read that takes it, and a call that switches it off asks.
	AddedToReads = Effect{embed.AddedToReads}
)

// Fenced marks what publishes, deploys or changes a live resource. It asks, and under --build-fence it
// is refused. instead tells the agent what to do then.
func Fenced(instead string) Effect { return effect(embed.Fenced, instead) }

// PrintsSecret marks what prints or mints a credential or a secret's value. It is refused in every mode.
// instead tells the agent what to do.
func PrintsSecret(instead string) Effect { return effect(policy.PrintsSecret, instead) }

// Mark adds effects to a command. All but ReadOnly hold for the commands below it too. If it can run by
// itself, a ReadOnly command below it inherits only [PrintsSecret], and below the root nothing is inherited.
// Mark panics at an effect that only a flag can have.
func Mark(cmd *cobra.Command, effects ...Effect) { embed.Mark(cmd, marks(effects)...) }

// MarkFlag adds effects to a flag of cmd, which hold when it is given. Those of a persistent flag hold
// wherever it is inherited. It panics if cmd does not define the flag.
func MarkFlag(cmd *cobra.Command, name string, effects ...Effect) {
	embed.MarkFlag(cmd, name, marks(effects)...)
}

// MarkOperands adds effects that hold when any operand of cmd, or of a command below it, matches a regular
// expression: whole, and in any letter case. They can only make a call stricter, so it panics at [ReadOnly], as
// it does at a bad expression and at an effect that only a flag can have.
//
//	cligate.MarkOperands(cat, "masterkey|key", cligate.PrintsSecret("List the keys instead."))
func MarkOperands(cmd *cobra.Command, pattern string, effects ...Effect) {
	embed.MarkOperands(cmd, pattern, marks(effects)...)
}

func marks(effects []Effect) (marks []embed.Effect) {
	for _, e := range effects {
		marks = append(marks, e.mark)
	}
	return marks
}
