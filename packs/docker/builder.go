package docker

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// A builder is one that `buildx create` has made. Each context is also a builder, whose node is its engine.
type builder struct{ Nodes []node }

type node struct {
	Endpoint string // a context's name or an address
}

// builderTarget gives the builders that the call goes to and where their nodes are, unless that is just the engine.
func (c *client) builderTarget() ([]string, error) {
	names, err := c.builderNames()
	if err != nil {
		return nil, err
	}
	var shown, endpoints []string
	for _, name := range names {
		b, found, err := c.builder(name)
		if err != nil {
			return nil, err
		}
		if !found && name == c.contextName() {
			continue
		}
		shown = append(shown, name)
		if !found {
			b.Nodes = []node{{Endpoint: name}}
		}
		for _, node := range b.Nodes {
			host, _, err := c.hostOf(node.Endpoint)
			if err != nil {
				return nil, err
			}
			endpoints = append(endpoints, cmp.Or(host, node.Endpoint))
		}
	}
	if len(shown) == 0 {
		return nil, nil
	}
	return []string{"builder=" + strings.Join(shown, ","), "builder-endpoint=" + strings.Join(endpoints, ",")}, nil
}

// builderNames follows the order of precedence of docker and buildx. It gives none for a command that needs no builder.
func (c *client) builderNames() ([]string, error) {
	if !c.usesBuilder() {
		return nil, nil
	}
	if operands := c.Operands(); len(operands) > 0 && c.Is("buildx {inspect,rm,stop}") {
		return operands, nil
	}
	name := c.Getenv("BUILDX_BUILDER")
	if _, aliased := c.config.Aliases["builder"]; name == "" && c.forwards() && !aliased {
		name = c.contextName()
	}
	if given := c.AtAnyLevel("--builder"); len(given) > 0 {
		name = given[len(given)-1]
	}
	if name != "" {
		return []string{name}, nil
	}
	current, err := c.currentBuilder()
	return []string{cmp.Or(current, c.contextName())}, err
}

func (c *client) usesBuilder() bool {
	buildKit, err := strconv.ParseBool(c.Getenv("DOCKER_BUILDKIT"))
	if err == nil && !buildKit && c.word != "buildx" && c.word != "bake" { // the engine's legacy builder
		return false
	}
	if c.Is("compose {build,create,run,scale,up,watch}") { // each builds an image that is missing
		return c.Last("--no-build") == ""
	}
	if c.Is("buildx {bake,build,dial-stdio,du,inspect,prune,rm,stop}", "buildx {dap,history,policy} * **") {
		return c.Last("--all-inactive") == ""
	}
	return false
}

// forwards reports whether docker hands the command to buildx under another name, as it does `docker build`.
func (c *client) forwards() bool {
	return slices.Contains([]string{"bake", "build", "builder", "image"}, c.word)
}

// currentBuilder returns the one that `buildx use` has chosen for this engine, if it is still there.
func (c *client) currentBuilder() (string, error) {
	key := c.contextName()
	if key == defaultContext {
		key = c.fullHost()
	}
	var current struct {
		Key, Name string
		Global    bool
	}
	if _, err := readJSON(c.Scope, c.inBuildx("current"), &current); err != nil {
		return "", err
	}
	_, found, err := c.builder(current.Name)
	switch {
	case found && (current.Global || current.Key == key):
		return current.Name, err
	case err != nil || current.Name != "" && current.Key == key:
		return "", err
	}
	name, _, err := c.Read(c.inBuildx("defaults", digest(key)[:20]))
	if err != nil {
		return "", err
	}
	if _, found, err := c.builder(name); !found {
		return "", err
	}
	return name, nil
}

func (c *client) builder(name string) (b builder, found bool, err error) {
	if name != filepath.Base(name) {
		return b, false, nil
	}
	found, err = readJSON(c.Scope, c.inBuildx("instances", strings.ToLower(name)), &b)
	return b, found, err
}

func (c *client) inBuildx(parts ...string) string {
	return filepath.Join(cmp.Or(c.Getenv("BUILDX_CONFIG"), filepath.Join(c.folder, "buildx")), filepath.Join(parts...))
}
