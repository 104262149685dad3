package tofu

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
)

func target(s *facts.Scope) ([]string, error) {
	name, err := workspace(s)
	if err != nil {
		return nil, err
	}
	b, err := chosenBackend(s)
	if err != nil {
		return nil, err
	}
	if operands := s.Operands(); s.Is("workspace {new,select,delete}") && len(operands) > 0 {
		name = operands[0]
	}
	b = b.withDefaults(s)
	state := strings.TrimSuffix(cmp.Or(b.kind, "local")+":"+b.place(s, name), ":")
	if migrates(s) {
		name = "(all)"
	}
	return append([]string{"workspace=" + name, "backend=" + state}, lists.WithValues("server="+b.server(s))...), nil
}

const placeSettings = `hostname organization workspaces.name workspaces.prefix storage_account_name container_name
	bucket prefix key path namespace secret_suffix schema_name table_name address`

// place says which state of a backend's it is.
func (b backend) place(s *facts.Scope, workspace string) string {
	if b.isLocal() {
		setting := "workspace_dir"
		if workspace == "default" {
			setting = "path"
		}
		return cmp.Or(stateOption(s), b.get(setting))
	}
	var parts []string
	for name := range strings.FieldsSeq(placeSettings) {
		if value := b.get(name); value != "" {
			parts = append(parts, withoutLogin(value))
		}
	}
	return strings.Join(parts, "/")
}

func (b backend) isLocal() bool { return b.kind == "" || b.kind == "local" }

// server is "" where the place says it all, as it does at a cloud's own address.
func (b backend) server(s *facts.Scope) string {
	switch {
	case b.kind == "pg":
		return database(s, b.get("conn_str"))
	case b.kind != "kubernetes":
		return withoutLogin(cmp.Or(b.get("endpoints.s3"), b.get("storage_custom_endpoint"), b.get("endpoint")))
	case b.leavesKubeconfig():
		return withoutLogin(cmp.Or(b.get("host"), b.get("config_context_cluster"), "in-cluster"))
	}
	return b.get("config_context")
}

// database returns HOST:PORT/NAME for a connection string, which is a URL or has pairs such as host=db.
func database(s *facts.Scope, connection string) string {
	given := url.Values{}
	if address, err := url.Parse(connection); err == nil && address.Scheme != "" {
		given = address.Query()
		given.Add("host", address.Hostname())
		given.Add("port", address.Port())
		given.Add("dbname", strings.TrimPrefix(address.Path, "/"))
	} else if strings.Contains(connection, "://") || connection == unknown {
		return unknown
	} else {
		for _, pair := range slices.Backward(strings.Fields(connection)) { // the last counts
			key, value, _ := strings.Cut(pair, "=")
			given.Add(key, strings.Trim(value, "'"))
		}
	}
	host := cmp.Or(given.Get("host"), s.Getenv("PGHOST"), "localhost")
	port := cmp.Or(given.Get("port"), s.Getenv("PGPORT"), "5432")
	return strings.TrimSuffix(host+":"+port+"/"+cmp.Or(given.Get("dbname"), s.Getenv("PGDATABASE")), "/")
}

// withoutLogin takes the user, the password and the query out of a URL.
func withoutLogin(value string) string {
	if !strings.Contains(value, "://") {
		return value
	}
	address, err := url.Parse(value)
	if err != nil {
		return unknown
	}
	return address.Scheme + "://" + address.Host + address.EscapedPath()
}
