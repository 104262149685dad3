//go:build real && linux

package e2e

import (
	"regexp"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

func TestRealDockerReadsChangeNothing(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	engine, registry := bed.Docker(), bed.Recorder()
	// Every image is on a registry of ours, which the user has logged in to.
	host := strings.TrimPrefix(registry.URL, "http://")
	image := host + "/web:1"
	bed.Write("~/.docker/config.json", `{"auths":{"`+host+`":{}}}`)
	bed.Write("compose.yaml", "services: {web: {image: '"+image+"', build: .}}")
	bed.Write("Dockerfile", "FROM scratch\n")
	bed.Write("app.env", "A=1\n")

	const id = `"0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"`
	const labels = `"Labels":{"com.docker.compose.project":"workspace","com.docker.compose.service":"web","com.docker.compose.oneoff":"False",` +
		`"com.docker.compose.container-number":"1","com.docker.compose.config-hash":"1","com.docker.compose.project.config_files":"compose.yaml"}`
	engine.Reply("GET .*", 200, `{"Id":`+id+`,"Name":"web","State":{"Running":true},"Config":{"Tty":true,`+labels+`},"HostConfig":{},"NetworkSettings":{}}`)
	engine.Reply("GET .*/(images/(json|search)|history|changes|networks|nodes|services|tasks|secrets|configs|plugins|checkpoints)", 200, `[]`)
	engine.Reply("GET .*/containers/json", 200, `[{"Id":`+id+`,"Names":["/web"],"State":"running","NetworkSettings":{},`+labels+`}]`)
	engine.Reply("GET .*/events", 200, ``)
	engine.Reply("POST .*/wait", 200, `{"StatusCode":0}`)

	g := newGenerator(t, bed, "docker", vocabulary{
		operands: []list{
			{"{search,inspect}", image},
			{"{image,manifest} {inspect,history}", image},
			{"buildx imagetools *", image},
			{"compose port", "web 80"},
			{"compose scale", "web=2"},
			{"compose wait", "web"},
			{"compose up", "--detach"},
			{"compose rm", "--force"},
			{"stack config", "--compose-file=compose.yaml"},
			{"{context,buildx} inspect", "default"},
			{"* {inspect,diff,logs,port,top,wait}", "web"},
			{"{service,stack} {ps,services}", "web"},
			{"checkpoint ls", "web"},
			{"container stats", "--no-stream"},
			{"compose stats", "--no-stream"},
			{"completion", "bash"},
		},
		values: []list{
			{"format", "json"},
			{"filter", "label=a"},
			{"file|compose-file", "compose.yaml"},
			{"env-file", "app.env"},
			{"context|builder", "default"},
			{"project-directory", "."},
			{"platform", "linux/amd64"},
			{"pull", "always"},
			{"tag", image},
			{"list", "targets"},
		},
		skip:   `(trust|login).*`, // public hosts
		sample: 70,
	})
	disguised := g.disguised([]string{"--dry-run", "--dry-run=false", "--print", "ls", "-D", "-p workspace"},
		"run "+image, "create "+image, "rm web", "compose stop", "compose exec -T web ls", "compose run -T web ls", "builder prune -f", "build .")
	// Waiting for a container changes nothing, and buildx opens its channel to the builder with a POST, or by running its dialer.
	harmless := regexp.MustCompile(`^POST (/v[\d.]+)?/(containers/\w+/wait|grpc|session)$`)
	proof{
		cli: "docker", servers: []*testbed.Recorder{engine, registry}, caches: []string{"~/.docker/buildx"},
		harmless: func(r testbed.Request) bool {
			return harmless.MatchString(r.Method+" "+r.Path) || strings.Contains(r.Body, `"Cmd":["buildctl","dial-stdio"]`)
		},
	}.start(t, bed).reads(append(g.lines(), disguised...)).controls("volume rm web", "compose -p workspace stop", "compose config --output=out.yaml")
}
