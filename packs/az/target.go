package az

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
)

// local are the commands that work on this machine alone.
var local = []string{"{login,logout,version,upgrade,configure,find}", "account {set,clear}", "{bicep,cache,cloud,config,extension} **"}

const unknown = "(unknown)"

func target(s session) []string {
	if s.Is(local...) {
		return nil
	}
	login := s.find(s.Last("--subscription"))
	pairs := append(s.place(login), "account="+login.User.Name)
	if s.cloud() != publicCloud {
		pairs = append(pairs, "cloud="+s.cloud())
	}
	return slices.DeleteFunc(pairs, func(pair string) bool {
		_, value, _ := strings.Cut(pair, "=")
		return value == ""
	})
}

// place says whose resources the call is about. A full id wins over every option and default.
func (s session) place(login subscription) []string {
	switch ids := s.inIDs("subscriptions"); {
	case s.Is("storage **") && s.Accepts("--connection-string"): // any subscription may own it
		return []string{"storage-account=" + s.storageAccount()}
	case s.Is("keyvault {secret,key,certificate} **"):
		return []string{"vault=" + cmp.Or(firstLabel(s.Last("--id")), s.Last("--vault-name"), s.Last("--hsm-name"), unknown)}
	case ids != nil:
		for i, id := range ids {
			ids[i] = s.find(id).Name
		}
		return []string{"subscription=" + list(ids), "group=" + list(s.inIDs("resourceGroups"))}
	case s.isAboutTenant():
		return []string{"tenant=" + cmp.Or(login.TenantDefaultDomain, login.TenantID)}
	}
	return []string{"subscription=" + login.Name, "group=" + s.group()}
}

// isAboutTenant reports whether a call that has no subscription's id is about what is above all subscriptions.
func (s session) isAboutTenant() bool {
	switch {
	case s.Is("rest") && !strings.Contains(s.Last("--url"), "{subscriptionId}"):
		return true
	case s.Is("{role,policy} **") && s.Last("--scope") != "":
		return true
	}
	return s.Is("{ad,billing,account management-group,deployment {mg,tenant},stack mg} **") || s.Last("--management-group") != ""
}

func (s session) group() string {
	named := cmp.Or(s.Last("--resource-group"), s.Last("--resource-group-name"), list(s.inIDs("resourceGroups")))
	if named != "" || !s.Accepts("--resource-group") {
		return named
	}
	if len(s.config["local_context"]) > 0 { // az may remember the group of an earlier call
		return unknown
	}
	return s.setting("defaults", "group")
}

// inIDs lists what follows a collection in the ids that say what the call is about, as in /subscriptions/S/resourceGroups/G.
func (s session) inIDs(collection string) (found []string) {
	for _, value := range slices.Concat(s.Option("--ids"), s.Option("--scope"), s.Option("--resource-id"), s.Option("--url")) {
		if strings.HasPrefix(value, "@") {
			return []string{unknown}
		}
		for id := range strings.FieldsSeq(value) {
			path, _, _ := strings.Cut(id, "?")
			parts := strings.Split(strings.Trim(path, `",`), "/")
			i := slices.IndexFunc(parts[:len(parts)-1], func(part string) bool { return strings.EqualFold(part, collection) })
			if i >= 0 && parts[i+1] != "{subscriptionId}" {
				found = append(found, parts[i+1])
			}
		}
	}
	return found
}

// storageAccount goes through the sources in az's own order: a connection string wins over a name.
func (s session) storageAccount() string {
	connection := s.Last("--connection-string")
	if s.Last("--account-key") == "" && s.Last("--sas-token") == "" {
		connection = cmp.Or(connection, s.setting("storage", "connection_string"))
	}
	byLogin := cmp.Or(s.Last("--auth-mode"), s.setting("storage", "auth_mode")) == "login"
	if connection != "" && !byLogin {
		return cmp.Or(fieldOf(connection, "AccountName"), firstLabel(fieldOf(connection, "BlobEndpoint")), unknown)
	}
	return cmp.Or(firstLabel(s.storageAddress()), s.Last("--account-name"), s.setting("storage", "account"), unknown)
}

func (s session) storageAddress() string {
	if s.Is("storage copy") {
		return s.Last("--destination")
	}
	return cmp.Or(s.Last("--blob-url"),
		s.Last("--blob-endpoint"), s.Last("--file-endpoint"), s.Last("--queue-endpoint"), s.Last("--table-endpoint"))
}

// fieldOf reads a connection string, such as AccountName=a;AccountKey=b.
func fieldOf(connection, name string) string {
	for field := range strings.SplitSeq(connection, ";") {
		if key, value, _ := strings.Cut(field, "="); strings.EqualFold(strings.TrimSpace(key), name) {
			return value
		}
	}
	return ""
}

func firstLabel(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	label, _, _ := strings.Cut(parsed.Hostname(), ".")
	return label
}

func list(values []string) string {
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(values))), ",")
}

func targetFaults(s session) []string {
	if len(s.subscriptions) > 0 && s.find("").ID == "" {
		return []string{"no subscription is chosen"}
	}
	return nil
}
