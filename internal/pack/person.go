package pack

import (
	"cmp"
	"fmt"
	"os"
	"os/user"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/ledger"
)

// Person is who the agent works for. Under a system config, no variable has a say in it.
func (c *Catalog) Person() string {
	var name string
	if c.System != nil {
		name = c.System.User
	} else {
		name = cmp.Or(c.Home().User, c.Env.Get("USER"))
	}
	if name == "" {
		return account()
	}
	return name
}

// account names the user that the process runs as. user.Current would fall back on $USER.
func account() string {
	find := user.Current
	if uid := os.Getuid(); uid >= 0 {
		find = func() (*user.User, error) { return user.LookupId(fmt.Sprint(uid)) }
	}
	if found, err := find(); err == nil {
		return found.Username
	}
	return fmt.Sprint("uid", os.Getuid())
}

// Who names the person and the machine, for the ledger.
func (c *Catalog) Who() string {
	host, _ := os.Hostname() // the name alone will do
	return c.Person() + "@" + host
}

// Local is the person at this machine, with the groups that the config puts them in.
func (c *Catalog) Local() ledger.Person {
	p, name := ledger.Person{Name: c.Who(), Grantor: true}, c.Person()
	for group, members := range c.Settings().Groups {
		if slices.ContainsFunc(members, func(member string) bool { return strings.EqualFold(member, name) }) {
			p.Groups = append(p.Groups, group)
		}
	}
	slices.Sort(p.Groups)
	return p
}
