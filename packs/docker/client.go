package docker

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/pflag"

	"github.com/cligate/cligate/internal/facts"
)

// defaultContext is not in the store. Its host is that of --host or DOCKER_HOST.
const defaultContext = "default"

// A client is docker as one call sets it up.
type client struct {
	*facts.Scope
	options
	folder string
	config struct {
		CurrentContext string
		Aliases        map[string]string
	}
}

// options are those before the command. Some commands have a --host or a --config of their own.
type options struct {
	configFolder, context, host string
	hostGiven, tls              bool
	word                        string // the command's first, as it is spelt
}

func parseOptions(argv []string) (o options, err error) {
	flags := pflag.NewFlagSet("docker", pflag.ContinueOnError)
	flags.SetInterspersed(false)
	flags.SetOutput(io.Discard)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.StringVar(&o.configFolder, "config", "", "")
	flags.StringVarP(&o.context, "context", "c", "", "")
	flags.StringVarP(&o.host, "host", "H", "", "")
	flags.BoolVar(&o.tls, "tls", false, "")
	// The rest are here so that their values are told from the command.
	flags.BoolP("debug", "D", false, "")
	flags.BoolP("help", "h", false, "")
	flags.BoolP("version", "v", false, "")
	flags.Bool("tlsverify", false, "")
	flags.StringP("log-level", "l", "", "")
	for _, name := range []string{"tlscacert", "tlscert", "tlskey"} {
		flags.String(name, "", "")
	}
	if flags.Parse(argv) != nil {
		return o, errors.New("the options before the command do not parse")
	}
	o.hostGiven = flags.Changed("host")
	o.tls = o.tls || flags.Changed("tlsverify")
	o.word = flags.Arg(0)
	return o, nil
}

func optionsOf(s *facts.Scope) (options, error) {
	if !s.Standalone() {
		return parseOptions(s.Words())
	}
	// docker-compose takes them among its own.
	return parseOptions(append(s.Forward("--context", "--host", "--tls", "--tlsverify"), "compose"))
}

func newClient(s *facts.Scope) (*client, error) {
	o, err := optionsOf(s)
	if err != nil {
		return nil, err
	}
	c := &client{Scope: s, options: o}
	c.folder = s.Abs(cmp.Or(o.configFolder, s.Getenv("DOCKER_CONFIG"), filepath.Join(s.Home(), ".docker")))
	if _, err := readJSON(s, filepath.Join(c.folder, "config.json"), &c.config); err != nil { // docker warns, and goes on
		s.PassOver()
	}
	return c, nil
}

// contextName follows docker's order of precedence.
func (c *client) contextName() string {
	switch {
	case c.context != "":
		return c.context
	case c.hostGiven || c.Getenv("DOCKER_HOST") != "":
		return defaultContext
	}
	return cmp.Or(c.Getenv("DOCKER_CONTEXT"), c.config.CurrentContext, defaultContext)
}

// hostOf returns a context's host, which is empty for this machine's usual socket.
func (c *client) hostOf(context string) (host string, found bool, err error) {
	if context == defaultContext && c.hostGiven {
		return strings.TrimSpace(c.host), true, nil
	}
	if context == defaultContext {
		return strings.TrimSpace(c.Getenv("DOCKER_HOST")), true, nil
	}
	var meta struct {
		Endpoints struct{ Docker struct{ Host string } }
	}
	found, err = readJSON(c.Scope, filepath.Join(c.folder, "contexts", "meta", digest(context), "meta.json"), &meta)
	return meta.Endpoints.Docker.Host, found, err
}

// fullHost returns the default context's host with all that docker fills in.
func (c *client) fullHost() string {
	host, _, _ := c.hostOf(defaultContext)
	switch {
	case host == "" && (c.tls || c.Getenv("DOCKER_TLS") != "" || c.Getenv("DOCKER_TLS_VERIFY") != ""):
		return "tcp://localhost:2376"
	case host == "unix://" || host == "" && runtime.GOOS != "windows":
		return "unix:///var/run/docker.sock"
	case host == "npipe://" || host == "":
		return "npipe:////./pipe/docker_engine"
	}
	address := strings.TrimPrefix(host, "tcp://")
	if strings.Contains(address, "://") {
		return host
	}
	address, path, hasPath := strings.Cut(address, "/")
	name, port, err := net.SplitHostPort(address)
	if err != nil {
		name = address
	}
	host = "tcp://" + net.JoinHostPort(cmp.Or(name, "localhost"), cmp.Or(port, "2375"))
	if hasPath {
		host += "/" + path
	}
	return host
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}

// readJSON reads the first value of a file, as docker does. An empty file has none.
func readJSON[T any](s *facts.Scope, path string, into *T) (found bool, err error) {
	text, found, err := s.Read(path)
	if err != nil || strings.TrimSpace(text) == "" {
		return found, err
	}
	if json.NewDecoder(strings.NewReader(text)).Decode(into) != nil { // its message may quote a credential
		return true, fmt.Errorf("%s is not valid JSON", path)
	}
	return true, nil
}
