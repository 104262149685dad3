package psql

import (
	"errors"
	"net/url"
	"strings"

	"github.com/cligate/cligate/packs/internal/sql"
)

var errConnection = errors.New("the connection string cannot be read")

// parse reads what psql takes for a database: a URI, pairs such as host=a port=1, or a plain name.
// With an error comes what could be read, so that a password in it is still masked.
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
		if fault != nil {
			err = errConnection
		}
		l[key] = value
	}
	if at := strings.IndexAny(rest, "@/"); at >= 0 && rest[at] == '@' {
		user, password, _ := strings.Cut(rest[:at], ":")
		put("user", user)
		put("password", password)
		rest = rest[at+1:]
	}
	rest, query, _ := strings.Cut(rest, "?")
	servers, database, _ := strings.Cut(rest, "/")
	hosts, ports := splitServers(servers)
	put("host", strings.Join(hosts, ","))
	put("port", strings.Join(ports, ","))
	put("dbname", database)
	l.dropEmpty()
	for pair := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '&' }) {
		key, value, _ := strings.Cut(pair, "=")
		if strings.Contains(key, "%") {
			return l, errConnection
		}
		put(key, value)
	}
	return l, err
}

// splitServers reads a list such as a:1,[::1]:2,b.
func splitServers(servers string) (hosts, ports []string) {
	for server := range strings.SplitSeq(servers, ",") {
		host, port, _ := strings.Cut(server, ":")
		if inBrackets, ok := strings.CutPrefix(server, "["); ok {
			host, port, _ = strings.Cut(inBrackets, "]")
		}
		hosts = append(hosts, host)
		ports = append(ports, strings.TrimPrefix(port, ":"))
	}
	return hosts, ports
}

// blanks are the white space between pairs.
const blanks = sql.Blanks + "\v"

func parsePairs(text string) (login, error) {
	l := login{}
	for strings.Trim(text, blanks) != "" {
		key, rest, found := strings.Cut(text, "=")
		key = strings.Trim(key, blanks)
		if !found || strings.ContainsAny(key, blanks) {
			return l, errConnection
		}
		l[key], text = cutValue(strings.TrimLeft(rest, blanks))
	}
	return l, nil
}

// cutValue reads a value up to its closing quote, or up to a blank if it has no quotes. A backslash escapes either.
func cutValue(text string) (value, rest string) {
	text, quoted := strings.CutPrefix(text, "'")
	ends := blanks
	if quoted {
		ends = "'"
	}
	var read strings.Builder
	for at := 0; at < len(text); at++ {
		if strings.IndexByte(ends, text[at]) >= 0 {
			return read.String(), text[at+1:]
		}
		if text[at] == '\\' && at+1 < len(text) {
			at++
		}
		read.WriteByte(text[at])
	}
	return read.String(), ""
}
