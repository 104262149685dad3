package briefing

import (
	"sync"

	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/learn"
)

// For returns the briefing for another gate with the same CLIs. It shares b's guides and their index.
func (b *Briefing) For(g *gate.Gate) *Briefing {
	other := New(g)
	other.Guides = sync.OnceValue(func() *learn.Library {
		library := other.newGuides()
		for i, shelf := range library.Shelves {
			library.Shelves[i] = b.Guides().Shelves[i].For(shelf.Source)
		}
		return library
	})
	return other
}
