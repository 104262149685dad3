package tofu

import (
	"cmp"
	"maps"
	"path/filepath"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/cligate/cligate/internal/facts"
)

// withDefaults fills in what a backend takes from the environment, as far as it says where the state is.
func (b backend) withDefaults(s *facts.Scope) backend {
	filled := settings{}
	maps.Copy(filled, b.settings)
	b.settings = filled
	fill := func(name string, fallbacks ...string) {
		if value := cmp.Or(fallbacks...); value != "" && b.get(name) == "" {
			filled[name] = []string{value}
		}
	}
	switch b.kind {
	case "azurerm":
		fill("subscription_id", s.Getenv("ARM_SUBSCRIPTION_ID"))
		fill("use_azuread_auth", s.Getenv("ARM_USE_AZUREAD"))
	case "cloud":
		fill("hostname", s.Getenv("TF_CLOUD_HOSTNAME"))
		fill("organization", s.Getenv("TF_CLOUD_ORGANIZATION"))
	case "consul":
		fill("address", s.Getenv("CONSUL_HTTP_ADDR"))
	case "cos":
		fill("endpoint", s.Getenv("TENCENTCLOUD_ENDPOINT"))
	case "gcs":
		fill("storage_custom_endpoint", s.Getenv("GOOGLE_BACKEND_STORAGE_CUSTOM_ENDPOINT"), s.Getenv("GOOGLE_STORAGE_CUSTOM_ENDPOINT"))
	case "http":
		fill("address", s.Getenv("TF_HTTP_ADDRESS"))
	case "kubernetes":
		fill("namespace", s.Getenv("KUBE_NAMESPACE"))
		fill("host", s.Getenv("KUBE_HOST"))
		fill("in_cluster_config", s.Getenv("KUBE_IN_CLUSTER_CONFIG"))
		fill("config_path", s.Getenv("KUBE_CONFIG_PATH"))
		fill("config_context_cluster", s.Getenv("KUBE_CTX_CLUSTER"))
		fill("config_context", s.Getenv("KUBE_CTX"), currentContext(s, b))
	case "oss":
		fill("endpoint", s.Getenv("ALIBABA_CLOUD_OSS_ENDPOINT"), s.Getenv("ALICLOUD_OSS_ENDPOINT"), s.Getenv("OSS_ENDPOINT"))
	case "pg":
		fill("conn_str", s.Getenv("PG_CONN_STR"))
		fill("schema_name", s.Getenv("PG_SCHEMA_NAME"))
		fill("table_name", s.Getenv("PG_TABLE_NAME"))
	case "s3":
		fill("endpoints.s3", b.get("endpoint"), s.Getenv("AWS_ENDPOINT_URL_S3"), s.Getenv("AWS_S3_ENDPOINT"), configuredEndpoint(s, b))
	}
	return b
}

// configuredEndpoint returns the address that AWS's SDK chooses for S3, if the backend has not.
func configuredEndpoint(s *facts.Scope, b backend) string {
	paths := b.settings["shared_config_files"]
	if len(paths) == 0 {
		paths = []string{cmp.Or(s.Getenv("AWS_SHARED_CONFIG_FILE"), s.Getenv("AWS_CONFIG_FILE"), "~/.aws/config")}
	}
	section := func(name string) map[string]string {
		merged := map[string]string{}
		for _, path := range paths {
			text, _, _ := s.Read(fromHome(s, path))
			maps.Copy(merged, facts.INI(text)[name])
		}
		return merged
	}
	name := cmp.Or(b.get("profile"), s.Getenv("AWS_PROFILE"), s.Getenv("AWS_DEFAULT_PROFILE"), "default")
	profile := section("profile " + name)
	if len(profile) == 0 && name == "default" {
		profile = section(name)
	}
	if strings.EqualFold(cmp.Or(s.Getenv("AWS_IGNORE_CONFIGURED_ENDPOINT_URLS"), profile["ignore_configured_endpoint_urls"]), "true") {
		return ""
	}
	service := facts.INI(section("services " + profile["services"])["s3"])[""]
	return cmp.Or(service["endpoint_url"], s.Getenv("AWS_ENDPOINT_URL"), profile["endpoint_url"]) // unlike in the aws CLI
}

// currentContext returns the context that the first of the backend's kubeconfigs to name one selects.
func currentContext(s *facts.Scope, b backend) string {
	paths := b.settings["config_path"]
	if len(paths) == 0 {
		paths = b.settings["config_paths"]
	}
	if len(paths) == 0 {
		paths = filepath.SplitList(s.Getenv("KUBE_CONFIG_PATHS"))
	}
	for _, path := range paths {
		text, _, _ := s.Read(fromHome(s, path))
		var config struct {
			Context string `yaml:"current-context"`
		}
		if yaml.Unmarshal([]byte(text), &config) == nil && config.Context != "" {
			return config.Context
		}
	}
	return ""
}

// leavesKubeconfig reports whether the kubernetes backend goes to another cluster than its context's.
func (b backend) leavesKubeconfig() bool {
	inCluster, _ := strconv.ParseBool(b.get("in_cluster_config"))
	return inCluster || b.get("host") != "" || b.get("config_context_cluster") != ""
}

func fromHome(s *facts.Scope, path string) string {
	if rest, ok := strings.CutPrefix(filepath.ToSlash(path), "~/"); ok {
		return filepath.Join(s.Home(), rest)
	}
	return path
}
