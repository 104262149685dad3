package hosted

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"github.com/cligate/cligate/internal/render"
)

// A browser's login is its ID token, and the secret of which that token's nonce is the digest. So replicas need no
// key in common, and no token that an agent holds can stand in for a login.

const (
	loginCookie   = "cligate"
	attemptCookie = "cligate-attempt"
	attemptLife   = 10 * time.Minute
	maxCookie     = 4000 // a browser drops a longer one without a word
)

// A visitor has logged in to the pages.
type visitor struct {
	caller
	secret string
}

// formToken is in each of the visitor's forms, and cannot be known to another site.
func (v visitor) formToken() string { return digest("form", v.secret) }

func same(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

// cookieName keeps a neighbouring host from setting the cookie, where the browser can.
func (s *Server) cookieName(name string) string {
	if s.url.Scheme == "https" {
		return "__Host-" + name
	}
	return name
}

// setCookie removes the cookie if value is empty.
func (s *Server) setCookie(w http.ResponseWriter, name, value string, life time.Duration) {
	cookie := &http.Cookie{
		Name: s.cookieName(name), Value: value, Path: "/", MaxAge: int(life.Seconds()),
		HttpOnly: true, Secure: s.url.Scheme == "https", SameSite: http.SameSiteLaxMode,
	}
	if value == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(w, cookie)
}

// cookie returns the secret at the start of a cookie, and the rest.
func (s *Server) cookie(r *http.Request, name string) (secret, rest string) {
	if cookie, err := r.Cookie(s.cookieName(name)); err == nil {
		secret, rest, _ = strings.Cut(cookie.Value, ".")
	}
	return secret, rest
}

func (s *Server) visitorOf(ctx context.Context, secret, idToken string) (visitor, error) {
	if s.dev != nil {
		if !same(secret, s.dev.key) {
			return visitor{}, errors.New("it is not the one that was printed")
		}
		return visitor{s.dev.caller, secret}, nil
	}
	token, err := s.issuers[0].verify(ctx, idToken, s.ClientID)
	if err != nil {
		return visitor{}, err
	} else if !same(token.Nonce, digest("nonce", secret)) {
		return visitor{}, errors.New("it was not issued to this browser")
	}
	c, err := callerOf(token, s.issuers[0])
	return visitor{c, secret}, err
}

func (s *Server) oauth() *oauth2.Config {
	return &oauth2.Config{
		ClientID: s.ClientID, ClientSecret: s.clientSecret, RedirectURL: s.url.String() + "/callback",
		Endpoint: s.issuers[0].endpoint(), Scopes: s.issuers[0].scopes(),
	}
}

// beginLogin sends the browser to the issuer, which sends it back to finishLogin.
func (s *Server) beginLogin(w http.ResponseWriter, r *http.Request) {
	switch {
	case s.dev != nil:
		s.notice(w, http.StatusUnauthorized, "Log in first",
			"Open the link that cligate serve printed when it started, and then come back.")
	case s.issuers[0].AuthURL == "":
		s.notice(w, http.StatusUnauthorized, "Nobody can log in",
			"The issuer has no login page. Answer requests with cligate approve, in a terminal.")
	default:
		secret := rand.Text()
		s.setCookie(w, attemptCookie, secret+"."+ownPage(r.URL.Path), attemptLife)
		to := s.oauth().AuthCodeURL(digest("state", secret), oidc.Nonce(digest("nonce", secret)),
			oauth2.S256ChallengeOption(digest("verifier", secret)))
		http.Redirect(w, r, to, http.StatusFound)
	}
}

var requestPath = regexp.MustCompile(`^/requests/[\w-]{1,64}$`)

// ownPage returns a path to go on to after a login, which cannot be another site's.
func ownPage(path string) string {
	if requestPath.MatchString(path) {
		return path
	}
	return "/"
}

func (s *Server) finishLogin(w http.ResponseWriter, r *http.Request) {
	if !s.logins.Allow() {
		s.refuse(w, errTooFast)
		return
	}
	secret, next := s.cookie(r, attemptCookie)
	var idToken string
	var err error
	if s.dev != nil {
		secret = r.URL.Query().Get("key")
	} else {
		idToken, err = s.exchange(r, secret)
	}
	if err == nil {
		_, err = s.visitorOf(r.Context(), secret, idToken)
	}
	if err != nil {
		s.metrics.refused.WithLabelValues("login").Inc()
		s.notice(w, http.StatusForbidden, "The login failed", render.Clip(err.Error(), 300))
		return
	}
	s.setCookie(w, attemptCookie, "", 0)
	s.setCookie(w, loginCookie, secret+"."+idToken, 0) // the token says how long it holds
	http.Redirect(w, r, ownPage(next), http.StatusSeeOther)
}

// exchange returns the ID token for the code that the issuer has sent.
func (s *Server) exchange(r *http.Request, secret string) (idToken string, err error) {
	query := r.URL.Query()
	if secret == "" || !same(query.Get("state"), digest("state", secret)) {
		return "", errors.New("it was not begun in this browser, or took over ten minutes")
	} else if query.Has("error") {
		return "", errors.New("the issuer said " + query.Get("error") + ". " + query.Get("error_description"))
	}
	ctx := oidc.ClientContext(r.Context(), issuerClient)
	token, err := s.oauth().Exchange(ctx, query.Get("code"), oauth2.VerifierOption(digest("verifier", secret)))
	if err != nil {
		return "", err
	}
	idToken, _ = token.Extra("id_token").(string)
	if len(idToken) > maxCookie {
		return "", errors.New("the ID token is too long for a cookie: have the issuer put fewer groups in it")
	}
	return idToken, nil
}

func (s *Server) logOut(w http.ResponseWriter, _ *http.Request, _ visitor) error {
	s.setCookie(w, loginCookie, "", 0)
	s.notice(w, http.StatusOK, "You have logged out", "Your login at the issuer goes on.")
	return nil
}
