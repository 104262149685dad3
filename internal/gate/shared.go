package gate

import (
	"strings"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/output"
)

// Shared is what the gates of one server have in common. Whoever makes it closes its ledger, after the last gate.
type Shared struct {
	ledger      *ledger.Ledger
	url         string
	guardedTurn chan struct{} // or two sessions could each pass a condition that they break together
}

// Share is for a server with this ledger, whose pages are at url.
func Share(books *ledger.Ledger, url string) *Shared {
	return &Shared{books, url, make(chan struct{}, 1)}
}

func (g *Gate) share() {
	g.Ledger, g.guardedTurn, g.kept = g.Shared.ledger, g.Shared.guardedTurn, output.NewSharedStore()
}

// inputsOf returns what the changes are given, masked, for the approval page. A prompt has only its start,
// and on a server there is no file in which to look at the rest.
func (g *Gate) inputsOf(changes []*job) string {
	var inputs []string
	for _, j := range changes {
		if g.Shared != nil && j.Given.Stdin != nil && *j.Given.Stdin != "" {
			inputs = append(inputs, j.Masker()(j.MaskedInput()))
		}
	}
	return strings.Join(inputs, "\n")
}
