// Package hosted is `cligate serve`: many callers' gates behind one address, with logins and an approval page.
// [Open] a server, and call [Server.Serve].
//
// A call passes routes.go and mcp.go, which finds its caller and session, and then goes on as on stdio. A browser
// passes login.go and pages.go. What one replica knows and another needs is all in the ledger.
package hosted

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/url"
	"os"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/tempdir"
)

// exitPatience is how long stopped commands, and then the ledger, may hold up the exit.
const exitPatience = 2 * time.Second

// A Server is one replica.
type Server struct {
	Options
	url          *url.URL
	audience     string
	clientSecret string
	issuers      []*issuer // the first is where people log in
	dev          *developer

	listener  net.Listener
	ledger    *ledger.Ledger
	shared    *gate.Shared
	rules     atomic.Pointer[rules]
	sessions  *sessions
	metrics   *metrics
	log       *log.Logger
	logins    *rate.Limiter // each costs a request to the issuer
	forgeries http.CrossOriginProtection
	draining  chan struct{}
}

// A developer is the one user of --dev. The agent has the token, and only the browser has the key.
type developer struct {
	caller
	token, key string
}

// Open checks all that can be checked, and listens.
func Open(ctx context.Context, o Options) (_ *Server, err error) {
	if err := o.prepare(); err != nil {
		return nil, err
	}
	s := &Server{Options: o, metrics: newMetrics(), logins: rate.NewLimiter(20, 100), draining: make(chan struct{})}
	s.log = log.New(cmp.Or[io.Writer](o.Log, os.Stderr), "cligate: ", 0)
	s.clientSecret = o.Env.Get(secretVariable)
	s.sessions = newSessions(o.MaxSessions, o.Rate, s.metrics)
	catalog, text, err := s.readCatalog()
	if err != nil {
		return nil, err
	}
	if err := s.listen(catalog); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			s.close()
		}
	}()
	if s.ledger, err = catalog.Ledger(true); err != nil {
		return nil, err
	}
	s.ledger.Warn = func(err error) { s.metrics.ledgerFaults.Inc(); s.warn(err) }
	s.shared = gate.Share(s.ledger, s.url.String())
	first, err := s.newRules(catalog, text)
	if err != nil {
		return nil, err
	}
	s.rules.Store(first)
	if err := s.findIssuers(ctx, catalog); err != nil {
		return nil, err
	}
	s.warn(s.ledger.Ready(ctx)) // reads go on without it
	return s, nil
}

func (s *Server) listen(catalog *pack.Catalog) (err error) {
	serve := catalog.Settings().Serve
	if serve == nil && !s.Dev {
		return fmt.Errorf("no config says who may log in: put `serve: {url, issuer, audience, groups}` in %s, or try it alone with --dev",
			catalog.SystemFile())
	}
	address, err := net.ResolveTCPAddr("tcp", s.Listen)
	if err != nil {
		return fmt.Errorf("--listen: %w", err)
	}
	if !s.Dev {
		if s.url, err = url.Parse(serve.URL); err != nil || s.url.Path != "" {
			return errors.New("serve: `url` can have no path: clients look for the login at the top of the host")
		}
	}
	if !address.IP.IsLoopback() && (s.Dev || s.url.Scheme == "http") {
		return fmt.Errorf("--listen %s is not a loopback address, so it needs an https `url` under `serve` in the config, and no --dev",
			s.Listen)
	}
	var secure *tls.Config
	if s.TLSCert != "" {
		if secure, err = s.tlsConfig(); err != nil {
			return err
		}
	}
	if s.listener, err = net.Listen("tcp", address.String()); err != nil {
		return err
	}
	if secure != nil {
		s.listener = tls.NewListener(s.listener, secure)
	}
	if s.Dev {
		s.url = &url.URL{Scheme: "http", Host: s.listener.Addr().String()}
	}
	return nil
}

// tlsConfig reads the certificate for each connection, so that one which is renewed needs no restart.
func (s *Server) tlsConfig() (*tls.Config, error) {
	read := func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
		pair, err := tls.LoadX509KeyPair(s.TLSCert, s.TLSKey)
		return &pair, err
	}
	if _, err := read(nil); err != nil {
		return nil, fmt.Errorf("--tls-cert and --tls-key: %w", err)
	}
	return &tls.Config{GetCertificate: read}, nil
}

func (s *Server) findIssuers(ctx context.Context, catalog *pack.Catalog) error {
	if s.Dev {
		s.dev = &developer{caller{Person: catalog.Local(), tag: "dev"}, rand.Text(), rand.Text()}
		return nil
	}
	serve := catalog.Settings().Serve
	s.audience, s.ClientID = serve.Audience, cmp.Or(s.ClientID, serve.Audience)
	people, err := discover(ctx, serve.Issuer)
	s.issuers = []*issuer{people}
	if err != nil || !namesServiceAccounts(serve) {
		return err
	}
	cluster, err := discoverCluster(ctx, s.Env)
	if err != nil { // the issuer may be the cluster's own, and people can still log in
		s.warn(err)
		return nil
	}
	s.issuers = append(s.issuers, cluster)
	return nil
}

// Greeting says how to reach the server.
func (s *Server) Greeting() string {
	if s.dev == nil {
		return fmt.Sprintf("Serving %s/mcp on %s.\n", s.url, s.listener.Addr())
	}
	return fmt.Sprintf(`Serving %[1]s/mcp, for this machine only.
Token: %[2]s
Connect: claude mcp add --transport http cligate %[1]s/mcp --header "Authorization: Bearer %[2]s"
Approve: %[1]s/callback?key=%[3]s
`, s.url, s.dev.token, s.dev.key)
}

// Serve answers until ctx ends. Then the calls under way get Drain to finish, and the rest are stopped.
func (s *Server) Serve(ctx context.Context) error {
	defer s.close()
	web := &http.Server{
		Handler: s.routes(), ErrorLog: s.log,
		ReadHeaderTimeout: headerPatience, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: maxHeader,
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(s.listener) }()
	go tempdir.Sweep()
	upkeep := time.NewTicker(upkeepEvery)
	defer upkeep.Stop()
	for {
		select {
		case err := <-failed:
			return err
		case <-upkeep.C:
			s.reload()
			s.sessions.sweep(time.Now())
		case <-ctx.Done():
			s.drain(web)
			return nil
		}
	}
}

func (s *Server) drain(web *http.Server) {
	close(s.draining)
	within := func(limit time.Duration) bool {
		ctx, cancel := context.WithTimeout(context.Background(), limit)
		defer cancel()
		return web.Shutdown(ctx) == nil
	}
	if !within(s.Drain) {
		s.log.Printf("stopping the commands that still run after %s", s.Drain)
		s.sessions.stop()
		within(exitPatience) // for their last words
	}
	_ = web.Close() // the listener has gone already
}

func (s *Server) close() {
	_ = s.listener.Close() // it may have been
	s.sessions.close()
	if r := s.rules.Load(); r != nil {
		r.close()
	}
	if s.ledger != nil {
		ctx, cancel := context.WithTimeout(context.Background(), exitPatience)
		defer cancel()
		s.warn(s.ledger.Close(ctx))
	}
}

func (s *Server) warn(err error) {
	if err != nil {
		s.log.Print(err)
	}
}
