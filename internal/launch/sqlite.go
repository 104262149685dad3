package launch

import (
	"errors"

	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/ledger"
)

// doWithoutSQLite turns the default ledger off in a program that has no SQLite. One that the user has asked for is not dropped.
func doWithoutSQLite(g *gate.Gate) error {
	switch named := g.Workspace.Catalog.Settings().Ledger; {
	case g.Ledger == nil || ledger.IsURL(named):
		return nil
	case named != "":
		return errors.New("this program was built without SQLite, so it cannot keep the ledger that cligate's config names")
	case g.HonoursGrants:
		return errors.New("grants are kept in the ledger, and this program was built without one")
	}
	g.Ledger = nil
	return nil
}
