package hosted

import (
	"cmp"
	"errors"
	"io"
	"os"
	"slices"
	"time"

	"github.com/spf13/pflag"

	"github.com/cligate/cligate/internal/launch"
)

const (
	secretVariable = "CLIGATE_CLIENT_SECRET"
	devAddress     = "127.0.0.1:8765"
)

// Options are the flags and the surroundings.
type Options struct {
	launch.Options
	CLIs    []string
	Version string
	Log     io.Writer

	Listen          string
	TLSCert, TLSKey string
	Dev             bool
	Impersonate     bool
	ClientID        string
	Drain           time.Duration
	MaxSessions     int
	Rate            int
}

// Flags declares those of `cligate mcp`, and the server's own.
func (o *Options) Flags(flags *pflag.FlagSet) {
	o.Options.Flags(flags)
	flags.Lookup("dir").Hidden = true
	flags.StringVar(&o.Listen, "listen", "", "listen on `ADDR`, such as :8080")
	flags.StringVar(&o.TLSCert, "tls-cert", "", "speak TLS, with the certificate in `FILE`")
	flags.StringVar(&o.TLSKey, "tls-key", "", "the `FILE` with the certificate's key")
	flags.BoolVar(&o.Dev, "dev", false, "try it alone: on "+devAddress+", with a printed token and no config")
	flags.BoolVar(&o.Impersonate, "impersonate", false, "have kubectl and helm act as the caller")
	flags.StringVar(&o.ClientID, "client-id", "",
		"the approval page's `ID` at the issuer, if it is not the audience; its secret is $"+secretVariable)
	flags.DurationVar(&o.Drain, "drain", 25*time.Second, "time that running calls have when the server is told to stop")
	flags.IntVar(&o.MaxSessions, "max-sessions", 2000, "sessions that one replica holds")
	flags.IntVar(&o.Rate, "rate", 100, "requests a second for each caller, with bursts of ten times as many")
}

func (o *Options) prepare() error {
	if o.Env == nil {
		o.Env = os.Environ()
	}
	o.Env = o.Env.AbsolutePath()
	if o.Dev {
		o.Listen = cmp.Or(o.Listen, devAddress)
	}
	switch {
	case o.Listen == "":
		return errors.New("say where to listen, as in --listen :8080, or try it alone with --dev")
	case o.Dir != "":
		return errors.New("--dir is not for serve: each session has an empty folder of its own")
	case o.Role != "" && !o.Dev:
		return errors.New("--role is only for --dev: `groups` in the config gives each caller a role, " +
			"and the system config's `role` holds for all")
	case (o.TLSCert == "") != (o.TLSKey == ""), o.Dev && o.TLSCert != "":
		return errors.New("give both --tls-cert and --tls-key or neither, and neither with --dev")
	case o.MaxSessions < 1 || o.Rate < 1 || o.Drain < 0:
		return errors.New("--max-sessions and --rate must be above zero, and --drain cannot be below it")
	case o.Impersonate && !slices.ContainsFunc(o.CLIs, func(cli string) bool { return slices.Contains(impersonators, cli) }):
		return errors.New("--impersonate is for kubectl and helm, and neither is served")
	}
	return nil
}
