package psql

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/sql"
)

const defaultPort = "5432"

// hosts returns where the login goes. The usual sockets count as localhost.
func (l login) hosts() string {
	hosts := strings.Split(cmp.Or(l["hostaddr"], l["host"]), ",")
	for i, host := range hosts {
		hosts[i] = sql.Host(host)
		if host == "/var/run/postgresql" || host == "/run/postgresql" {
			hosts[i] = sql.Localhost
		}
	}
	return strings.Join(hosts, ",")
}

func (l login) port() string { return cmp.Or(l["port"], defaultPort) }

func target(s *facts.Scope) ([]string, error) {
	l, err := typed(s)
	if err != nil {
		return nil, err
	}
	if l["dbname"] == "" && has(s, "--list") {
		l["dbname"] = "postgres"
	}
	l = complete(s, l, s.Getenv)
	sent, _ := script(s) // it has no error of its own
	host, port, user := l.hosts(), l.port(), cmp.Or(l["user"], sql.SystemUser())
	databases := sent.Databases(cmp.Or(l["dbname"], user))
	if slices.Contains(databases, sql.Other) {
		host, port, user = sql.Other, sql.Other, sql.Other
	}
	return []string{"host=" + host, "port=" + port, "database=" + strings.Join(databases, ","), "user=" + user}, nil
}

var pin = sql.Pin{
	Variable: "CLIGATE_PSQL_DEFAULT",
	Default: func(s *facts.Scope) string {
		usual := complete(s, nil, s.Inherited)
		return usual.hosts() + ":" + usual.port() + "/" + usual["dbname"]
	},
	Chosen: func(s *facts.Scope) bool {
		l, _ := typed(s) // a connection string that cannot be read asks
		service, _ := s.Prefix("PGSERVICE")
		return cmp.Or(l["host"], l["hostaddr"], l["service"], service) != ""
	},
}

// named returns the logins that the user has set up, the default one first.
func named(s *facts.Scope) []login {
	usual := complete(s, nil, s.Inherited)
	local := login{"host": "", "hostaddr": ""}.under(usual)
	bare := login{"user": usual["user"]}
	all := []login{usual, local, bare}
	address := s.Inherited("DATABASE_URL")
	if l, err := parse(address); err == nil && strings.HasPrefix(address, "postgres") {
		all = append(all, complete(s, l, s.Inherited))
	}
	for name := range services(s) {
		all = append(all, complete(s, login{"service": name}, s.Inherited))
	}
	// An entry for any host vouches only for those that are named otherwise.
	servers := slices.Clone(all)
	for _, entry := range passwordFile(s) {
		maps.DeleteFunc(entry, func(_, value string) bool { return value == "*" })
		if entry["host"] != "" {
			all = append(all, entry.under(login{"user": usual["user"], "port": usual["port"]}))
			continue
		}
		for _, server := range servers {
			all = append(all, entry.under(server))
		}
	}
	return all
}

// otherLogin has a value if the call goes to a server, or logs in in a way, that the user has not set up. Any database will do.
func otherLogin(s *facts.Scope) ([]string, error) {
	l, err := typed(s)
	if err != nil {
		return nil, err
	}
	l = complete(s, l, s.Getenv)
	own := named(s)
	return facts.Of(!slices.ContainsFunc(own, func(other login) bool { return l.within(other, own[0]) })), nil
}

// within reports whether the login goes where another does, with nothing that neither that one nor the usual one has.
func (l login) within(other, usual login) bool {
	for key, value := range l {
		switch {
		case sql.Listed("host hostaddr port", key): // compared below
		case sql.Listed("dbname connect_timeout application_name target_session_attrs", key):
		case value == other[key], value == usual[key]:
		case key == "sslmode" && l.isAsSafeAs(other):
		default:
			return false
		}
	}
	// Beside an address, the host still chooses the password.
	return l.hosts() == other.hosts() && l.port() == other.port() && (l["hostaddr"] == "" || l["host"] == other["host"])
}

// isAsSafeAs reports whether the login's sslmode protects it no less than another's.
func (l login) isAsSafeAs(other login) bool {
	mode := l["sslmode"]
	if mode == "verify-full" || l.hosts() == sql.Localhost {
		return true
	}
	return other["sslmode"] == "" && mode != "disable" && mode != "allow"
}

func credentials(s *facts.Scope) (passwords []string, err error) {
	for _, l := range slices.Concat(named(s), passwordFile(s)) {
		passwords = append(passwords, l["password"], l["sslpassword"])
	}
	slices.Sort(passwords)
	return slices.Compact(passwords), nil
}

func typedPasswords(s *facts.Scope) ([]string, error) {
	l, _ := typed(s) // what could be read of it
	return []string{l["password"], l["sslpassword"]}, nil
}
