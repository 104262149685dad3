package testbed

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"html/template"
	"maps"
	"net/http"
	"net/url"
	"sync"
	"time"
)

// Audience is that of an issuer's access tokens.
const Audience = "cligate"

// Claims are what a token says, or any other JSON object.
type Claims = map[string]any

// An Issuer is an OpenID provider with dynamic registration and PKCE. Its login page asks for a name and no password.
type Issuer struct {
	URL string

	users map[string][]string
	key   *ecdsa.PrivateKey
	codes sync.Map // the query of each login that has not been exchanged yet
}

// Issuer starts one whose users, NAME@example.com, are in these groups.
func (b *Bed) Issuer(users map[string][]string) *Issuer {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	b.must(err)
	public, err := key.PublicKey.Bytes()
	b.must(err)
	i, routes := &Issuer{users: users, key: key}, http.NewServeMux()
	i.URL = b.Serve(routes)
	routes.HandleFunc("GET /.well-known/openid-configuration", func(w http.ResponseWriter, _ *http.Request) {
		reply(w, http.StatusOK, Claims{
			"issuer": i.URL, "jwks_uri": i.URL + "/keys",
			"authorization_endpoint": i.URL + "/authorize", "token_endpoint": i.URL + "/token",
			"registration_endpoint": i.URL + "/register", "scopes_supported": []string{"openid", "email", "groups"},
			"response_types_supported": []string{"code"}, "code_challenge_methods_supported": []string{"S256"},
			"subject_types_supported": []string{"public"}, "id_token_signing_alg_values_supported": []string{"ES256"},
			"token_endpoint_auth_methods_supported": []string{"none"},
		})
	})
	routes.HandleFunc("GET /keys", func(w http.ResponseWriter, _ *http.Request) {
		x, y := public[1:33], public[33:] // after the byte that says the point is uncompressed
		reply(w, http.StatusOK, Claims{"keys": []Claims{{"kty": "EC", "crv": "P-256", "x": encode(x), "y": encode(y)}}})
	})
	routes.HandleFunc("POST /register", func(w http.ResponseWriter, r *http.Request) {
		client := Claims{}
		_ = json.NewDecoder(r.Body).Decode(&client) // the client notices what is missing
		client["client_id"] = rand.Text()
		reply(w, http.StatusCreated, client)
	})
	routes.HandleFunc("GET /authorize", i.authorize)
	routes.HandleFunc("POST /token", i.exchange)
	return i
}

var encode = base64.RawURLEncoding.EncodeToString

func reply(w http.ResponseWriter, status int, body Claims) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the client has gone
}

// Token returns a user's access token, with some claims changed.
func (i *Issuer) Token(user string, changed Claims) string {
	claims := Claims{
		"iss": i.URL, "aud": Audience, "exp": time.Now().Add(time.Hour).Unix(),
		"sub": "id-" + user, "email": user + "@example.com", "groups": i.users[user],
	}
	maps.Copy(claims, changed)
	body, _ := json.Marshal(claims) // a test's claims are plain data
	signed := encode([]byte(`{"alg":"ES256"}`)) + "." + encode(body)
	sum := sha256.Sum256([]byte(signed))
	r, s, _ := ecdsa.Sign(rand.Reader, i.key, sum[:]) // the key is good
	return signed + "." + encode(append(r.FillBytes(make([]byte, 32)), s.FillBytes(make([]byte, 32))...))
}

const loginPage = `<!doctype html><title>Log in</title><form>
{{range $name, $values := .}}<input type="hidden" name="{{$name}}" value="{{index $values 0}}">{{end}}
<input id="user" name="user"><button id="login">Log in</button></form>`

// authorize logs in the user whom the query names, or asks for one.
func (i *Issuer) authorize(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	if !query.Has("user") {
		_ = template.Must(template.New("").Parse(loginPage)).Execute(w, query) // the browser has gone
		return
	}
	code := rand.Text()
	i.codes.Store(code, query)
	http.Redirect(w, r, query.Get("redirect_uri")+"?"+url.Values{"code": {code}, "state": query["state"]}.Encode(), http.StatusFound)
}

func (i *Issuer) exchange(w http.ResponseWriter, r *http.Request) {
	found, _ := i.codes.LoadAndDelete(r.PostFormValue("code"))
	login, _ := found.(url.Values)
	proof := sha256.Sum256([]byte(r.PostFormValue("code_verifier")))
	if login.Get("code_challenge") != encode(proof[:]) || login.Get("redirect_uri") != r.PostFormValue("redirect_uri") {
		reply(w, http.StatusBadRequest, Claims{"error": "invalid_grant"})
		return
	}
	reply(w, http.StatusOK, Claims{
		"token_type": "Bearer", "expires_in": 3600, "access_token": i.Token(login.Get("user"), nil),
		"id_token": i.Token(login.Get("user"), Claims{"aud": login.Get("client_id"), "nonce": login.Get("nonce")}),
	})
}
