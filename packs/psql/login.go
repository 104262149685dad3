package psql

import (
	"cmp"
	"maps"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/sql"
)

// A login has libpq's parameters, by their names in a connection string.
type login map[string]string

// under returns the login with what it leaves out taken from another.
func (l login) under(other login) login {
	all := login{}
	maps.Copy(all, other)
	maps.Copy(all, l)
	return all
}

// dropEmpty takes out the parameters without a value, which libpq passes over.
func (l login) dropEmpty() { maps.DeleteFunc(l, func(_, value string) bool { return value == "" }) }

// typed returns what the call says of its login. A database that is a connection string wins over the options.
func typed(s *facts.Scope) (login, error) {
	l := login{}
	for option, key := range map[string]string{"--host": "host", "--port": "port", "--username": "user", "--dbname": "dbname"} {
		if has(s, option) {
			l[key] = s.Last(option)
		}
	}
	for _, operand := range s.Operands() {
		if _, given := l["dbname"]; !given {
			l["dbname"] = operand
		} else if _, given := l["user"]; !given {
			l["user"] = operand
		}
	}
	text := l["dbname"]
	delete(l, "dbname")
	l.dropEmpty()
	inner, err := parse(text)
	return inner.under(l), err
}

// fromEnv returns the login that the variables give.
func fromEnv(getenv func(string) string) login {
	l := login{
		"host": getenv("PGHOST"), "hostaddr": getenv("PGHOSTADDR"), "port": getenv("PGPORT"), "user": getenv("PGUSER"),
		"dbname": getenv("PGDATABASE"), "service": getenv("PGSERVICE"), "password": getenv("PGPASSWORD"), "sslmode": getenv("PGSSLMODE"),
	}
	l.dropEmpty()
	return l
}

// services returns the logins of the user's service file, and of the system's. The first of two values counts.
func services(s *facts.Scope) map[string]login {
	all := map[string]login{}
	for _, template := range []string{
		"${PGSERVICEFILE:-~/.pg_service.conf}",
		"${APPDATA:+${APPDATA}/postgresql/.pg_service.conf}",
		"${PGSYSCONFDIR:-/etc/postgresql-common}/pg_service.conf",
	} {
		section := login{}
		for _, line := range sql.Lines(s, template) {
			if head, isHead := strings.CutPrefix(line, "["); isHead {
				name, _, _ := strings.Cut(head, "]")
				section = login{}
				if all[name] == nil {
					all[name] = section
				}
				continue
			}
			key, value, _ := strings.Cut(line, "=")
			section[key] = cmp.Or(section[key], value)
		}
	}
	return all
}

// passwordFile returns its entries, in which * stands for anything. A line is host:port:database:user:password.
func passwordFile(s *facts.Scope) (entries []login) {
	// Control characters stand in for what is escaped while a line is split.
	hide := strings.NewReplacer(`\\`, "\x00", `\:`, "\x01").Replace
	restore := strings.NewReplacer("\x00", `\`, "\x01", ":").Replace
	for _, template := range []string{"${PGPASSFILE:-~/.pgpass}", "${APPDATA:+${APPDATA}/postgresql/pgpass.conf}"} {
		for _, line := range sql.Lines(s, template) {
			fields := strings.Split(hide(line), ":")
			if len(fields) < 5 {
				continue
			}
			host, port, user, password := restore(fields[0]), fields[1], restore(fields[3]), restore(fields[4])
			entries = append(entries, login{"host": host, "port": port, "user": user, "password": password})
		}
	}
	return entries
}

// complete fills in a login as libpq does: from its service, and then from the variables.
func complete(s *facts.Scope, l login, getenv func(string) string) login {
	env := fromEnv(getenv)
	service := services(s)[l.under(env)["service"]]
	return l.under(service).under(env)
}
