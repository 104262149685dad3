package kubectl

import (
	"errors"
	"io"
	"path/filepath"

	"go.yaml.in/yaml/v4"

	"github.com/cligate/cligate/internal/facts"
)

// A kubeconfig is what the facts need of one file. The certificates, which are most of it, are not kept.
type kubeconfig struct {
	CurrentContext string         `yaml:"current-context"`
	Contexts       []namedContext `yaml:"contexts"`
	Clusters       []namedCluster `yaml:"clusters"`
	Users          []namedUser    `yaml:"users"`

	path   string
	broken bool
}

type namedContext struct {
	Name    string `yaml:"name" json:"name"`
	Context struct {
		Cluster    string `yaml:"cluster" json:"cluster,omitempty"`
		User       string `yaml:"user" json:"user,omitempty"`
		Namespace  string `yaml:"namespace" json:"namespace,omitempty"`
		Extensions any    `yaml:"extensions" json:"extensions,omitempty"` // other tools' data, which the pin must carry over
	} `yaml:"context" json:"context"`
}

type namedCluster struct {
	Name    string `yaml:"name"`
	Cluster struct {
		Server string `yaml:"server"`
	} `yaml:"cluster"`
}

type namedUser struct {
	User user `yaml:"user"`
}

type user struct {
	Token         string `yaml:"token"`
	TokenFile     string `yaml:"tokenFile"`
	Password      string `yaml:"password"`
	ClientKey     string `yaml:"client-key"`
	ClientKeyData string `yaml:"client-key-data"`
	AuthProvider  struct {
		Name   string            `yaml:"name"`
		Config map[string]string `yaml:"config"`
	} `yaml:"auth-provider"`
	Exec struct {
		Command string   `yaml:"command"`
		Args    []string `yaml:"args"`
		Env     []struct {
			Name  string `yaml:"name"`
			Value string `yaml:"value"`
		} `yaml:"env"`
	} `yaml:"exec"`
}

var loadKubeconfig = facts.Parsed(parseKubeconfig)

// parseKubeconfig keeps what it can of a faulty file, which is the CLI's to complain about.
func parseKubeconfig(r io.Reader) (config kubeconfig, err error) {
	loader, err := yaml.NewLoader(r, yaml.WithV3Defaults(), yaml.WithUniqueKeys(false))
	if err != nil {
		return config, err
	}
	for first := true; ; first = false {
		var node yaml.Node
		if err := loader.Load(&node); err != nil {
			config.broken = !errors.Is(err, io.EOF)
			return config, nil
		}
		var document kubeconfig
		_ = node.Load(&document, yaml.WithV3Defaults(), yaml.WithUniqueKeys(false)) // a field of the wrong type stays empty
		if first {
			config = document
		} else { // the CLI stops after the first document, but a login in a later one is still a credential
			config.Users = append(config.Users, document.Users...)
		}
	}
}

// kubeconfigs are the files that the CLI merges. The first to set a value wins, and an entry is taken whole.
type kubeconfigs []kubeconfig

// kubeconfigFiles gives the files of a call that names none. Of several homes, the first that has one counts.
func kubeconfigFiles(s *facts.Scope) ([]string, error) {
	if s.Getenv("KUBECONFIG") != "" {
		return s.Files("${KUBECONFIG}"), nil
	}
	for _, home := range s.Homes() {
		if path := s.Abs(filepath.Join(home, ".kube", "config")); s.Stat(path) != nil {
			return []string{path}, nil
		}
	}
	return s.Files("~/.kube/config"), nil
}

// defaultKubeconfigs returns those of a call that names none. With an error come those that could be read.
func defaultKubeconfigs(s *facts.Scope) (kubeconfigs, error) {
	paths, err := s.Fact("kubeconfig-files")
	if err != nil {
		return nil, err
	}
	return readKubeconfigs(s, paths...)
}

func readKubeconfigs(s *facts.Scope, paths ...string) (configs kubeconfigs, failed error) {
	for _, path := range paths {
		config, err := loadKubeconfig(s, path)
		if config.broken {
			s.PassOver()
		}
		config.path = path
		configs = append(configs, config)
		failed = errors.Join(failed, err)
	}
	return configs, failed
}

// currentContexts returns the choice of each file that makes one.
func (configs kubeconfigs) currentContexts() (names []string) {
	for _, config := range configs {
		if config.CurrentContext != "" {
			names = append(names, config.CurrentContext)
		}
	}
	return names
}

func (configs kubeconfigs) currentContext() string {
	if names := configs.currentContexts(); len(names) > 0 {
		return names[0]
	}
	return ""
}

func (configs kubeconfigs) context(name string) (namedContext, bool) {
	for _, config := range configs {
		for _, context := range config.Contexts {
			if context.Name == name {
				return context, true
			}
		}
	}
	return namedContext{}, false
}

func (configs kubeconfigs) server(clusterName string) (url string, found bool) {
	for _, config := range configs {
		for _, cluster := range config.Clusters {
			if cluster.Name == clusterName {
				return cluster.Cluster.Server, true
			}
		}
	}
	return "", false
}
