package az

import (
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/policy"
)

// The hosts under these are run by Azure, so whoever owns the resource does not see the caller's token.
var serviceDomains = []string{
	"core.windows.net", "core.usgovcloudapi.net", "core.chinacloudapi.cn", "storage.azure.net",
	"vault.azure.net", "vault.azure.cn", "vault.usgovcloudapi.net", "managedhsm.azure.net",
	"azconfig.io", "batch.azure.com", "azurecr.io", "azurecr.us", "azurecr.cn",
}

// oddHost has a value if the call could send its token to a host that is not Azure's.
func oddHost(s session) []string {
	if slices.ContainsFunc(s.namesInHosts(), leavesDomain) {
		return facts.Of(true)
	}
	for _, given := range s.Given() {
		if s.isAddress(given) && !s.Is("** private-endpoint* **") && !atAzure(given.Value) {
			return facts.Of(true)
		}
	}
	return nil
}

// namesInHosts returns the names that az puts before a domain, as in NAME.vault.azure.net.
func (s session) namesInHosts() (names []string) {
	for _, option := range []string{"--account-name", "--vault-name", "--hsm-name", "--workspace-name", "--account", "--registry"} {
		names = append(names, s.Option(option)...)
	}
	namesService := s.Is("{acr,appconfig} **") && !s.Is("appconfig {kv,feature} **")
	logsIntoStore := s.Is("appconfig **") && s.Last("--auth-mode") != ""
	if namesService || logsIntoStore {
		names = append(names, s.setting("defaults", "acr"), s.setting("defaults", "app_configuration_store"))
		if !s.Is("acr manifest **") { // there it names an artifact, as in team/api:1
			names = append(names, s.Last("--name"))
		}
	}
	return names
}

// leavesDomain reports whether a name would end the host before its domain. A resource's id is not put into one.
func leavesDomain(name string) bool {
	return strings.ContainsAny(name, `/\#?@:`) && !strings.HasPrefix(name, "/subscriptions/")
}

// isAddress reports whether an option gives an address for az to call.
func (s session) isAddress(given policy.Given) bool {
	name, isURL := given.Option.Names[0], strings.Contains(given.Value, "://")
	switch name {
	case "--blob-url":
		return true
	case "--id":
		return isURL
	case "--source", "--destination", "--container-name", "--share-name":
		return isURL && s.Is("storage **")
	}
	return strings.HasSuffix(name, "-endpoint")
}

func atAzure(address string) bool {
	host, _, _ := strings.Cut(strings.ToLower(strings.TrimPrefix(address, "https://")), "/")
	if strings.ContainsAny(host, `\#?@: `) {
		return false
	}
	return slices.ContainsFunc(serviceDomains, func(domain string) bool { return strings.HasSuffix(host, "."+domain) })
}
