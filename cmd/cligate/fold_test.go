//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

const foldPassword = "plank-and-beam-41"

// A yard is a stand-in for a Fold runtime with one domain and one account.
type yard struct {
	*httptest.Server
	sync.Mutex
	password, user string // no password means no account yet
	issued         int    // only the latest token is valid
	sites, orders  string // further rows
	log            []string
	changes        []string         // the bodies that got past the token check
	exec           http.HandlerFunc // nil confirms
}

func (y *yard) token() string { return fmt.Sprintf("yard-session-%d-kqzvw", y.issued) }

func (y *yard) with(do func()) {
	y.Lock()
	defer y.Unlock()
	do()
}

func (y *yard) seen() (log, changes string) {
	y.Lock()
	defer y.Unlock()
	return strings.Join(y.log, "\n"), strings.Join(y.changes, "\n")
}

func (y *yard) answers(status int, body string) {
	y.with(func() { y.exec = func(w http.ResponseWriter, _ *http.Request) { respond(w, status, body) } })
}

func respond(w http.ResponseWriter, status int, body string) {
	w.WriteHeader(status)
	_, _ = io.WriteString(w, body)
}

func (y *yard) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	var account struct{ Password string }
	_ = json.Unmarshal(body, &account)
	y.Lock()
	defer y.Unlock()
	y.log = append(y.log, strings.TrimSpace(r.Method+" "+r.URL.RequestURI()+" "+string(body)))
	switch path := r.URL.Path; {
	case path == "/api/typemap" || path == "/api/intents":
		respond(w, 200, `{"ok":true}`)
	case path == "/api/auth/login" && (y.password == "" || account.Password != y.password):
		respond(w, 401, `{"error":"нет такого"}`)
	case path == "/api/auth/register" && y.password != "":
		respond(w, 400, `{"error":"taken, and not by `+account.Password+`"}`)
	case strings.HasPrefix(path, "/api/auth/"):
		y.password, y.issued = account.Password, y.issued+1
		respond(w, 200, fmt.Sprintf(`{"user":{"id":%q},"token":%q}`, y.user, y.token()))
	case r.Header.Get("Authorization") != "Bearer "+y.token():
		respond(w, 401, `{"error":"плохой токен"}`)
	case !strings.HasPrefix(path, "/api/agent/yard/"):
		respond(w, 503, `{"error":"ontology_unavailable","message":"not registered"}`)
	case strings.HasSuffix(path, "/schema"):
		http.ServeFile(w, r, "testdata/fold-schema.json")
	case strings.HasSuffix(path, "/world"):
		respond(w, 200, fmt.Sprintf(`{"world":{"sites":[{"id":"s1","rent":9007199254740993}%s],`+
			`"deliveries":[{"id":"d1"}],"orders":[%s],"notes":[{"text":"%s %s"}]}}`,
			y.sites, y.orders, y.token(), y.password))
	default:
		if y.changes = append(y.changes, string(body)); y.exec != nil {
			y.exec(w, r)
		} else {
			respond(w, 200, `{"id":"e1","status":"confirmed","createdEntity":{"collection":"orders","id":"o1"}}`)
		}
	}
}

func newYard(t *testing.T) (*yard, *client) {
	t.Parallel()
	y, c := &yard{user: "user_1"}, newClient(t)
	y.Server = httptest.NewServer(y)
	t.Cleanup(y.Close)
	var err error
	c.stderr, err = os.Create(filepath.Join(t.TempDir(), "stderr"))
	c.must(err)
	t.Cleanup(func() { _ = c.stderr.Close() })
	c.env = append(c.env, "IDF_SERVER="+y.URL, "IDF_DOMAIN=yard", "IDF_BOOTSTRAP=0", "IDF_AGENT_PASSWORD="+foldPassword)
	return y, c
}

func (y *yard) start(c *client, args ...string) { c.serve("fold", append(args, "--server", y.URL)...) }

func order(more object) object {
	arguments := object{"siteId": "s1", "quantity": 2, "price": 10, "total": 20}
	maps.Copy(arguments, more)
	return arguments
}

func TestFoldDerivesToolsAndResources(t *testing.T) {
	y, c := newYard(t)
	y.start(c)
	tools := c.listedTools()
	contains(t, tools["order_timber"].Description, "Buys timber", "Creates: Order", `site.status IN ["open","new"]`,
		"May fail on:\n- Order: at most 3 tons a week [info; nothing checks this, so keep to it yourself]\n",
		"Order.siteId must reference existing Site.id [warning]", "Order: max 2 per siteId")
	contains(t, string(tools["order_timber"].InputSchema), `"required":["price","quantity","siteId","total"]`, `"format":"date-time"`,
		`"urgent":{"type":"boolean"}`, `"total":{"type":"number"}`, "For the driver", "one Site", `"alpha":{`)
	contains(t, tools["close_site"].Description, "Irreversible", "site.ownerId = viewer.id")
	for name, want := range map[string]string{
		"order_timber": "{false false}", "close_site": "{false true}", "list_deliveries": "{true false}", "fold_next": "{false false}",
	} {
		equal(t, name, fmt.Sprint(tools[name].Name, tools[name].Annotations), name+want)
	}
	equal(t, "unfit intents", tools["no/such name"].Name, "")
	warnings, err := os.ReadFile(c.stderr.Name())
	c.must(err)
	equal(t, "warnings", strings.Count(string(warnings), "is not served"), 1)
	contains(t, string(c.call("resources/list", object{}).Result), "idf://yard/sites", "idf://yard/orders")
	contains(t, c.instructions, "read sites")

	equal(t, "rows", c.readResource("idf://yard/sites"), `[{"id":"s1","rent":9007199254740993}]`)
	equal(t, "no rows", c.readResource("idf://yard/orders"), `[]`)
	contains(t, c.readResource("idf://yard/cranes"), "error: ", "not found")
	c.expect("read sites", ranOK, `"s1"`)
	c.expect("read", ranOK, `"s1"`, `"d1"`)
	c.expect("read cranes", "mcp_not_found", "deliveries, notes, orders, sites")
	c.expectOf("list_deliveries", nil, ranOK, `"json":[{"id":"d1"}]`)
	c.expectOf("list_cranes", nil, "mcp_not_found")
	c.expect("exec list_deliveries", "mcp_command_never")
	c.expect("grant everything", "mcp_command_never")
	_, changes := y.seen()
	equal(t, "prompts and changes", fmt.Sprint(c.prompts, changes), "[]")
}

func TestFoldAsksBeforeAChange(t *testing.T) {
	y, c := newYard(t)
	y.start(c)
	c.answer = object{"action": "decline"}
	c.expectOf("close_site", object{"siteId": "s1"}, "mcp_confirmation_declined")
	contains(t, c.prompts[0], "fold exec close_site --siteId=s1", "server="+y.URL, "domain=yard", "CANNOT BE UNDONE")
	c.answer = approve
	c.expectOf("order_timber", object{"quantity": "two"}, "parameter_validation")
	c.expect("exec close_site --siteId=a --siteId=b", "given twice")
	c.expect("exec next --force", "mcp_invalid_input")
	c.expect("exec order_timber --siteId=s1 --quantity=[1]", "must be a number")
	c.expect("exec order_timber --siteId=s1 --urgent=1", "must be a boolean")
	c.expectOf("order_timber", order(object{"alpha": "--oak", "urgent": false, "note": "\"{total}\"\n7", "quantity": 0.5}), ranOK,
		`"confirmed"`)
	_, changes := y.seen()
	equal(t, "sent", changes, `{"note":"\"{total}\"\n7","price":10,"quantity":0.5,"siteId":"s1","total":20,"urgent":false,"α":"--oak"}`)
	contains(t, c.terminal(true, "audit", "--json", "--event", "started"), `"intent":"order_timber"`, `"approval":"prompt"`)
}

func TestFoldRenamesParametersThatClientsReject(t *testing.T) {
	y, c := newYard(t)
	y.start(c, "--allow-writes")
	for name, tool := range c.listedTools() {
		for key := range parse[struct{ Properties object }](t, tool.InputSchema).Properties {
			equal(t, name+" "+key, regexp.MustCompile(`^[a-zA-Z0-9_.-]{1,64}$`).MatchString(key), true)
		}
	}
	c.expectOf("odd_parameter", object{"a_b_2": "1", "a_b_3": "2", "a_b": "3", "parameter": 4, "parameter_2": "5", "x": "6"}, ranOK)
	_, changes := y.seen()
	equal(t, "sent", changes, `{"-x":"6","a b":"2","a=b":"1","a_b":"3","срок":"5","цена":4}`)
}

func TestFoldNeedsOnlyAnEmail(t *testing.T) {
	y, c := newYard(t)
	c.env = append(c.env, "IDF_AGENT_PASSWORD=", "IDF_AGENT_EMAIL=claude@local")
	for range 2 {
		if notes := c.serve("fold").expect("read notes", ranOK); strings.Count(notes, "<redacted>") != 2 {
			t.Errorf("want the token and the password masked: %s", notes)
		}
	}
	log, _ := y.seen()
	equal(t, "registrations", strings.Count(log, `/register {"email":"claude@local"`), 1)
	files, _ := filepath.Glob(c.home + "/.local/state/cligate/fold/*")
	equal(t, "files", len(files), 1)
	contains(t, c.terminal(true, "check", "kubectl", "create", "configmap", "c", "--from-file", files[0]), `"never"`)
}

func TestFoldChecksWhatTheRuntimeSkips(t *testing.T) {
	y, c := newYard(t)
	y.start(c)
	c.expectOf("order_timber", order(object{"quantity": 50, "price": 1000, "total": 1}), "condition_failed", `"product":50000`)
	c.expectOf("order_timber", order(object{"quantity": -50, "price": 1000, "total": 1}), "condition_failed")
	c.expect("exec order_timber --siteId=s1 --quantity=50 --price=1000 --total=1", "condition_failed")
	equal(t, "prompts", len(c.prompts), 0)
	text := c.expectOf("order_timber", order(object{"quantity": 3, "price": 0.1, "total": 0.3}), ranOK)
	if strings.Contains(text, "order_site_fk") {
		t.Error("a site that exists is warned of:", text)
	}
	c.expectOf("order_timber", order(object{"siteId": "s9"}), ranOK, "order_site_fk")
	contains(t, c.prompts[1], "order_site_fk", "s9")
}

func TestFoldEnforcesInvariants(t *testing.T) {
	y, c := newYard(t)
	y.sites, y.orders = `,{"id":"s2","status":"new"},{"id":"s3","status":"open"}`, `{"siteId":"s2"},{"siteId":"s2"},{"siteId":"s3"}`
	y.start(c, "--allow-writes")
	c.expectOf("close_site", object{"siteId": "s2"}, "condition_failed", `"actual":"new → closed"`)
	c.expectOf("order_timber", order(object{"siteId": "s2"}), "condition_failed", `"expected":"at most 2","actual":3`)
	c.expectOf("order_timber", order(object{"deliveryId": "d9"}), "condition_failed", `"expected":["d1"],"actual":"d9"`)
	_, changes := y.seen()
	equal(t, "changes", changes, "")
	c.expectOf("close_site", object{"siteId": "s3"}, ranOK)
	c.expectOf("order_timber", order(object{"siteId": "s3", "deliveryId": "d1"}), ranOK)
}

func TestFoldPassesOnAnswersWhole(t *testing.T) {
	y, c := newYard(t)
	y.start(c, "--allow-writes")
	for _, test := range []struct {
		status     int
		code, body string
	}{
		{
			403, "preapproval_denied",
			`{"error":"preapproval_denied","reason":"check_failed","failedCheck":"maxAmount","details":{"ok":false,"value":20,"limit":5}}`,
		},
		{400, "runtime_rejected", `{"error":"parameter_validation","issues":[{"parameter":"due","code":"type"}]}`},
		{
			409, "runtime_rejected",
			`{"status":"rejected","reason":"условие","failedCondition":{"field":"status","actualValue":null},"cascaded":[]}`,
		},
		{200, "runtime_rejected", `{"status":"rejected","reason":{"of":"another shape"}}`},
		{503, "runtime_rejected", `{"error":"ontology_unavailable"}`},
		{500, "runtime_outcome_unknown", `{"error":"internal_error"}`},
	} {
		y.answers(test.status, test.body)
		c.expectOf("order_timber", order(nil), `"code":"`+test.code+`"`, `"rejection":`+test.body)
		contains(t, c.tool("explain_error", object{"code": test.code}).Content[0].Text, "meaning")
	}
	y.answers(202, `{"status":"pending_approval","approvalRequestId":"ar_7"}`)
	c.expectOf("order_timber", order(nil), `"ar_7"`, "has not been done")
	contains(t, c.terminal(true, "audit", "--json", "--event", "finished"), "PENDING APPROVAL", "preapproval_denied")
}

func TestFoldLogsInAgainAndMasks(t *testing.T) {
	y, c := newYard(t)
	y.start(c, "--allow-writes")
	y.with(func() { y.issued++ })
	equal(t, "notes", c.readResource("idf://yard/notes"), `[{"text":"<redacted> <redacted>"}]`)
	y.with(func() { y.issued++ })
	y.answers(403, `{"error":"ownership_denied","reason":"yard-session-5-kqzvw","message":"yard-session-5-kqzvw `+foldPassword+`"}`)
	shown := c.expectOf("order_timber", order(nil), "ownership_denied", "<redacted>")
	shown += c.expectOf("order_timber", order(object{"note": foldPassword}), "mcp_argument_holds_credential")
	if shown += c.terminal(true, "audit", "--json"); strings.Contains(shown, "kqzvw") || strings.Contains(shown, foldPassword) {
		t.Error("a credential is in", shown)
	}
	y.with(func() { y.issued++ })
	y.answers(200, `{"status":"confirmed"}`)
	c.expectOf("close_site", object{"siteId": "s1"}, ranOK)
	y.with(func() { y.issued, y.user = y.issued+1, "user_2" })
	c.expectOf("close_site", object{"siteId": "s1"}, "not the account")
	_, changes := y.seen()
	equal(t, "closings", strings.Count(changes, `{"siteId":"s1"}`), 1)
}

func TestFoldWithATokenAlone(t *testing.T) {
	y, c := newYard(t)
	c.env = append(c.env, "IDF_AGENT_PASSWORD=", "IDF_AUTH_TOKEN="+y.token()+"\r\n")
	y.start(c)
	c.expect("read notes", ranOK, "<redacted>")
	y.with(func() { y.issued++ })
	c.expect("read notes", "runtime_rejected", "IDF_AUTH_TOKEN")
	if log, _ := y.seen(); strings.Contains(log, "/auth/") {
		t.Error("it tried to log in:", log)
	}
}

func TestFoldNeverRepeatsOrRedirectsAChange(t *testing.T) {
	y, c := newYard(t)
	var strays atomic.Int32
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { strays.Add(1) }))
	defer other.Close()
	y.start(c, "--allow-writes", "--timeout", "1s")
	faults := []http.HandlerFunc{
		func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
		func(w http.ResponseWriter, _ *http.Request) { respond(w, 502, "<html>") },
		func(w http.ResponseWriter, _ *http.Request) { respond(w, 200, `{"status":"conf`) },
		func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, other.URL, http.StatusTemporaryRedirect)
		},
	}
	for _, fault := range faults {
		y.with(func() { y.exec = fault })
		c.expectOf("close_site", object{"siteId": "s1"}, "runtime_outcome_unknown")
	}
	_, changes := y.seen()
	equal(t, "changes", strings.Count(changes, "s1"), len(faults))
	equal(t, "requests to the other server", strays.Load(), 0)

	y.Close()
	c.expectOf("fold_next", object{}, "runtime_unavailable", y.URL)
	c.expectOf("close_site", object{"siteId": "s1"}, "cannot_evaluate", "is down")
	contains(t, c.readResource("idf://yard/sites"), "error: ", "is down")
	contains(t, c.terminal(false, "fold", "--server", y.URL), y.URL+" is down")
}

func TestFoldBootstrapsAndRegisters(t *testing.T) {
	y, c := newYard(t)
	c.env = append(c.env, "IDF_BOOTSTRAP=", "IDF_DOMAIN=overridden", "IDF_AGENT_EMAIL=bot@yard", "IDF_AGENT_ROLE=agent")
	fails := func(args ...string) string {
		return c.terminal(false, append([]string{"fold", "--server", y.URL, "--domain", "yard"}, args...)...)
	}
	c.write("src/domains/yard/ontology.json", "\ufeff{\"entities\":{}}\r\n")
	contains(t, fails(), "--ontology-path", "agent cannot write")
	c.env = append(c.env, "IDF_ONTOLOGY_PATH=src/domains/yard")
	contains(t, fails(), "intents.json", "--no-bootstrap")
	c.write("src/domains/yard/intents.json", "export const INTENTS = {}")
	contains(t, fails(), "intents.json must hold one JSON object")
	c.write("src/domains/yard/intents.json", `{"close_site":{}}`)
	contains(t, fails("--build-fence"), "--no-bootstrap")
	contains(t, fails("--agent-scope", "north"), "JSON object")
	contains(t, fails("--domain", "../auth"), "a name begins")
	contains(t, fails("--server", strings.Replace(y.URL, "//", "//a:b@", 1)), "no user")
	log, _ := y.seen()
	equal(t, "requests", log, "")

	y.start(c, "--domain", "yard", "--agent-scope", `{"area": "north"}`)
	log, _ = y.seen()
	account := `{"email":"bot@yard","password":"` + foldPassword + `"`
	equal(t, "requests", slices.Equal(strings.Split(log, "\n"), []string{
		`POST /api/typemap?domain=yard {"entities":{}}`, `POST /api/intents?domain=yard {"close_site":{}}`,
		"POST /api/auth/login " + account + "}",
		"POST /api/auth/register " + account + `,"name":"mcp-agent","opts":{"role":"agent","scope":{"area":"north"}}}`,
		"GET /api/agent/yard/schema", "GET /api/agent/yard/world",
	}), true)
	contains(t, fails("--agent-role", "visitor"), `has the role "agent", not "visitor"`)
	contains(t, fails("--domain", "dock", "--no-bootstrap"), "ontology_unavailable")
	c.env = append(c.env, "IDF_AGENT_PASSWORD=oak")
	contains(t, fails(), "cannot log in as bot@yard", "not by <redacted>")
	c.env = append(c.env, "IDF_AGENT_PASSWORD=")
	contains(t, fails(), "cannot log in as bot@yard", "set IDF_AGENT_PASSWORD", "a new address")
}

func TestFoldKeepsToLaunchFlags(t *testing.T) {
	for flag, code := range map[string]string{
		"--no-ask": "mcp_confirmation_unsupported", "--build-fence": "mcp_command_build_fenced", "--role=reader": "role_denied",
		"--role=clerk": "role_denied",
	} {
		t.Run(flag, func(t *testing.T) {
			y, c := newYard(t)
			c.write(filepath.Join(c.home, ".config/cligate/config.yaml"),
				"roles: {clerk: {changes: refuse, clis: {helm: {reads: refuse}, fold: {collections: {sites: {fields: [id]}}}}}}")
			y.start(c, flag)
			c.expect("exec close_site --siteId=s1", code)
			equal(t, "rent is shown", strings.Contains(c.expect("read sites", ranOK, "s1"), "rent"), flag != "--role=clerk")
			if flag == "--role=clerk" {
				c.expect("read", "role_denied")
			}
			_, changes := y.seen()
			equal(t, "changes", changes, "")
		})
	}
}

func TestFoldHonoursAGrant(t *testing.T) {
	y, c := newYard(t)
	y.start(c, "--preapproved", "--no-ask")
	c.expectOf("order_timber", order(nil), "preapproval_denied", "cligate grant fold exec order_timber")
	contains(t, c.atTerminal("y", "cligate grant fold exec order_timber --max total=100"), "--siteId=*", "Granted")
	c.expectOf("order_timber", order(object{"total": 101}), "amount_exceeded")
	c.expectOf("order_timber", order(nil), ranOK)
}
