package docker

import "github.com/cligate/cligate/internal/facts"

// target gives the context and its engine, and the builder if the command uses one that is not that engine.
func target(s *facts.Scope) ([]string, error) {
	c, err := newClient(s)
	if err != nil {
		return nil, err
	}
	if podman, _ := isPodman(s); podman {
		return c.podmanTarget(), nil
	}
	engine, err := c.engineTarget()
	if err != nil {
		return nil, err
	}
	builder, err := c.builderTarget()
	if err != nil {
		builder = []string{"builder=unknown"}
	}
	return append(engine, builder...), nil
}

func (c *client) engineTarget() ([]string, error) {
	if c.hostGiven && c.host != "" { // with a --context as well, docker stops
		return []string{"engine=" + c.host}, nil
	}
	name := c.contextName()
	host, _, err := c.hostOf(name)
	if host == "" {
		return []string{"context=" + name}, err
	}
	return []string{"context=" + name, "engine=" + host}, err
}

func currentContext(s *facts.Scope) ([]string, error) {
	c, err := newClient(s)
	if err != nil {
		return nil, err
	}
	return []string{c.contextName()}, nil
}

func targetFaults(s *facts.Scope) ([]string, error) {
	c, err := newClient(s)
	if err != nil {
		return nil, err
	}
	name := c.contextName()
	if _, found, err := c.hostOf(name); found || err != nil {
		return nil, err
	}
	return []string{"there is no context " + name}, nil
}
