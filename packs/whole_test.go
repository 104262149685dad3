package packs_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs"
	"github.com/cligate/cligate/policy"
)

// asStandalone returns the arguments of docker-compose for those of docker, if they are for compose.
func asStandalone(docker *pack.Pack, argv []string) ([]string, bool) {
	call, err := docker.Policy.Resolve(argv)
	at := slices.Index(argv, "compose")
	if err != nil || at < 0 || !policy.Match("compose **", call.Command.Path) {
		return nil, false
	}
	return slices.Concat(argv[:at], argv[at+1:]), true
}

func TestVerdictCasesOfComposeHoldForItsOwnProgram(t *testing.T) {
	docker := load(t, "docker")
	var cases []verdictCase
	for _, c := range readCases(t, "docker") {
		if argv, ok := asStandalone(docker, c.Argv); ok {
			c.Argv = argv
			cases = append(cases, c)
		}
	}
	t.Log(len(cases), "cases")
	if len(cases) < 100 {
		t.Error("too few")
	}
	casesTrial(cases).mustPass(t, load(t, "docker-compose"))
}

func TestScenesOfComposeHoldForItsOwnProgram(t *testing.T) {
	standalone := load(t, "docker-compose")
	for _, whole := range readScenes(t, "docker") {
		s := scene{Name: whole.Name, Scene: whole.Scene, Lines: map[string]string{}}
		for line, outcome := range whole.Lines {
			if rest, ok := strings.CutPrefix(line, "compose "); ok {
				s.Lines[rest] = outcome
			}
		}
		if _, isPodman := s.Files["~/bin/docker"]; len(s.Lines) > 0 && !isPodman {
			trial(s.trial).mustPass(t, standalone)
		}
	}
}

func TestAConfigsRulesForComposeHoldForItsOwnProgram(t *testing.T) {
	read := func(commands string) *pack.Config {
		text := "clis: {docker: {rules: [{commands: [" + commands + "], effect: forbidden}]}}"
		config, err := pack.ReadConfig(fstest.MapFS{"c.yaml": {Data: []byte(text)}}, "c.yaml", "c.yaml", false)
		if err != nil {
			t.Fatal(err)
		}
		return config
	}
	home, err := pack.Library{Shipped: packs.FS, Configs: []*pack.Config{read("compose ls, version")}}.Load("docker-compose")
	if err != nil {
		t.Fatal(err)
	}
	layered, err := home.With(read("compose"))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		p       *pack.Pack
		command string
		want    policy.Verdict
	}{{home, "ls", policy.Never}, {home, "version", policy.ReadOnly}, {layered, "version", policy.Never}} {
		d, err := c.p.Policy.Decide([]string{c.command}, policy.World{Workspace: t.TempDir()})
		if err != nil || d.Verdict != c.want {
			t.Errorf("%s is %s, %v; want %s", c.command, d.Verdict, err, c.want)
		}
	}
}
