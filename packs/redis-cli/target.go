package rediscli

import (
	"cmp"
	"net"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
)

// An address is where a connection goes. A socket wins over the host and the port.
type address struct {
	socket, host string
	port, db     int
}

func defaultAddress() address { return address{host: "127.0.0.1", port: 6379} }

func (a address) server() string {
	if a.socket != "" {
		return a.socket
	}
	host := strings.ToLower(a.host)
	if host == "localhost" || host == "::1" {
		host = defaultAddress().host
	}
	return net.JoinHostPort(host, strconv.Itoa(a.port))
}

// number is C's atoi, which takes what digits there are.
func number(text string) int {
	text = strings.TrimLeft(text, blanks)
	n, _ := strconv.Atoi(strings.TrimSuffix(text, strings.TrimLeft(text, "+-0123456789")))
	return n
}

// withURL follows redis-cli's own parser, which ends the login at the first @ and keeps what the URL leaves out.
func (a address) withURL(url string) address {
	_, rest, _ := strings.Cut(url, "://")
	if _, after, hasLogin := strings.Cut(rest, "@"); hasLogin {
		rest = after
	}
	server, db, _ := strings.Cut(rest, "/")
	if db != "" {
		a.db = number(db)
	}
	if server == "" {
		return a
	}
	host, port, hasPort := strings.Cut(server, ":")
	if inBrackets, ok := strings.CutPrefix(server, "["); ok {
		host, port, _ = strings.Cut(inBrackets, "]")
		port, hasPort = strings.CutPrefix(port, ":")
	}
	a.host = host
	if hasPort {
		a.port = number(port)
	}
	return a
}

// addressOf takes the options in their order, since a later one overrides a part of a URL.
func addressOf(s *facts.Scope) address {
	a := defaultAddress()
	for option := range slices.Chunk(s.InOrder("-h", "-p", "-s", "-u", "-n"), 2) {
		switch value := option[1]; option[0] {
		case "-h":
			a.host = cmp.Or(value, a.host)
		case "-p":
			a.port = number(value)
		case "-s":
			a.socket = s.Abs(value)
		case "-u":
			a = a.withURL(value)
		case "-n":
			a.db = number(value)
		}
	}
	return a
}

// servers returns every server that the call names. The cluster manager has its own among its words.
func servers(s *facts.Scope) (names []string) {
	manager := s.Option("--cluster")
	switch {
	case manager == nil:
		names = append(names, addressOf(s).server())
	case len(manager) == 3 && isNumber(manager[2]) && !strings.Contains(manager[1], ":"):
		names = append(names, address{host: manager[1], port: number(manager[2])}.server())
	case manager[0] == "create" || manager[0] == "add-node":
		names = nodes(manager[1:])
	default:
		names = nodes(manager[1:min(2, len(manager))])
	}
	all, _ := sent(s) // an input that cannot be read asks
	for _, c := range all {
		if c.name() == "connect" && len(c) == 3 {
			names = append(names, address{host: c[1], port: number(c[2])}.server())
		}
	}
	return names
}

// nodes reads words such as HOST:PORT@BUS.
func nodes(words []string) (names []string) {
	for _, word := range words {
		if at := strings.LastIndex(word, "@"); at >= 0 {
			word = word[:at]
		}
		at := strings.LastIndex(word, ":")
		names = append(names, address{host: word[:max(at, 0)], port: number(word[at+1:])}.server())
	}
	return names
}

// databases returns those that the call works in, or reaches from there.
func databases(s *facts.Scope) (numbers []string) {
	all, _ := sent(s)
	db := addressOf(s).db
	if len(all) == 0 {
		return []string{strconv.Itoa(db)}
	}
	for _, c := range all {
		switch name := c.name(); {
		case name == "flushall":
			return []string{"(all)"}
		case name == "swapdb":
			numbers = append(numbers, c[1:]...)
		case name == "move" && len(c) == 3:
			numbers = append(numbers, strconv.Itoa(db), c[2])
		case name == "select" && len(c) == 2:
			// Where there is no such database, the connection stays in the one that it had.
			numbers = append(numbers, strconv.Itoa(db))
			db = number(c[1])
		default:
			numbers = append(numbers, strconv.Itoa(db))
		}
	}
	return lists.Distinct(numbers)
}

func target(s *facts.Scope) ([]string, error) {
	return []string{"server=" + strings.Join(servers(s), ","), "db=" + strings.Join(databases(s), ",")}, nil
}

// otherServer gives the servers of the call that the user has not named.
func otherServer(s *facts.Scope) ([]string, error) {
	named := defaultAddress()
	named.host = cmp.Or(s.Getenv("REDIS_HOST"), named.host)
	named.port = cmp.Or(number(s.Getenv("REDIS_PORT")), named.port)
	inURL := defaultAddress().withURL(s.Getenv("REDIS_URL"))
	if path, ok := strings.CutPrefix(s.Getenv("REDIS_URL"), "unix://"); ok {
		path, _, _ = strings.Cut(path, "?")
		inURL.socket = s.Abs(path)
	}
	own := []string{defaultAddress().server(), named.server(), inURL.server()}
	return slices.DeleteFunc(servers(s), func(server string) bool { return slices.Contains(own, server) }), nil
}

// connection returns the options with which a probe reaches the call's server as the call does.
func connection(s *facts.Scope) []string {
	return s.InOrder("-h", "-p", "-s", "-u", "-n", "-t", "-c", "-4", "-6", "--pass", "--user",
		"--tls", "--sni", "--cacert", "--cacertdir", "--insecure", "--cert", "--key", "--tls-ciphers", "--tls-ciphersuites")
}

// keyCounts runs before anyone is asked, so it goes only where a read could.
func keyCounts(s *facts.Scope) ([]string, error) {
	others, _ := otherServer(s)
	ownLoginOrTLS := has(s, "-u", "--pass", "--user", "--sni", "--cacert", "--cacertdir", "--insecure", "--cert", "--key")
	if len(others) > 0 || ownLoginOrTLS || has(s, "--cluster") {
		return nil, nil
	}
	info, _, err := s.Run(facts.Probe{Args: append(connection(s), "info", "keyspace")})
	var counts []string
	for _, m := range regexp.MustCompile(`(?m)^db(\d+):keys=(\d+)`).FindAllStringSubmatch(info, -1) {
		counts = append(counts, m[2]+" in db "+m[1])
	}
	if counts == nil {
		return nil, err
	}
	return []string{"keys now: " + strings.Join(counts, ", ")}, nil
}
