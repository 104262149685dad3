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
	read := groups + " " + strings.ToLower(s.Last("--login-path"))
	if suffix := cmp.Or(s.Last("--defaults-group-suffix"), s.Getenv("MYSQL_GROUP_SUFFIX")); suffix != "" {
		read += " " + strings.ReplaceAll(groups+" ", " ", strings.ToLower(suffix)+" ")
	}
	var settings []setting
	if has(s, "--defaults-file") {
		settings = optionFile(s, s.Last("--defaults-file"), 0)
	} else if !has(s, "--no-defaults") {
		settings = slices.Concat(optionFile(s, s.Last("--defaults-extra-file"), 0), usualFiles(s))
	}
	l := fromEnv(s.Getenv).with(slices.Concat(settings, loginPaths(s)), read)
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

func target(s *facts.Scope) ([]string, error) {
	l := loginOf(s)
	sent, _ := script(s) // it has no error of its own
	host, port, databases := sql.Host(l["host"]), l.port(), sent.Databases(l["database"])
	if has(s, "--socket") && host == sql.Localhost && l["host"] != "127.0.0.1" {
		host = s.Abs(l["socket"])
	}
	if has(s, "--force") && !slices.Contains(databases, l["database"]) { // it goes on if USE fails
		databases = append(databases, l["database"])
	}
	if slices.Contains(databases, sql.Other) {
		host, port = sql.Other, sql.Other
	}
	for _, name := range changedDatabases(sent) {
		if !slices.Contains(databases, name) {
			databases = append(databases, name)
		}
	}
	database := cmp.Or(strings.Trim(strings.Join(databases, ","), ","), "(any)")
	return []string{"host=" + host, "port=" + port, "database=" + database, "user=" + cmp.Or(l["user"], sql.SystemUser())}, nil
}

// changedDatabases returns those that the changes name, since a statement can reach any of the server's.
func changedDatabases(sent *sql.Script) (names []string) {
	for _, step := range sent.Steps {
		if step.Role != sql.Change {
			continue
		}
		tokens, _, _ := sql.MySQL.Cut(step.Text) // it has been read once
		defines := !tokens.At(0).Is("insert", "replace", "update", "delete", "with")
		for i, token := range tokens {
			before := tokens.At(i - 1)
			isTable := before.Is("into", "insert", "replace", "update", "ignore", "from", "join", "table", "tables", "truncate", "view", "exists", "call", "to") ||
				before.Is("on", ",") && defines || before.Is(",") && tokens[0].Is("update") && i < tokens.Index("set")
			isDatabase := tokens.At(1).Is("database", "schema") && before.Is("database", "schema", "exists") && !token.Is("if")
			if token.IsName() && (isDatabase || isTable && tokens.At(i+1).Is(".")) {
				names = append(names, token.Value)
			}
		}
	}
	return names
}

var pin = sql.Pin{
	Variable: "CLIGATE_MYSQL_DEFAULT",
	Default: func(s *facts.Scope) string {
		usual := named(s)[0]
		return sql.Host(usual["host"]) + ":" + usual.port() + "/" + usual["database"]
	},
	Chosen: func(s *facts.Scope) bool {
		return has(s, "--host") || has(s, "--defaults-file") || has(s, "--no-defaults")
	},
}

// named returns the logins that the user has set up, the default one first. Each group of an option file gives one.
func named(s *facts.Scope) []login {
	settings := slices.Concat(usualFiles(s), loginPaths(s))
	usual := fromEnv(s.Inherited).with(settings, groups)
	local := maps.Clone(usual)
	local["host"] = ""
	all := []login{usual, local, {"user": usual["user"]}}
	var seen []string
	for _, setting := range settings {
		if !slices.Contains(seen, setting.group) && !strings.Contains(setting.group, "mysqld") && !sql.Listed("server mariadb mariadbd", setting.group) {
			seen, all = append(seen, setting.group), append(all, usual.with(settings, setting.group))
		}
	}
	if u, err := url.Parse(s.Inherited("DATABASE_URL")); err == nil && (strings.HasPrefix(u.Scheme, "mysql") || strings.HasPrefix(u.Scheme, "mariadb")) {
		password, _ := u.User.Password()
		all = append(all, login{"host": u.Hostname(), "port": u.Port(), "user": u.User.Username(), "password": password})
	}
	return all
}

// otherLogin has a value if the call goes to a server, or logs in in a way, that the user has not set up. Any database will do.
func otherLogin(s *facts.Scope) ([]string, error) {
	l, own := loginOf(s), named(s)
	return facts.Of(!slices.ContainsFunc(own, func(other login) bool {
		differs := func(key string) bool { return l[key] != "" && l[key] != other[key] && l[key] != own[0][key] }
		return sql.Host(l["host"]) == sql.Host(other["host"]) && l.port() == other.port() && !slices.ContainsFunc([]string{"socket", "user", "password"}, differs)
	})), nil
}

func credentials(s *facts.Scope) (passwords []string, err error) {
	for _, setting := range slices.Concat(usualFiles(s), loginPaths(s)) {
		if strings.Contains(setting.name, "password") {
			passwords = append(passwords, setting.value)
		}
	}
	return append(passwords, s.Getenv("MYSQL_PWD")), nil
}
