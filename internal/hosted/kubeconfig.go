package hosted

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/cligate/cligate/internal/environ"
)

// podAccount is where a pod finds its service account.
const podAccount = "/var/run/secrets/kubernetes.io/serviceaccount/"

// impersonators are the CLIs that take their identity from a kubeconfig.
var impersonators = []string{"kubectl", "helm"}

// A kubeconfig keeps the fields that it does not look at as they are.
type kubeconfig struct {
	APIVersion     string  `yaml:"apiVersion"`
	Kind           string  `yaml:"kind"`
	CurrentContext string  `yaml:"current-context"`
	Clusters       []entry `yaml:"clusters"`
	Contexts       []entry `yaml:"contexts"`
	Users          []entry `yaml:"users"`
}

type entry struct {
	Name    string `yaml:"name"`
	Cluster fields `yaml:"cluster,omitempty"`
	Context fields `yaml:"context,omitempty"`
	User    fields `yaml:"user,omitempty"`
}

type fields = map[string]any

// impersonating returns the server's kubeconfigs as one, in which every login acts as the user. Unlike
// --as, that holds for each probe and preview too, and in a pod, where that option makes kubectl forget its cluster.
func impersonating(env environ.Env, user string, groups []string) ([]byte, error) {
	config, err := readKubeconfigs(env)
	if err != nil {
		return nil, err
	}
	for i, login := range config.Users {
		if login.User == nil {
			login.User = fields{}
		}
		delete(login.User, "as-uid")
		delete(login.User, "as-user-extra")
		login.User["as"], login.User["as-groups"] = user, groups
		if strings.HasPrefix(user, serviceAccount) { // the API server gives it its groups
			delete(login.User, "as-groups")
		}
		config.Users[i] = login
	}
	return yaml.Marshal(config)
}

// impersonatingEnv takes away what would override that kubeconfig, or stand in for it.
func impersonatingEnv(env environ.Env, file string) environ.Env {
	return env.Without("KUBERNETES_*", "HELM_KUBEAS*", "KUBECONFIG").With("KUBECONFIG=" + file)
}

// readKubeconfigs merges as kubectl does: the first file to have an entry wins.
func readKubeconfigs(env environ.Env) (kubeconfig, error) {
	all := kubeconfig{APIVersion: "v1", Kind: "Config"}
	for _, file := range filepath.SplitList(cmp.Or(env.Get("KUBECONFIG"), filepath.Join(env.Home(), ".kube", "config"))) {
		text, err := os.ReadFile(file)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return all, err
		}
		var config kubeconfig
		if yaml.Unmarshal(text, &config) != nil { // the error could quote a credential
			return all, fmt.Errorf("%s is no kubeconfig", file)
		}
		folder, err := filepath.Abs(filepath.Dir(file))
		if err != nil {
			return all, err
		}
		all.CurrentContext = cmp.Or(all.CurrentContext, config.CurrentContext)
		all.Clusters = merge(all.Clusters, config.Clusters, folder)
		all.Contexts = merge(all.Contexts, config.Contexts, folder)
		all.Users = merge(all.Users, config.Users, folder)
	}
	if host := env.Get("KUBERNETES_SERVICE_HOST"); len(all.Clusters) == 0 && host != "" {
		all.usePod("https://" + net.JoinHostPort(host, env.Get("KUBERNETES_SERVICE_PORT")))
	}
	for _, context := range all.Contexts {
		if !slices.ContainsFunc(all.Users, func(login entry) bool { return login.Name == context.Context["user"] }) {
			return all, fmt.Errorf("the kubeconfig's context %s has no user, who could act as the caller", context.Name)
		}
	}
	if len(all.Contexts) == 0 {
		return all, errors.New("there is no kubeconfig with a context, and this is no pod")
	}
	return all, nil
}

// usePod makes the config log in to server with the pod's own service account.
func (k *kubeconfig) usePod(server string) {
	const name = "in-cluster"
	text, _ := os.ReadFile(podAccount + "namespace") // without it, it is the default one
	namespace := string(bytes.TrimSpace(text))
	k.CurrentContext = name
	k.Clusters = []entry{{Name: name, Cluster: fields{"server": server, "certificate-authority": podAccount + "ca.crt"}}}
	k.Contexts = []entry{{Name: name, Context: fields{"cluster": name, "user": "pod", "namespace": namespace}}}
	k.Users = []entry{{Name: "pod", User: fields{"tokenFile": podAccount + "token"}}}
}

// merge adds the entries of a file in this folder, from which their paths count.
func merge(all, more []entry, folder string) []entry {
	anchor := func(in fields, keys ...string) {
		for _, key := range keys {
			path, _ := in[key].(string)
			isOnPath := key == "command" && filepath.Base(path) == path
			if path != "" && !filepath.IsAbs(path) && !isOnPath {
				in[key] = filepath.Join(folder, path)
			}
		}
	}
	for _, e := range more {
		if slices.ContainsFunc(all, func(old entry) bool { return old.Name == e.Name }) {
			continue
		}
		plugin, _ := e.User["exec"].(fields)
		anchor(plugin, "command")
		anchor(e.User, "client-certificate", "client-key", "tokenFile")
		anchor(e.Cluster, "certificate-authority")
		all = append(all, e)
	}
	return all
}
