// Package twins is the terminal's side of the learning tools. Add [Commands] to a cobra program.
package twins

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/briefing"
	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/learn"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/render"
)

// A Host is the program that the commands are added to.
type Host struct {
	// Launch adds the surroundings to the flags.
	Launch func(flags launch.Options) (launch.Options, error)
	// CLI, if set, is the one CLI that the commands are about. Else their first argument names it.
	CLI string
}

// A twin is a command. Its args are those besides the CLI.
type twin struct {
	use, short  string
	aliases     []string
	least, most int
	unnamed     scope
	pasted      bool // its text may be any two words
	do          func(cmd *cobra.Command, b *briefing.Briefing, args []string) (learn.Answer, error)
}

const anyNumber = 1 << 16

// Commands returns search, guide, examples, schema, explain, next, inventory and ask.
func Commands(h Host) []*cobra.Command {
	search := h.command(twin{
		use: "search WORD...", short: "Find the command, example or guide for a task",
		most: anyNumber, unnamed: everyPack, do: search,
	})
	search.Flags().String("score", "", "score the search on a `FILE` of questions")
	search.Flags().Bool("read-help", false, "first read the installed CLI's help into the cache, as a server does in the background")
	schema := h.command(twin{
		use: "schema [KIND [PATH]]", short: "Print the JSON Schema of a file or a command, or list the kinds",
		aliases: []string{"schemas", "get_schema"}, most: 2, unnamed: noPack, do: schema,
	})
	schema.Flags().String("path", "", "print only the field at `PATH`")
	return []*cobra.Command{
		search,
		h.command(twin{
			use: "guide [TOPIC]", short: "Print a task guide, or list them",
			aliases: []string{"guides"}, most: 2, do: page("guides"),
		}),
		h.command(twin{
			use: "examples [ID]", short: "Print an example, or list them",
			aliases: []string{"example"}, most: 2, do: page("examples"),
		}),
		schema,
		h.command(twin{
			use: "explain CODE|TEXT|-", short: "Explain an error code or a command's stderr",
			aliases: []string{"explain_error"}, least: 1, most: anyNumber, unnamed: everyPack, pasted: true, do: explain,
		}),
		h.command(twin{use: "next", short: "Suggest commands from the local state", do: next}),
		h.command(twin{use: "inventory [COLLECTION]", short: "List what exists in the target", most: 1, do: inventory}),
		h.command(twin{
			use: "ask QUESTION...", short: "Answer a question from the guides, with sources",
			least: 1, most: anyNumber, unnamed: everyPack, do: ask,
		}),
	}
}

func (h Host) command(t twin) *cobra.Command {
	cmd, cli := &cobra.Command{Use: t.use, Short: t.short}, h.CLI
	if h.CLI == "" {
		name, rest, _ := strings.Cut(t.use, " ")
		if t.unnamed == mustName {
			name += " CLI "
		} else {
			name += " [CLI] "
		}
		cmd.Use, cmd.Aliases = strings.TrimSpace(name+rest), t.aliases
		cmd.Flags().StringVar(&cli, "cli", "", "the `CLI`, if no argument names it")
	}
	var options launch.Options
	asJSON := cmd.Flags().Bool("json", false, "print the JSON that an agent gets")
	cmd.Flags().BoolVar(&options.BuildFence, "build-fence", false, "give verdicts as under the build fence")
	cmd.Flags().StringVar(&options.Role, "role", "", "see only what the role `NAME` may")
	cmd.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		return fmt.Errorf("%w; if it is part of your text, put -- before the text", err)
	})
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		g, args, err := h.open(t, options, cli, args)
		if err == nil {
			defer g.Close()
			if len(args) < t.least || len(args) > t.most {
				err = errors.New("the arguments do not fit")
			}
		}
		if err != nil {
			return refuse(cmd.OutOrStdout(), refusal.New(refusal.InvalidInput, err.Error()).WithFix("Usage: "+cmd.UseLine()), *asJSON)
		}
		return t.respond(cmd, g, args, *asJSON)
	}
	return cmd
}

// respond prints the twin's answer, or the resource whose URI is its one argument.
func (t twin) respond(cmd *cobra.Command, g *gate.Gate, args []string, asJSON bool) (err error) {
	w, b := g.Workspace, briefing.New(g)
	defer context.AfterFunc(cmd.Context(), w.Stop)()
	b.Guides().Unnamed = len(w.CLIs) != 1
	var answer learn.Answer
	if len(args) == 1 && b.Guides().IsURI(args[0]) {
		answer, err = b.Guides().Resource(cmd.Context(), args[0])
	} else {
		answer, err = t.do(cmd, b, args)
	}
	if err != nil {
		return refuse(cmd.OutOrStdout(), w.Refusal(err), asJSON)
	}
	text := harmless(w.Redactor().String(strings.TrimRight(answer.Text(), "\n")))
	if asJSON {
		text = string(learn.JSON(answer, w.Redactor().String))
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), text)
	return err
}

func refuse(out io.Writer, refused *refusal.Error, asJSON bool) error {
	if asJSON {
		_ = render.Print(out, refused) // the error is reported either way
	}
	return errors.New(harmless(refused.Message + "\n" + refused.Fix))
}

// harmless drops the control characters with which a listed name could drive the terminal.
func harmless(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, text)
}
