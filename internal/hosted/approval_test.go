//go:build unix

package hosted

import (
	"encoding/json"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/cligate/cligate/internal/ledger"
)

func (s *site) wantRuns(command string, times int) {
	s.t.Helper()
	if ran := s.Read(ranLog); strings.Count("\n"+ran, "\n"+command+"\n") != times {
		s.t.Errorf("want %s %d times in:\n%s", command, times, ran)
	}
}

func saying(yes bool, shown *string) answerer {
	return func(p *mcp.ElicitParams) *mcp.ElicitResult {
		*shown = p.Mode + " " + p.Message
		return &mcp.ElicitResult{Action: "accept", Content: object{"approve": yes}}
	}
}

func TestACallerApprovesInTheClient(t *testing.T) {
	for _, revision := range []string{current, older} {
		t.Run(revision, func(t *testing.T) {
			s := newSite(t)
			if s.start(); revision == current {
				s.start() // the answer reaches another replica than the one that asked
			}
			var shown string
			token := s.issuer.Token("ana", nil)
			s.want(s.connect(token, revision, saying(false, &shown)).run("kubectl delete pod web"), "mcp_confirmation_declined")
			s.wantRuns("delete pod web", 0)
			ana := s.connect(token, revision, saying(true, &shown))
			s.want(ana.run("kubectl delete pod web"), "ran delete")
			s.want(shown, "form kubectl delete pod web", "context=lab")
			s.want(ana.run("kubectl get pods && kubectl label pod web a=b"), "ran label")
			s.wantRuns("delete pod web", 1)
			s.want(ana.run("kubectl uncordon n1"), "preapproval_denied", "cligate approve") // only someone who can issue grants
		})
	}
}

func TestAnAnswerCountsOnceAndForItsOwnCall(t *testing.T) {
	s := newSite(t)
	s.start()
	call := func(user, line, state string) string {
		params := object{"name": "run", "arguments": object{"command": line}, "_meta": object{
			mcp.MetaKeyProtocolVersion: current, mcp.MetaKeyClientInfo: object{"name": "test"},
			mcp.MetaKeyClientCapabilities: object{"elicitation": object{"form": object{}, "url": object{}}},
		}}
		if state != "" {
			params["requestState"] = state
			params["inputResponses"] = object{"approval": object{"action": "accept", "content": object{"approve": true}}}
		}
		body, _ := json.Marshal(object{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params})
		return s.post(s.issuer.Token(user, nil), string(body),
			"Mcp-Protocol-Version", current, "Mcp-Method", "tools/call", "Mcp-Name", "run").text
	}
	ask := func(line string) string {
		return regexp.MustCompile(`"requestState":"(.*?)"`).FindStringSubmatch(call("ana", line, ""))[1]
	}
	const line, stale = "kubectl delete pod web", "mcp_confirmation_invalid"
	state := ask(line)
	s.want(call("ana", line, "made up"), stale)
	s.want(call("ana", "kubectl delete pod db", state), stale)
	s.want(call("lee", line, state), stale)
	s.want(call("ana", line, state), "ran delete")
	s.want(call("ana", line, state), stale)
	s.wantRuns("delete pod web", 1)

	s.want(call("ana", "kubectl cordon n1", ask("kubectl cordon n1")), stale) // a form is no second person
	s.wantRuns("cordon n1", 0)
}

func TestASecondPersonApprovesOnThePage(t *testing.T) {
	for _, revision := range []string{current, older} {
		t.Run(revision, func(t *testing.T) {
			s := newSite(t)
			if s.start(); revision == current {
				s.start()
			}
			pages, results := make(chan string), make(chan string)
			ana := s.connect(s.issuer.Token("ana", nil), revision, func(p *mcp.ElicitParams) *mcp.ElicitResult {
				pages <- p.URL
				return &mcp.ElicitResult{Action: "accept"}
			})
			for _, c := range [][3]string{
				{"deny", "Denied by max@example.com", "denied by max@example.com"},
				{"approve", "Approved by max@example.com", "ran cordon n1"},
			} {
				go func() { results <- ana.run("kubectl cordon n1") }()
				s.want(s.answer("max", <-pages, c[0]).text, c[1])
				s.want(<-results, c[2])
			}
			s.wantRuns("cordon n1", 1)
			_, overview := s.login("max", s.url)
			s.want(overview.text, "No request waits", "kubectl cordon n1", "exit 0")
		})
	}
}

func TestAnApprovalOutlivesItsReplica(t *testing.T) {
	s := newSite(t)
	stop := s.start()
	refused := s.agent("ana").run("kubectl cordon n1")
	page := s.url + "/requests/" + field(refused, "request")
	s.want(refused, "approve it at "+page)
	b, shown := s.login("max", page)
	stop()
	s.replicas = nil
	s.start()
	s.want(b.submit(page, shown.formToken(), "approve").text, "Approved by")
	s.want(s.agent("lee").run("kubectl cordon n1"), "preapproval_denied")
	s.want(s.agent("ana").run("kubectl cordon n1"), "ran cordon")
	s.want(s.agent("ana").run("kubectl cordon n1"), "preapproval_denied")
}

func TestWhoMayAnswerOnThePage(t *testing.T) {
	s := newSite(t)
	s.start()
	// This token has no address, and the one of lee's login has.
	lee := s.connect(s.issuer.Token("lee", object{"email": nil}), current, nil)
	page := s.url + "/requests/" + field(lee.run("kubectl cordon n1"), "request")
	s.want(s.answer("lee", page, "approve").text, "403", "is your own")
	s.want(s.browser().submit(page, "", "approve").text, "401")
	for _, user := range []string{"ana", "zoe"} {
		b, overview := s.login(user, s.url)
		shown := overview.text + b.get(page).text + b.submit(page, overview.formToken(), "approve").text
		if strings.Contains(shown, "cordon") {
			t.Errorf("%s sees %s", user, shown)
		}
	}

	b, shown := s.login("max", page)
	_, another := s.login("max", page)
	token := shown.formToken()
	s.want(b.submit(page, "", "approve").text, "403")
	s.want(b.submit(page, another.formToken(), "approve").text, "403")
	s.want(b.submit(page, token, "approve", "Origin", "https://other.example").text, "403")
	s.want(b.submit(page, token, "approve", "Sec-Fetch-Site", "same-site").text, "403")
	s.want(b.submit(page, token, "yes").text, "403")
	s.want(b.get(page+"?answer=approve&token="+token).text, "Let it run once")
	s.want(shown.Header.Get("Content-Security-Policy"), "default-src 'none'", "frame-ancestors 'none'")

	// An approver's own agent holds a good token, which is no login.
	held := s.issuer.Token("max", nil)
	s.want(s.browser().submit(page, digest("form", "x"), "approve", "Cookie", "cligate=x."+held, "Authorization", "Bearer "+held).text,
		"401")
	if answers := s.records(ledger.Granted); answers != nil {
		t.Fatalf("it was approved: %v", answers)
	}
	s.want(b.submit(page, token, "approve").text, "Approved by")
	s.want(b.submit(page, token, "deny").text, "has been answered")
	s.want(b.submit(s.url+"/logout", token, "").text, "logged out")
	s.want(b.get(page).Request.URL.String(), s.issuer.URL)
}

func TestALoginEndsInTheBrowserThatBeganIt(t *testing.T) {
	s := newSite(t)
	s.start()
	theirs, mine := s.browser(), s.browser()
	atIssuer := theirs.get(s.url).Request.URL.String()
	s.want(mine.get(atIssuer+"&user=max").text, "403", "not begun in this browser")
	mine.get(s.url)
	s.want(mine.get(atIssuer+"&user=max").text, "403", "not begun in this browser")

	site, _ := url.Parse(s.url)
	secret, _, _ := strings.Cut(theirs.Jar.Cookies(site)[0].Value, ".")
	theirs.Jar.SetCookies(site, []*http.Cookie{{Name: attemptCookie, Value: secret + ".//other.example"}})
	if landed := theirs.get(atIssuer + "&user=lee").Request.URL.String(); landed != s.url+"/" {
		t.Errorf("the login went on to %s", landed)
	}
}

func TestAnAgentsTextStaysText(t *testing.T) {
	s := newSite(t)
	s.start()
	const markup = "</pre><script>alert(1)</script>"
	refused := s.agent("ana").runWith(object{"argv": []string{"annotate", "pod", "web", "-n", markup, "note=\u202e" + markup}})
	b, page := s.login("ana", s.url+"/requests/"+field(refused, "request"))
	for _, shown := range []string{page.text, b.get(s.url).text} {
		if s.want(shown, "&lt;script&gt;"); strings.Contains(shown, "<script") || strings.Contains(shown, "\u202e") {
			t.Errorf("the page has %s", shown)
		}
	}
}

func TestThePageShowsTheWholeInputMasked(t *testing.T) {
	s := newSite(t)
	s.start()
	manifest := strings.Repeat("# padding\n", 100) +
		"apiVersion: v1\nkind: Secret\nmetadata: {name: last}\nstringData: {word: plum-Orchard-4471}\n"
	for _, argv := range []string{"apply -f -", "create secret generic last --from-file=a=/dev/stdin"} {
		refused := s.agent("ana").runWith(object{"argv": strings.Fields(argv), "stdin": manifest})
		_, page := s.login("ana", s.url+"/requests/"+field(refused, "request"))
		if s.want(page.text, "last", "Its input", "&lt;redacted&gt;"); strings.Contains(page.text, "Orchard") {
			t.Errorf("the page has %s", page.text)
		}
	}
}
