package tofu

import (
	"slices"
	"strings"
	"unicode"

	"github.com/cligate/cligate/internal/facts"
)

// harmlessSettings name a place at the cloud's own address, an identity or a manner of working.
const harmlessSettings = `
	bucket key prefix workspace_key_prefix profile acl encrypt kms_key_id
	dynamodb_table use_lockfile state_tags lock_tags max_retries retry_mode
	allowed_account_ids forbidden_account_ids assume_role role_arn session_name external_id
	use_path_style force_path_style use_fips_endpoint use_dualstack_endpoint
	kms_encryption_key impersonate_service_account impersonate_service_account_delegates
	resource_group_name container_name subscription_id tenant_id client_id environment
	snapshot timeout_seconds use_azuread_auth use_cli use_msi use_oidc use_aks_workload_identity
	organization workspaces namespace secret_suffix labels config_context in_cluster_config
	path workspace_dir datacenter gzip lock schema_name table_name index_name
	lock_method unlock_method update_method retry_max retry_wait_min retry_wait_max
	access_key secret_key token access_token sas_token client_secret username password
	sse_customer_key encryption_key
	skip_credentials_validation skip_region_validation skip_metadata_api_check skip_requesting_account_id
	skip_s3_checksum`

func backendDetours(s *facts.Scope) (detours []string, err error) {
	name, err := workspace(s)
	if err != nil {
		return nil, err
	}
	if !isPlain(name, "_.-") { // it becomes part of a path
		detours = append(detours, name)
	}
	b, err := savedBackend(s)
	for _, name := range b.names() {
		if !usualSetting(s, name, b.get(name)) {
			detours = append(detours, name)
		}
	}
	return append(detours, b.extras...), err
}

func usualSetting(s *facts.Scope, name, value string) bool {
	switch name {
	case "region", "sts_region", "storage_account_name": // these become part of a host's name
		return isPlain(value, "_-")
	case "skip_schema_creation", "skip_table_creation", "skip_index_creation": // a read is run with these on
		return value == "true"
	case "config_path":
		return value == "~/.kube/config"
	case "hostname":
		return value == "app.terraform.io" || savedToken(s, value) != ""
	}
	return slices.Contains(strings.Fields(harmlessSettings), topName(name))
}

// isPlain reports whether a text has only ASCII letters and digits, and these signs.
func isPlain(text, signs string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(signs, r)
	})
}

// detoured reports whether asking the CLI about the state might be more than a read.
func detoured(s *facts.Scope) bool {
	return holds(s, "backend-detours") || holds(s, "decryption-detours")
}

// holds reports whether a fact has a value, or might have.
func holds(s *facts.Scope, fact string) bool {
	values, err := s.Fact(fact)
	return len(values) > 0 || err != nil
}
