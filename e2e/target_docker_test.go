//go:build real && linux

package e2e

import (
	"cmp"
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

// engines are recording engines by name. The bed's DOCKER_HOST is the one named "host", so nothing can go to the machine's own.
type engines map[string]*testbed.Recorder

func newEngines(bed *testbed.Bed, names ...string) engines {
	all := engines{"host": bed.Docker()}
	for _, name := range names {
		all[name] = bed.Recorder()
		all[name].Handle("/_ping", func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Api-Version", "1.47") })
	}
	return all
}

func (e engines) address(name string) string { return strings.Replace(e[name].URL, "http", "tcp", 1) }

// fill puts each engine's address in place of {NAME}.
func (e engines) fill(text string) string {
	for name := range e {
		text = strings.ReplaceAll(text, "{"+name+"}", e.address(name))
	}
	return text
}

// reached returns the addresses of those that have had a request whose path matches sign.
func (e engines) reached(sign string) (addresses []string) {
	for name, engine := range e {
		if slices.ContainsFunc(engine.Take(), func(r testbed.Request) bool { return regexp.MustCompile(sign).MatchString(r.Path) }) {
			addresses = append(addresses, e.address(name))
		}
	}
	return addresses
}

// compare runs a change with some variables set. The request that matches sign must arrive where the target says, and nowhere else.
func (e engines) compare(t *testing.T, bed *testbed.Bed, variables, line, sign string) {
	t.Helper()
	e.reached("")
	cmd := bed.Command(testbed.Binary(t), append([]string{"run", "--allow-writes", "docker"}, words(t, e.fill(line))...)...)
	cmd.Env = append(cmd.Env, strings.Fields(e.fill(variables))...)
	out, _ := cmd.Output() // no engine here carries anything out
	var result struct{ Target string }
	must(t, json.Unmarshal(out, &result))
	target := map[string]string{}
	for pair := range strings.FieldsSeq(result.Target) {
		name, value, _ := strings.Cut(pair, "=")
		target[name] = value
	}
	named := cmp.Or(target["builder-endpoint"], target["engine"])
	if reached := e.reached(sign); !slices.Equal(reached, []string{named}) {
		t.Errorf("%s docker %s reached %q, and gave %s", variables, line, reached, out)
	}
}

func TestRealDockerTargetIsWhereTheRequestArrives(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	e := newEngines(bed, "option", "current", "variable", "named", "other")
	for _, name := range []string{"current", "variable", "named"} {
		direct(t, bed, e.fill("docker context create "+name+" --docker host={"+name+"}"), e.fill("docker --config other context create "+name+" --docker host={other}"))
	}
	bed.Write("~/.docker/config.json", `{"currentContext": "current"}`)
	bed.Write("other/config.json", `{"currentContext": "named"}`)
	bed.Write("compose.yaml", "services: {web: {image: web}}")
	bed.Write(".env", e.fill("DOCKER_HOST={other}\nDOCKER_CONTEXT=named"))

	for _, variables := range []string{"", "DOCKER_CONTEXT=variable", "DOCKER_HOST= DOCKER_CONTEXT=variable", "DOCKER_HOST=", "DOCKER_HOST= DOCKER_CONFIG=other"} {
		for _, options := range []string{"", "--context named", "--context=", "-DH {option}", "--config other", "--config other -c variable"} {
			e.compare(t, bed, variables, options+" volume rm db", "/volumes/db")
		}
		e.compare(t, bed, variables, "service create --no-resolve-image --host db:10.0.0.1 web", "/services/create")
	}
	e.compare(t, bed, "DOCKER_CONTEXT=variable", "--context default volume rm db", "/volumes/db")
	e.compare(t, bed, "", "compose stop", "/containers/json")
	e.compare(t, bed, "", "--context named compose stop", "/containers/json")
	e.compare(t, bed, "DOCKER_HOST=", "compose stop", "/containers/json")
}

func TestRealBuildxTargetIsWhereTheRequestArrives(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	e := newEngines(bed, "lab", "current", "variable", "named")
	for _, engine := range e {
		engine.Reply("GET .*/(info|version)", 200, `{}`)
	}
	bed.Write("Dockerfile", "FROM scratch\n")
	direct(t, bed, e.fill("docker context create lab --docker host={lab}"), e.fill("docker context create far --docker host={named}"))
	for _, builder := range []string{"current {current}", "variable {variable}", "named far"} {
		direct(t, bed, e.fill("docker buildx create --driver docker-container --name "+builder))
	}

	// A builder in a container is looked for by its name, and an engine's own is dialled.
	const sign = "buildx_buildkit|/grpc"
	for _, choice := range []string{"use default", "use current", "use --global current", "use --default current"} {
		for _, variables := range []string{"", "BUILDX_BUILDER=variable"} {
			for _, line := range []string{"buildx build .", "build .", "builder prune", "-c lab buildx prune", "buildx --builder named prune", "build --builder named ."} {
				direct(t, bed, "docker buildx "+choice) // a call on another engine forgets it
				e.compare(t, bed, variables, line, sign)
			}
		}
	}
	e.compare(t, bed, "BUILDX_BUILDER=variable", "buildx stop named", sign)
	e.compare(t, bed, "BUILDX_BUILDER=", "build .", sign)
	e.compare(t, bed, "BUILDX_BUILDER=variable DOCKER_BUILDKIT=0", "builder prune", "/build/prune")
	direct(t, bed, "docker -c lab buildx use named")
	e.compare(t, bed, "", "buildx prune", sign)
	bed.Write("~/.docker/config.json", `{"aliases": {"builder": "buildx"}}`)
	e.compare(t, bed, "", "build .", sign)
}
