// Package fold puts a Fold runtime behind the gate. Call [Open]: it reads the domain's schema and makes of it a
// CLI with two commands, `read COLLECTION` and `exec INTENT --parameter=value`, which the gate guards like any other.
package fold

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/redact"
)

// Name is the runtime's name as a CLI: in configs, grants and the ledger.
const Name = "fold"

const startTime = 20 * time.Second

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
	switch server, err := url.Parse(s.Server); {
	case err != nil || server.Scheme != "http" && server.Scheme != "https" || server.Host == "" || strings.ContainsAny(s.Server, "@?#"):
		return errors.New("--server must be an http:// or https:// URL with no user, password or query")
	case domain.CheckName(s.Domain) != nil:
		return fmt.Errorf("--domain %q: %w", s.Domain, domain.CheckName(s.Domain))
	case s.Scope != "" && !isObject([]byte(s.Scope)):
		return errors.New(`--agent-scope must be a JSON object, such as {"environment":"staging"}`)
	case !s.NoBootstrap && s.OntologyPath == "":
		return errors.New("add --no-bootstrap if the runtime has the domain, or give --ontology-path a folder that the agent cannot write: " +
			"its files set the agent's rights, so none is taken from the workspace unasked")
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

func isObject(text []byte) bool {
	return json.Valid(text) && bytes.HasPrefix(bytes.TrimSpace(text), []byte("{"))
}

// Open connects to the runtime and opens a gate in front of it. It tells warnings what it cannot serve.
func Open(ctx context.Context, s Settings, o launch.Options, warnings io.Writer) (*gate.Gate, error) {
	if o.Env == nil {
		o.Env = os.Environ()
	}
	if err := s.complete(o.Env); err != nil {
		return nil, err
	}
	if !s.NoBootstrap && (o.BuildFence || o.Env.Get("CLIGATE_BUILD_FENCE") == "1") {
		return nil, errors.New("a bootstrap replaces the live domain, which the build fence forbids: add --no-bootstrap")
	}
	ctx, cancel := context.WithTimeout(ctx, startTime)
	defer cancel()
	r := &runtime{client: newClient(s)}
	if err := r.load(ctx); err != nil {
		return nil, errors.New(redact.New(r.Credentials()...).String(err.Error()))
	}
	for _, warning := range r.dropUnfit() {
		_, _ = fmt.Fprintln(warnings, "cligate:", warning)
	}
	live, err := r.pack()
	if err != nil {
		return nil, err
	}
	o.Packs.Live, o.Program = live, Name
	return o.Gate(Name)
}

// bootstrap uploads the domain. It reads both files first, so that a bad one leaves the runtime as it was.
func (c *client) bootstrap(ctx context.Context) error {
	var exports [2][]byte
	for i, name := range []string{"ontology.json", "intents.json"} {
		file := filepath.Join(c.OntologyPath, name)
		text, err := os.ReadFile(file)
		if err != nil {
			return fmt.Errorf("%w; give --ontology-path a folder with the JSON exports ontology.json and intents.json, or add --no-bootstrap", err)
		}
		if exports[i] = bytes.TrimPrefix(text, []byte("\ufeff")); !isObject(exports[i]) {
			return fmt.Errorf("%s must hold one JSON object, in UTF-8", file)
		}
	}
	for i, path := range []string{"/api/typemap", "/api/intents"} {
		if _, err := c.call(ctx, path+"?domain="+c.Domain, exports[i]); err != nil {
			return fmt.Errorf("bootstrap: %w", err)
		}
	}
	return nil
}
