package psql

import (
	"errors"
	"maps"
	"net/url"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/sql"
)

// A login has libpq's parameters, by their names in a connection string.
type login map[string]string

var errConnection = errors.New("the connection string cannot be read")

// under returns the login with what it leaves out taken from another.
func (l login) under(other login) login {
	all := login{}
	maps.Copy(all, other)
	maps.Copy(all, l)
	return all
}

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
	maps.DeleteFunc(l, func(_, value string) bool { return value == "" }) // libpq passes over these
	inner, err := parse(text)
	return inner.under(l), err
}

func parse(text string) (login, error) {
	for _, scheme := range []string{"postgresql://", "postgres://"} {
		if rest, ok := strings.CutPrefix(text, scheme); ok {
			return parseURI(rest)
		}
	}
	switch {
	case strings.Contains(text, "="):
		return parsePairs(text)
	case strings.Contains(text, "://"):
		return nil, errConnection
	case text == "":
		return nil, nil
	}
	return login{"dbname": text}, nil
}

// parseURI follows libpq, which ends the user's part at the first @ and takes several hosts.
func parseURI(rest string) (l login, err error) {
	l = login{}
	put := func(key, escaped string) {
		value, fault := url.PathUnescape(escaped)
		if l[key] = value; fault != nil {
			err = errConnection
		}
	}
	if at := strings.IndexAny(rest, "@/"); at >= 0 && rest[at] == '@' {
		user, password, _ := strings.Cut(rest[:at], ":")
		put("user", user)
		put("password", password)
		rest = rest[at+1:]
	}
	rest, query, _ := strings.Cut(rest, "?")
	servers, database, _ := strings.Cut(rest, "/")
	var hosts, ports []string
	for server := range strings.SplitSeq(servers, ",") {
		host, port, _ := strings.Cut(server, ":")
		if inBrackets, ok := strings.CutPrefix(server, "["); ok {
			host, port, _ = strings.Cut(inBrackets, "]")
		}
		hosts, ports = append(hosts, host), append(ports, strings.TrimPrefix(port, ":"))
	}
	put("host", strings.Join(hosts, ","))
	put("port", strings.Join(ports, ","))
	put("dbname", database)
	maps.DeleteFunc(l, func(_, value string) bool { return value == "" })
	for pair := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '&' }) {
		key, value, _ := strings.Cut(pair, "=")
		if strings.Contains(key, "%") {
			return l, errConnection
		}
		put(key, value)
	}
	return l, err
}

func parsePairs(text string) (login, error) {
	const blanks = sql.Blanks + "\v"
	l := login{}
	for strings.Trim(text, blanks) != "" {
		key, rest, ok := strings.Cut(text, "=")
		if key = strings.Trim(key, blanks); !ok || strings.ContainsAny(key, blanks) {
			return l, errConnection
		}
		rest, quoted := strings.CutPrefix(strings.TrimLeft(rest, blanks), "'")
		ends := blanks
		if quoted {
			ends = "'"
		}
		var value []byte
		for ; rest != "" && !strings.Contains(ends, rest[:1]); rest = rest[1:] {
			if rest[0] == '\\' && len(rest) > 1 {
				rest = rest[1:]
			}
			value = append(value, rest[0])
		}
		l[key], text = string(value), rest[min(1, len(rest)):]
	}
	return l, nil
}

// fromEnv returns the login that the variables give.
func fromEnv(getenv func(string) string) login {
	l := login{
		"host": getenv("PGHOST"), "hostaddr": getenv("PGHOSTADDR"), "port": getenv("PGPORT"), "user": getenv("PGUSER"),
		"dbname": getenv("PGDATABASE"), "service": getenv("PGSERVICE"), "password": getenv("PGPASSWORD"), "sslmode": getenv("PGSSLMODE"),
	}
	maps.DeleteFunc(l, func(_, value string) bool { return value == "" })
	return l
}

// services returns the logins of the user's service file, and of the system's. The first of two values counts.
func services(s *facts.Scope) map[string]login {
	all := map[string]login{}
	for _, template := range []string{
		"${PGSERVICEFILE:-~/.pg_service.conf}", "${APPDATA:+${APPDATA}/postgresql/.pg_service.conf}", "${PGSYSCONFDIR:-/etc/postgresql-common}/pg_service.conf",
	} {
		section := login{}
		for _, line := range sql.Lines(s, template) {
			if name, isHead := strings.CutPrefix(line, "["); isHead {
				name, _, _ = strings.Cut(name, "]")
				if section = (login{}); all[name] == nil {
					all[name] = section
				}
			} else if key, value, _ := strings.Cut(line, "="); section[key] == "" {
				section[key] = value
			}
		}
	}
	return all
}

// passwordFile returns its entries, in which * stands for anything.
func passwordFile(s *facts.Scope) (entries []login) {
	escape, restore := strings.NewReplacer(`\\`, "\x00", `\:`, "\x01"), strings.NewReplacer("\x00", `\`, "\x01", ":")
	for _, template := range []string{"${PGPASSFILE:-~/.pgpass}", "${APPDATA:+${APPDATA}/postgresql/pgpass.conf}"} {
		for _, line := range sql.Lines(s, template) {
			if f := strings.Split(escape.Replace(line), ":"); len(f) >= 5 {
				entries = append(entries, login{"host": restore.Replace(f[0]), "port": f[1], "user": restore.Replace(f[3]), "password": restore.Replace(f[4])})
			}
		}
	}
	return entries
}

// complete fills in a login as libpq does: from its service, and then from the variables.
func complete(s *facts.Scope, l login, getenv func(string) string) login {
	env := fromEnv(getenv)
	return l.under(services(s)[l.under(env)["service"]]).under(env)
}
