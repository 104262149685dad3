//go:build real && unix

package main

import (
	"os"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

func TestRealAMemberRecordsButCannotGrant(t *testing.T) {
	bed := testbed.New(t)
	pg := bed.Postgres()
	pg.SQL("postgres", "CREATE ROLE keeper LOGIN CREATEROLE")
	database := pg.Database("OWNER keeper")
	location := "postgres://" + pg.Addr + "/" + database + "?sslmode=disable"
	// Each machine's config puts its user in the group, as someone who is root there could.
	machine := func(name, login string) *client {
		c := newShop(t, "").govern(strings.Replace(twoPeople, "[ann, Bob]", "["+name+"]", 1) + "user: " + name + "\nledger: " + location)
		c.env = append(c.env, "PGUSER="+login, "PGPORT=1", "PGDATABASE=postgres", "PGOPTIONS=-c search_path=elsewhere")
		return c
	}
	psql := func(login, statements string) string {
		output, _ := bed.Command("psql", "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", location+"&user="+login, "--command",
			statements).CombinedOutput()
		return string(output)
	}
	keeper, ann, eve, bob := machine("keeper", "keeper"), machine("ann", "ann"), machine("eve", "eve"), machine("bob", "bob")
	keeper.terminal(true, "audit", "verify")
	privileges, err := os.ReadFile("../../deploy/postgres/privileges.sql")
	keeper.must(err)
	for range 2 {
		if said := psql("keeper", string(privileges)); strings.Contains(said, "ERROR") {
			t.Fatal(said)
		}
	}
	pg.SQL(database, "CREATE USER ann IN ROLE cligate_member", "CREATE USER eve IN ROLE cligate_member",
		"CREATE USER bob IN ROLE cligate_approver", "CREATE USER hosted IN ROLE cligate_server")
	request := func(c *client) string { return requestIn(t, c.terminal(false, "run", "shop", "resize", "web")) }

	ann.terminal(true, "run", "shop", "list")
	contains(t, ann.atTerminal("y", "cligate grant shop add"), "cannot grant or approve")
	id := request(ann)
	contains(t, eve.atTerminal("y", "cligate approve "+id), "cannot grant or approve")
	contains(t, bob.atTerminal("y", "cligate approve "+id), "Approved")
	ann.terminal(true, "run", "shop", "resize", "web")
	ann.terminal(true, "deny", request(ann))

	id = request(bob)
	contains(t, machine("alias", "bob").atTerminal("y", "cligate approve "+id), "bob cannot act as alias@")
	contains(t, machine("alias", "bob").terminal(false, "run", "shop", "resize", "web"), "bob cannot act as alias@")
	contains(t, machine("cat", "hosted").atTerminal("y", "cligate approve "+id), "Approved")

	budget := bob.grant("move --daily-calls 2")
	bob.grant("add --once")
	for _, change := range []string{"move", "move", "add"} {
		ann.terminal(true, "run", "--preapproved", "shop", change)
	}
	contains(t, ann.terminal(false, "run", "--preapproved", "shop", "move"), "daily_limit_exceeded")
	ann.terminal(true, "revoke", budget)
	for statement, want := range map[string]string{
		"INSERT INTO cligate_grants VALUES ('x', 0, FALSE, '{}')":                                      "permission denied",
		"UPDATE cligate_grants SET terms = '{}'":                                                       "permission denied",
		"UPDATE cligate_grants SET revoked = FALSE":                                                    "has been revoked or used",
		"UPDATE cligate_spending SET spent = '{}'":                                                     "cannot go down",
		`INSERT INTO cligate_spending VALUES ('x', '2099-01-01', '{"calls":-9}')`:                      "cannot go down",
		"DELETE FROM cligate_spending":                                                                 "permission denied",
		"UPDATE cligate_records SET body = ''":                                                         "permission denied",
		"DELETE FROM cligate_records":                                                                  "permission denied",
		"INSERT INTO cligate_records VALUES (999, 0, 'granted', '', '', '', '', 'x', 'ann', '{}', '')": "cannot record",
	} {
		contains(t, psql("ann", statement), want)
	}
	contains(t, bob.terminal(false, "audit", "prune", "--before", "1ms"), "permission denied")
	contains(t, ann.terminal(true, "audit", "verify"), "ok: ")
}
