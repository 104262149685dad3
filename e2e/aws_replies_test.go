//go:build real && linux

package e2e

import (
	"encoding/base64"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/testbed"
	"github.com/cligate/cligate/packs"
	"github.com/cligate/cligate/policy"
)

// standInAws makes aws a program that prints the workspace's file SERVICE.COMMAND.
func standInAws(bed *testbed.Bed) {
	program := bed.Write("~/bin/aws", "#!/bin/sh\n[ \"$1\" = --version ] && exec echo aws-cli/2.36.47\nexec cat \"$1.$2\"\n")
	bed.Setenv("PATH", filepath.Dir(program)+string(os.PathListSeparator)+os.Getenv("PATH"))
}

// awsReads returns the operations that the pack calls reads, by service.
func awsReads(t *testing.T, bed *testbed.Bed) map[string][]string {
	p, err := pack.Library{Shipped: packs.FS}.Load("aws")
	must(t, err)
	commands, err := p.Policy.Commands()
	must(t, err)
	reads := map[string][]string{}
	for _, command := range commands {
		d, err := p.Policy.Decide(command.Path, policy.World{Workspace: bed.Dir})
		if must(t, err); len(command.Path) == 2 && d.Verdict == policy.ReadOnly {
			reads[command.Path[0]] = append(reads[command.Path[0]], command.Path[1])
		}
	}
	return reads
}

// A tally counts what has been tried.
type tally struct {
	sync.Mutex
	operations, replies, secrets int
	places                       map[string]bool
	leaks                        map[string][]string // the commands that show each place
}

func (n *tally) add(command string, p *planting, leaks []string) {
	n.Lock()
	defer n.Unlock()
	n.operations, n.replies, n.secrets = n.operations+1, n.replies+min(len(p.secrets), 1), n.secrets+len(p.secrets)
	for place := range p.secrets {
		n.places[strings.TrimRight(place, "'")] = true
	}
	for _, place := range leaks {
		place = strings.TrimRight(place, "'")
		n.leaks[place] = append(n.leaks[place], command)
	}
}

func TestRealAwsModelsHaveNoPlaceThatLeaks(t *testing.T) {
	t.Parallel()
	files, bed := awsModelFiles(t), testbed.New(t)
	standInAws(bed)
	reads := awsReads(t, bed)
	n := &tally{places: map[string]bool{}, leaks: map[string][]string{}}
	t.Run("services", func(t *testing.T) {
		for services := range slices.Chunk(slices.Sorted(maps.Keys(files)), 20) { // a server remembers only so many secrets
			t.Run(services[0], func(t *testing.T) {
				t.Parallel()
				s := serve(t, bed, "aws")
				for _, service := range services {
					m := readAwsModel(t, files[service])
					for _, command := range reads[service] {
						if _, found := m.outputOf(command); found {
							p := &planting{t, bed, map[string]string{}}
							n.add(command, p, p.leaksOf(s, service, command, p.plantedReply(m, service, command)))
						}
					}
				}
			})
		}
	})
	shown := 0
	for _, place := range slices.Sorted(maps.Keys(n.leaks)) {
		t.Errorf("%s is shown by %.100s", place, strings.Join(n.leaks[place], ", "))
		shown += len(n.leaks[place])
	}
	t.Logf("%d reads, %d with a place; %d secrets in %d places; %d shown, in %d places", n.operations, n.replies, n.secrets, len(n.places), shown, len(n.leaks))
	if n.replies < n.operations/2 {
		t.Error("too few replies have a place")
	}
}

// leaksOf returns the places that a reply still shows after it has passed the gate, which must leave it JSON.
func (p *planting) leaksOf(s *server, service, command, reply string) []string {
	if reply == "" {
		return nil
	}
	p.bed.Write(service+"."+command, reply)
	r := s.runWith(object{"argv": []string{service, command}})
	var result struct{ JSON json.RawMessage }
	if must(p.t, json.Unmarshal([]byte(r.text), &result)); !r.OK || result.JSON == nil {
		p.t.Errorf("%s %s gives no JSON: %.300s", service, command, r.text)
	}
	text := r.text
	for _, blob := range base64String.FindAllString(text, -1) { // it may hold base64 itself
		content, _ := base64.StdEncoding.DecodeString(strings.Trim(blob, `"`))
		text += "\n" + string(content)
	}
	return p.shownIn(text)
}

var base64String = regexp.MustCompile(`"[\w+/]{20,}=*"`)

// These services speak JSON, so the same reply serves on the wire.
func TestRealAwsPlantedRepliesInEachFormat(t *testing.T) {
	p := newPlanting(t)
	files, server, required := awsModelFiles(t), p.bed.AWS(), requiredOptions(t)
	p.bed.Write("~/.aws/config", "[default]\nparameter_validation = false\n")
	replies, lines := map[string]string{}, ""
	for _, read := range []string{"codebuild batch-get-projects", "dms describe-endpoints", "gamelift describe-fleet-events"} {
		service, command, _ := strings.Cut(read, " ")
		replies[strings.ReplaceAll(command, "-", "")] = p.plantedReply(readAwsModel(t, files[service]), service, command)
		lines += "aws " + read + " " + strings.Join(required[read], " ") + " --no-paginate --output ⟨json¦text¦table¦yaml¦yaml-stream⟩\n"
	}
	server.Handle("POST /", func(w http.ResponseWriter, r *http.Request) {
		_, operation, _ := strings.Cut(strings.ToLower(r.Header.Get("X-Amz-Target")), ".")
		_, _ = io.WriteString(w, replies[operation])
	})
	p.views(lines)
}

func TestRealAwsTargetKnowsEachServicesVariable(t *testing.T) {
	t.Parallel()
	files, bed := awsModelFiles(t), testbed.New(t)
	standInAws(bed)
	endpoints, serviceID := map[string]string{}, regexp.MustCompile(`"serviceId": ?"(.*?)"`)
	for service, file := range files {
		text, err := os.ReadFile(file)
		must(t, err)
		id := strings.ToUpper(strings.NewReplacer(" ", "_", "-", "_").Replace(string(serviceID.FindSubmatch(text)[1])))
		endpoints[service] = "http://127.0.0.1/" + id
		bed.Setenv("AWS_ENDPOINT_URL_"+id, endpoints[service])
	}
	s := serve(t, bed, "aws", "--allow-writes")
	for service, want := range endpoints {
		if service == "sso-oidc" { // all its commands are refused
			continue
		}
		var result struct{ Target string }
		must(t, json.Unmarshal([]byte(s.run(service+" made-up-change").text), &result))
		if targetPairs(result.Target)["endpoint"] != want {
			t.Errorf("%s goes to %s, and its target is %s", service, want, result.Target)
		}
	}
}
