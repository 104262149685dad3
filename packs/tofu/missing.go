package tofu

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/cligate/cligate/internal/facts"
)

// missingState has a value unless the backend is known to hand over the workspace's state without writing.
// Asked for one that they lack, nearly all of them create it.
func missingState(s *facts.Scope) ([]string, error) {
	name, err := workspace(s)
	if err != nil {
		return nil, err
	}
	b, err := savedBackend(s)
	if err != nil {
		return nil, err
	}
	s.Expires(5 * time.Second) // long enough for the rules of one call
	return facts.Of(!onlyHandsOver(s, b.withDefaults(s), name)), nil
}

func onlyHandsOver(s *facts.Scope, b backend, workspace string) bool {
	isDefault := workspace == "default"
	switch b.kind {
	case "http", "inmem":
		return true
	case "", "local":
		return isDefault || s.Stat(filepath.Join(cmp.Or(b.get("workspace_dir"), "terraform.tfstate.d"), workspace)) != nil
	case "s3", "pg", "oss", "cos", "oci":
		return isDefault || listed(s, workspace)
	case "consul": // it takes the lock even on a workspace that exists
		return isDefault || b.get("lock") == "false" && listed(s, workspace)
	case "gcs", "azurerm", "kubernetes": // they list the default whether it exists or not, and create that too
		if isDefault {
			return found(s, defaultStateProbe(s, b))
		}
		return listed(s, workspace)
	case "remote":
		return listed(s, workspace)
	case "cloud": // without tags it lists the name that it was given
		if b.hasTags() {
			return listed(s, workspace)
		}
		return found(s, hostedWorkspaceProbe(s, b, workspace))
	}
	return false
}

func (b backend) hasTags() bool {
	return slices.ContainsFunc(b.names(), func(name string) bool { return strings.HasPrefix(name, "workspaces.tags") })
}

func listed(s *facts.Scope, workspace string) bool {
	if detoured(s) {
		return false
	}
	list := []string{"workspace", "list"}
	text, answered, _ := s.Run(facts.Probe{Args: list})
	if variables := s.Forward("-var-file", "-var"); !answered && len(variables) > 0 { // only OpenTofu takes them here
		text, answered, _ = s.Repeat(append(list, variables...)...)
	}
	return answered && slices.ContainsFunc(strings.Split(text, "\n"), func(line string) bool {
		line = strings.TrimRight(line, "\r")
		return line == "* "+workspace || line == "  "+workspace
	})
}

// found runs a probe that succeeds only if what it names exists.
func found(s *facts.Scope, probe *facts.Probe) bool {
	if probe == nil || holds(s, "backend-detours") {
		return false
	}
	_, answered, _ := s.Run(*probe)
	return answered
}

// defaultStateProbe asks the cloud's own CLI for the default workspace's state. It is nil if that might look elsewhere.
func defaultStateProbe(s *facts.Scope, b backend) *facts.Probe {
	switch b.kind {
	case "gcs":
		return gcsProbe(b)
	case "azurerm":
		return azureProbe(s, b)
	case "kubernetes":
		return kubernetesProbe(s, b)
	}
	return nil
}

// arePlain reports whether some settings can go to a probe as they are. gcloud expands wildcards, and az reads @FILE.
func (b backend) arePlain(names ...string) bool {
	return !slices.ContainsFunc(names, func(name string) bool { return !isPlain(b.get(name), "_./-") })
}

func gcsProbe(b backend) *facts.Probe {
	if !b.arePlain("bucket", "prefix") || b.get("storage_custom_endpoint") != "" {
		return nil
	}
	object := "gs://" + path.Join(b.get("bucket"), b.get("prefix"), "default.tfstate")
	return &facts.Probe{Program: "gcloud", Args: []string{"storage", "objects", "describe", object, "--format=value(name)", "--quiet"}}
}

func azureProbe(s *facts.Scope, b backend) *facts.Probe {
	if !b.arePlain("storage_account_name", "container_name", "key", "subscription_id") {
		return nil
	}
	args := []string{
		"storage", "blob", "show", "--output=none",
		"--account-name=" + b.get("storage_account_name"), "--container-name=" + b.get("container_name"), "--name=" + b.get("key"),
	}
	if b.get("use_azuread_auth") == "true" {
		args = append(args, "--auth-mode=login")
	} else if s.Getenv("AZURE_STORAGE_CONNECTION_STRING") != "" { // az would go to that account
		return nil
	}
	if id := b.get("subscription_id"); id != "" {
		args = append(args, "--subscription="+id)
	}
	return &facts.Probe{Program: "az", Args: args}
}

func kubernetesProbe(s *facts.Scope, b backend) *facts.Probe {
	if !b.arePlain("secret_suffix") || b.get("config_path") == "" || b.leavesKubeconfig() {
		return nil
	}
	return &facts.Probe{Program: "kubectl", Args: []string{
		"get", "secret", "tfstate-default-" + b.get("secret_suffix"), "--output=name",
		"--kubeconfig=" + fromHome(s, b.get("config_path")), "--context=" + b.get("config_context"),
		"--namespace=" + cmp.Or(b.get("namespace"), "default"),
	}}
}

// hostedWorkspaceProbe asks HCP Terraform, or its kin, with the token that the CLI would send to the same host.
func hostedWorkspaceProbe(s *facts.Scope, b backend, workspace string) *facts.Probe {
	host, organization := cmp.Or(b.get("hostname"), "app.terraform.io"), b.get("organization")
	token := tokenFor(s, host)
	if token == "" || !isPlain(token, "_.+/=-") || !isPlain(host, ".:-") || !isPlain(organization+workspace, "_-") {
		return nil
	}
	url := "https://" + host + "/api/v2/organizations/" + organization + "/workspaces/" + workspace
	args := []string{"--disable", "--silent", "--fail", "--header", "@-", url} // other users can see arguments
	return &facts.Probe{Program: "curl", Args: args, Input: "Authorization: Bearer " + token}
}
