package tofu

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"github.com/cligate/cligate/internal/facts"
)

func decryptionDetours(s *facts.Scope) (detours []string, err error) {
	root, err := rootModule(s)
	if err != nil {
		return nil, err
	}
	for _, encryption := range root.settings("encryption") {
		for _, part := range encryptionParts(encryption.Body) {
			set, err := arguments(part.Body)
			unusual := func(a argument) bool { return !usualEncryptionSetting(part, a.name) }
			if err != nil || slices.ContainsFunc(set, unusual) || !usualEncryptionSetting(part, "") {
				detours = append(detours, part.Labels[0])
			}
		}
	}
	// TF_ENCRYPTION is the user's own, but for what it takes from the configuration.
	own, err := encryptionVariable(s)
	if err != nil {
		return nil, err
	}
	for _, part := range encryptionParts(own) {
		set, err := arguments(part.Body)
		steered := func(a argument) bool { return !usualEncryptionSetting(part, a.name) && usesModule(a.value) }
		if err != nil || slices.ContainsFunc(set, steered) {
			detours = append(detours, part.Labels[0])
		}
	}
	return detours, nil
}

func encryptionParts(encryption hcl.Body) hcl.Blocks {
	return append(blocks(encryption, "key_provider", "type", "name"), blocks(encryption, "method", "type", "name")...)
}

// usualEncryptionSetting reports whether a key provider or a method, with this setting or with "" for none,
// starts no program and calls no server but its cloud's own.
func usualEncryptionSetting(part *hcl.Block, name string) bool {
	switch part.Labels[0] {
	case "pbkdf2", "aes_gcm", "unencrypted":
		return true
	case "aws_kms", "gcp_kms":
		return name == "" || slices.Contains(strings.Fields(usualKeySettings), topName(name))
	}
	return false
}

const usualKeySettings = `
	encrypted_metadata_alias kms_key_id key_spec kms_encryption_key key_length
	region sts_region use_fips_endpoint use_dualstack_endpoint max_retries retry_mode
	profile access_key secret_key token access_token assume_role allowed_account_ids forbidden_account_ids
	impersonate_service_account impersonate_service_account_delegates
	skip_credentials_validation skip_requesting_account_id skip_metadata_api_check`

func encryptionVariable(s *facts.Scope) (hcl.Body, error) {
	text := s.Getenv("TF_ENCRYPTION")
	return parse("TF_ENCRYPTION", text, strings.HasPrefix(strings.TrimSpace(text), "{"))
}

// ownEncryption returns all that TF_ENCRYPTION sets.
func ownEncryption(s *facts.Scope) ([]argument, error) {
	body, err := encryptionVariable(s)
	if err != nil {
		return nil, err
	}
	return arguments(body)
}
