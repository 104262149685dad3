package testbed

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
)

// A Browser is a headless Chromium with an empty profile, driven over WebDriver. Elements go by CSS selectors, and are waited for.
type Browser struct {
	bed     *Bed
	session string // its address
}

// Browser starts one.
func (b *Bed) Browser() *Browser {
	b.t.Helper()
	chromium, err := exec.LookPath("chromium")
	b.must(err)
	port := b.freePorts(1)[0]
	br := &Browser{b, "http://127.0.0.1:" + port + "/session"}
	// It must outlive the test's context, to close the browser.
	driver := exec.Command("chromedriver", "--port="+port)
	driver.Env = b.Env()
	b.must(driver.Start())
	b.t.Cleanup(func() { _, _ = driver.Process.Kill(), driver.Wait() })
	b.Await("chromedriver", answers(http.DefaultTransport, "http://127.0.0.1:"+port+"/status", ""))
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update",
		"--disable-sync", "--disable-dev-shm-usage", "--window-size=1100,800", "--user-data-dir=" + b.tempDir(),
	}
	if os.Geteuid() == 0 { // it does not start as root otherwise
		args = append(args, "--no-sandbox")
	}
	started := command[struct{ SessionID string }](br, http.MethodPost, "", Claims{"capabilities": Claims{"alwaysMatch": Claims{
		"goog:chromeOptions": Claims{"binary": chromium, "args": args}, "timeouts": Claims{"implicit": 60_000},
	}}})
	br.session += "/" + started.SessionID
	b.t.Cleanup(func() { command[json.RawMessage](br, http.MethodDelete, "", nil) })
	return br
}

func command[T any](br *Browser, method, path string, arguments Claims) T {
	b := br.bed
	b.t.Helper()
	var body io.Reader
	if arguments != nil {
		text, err := json.Marshal(arguments)
		b.must(err)
		body = bytes.NewReader(text)
	}
	request, err := http.NewRequest(method, br.session+path, body)
	b.must(err)
	response, err := http.DefaultClient.Do(request)
	b.must(err)
	text, err := io.ReadAll(response.Body)
	b.must(err)
	b.must(response.Body.Close())
	if response.StatusCode != http.StatusOK {
		b.must(fmt.Errorf("the browser, at %s %v: %.400s", path, arguments, text))
	}
	var answer struct{ Value T }
	b.must(json.Unmarshal(text, &answer))
	return answer.Value
}

func (br *Browser) element(selector string) string {
	br.bed.t.Helper()
	found := command[map[string]string](br, http.MethodPost, "/element", Claims{"using": "css selector", "value": selector})
	return "/element/" + found["element-6066-11e4-a52e-4f735466cecf"] // the key that WebDriver has fixed
}

// Open goes to an address.
func (br *Browser) Open(address string) {
	br.bed.t.Helper()
	command[json.RawMessage](br, http.MethodPost, "/url", Claims{"url": address})
}

// Type types into an element.
func (br *Browser) Type(selector, text string) {
	br.bed.t.Helper()
	command[json.RawMessage](br, http.MethodPost, br.element(selector)+"/value", Claims{"text": text})
}

// Click clicks on an element.
func (br *Browser) Click(selector string) {
	br.bed.t.Helper()
	command[json.RawMessage](br, http.MethodPost, br.element(selector)+"/click", Claims{})
}

// Text returns what can be seen of an element.
func (br *Browser) Text(selector string) string {
	br.bed.t.Helper()
	return command[string](br, http.MethodGet, br.element(selector)+"/text", nil)
}

// Count returns how many elements there are now.
func (br *Browser) Count(selector string) int {
	br.bed.t.Helper()
	const script = "return document.querySelectorAll(arguments[0]).length"
	return command[int](br, http.MethodPost, "/execute/sync", Claims{"script": script, "args": []string{selector}})
}

// Screenshot returns a PNG.
func (br *Browser) Screenshot() []byte {
	br.bed.t.Helper()
	return command[[]byte](br, http.MethodGet, "/screenshot", nil)
}
