package hosted

import (
	"cmp"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"
)

const (
	headerPatience = 10 * time.Second
	bodyPatience   = 30 * time.Second
	maxHeader      = 32 << 10
	metadataPath   = "/.well-known/oauth-protected-resource"
)

// A rejection turns a request away before any tool sees it.
type rejection struct {
	status          int
	reason, message string
}

var (
	errHost      = &rejection{http.StatusForbidden, "host", "The Host header is not that of this server's `url`."}
	errOrigin    = &rejection{http.StatusForbidden, "origin", "Requests from the pages of another site are not taken."}
	errNoToken   = &rejection{http.StatusUnauthorized, "token", "Log in, and send the token as `Authorization: Bearer TOKEN`."}
	errNoSession = &rejection{http.StatusNotFound, "session", "You have no such session. Begin a new one."}
	errBatch     = &rejection{http.StatusBadRequest, "body", "Send each message in a request of its own."}
	errBody      = &rejection{http.StatusBadRequest, "body", "The request's body broke off, or took over 30 seconds."}
	errTooLarge  = &rejection{http.StatusRequestEntityTooLarge, "body", "The request is over the limit of 4 MB."}
	errTooFast   = &rejection{http.StatusTooManyRequests, "rate", "You have sent too many requests. Wait a second."}
	errTooBusy   = &rejection{http.StatusTooManyRequests, "load", "You have too many requests under way. Wait for some to end."}
	errFull      = &rejection{http.StatusServiceUnavailable, "sessions", "This replica holds all the sessions that it can. Try again."}
	errBroken    = &rejection{http.StatusInternalServerError, "internal", "No session can be opened. The server's log says why."}
)

func (s *Server) refuse(w http.ResponseWriter, r *rejection) {
	s.metrics.refused.WithLabelValues(r.reason).Inc()
	switch r.status {
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "1")
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", s.challenge(r != errNoToken))
	}
	http.Error(w, r.message, r.status)
}

func (s *Server) routes() http.Handler {
	site := http.NewServeMux()
	site.HandleFunc("/mcp", func(w http.ResponseWriter, r *http.Request) {
		if rejected := s.serveMCP(w, r); rejected != nil {
			s.refuse(w, rejected)
		}
	})
	site.HandleFunc("GET "+metadataPath, s.showMetadata)
	site.HandleFunc("GET "+metadataPath+"/mcp", s.showMetadata)
	site.HandleFunc("GET /{$}", s.page(s.showOverview))
	site.HandleFunc("GET /requests/{id}", s.page(s.showRequest))
	site.HandleFunc("POST /requests/{id}", s.page(s.answerRequest))
	site.HandleFunc("GET /callback", s.finishLogin)
	site.HandleFunc("POST /logout", s.page(s.logOut))
	site.HandleFunc("GET /style.css", func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, pageFiles, "pages/style.css") })

	all := http.NewServeMux() // probes come by a pod's own address, with no token
	all.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") })
	all.Handle("GET /metrics", s.metrics)
	all.Handle("/", s.guard(site))
	return all
}

// guard keeps out the pages of other sites, also those whose name has been pointed at this machine.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy",
			"default-src 'none'; style-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-store")
		if r.ContentLength != 0 { // the server also reads a body that nobody wants
			_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(bodyPatience)) // our connections all have one
		}
		origin := r.Header.Get("Origin")
		switch own := s.url.Scheme + "://" + r.Host; {
		case !s.isOurs(r):
			s.refuse(w, errHost)
		case origin != "" && !sameSite(origin, s.url.String()) && !sameSite(origin, own):
			s.refuse(w, errOrigin)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// isOurs takes the host of `url`, and on loopback the address that the request came to, which reaches one replica.
func (s *Server) isOurs(r *http.Request) bool {
	if sameSite(s.url.Scheme+"://"+r.Host, s.url.String()) {
		return true
	}
	local, err := netip.ParseAddrPort(r.Context().Value(http.LocalAddrContextKey).(net.Addr).String())
	return err == nil && local.Addr().IsLoopback() && (r.Host == local.String() || r.Host == fmt.Sprint("localhost:", local.Port()))
}

func sameSite(a, b string) bool {
	site := func(address string) string {
		u, err := url.Parse(strings.ToLower(address))
		if err != nil || u.User != nil || u.Path != "" {
			return ""
		}
		return u.Scheme + "://" + u.Hostname() + ":" + cmp.Or(u.Port(), map[string]string{"http": "80", "https": "443"}[u.Scheme])
	}
	return site(a) != "" && site(a) == site(b)
}
