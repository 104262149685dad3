//go:build real && linux

package e2e

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/learn"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/testbed"
	"github.com/cligate/cligate/packs"
	"github.com/cligate/cligate/policy"
)

// Every example that is called verified runs here, on the real CLI.
func TestRealExamples(t *testing.T) {
	library := pack.Library{Shipped: packs.FS}
	for _, cli := range library.Names() {
		p, err := library.Load(cli)
		must(t, err)
		examples, err := learn.NewShelf(learn.Source{Policy: p.Policy, Folder: p.FS, Other: library.Folder}).Examples()
		must(t, err)
		if examples = slices.DeleteFunc(examples, func(e guides.Example) bool { return e.Expect == "" }); len(examples) == 0 {
			continue
		}
		t.Run(cli, func(t *testing.T) {
			v := &verifier{Bed: testbed.New(t), t: t, cli: cli}
			switch cli {
			case "kubectl", "helm":
				v.Cluster()
			case "aws":
				v.Moto()
			case "tofu", "terraform":
				v.Tofu(cli)
			case "mysql", "mariadb":
				v.MariaDB()
			case "psql":
				v.PostgresByDefault()
			case "redis-cli":
				v.RedisByDefault()
			case "gcloud":
				googleCloud(t, v.Bed).Handle(".*", v.reply)
			case "az":
				azureCloud(t, v.Bed).Handle("[A-Z]+ /subscriptions/.*", v.reply)
			case "gh":
				v.GitHub().Handle(".*", v.reply)
			case "docker", "docker-compose":
				v.Docker().Handle(".*", v.reply)
			}
			for _, e := range examples {
				v.verify(e)
			}
		})
	}
}

type verifier struct {
	*testbed.Bed
	t     *testing.T
	cli   string
	saved []string // names and their values, in turn

	mu       sync.Mutex
	replies  []guides.Reply
	requests []string
}

func (v *verifier) reply(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	request := r.Method + " " + r.URL.RequestURI() + " " + string(body)
	v.mu.Lock()
	defer v.mu.Unlock()
	v.requests = append(v.requests, request)
	found := guides.Reply{Status: http.StatusNotFound, Body: `{"message":"Not Found"}`}
	if i := slices.IndexFunc(v.replies, func(reply guides.Reply) bool { return regexp.MustCompile(reply.Match).MatchString(request) }); i >= 0 {
		found = v.replies[i]
	} else if strings.HasSuffix(r.URL.Path, "/_ping") {
		found = guides.Reply{Body: "OK"}
		w.Header().Set("Api-Version", "1.47")
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(cmp.Or(found.Status, http.StatusOK))
	_, _ = io.WriteString(w, found.Body)
}

func (v *verifier) words(line string) []string {
	words, _, err := policy.Split(line)
	must(v.t, err)
	for i, word := range words {
		words[i] = strings.NewReplacer(v.saved...).Replace(word)
	}
	return words
}

func (v *verifier) verify(e guides.Example) {
	v.mu.Lock()
	v.replies = slices.Concat(e.Replies, v.replies)
	v.mu.Unlock()
	for name, text := range e.Files {
		v.Write(name, strings.NewReplacer(v.saved...).Replace(text))
	}
	for _, line := range e.Setup {
		words := v.words(line)
		v.Run(words[0], words[1:]...)
	}
	argv := append([]string{v.cli}, v.words(e.Run)...)
	var decision policy.Decision
	var result gate.Result
	printed, _ := v.Command(testbed.Binary(v.t), append([]string{"check"}, argv...)...).Output()
	if err := json.Unmarshal(printed, &decision); err != nil || decision.Verdict != e.Verdict {
		v.t.Errorf("%s: want %s, got %s", e.ID, e.Verdict, printed)
	}
	v.take()
	printed, _ = v.Command(testbed.Binary(v.t), append([]string{"run", "--allow-writes", "--timeout=90s"}, argv...)...).Output()
	err, requests := json.Unmarshal(printed, &result), v.take()
	output := result.Text() + result.Stderr
	if err != nil || result.ExitCode == nil || *result.ExitCode != e.Exit || !regexp.MustCompile(e.Expect).MatchString(output) {
		v.t.Errorf("%s: want exit %d and %s, got %.700s after %.300q", e.ID, e.Exit, e.Expect, printed, requests)
	}
	if e.Sent != "" && !slices.ContainsFunc(requests, regexp.MustCompile(e.Sent).MatchString) {
		v.t.Errorf("%s: no request matches %s: %.300q", e.ID, e.Sent, requests)
	}
	for name, pattern := range e.Save {
		if m := regexp.MustCompile(pattern).FindStringSubmatch(output); len(m) == 2 {
			v.saved = slices.Insert(v.saved, 0, name, m[1])
		} else {
			v.t.Errorf("%s: nothing to save as %s in %.700s", e.ID, name, output)
		}
	}
}

func (v *verifier) take() (requests []string) {
	v.mu.Lock()
	defer v.mu.Unlock()
	requests, v.requests = v.requests, nil
	return requests
}
