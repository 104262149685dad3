package fold

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/spf13/pflag"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/environ"
)

// Settings say where the runtime is and who the agent is there. An empty one comes from its variable or its default.
type Settings struct {
	Domain, Server, OntologyPath, Email, Role, Scope string
	NoBootstrap                                      bool

	token, password string
}

// Flags declares a flag for each setting. The credentials have none, so that they are in no argv.
func (s *Settings) Flags(flags *pflag.FlagSet) {
	flags.StringVar(&s.Domain, "domain", "", "the domain's `NAME` (default $IDF_DOMAIN, or booking)")
	flags.StringVar(&s.Server, "server", "", "the runtime's `URL` (default $IDF_SERVER, or http://localhost:3001)")
	flags.StringVar(&s.OntologyPath, "ontology-path", "", "the `DIR` with ontology.json and intents.json (default $IDF_ONTOLOGY_PATH)")
	flags.StringVar(&s.Email, "agent-email", "", "the account's `EMAIL` (default $IDF_AGENT_EMAIL, or mcp-agent@local)")
	flags.StringVar(&s.Role, "agent-role", "", "the runtime's `ROLE` for a new account (default $IDF_AGENT_ROLE)")
	flags.StringVar(&s.Scope, "agent-scope", "", "the scope of a new account, as `JSON` (default $IDF_AGENT_SCOPE)")
	flags.BoolVar(&s.NoBootstrap, "no-bootstrap", false, "do not upload the domain (or IDF_BOOTSTRAP=0)")
}

// complete fills in what no flag has set, and checks the whole.
func (s *Settings) complete(env environ.Env) error {
	s.Domain = cmp.Or(s.Domain, env.Get("IDF_DOMAIN"), "booking")
	s.Server = strings.TrimRight(cmp.Or(s.Server, env.Get("IDF_SERVER"), "http://localhost:3001"), "/")
	s.OntologyPath = cmp.Or(s.OntologyPath, env.Get("IDF_ONTOLOGY_PATH"))
	s.Email = cmp.Or(s.Email, env.Get("IDF_AGENT_EMAIL"), "mcp-agent@local")
	s.Role, s.Scope = cmp.Or(s.Role, env.Get("IDF_AGENT_ROLE")), cmp.Or(s.Scope, env.Get("IDF_AGENT_SCOPE"))
	s.token, s.password = strings.TrimSpace(env.Get("IDF_AUTH_TOKEN")), env.Get("IDF_AGENT_PASSWORD")
	switch bootstrap := strings.ToLower(strings.TrimSpace(env.Get("IDF_BOOTSTRAP"))); bootstrap {
	case "0", "false":
		s.NoBootstrap = true
	case "", "1", "true":
	default:
		return fmt.Errorf("IDF_BOOTSTRAP is 0, 1, false or true, not %q", bootstrap)
	}
	if err := s.check(); err != nil {
		return err
	}
	if s.token != "" || s.password != "" {
		return nil
	}
	var err error
	if s.password, err = ownPassword(env.StateDir(), s.Server, s.Email); err != nil {
		return fmt.Errorf("cannot keep a password for %s, so set IDF_AGENT_PASSWORD or IDF_AUTH_TOKEN: %w", s.Email, err)
	}
	return nil
}

func (s *Settings) check() error {
	server, err := url.Parse(s.Server)
	if err != nil || server.Scheme != "http" && server.Scheme != "https" || server.Host == "" || strings.ContainsAny(s.Server, "@?#") {
		return errors.New("--server must be an http:// or https:// URL with no user, password or query")
	}
	if err := domain.CheckName(s.Domain); err != nil {
		return fmt.Errorf("--domain %q: %w", s.Domain, err)
	}
	if s.Scope != "" && !isObject([]byte(s.Scope)) {
		return errors.New(`--agent-scope must be a JSON object, such as {"environment":"staging"}`)
	}
	if !s.NoBootstrap && s.OntologyPath == "" {
		return errors.New("add --no-bootstrap if the runtime has the domain, " +
			"or give --ontology-path a folder that the agent cannot write: " +
			"its files set the agent's rights, so none is taken from the workspace unasked")
	}
	return nil
}
