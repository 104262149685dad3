package mysql

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/sql"
)

const (
	// loginOptions say where the client goes, and as whom.
	loginOptions = "host port socket protocol user password database login-path connect-timeout get-server-public-key"
	// groups are those of an option file that the clients read.
	groups = "client mysql client-server client-mariadb mariadb-client"
)

// A login has the values of the loginOptions.
type login map[string]string

func (l login) port() string { return cmp.Or(l["port"], "3306") }

// with returns the login with the settings of some groups laid over it.
func (l login) with(settings []setting, groups string) login {
	l = maps.Clone(l)
	for _, s := range settings {
		if sql.Listed(groups, s.group) && sql.Listed(loginOptions, s.name) {
			l[s.name] = s.value
		}
	}
	return l
}

func fromEnv(getenv func(string) string) login {
	return login{
		"host": cmp.Or(getenv("MARIADB_HOST"), getenv("MYSQL_HOST")), "port": getenv("MYSQL_TCP_PORT"),
		"socket": getenv("MYSQL_UNIX_PORT"), "password": getenv("MYSQL_PWD"),
	}
}

// loginOf follows the client: the variables, the option files, and then the call.
func loginOf(s *facts.Scope) login {
	l := fromEnv(s.Getenv).with(settingsOf(s), groupsOf(s))
	for _, name := range []string{"host", "port", "socket", "user", "password", "database"} {
		if has(s, "--"+name) {
			l[name] = s.Last("--" + name)
		}
	}
	if operands := s.Operands(); len(operands) > 0 {
		l["database"] = operands[0]
	}
	return l
}

// settingsOf returns those of the option files that the call has the client read.
func settingsOf(s *facts.Scope) []setting {
	var settings []setting
	if has(s, "--defaults-file") {
		settings = optionFile(s, s.Last("--defaults-file"), 0)
	} else if !has(s, "--no-defaults") {
		settings = slices.Concat(optionFile(s, s.Last("--defaults-extra-file"), 0), usualFiles(s))
	}
	return append(settings, loginPaths(s)...)
}

// groupsOf lists the groups that the call has the client read.
func groupsOf(s *facts.Scope) string {
	read := groups + " " + strings.ToLower(s.Last("--login-path"))
	if suffix := cmp.Or(s.Last("--defaults-group-suffix"), s.Getenv("MYSQL_GROUP_SUFFIX")); suffix != "" {
		for group := range strings.FieldsSeq(groups) {
			read += " " + group + strings.ToLower(suffix)
		}
	}
	return read
}

// usualSettings returns those that the user has set up, whatever the call says.
func usualSettings(s *facts.Scope) []setting { return slices.Concat(usualFiles(s), loginPaths(s)) }

// named returns the logins that the user has set up, the default one first. Each group of an option file gives one.
func named(s *facts.Scope) []login {
	settings := usualSettings(s)
	usual := fromEnv(s.Inherited).with(settings, groups)
	local := maps.Clone(usual)
	local["host"] = ""
	bare := login{"user": usual["user"]}
	all := []login{usual, local, bare}
	for _, group := range clientGroups(settings) {
		all = append(all, usual.with(settings, group))
	}
	if l, ok := fromURL(s.Inherited("DATABASE_URL")); ok {
		all = append(all, l)
	}
	return all
}

// clientGroups returns the groups of some settings, without those that are for a server.
func clientGroups(settings []setting) (names []string) {
	for _, s := range settings {
		isForServer := strings.Contains(s.group, "mysqld") || sql.Listed("server mariadb mariadbd", s.group)
		if !isForServer {
			names = sql.AppendNew(names, s.group)
		}
	}
	return names
}

func fromURL(address string) (l login, ok bool) {
	u, err := url.Parse(address)
	if err != nil || !strings.HasPrefix(u.Scheme, "mysql") && !strings.HasPrefix(u.Scheme, "mariadb") {
		return nil, false
	}
	password, _ := u.User.Password()
	return login{"host": u.Hostname(), "port": u.Port(), "user": u.User.Username(), "password": password}, true
}

// otherLogin has a value if the call goes to a server, or logs in in a way, that the user has not set up. Any database will do.
func otherLogin(s *facts.Scope) ([]string, error) {
	l, own := loginOf(s), named(s)
	return facts.Of(!slices.ContainsFunc(own, func(other login) bool { return l.within(other, own[0]) })), nil
}

// within reports whether the login goes where another does, with nothing that neither that one nor the usual one has.
func (l login) within(other, usual login) bool {
	for _, key := range []string{"socket", "user", "password"} {
		if l[key] != "" && l[key] != other[key] && l[key] != usual[key] {
			return false
		}
	}
	return sql.Host(l["host"]) == sql.Host(other["host"]) && l.port() == other.port()
}

func credentials(s *facts.Scope) (passwords []string, err error) {
	for _, setting := range usualSettings(s) {
		if strings.Contains(setting.name, "password") {
			passwords = append(passwords, setting.value)
		}
	}
	return append(passwords, s.Getenv("MYSQL_PWD")), nil
}
