package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/cligate/cligate/internal/hook"
)

// This file is for the commands that need a person at a terminal.

// isPerson reports whether someone is at a terminal, and no agent has started this.
func isPerson() bool {
	return term.IsTerminal(int(os.Stdin.Fd())) && os.Getenv("CLIGATE_AGENT_INVOCATION") == "" && !hook.Wrapped(os.Environ())
}

// confirm asks at the terminal. Only y or yes counts.
func confirm(cmd *cobra.Command, question string) bool {
	_, _ = fmt.Fprint(cmd.ErrOrStderr(), question+" [y/N] ")
	answers := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(cmd.InOrStdin()).ReadString('\n')
		answers <- strings.ToLower(strings.TrimSpace(line))
	}()
	select {
	case answer := <-answers:
		return answer == "y" || answer == "yes"
	case <-cmd.Context().Done():
		return false
	}
}
