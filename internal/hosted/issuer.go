package hosted

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/render"
)

const (
	issuerPatience = 10 * time.Second
	// keyRest is the least time between two fetches of an issuer's keys, which any made-up token calls for.
	keyRest = 5 * time.Second
)

// algorithms are all that have a public key.
var algorithms = []string{
	oidc.RS256, oidc.RS384, oidc.RS512, oidc.PS256, oidc.PS384, oidc.PS512, oidc.ES256, oidc.ES384, oidc.ES512, oidc.EdDSA,
}

// An issuer signs tokens. The fields are those of its discovery document.
type issuer struct {
	Name     string   `json:"issuer"`
	KeysURL  string   `json:"jwks_uri"`
	AuthURL  string   `json:"authorization_endpoint"`
	TokenURL string   `json:"token_endpoint"`
	Scopes   []string `json:"scopes_supported"`

	keys      oidc.KeySet
	isCluster bool // it speaks only for service accounts
}

// A fetch returns the document at an address.
type fetch func(ctx context.Context, address string) ([]byte, error)

const discoveryPath = "/.well-known/openid-configuration"

// discover reads the document of the issuer with this name.
func discover(ctx context.Context, name string) (*issuer, error) {
	i, err := readIssuer(ctx, download, strings.TrimSuffix(name, "/")+discoveryPath)
	if err == nil && i.Name != name {
		err = fmt.Errorf("it calls itself %q, which `issuer` must be to the letter", i.Name)
	}
	if err != nil {
		return nil, fmt.Errorf("the issuer %s: %w", name, err)
	}
	addresses := map[string]string{"jwks_uri": i.KeysURL, "authorization_endpoint": i.AuthURL, "token_endpoint": i.TokenURL}
	for key, address := range addresses {
		if err := pack.CheckAddress(key, address); err != nil && (address != "" || key == "jwks_uri") {
			return nil, fmt.Errorf("the issuer %s: its %w", name, err)
		}
	}
	i.keys = keysAt(download, i.KeysURL)
	return i, nil
}

func readIssuer(ctx context.Context, get fetch, address string) (*issuer, error) {
	text, err := get(ctx, address)
	if err != nil {
		return nil, err
	}
	var i issuer
	if json.Unmarshal(text, &i) != nil || i.Name == "" {
		return nil, fmt.Errorf("%s is no OpenID configuration", address)
	}
	return &i, nil
}

// issuerClient follows no redirect, which could lead to plain http.
var issuerClient = &http.Client{
	Timeout:       issuerPatience,
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

func download(ctx context.Context, address string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	reply, err := issuerClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = reply.Body.Close() }()
	if reply.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s answered with status %d", address, reply.StatusCode)
	}
	return io.ReadAll(io.LimitReader(reply.Body, 1<<20))
}

func keysAt(get fetch, address string) oidc.KeySet {
	client := &http.Client{Transport: &rested{get: get, address: address}}
	return oidc.NewRemoteKeySet(oidc.ClientContext(context.Background(), client), address)
}

// rested answers with one document, and fetches it at most once in keyRest.
type rested struct {
	get     fetch
	address string

	mu   sync.Mutex
	at   time.Time
	text []byte
	err  error
}

func (r *rested) RoundTrip(request *http.Request) (*http.Response, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if time.Since(r.at) > keyRest {
		r.text, r.err = r.get(request.Context(), r.address)
		r.at = time.Now()
	}
	if r.err != nil {
		return nil, r.err
	}
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(r.text))}, nil
}

// verify checks a token's signature, issuer, audience and times.
func (i *issuer) verify(ctx context.Context, token, audience string) (*oidc.IDToken, error) {
	return oidc.NewVerifier(i.Name, i.keys, &oidc.Config{ClientID: audience, SupportedSigningAlgs: algorithms}).Verify(ctx, token)
}

// scopes are those that make the issuer say who the user is, and in which groups.
func (i *issuer) scopes() []string {
	scopes := []string{oidc.ScopeOpenID, "email"}
	if slices.Contains(i.Scopes, "groups") { // some issuers refuse a scope that they do not know
		scopes = append(scopes, "groups")
	}
	return scopes
}

func (i *issuer) endpoint() oauth2.Endpoint {
	return oauth2.Endpoint{AuthURL: i.AuthURL, TokenURL: i.TokenURL}
}

// issuerOf returns the one that a token says it is from. Nothing has been checked yet.
func issuerOf(token string, trusted []*issuer) (*issuer, error) {
	var claims struct {
		Issuer string `json:"iss"`
	}
	parts := strings.Split(token, ".")
	if len(parts) != 3 {
		return nil, errors.New("it is no JWT")
	}
	if text, err := base64.RawURLEncoding.DecodeString(parts[1]); err != nil || json.Unmarshal(text, &claims) != nil {
		return nil, errors.New("it is no JWT")
	}
	if at := slices.IndexFunc(trusted, func(i *issuer) bool { return i.Name == claims.Issuer }); at >= 0 {
		return trusted[at], nil
	}
	return nil, errors.New("it is from another issuer")
}

// discoverCluster returns the issuer of service-account tokens in the server's own cluster.
func discoverCluster(ctx context.Context, env environ.Env) (*issuer, error) {
	get := func(ctx context.Context, path string) ([]byte, error) {
		program, err := exec.LookPath("kubectl", env.Get("PATH"))
		if err != nil {
			return nil, err
		}
		var stdout, stderr bytes.Buffer
		ran, err := exec.Run(ctx, exec.Command{
			Path: program, Args: []string{"get", "--raw", path}, Env: env, Stdout: &stdout, Stderr: &stderr, Timeout: issuerPatience,
		})
		if err == nil && ran.ExitCode != 0 {
			err = fmt.Errorf("kubectl get --raw %s: %s", path, render.Clip(strings.TrimSpace(stderr.String()), 300))
		}
		return stdout.Bytes(), err
	}
	i, err := readIssuer(ctx, get, discoveryPath)
	if err != nil {
		return nil, fmt.Errorf("`groups` names a service account, and the cluster's keys cannot be read: %w", err)
	}
	i.keys, i.isCluster = keysAt(get, "/openid/v1/jwks"), true
	return i, nil
}
