package twins

import (
	"cmp"
	"errors"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/briefing"
	"github.com/cligate/cligate/internal/learn"
	"github.com/cligate/cligate/internal/refusal"
)

func search(cmd *cobra.Command, b *briefing.Briefing, args []string) (learn.Answer, error) {
	if read, _ := cmd.Flags().GetBool("read-help"); read {
		if len(b.Guides().Shelves) > 1 {
			return nil, badInput(errors.New("--read-help needs a CLI"))
		} else if err := b.ReadHelp(cmd.Context()); err != nil {
			return nil, badInput(err)
		}
	}
	file, _ := cmd.Flags().GetString("score")
	if file == "" {
		return b.Guides().Search(cmd.Context(), "", strings.Join(args, " "))
	}
	questions, err := os.ReadFile(file)
	if err != nil {
		return nil, badInput(err)
	}
	score, err := b.Guides().Score(questions)
	return score, badInput(err)
}

func badInput(err error) error {
	if err == nil {
		return nil
	}
	return refusal.New(refusal.InvalidInput, err.Error()).WithFix("See --help.")
}

// page also takes "show NAME" and, where nothing has that name, "list".
func page(folder string) func(*cobra.Command, *briefing.Briefing, []string) (learn.Answer, error) {
	return func(cmd *cobra.Command, b *briefing.Briefing, args []string) (learn.Answer, error) {
		shelf, name := b.Guides().Shelves[0], strings.TrimPrefix(strings.Join(args, " "), "show ")
		answer, err := shelf.Open(cmd.Context(), folder, name)
		if err != nil && name == "list" {
			return shelf.Open(cmd.Context(), folder, "")
		}
		return answer, err
	}
}

func inventory(cmd *cobra.Command, b *briefing.Briefing, args []string) (learn.Answer, error) {
	return b.Guides().Inventory(cmd.Context(), "", strings.Join(args, " "))
}

func schema(cmd *cobra.Command, b *briefing.Briefing, args []string) (learn.Answer, error) {
	path, _ := cmd.Flags().GetString("path")
	args = append(args, "", "")
	answer, err := b.Guides().Schema(cmd.Context(), "", args[0], cmp.Or(path, args[1]))
	if err != nil && len(b.Guides().Shelves) == 0 {
		return nil, refusal.From(err).WithFix("For a CLI's own kinds, name it. Usage: " + cmd.UseLine())
	}
	return answer, err
}

func explain(cmd *cobra.Command, b *briefing.Briefing, args []string) (learn.Answer, error) {
	text := strings.Join(args, " ")
	if text == "-" {
		pasted, err := io.ReadAll(io.LimitReader(cmd.InOrStdin(), learn.MaxPasted+1))
		if err != nil {
			return nil, badInput(err)
		}
		text = string(pasted)
	}
	return b.Guides().Explain(cmd.Context(), "", text)
}

func next(cmd *cobra.Command, b *briefing.Briefing, _ []string) (learn.Answer, error) {
	return b.Guides().Next(cmd.Context(), "")
}

func ask(cmd *cobra.Command, b *briefing.Briefing, args []string) (learn.Answer, error) {
	return b.Guides().Ask(cmd.Context(), "", strings.Join(args, " "))
}
