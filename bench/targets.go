package main

import (
	"os"
	"path/filepath"
	"strings"
	"time"
)

func (b bed) toToolList(server ...string) measure {
	return func() float64 {
		var s *session
		defer func() { s.stop() }()
		return timed(func() { s = b.start(server...) })()
	}
}

func (b bed) starting(name string, server ...string) {
	idle := func(field string, server ...string) measure {
		return func() float64 {
			s := b.start(server...)
			defer s.stop()
			time.Sleep(300 * time.Millisecond)
			return s.memory(field)
		}
	}
	baseline := built("baseline")
	row("start to `tools/list`, "+name, "ms", *rounds/2, b.toToolList(server...), b.toToolList(baseline))
	row("idle memory, resident, "+name, "MB", 3, idle("VmRSS", server...), idle("VmRSS", baseline))
	row("idle memory, private, "+name, "MB", 3, idle("RssAnon", server...), idle("RssAnon", baseline))
}

func (b bed) calling() {
	ours, bare := b.start(allPacks()...), b.start(built("baseline"))
	defer ours.stop()
	defer bare.stop()
	for _, c := range []struct {
		name, argv, want string
		atOnce           int
	}{
		{"`run` of `git --version`", `"--version"`, "git version", 1},
		{"`run` of `git status`", `"status"`, "nothing to commit", 1},
		{"`run` with 150 kB of output", `"show","HEAD:big.log"`, "items/31 ", 1},
		{"16 calls of `git status` at once", `"status"`, "nothing to commit", 16},
	} {
		run := func(s *session) measure { return s.calling(c.atOnce, "run", `{"argv":["git",`+c.argv+`]}`, c.want) }
		row(c.name, "ms", *rounds*2/(1+c.atOnce/4), run(ours), run(bare))
	}
	row("`git log \\| head`, beside `sh -c`", "ms", *rounds, ours.calling(1, "run", `{"command":"git log | head"}`, "first"),
		bare.calling(1, "run", `{"argv":["sh","-c","git log | head"]}`, "first"))
	embedded := b.start(built("embedded"), "mcp")
	defer embedded.stop()
	row("`run` of a read, embedded", "ms", *rounds, embedded.calling(1, "run", `{"argv":["status"]}`, "logged in"),
		bare.calling(1, "run", `{"argv":["`+built("embedded")+`","status"]}`, "logged in"))
	row("first decision for aws, beside the baseline's start", "ms", *rounds/4,
		b.first([]string{built("cligate"), "mcp", "aws", "--build-fence"}, "run", `{"argv":["ec2","stop-instances"]}`, "mcp_command_build_fenced"),
		b.toToolList(built("baseline")))
	row("the same for gcloud", "ms", *rounds/4,
		b.first([]string{built("cligate"), "mcp", "gcloud", "--build-fence"}, "run", `{"argv":["compute","instances","stop"]}`, "mcp_command_build_fenced"),
		b.toToolList(built("baseline")))
}

// first times a new server's first call.
func (b bed) first(server []string, tool, arguments, want string) measure {
	return func() float64 {
		s := b.start(server...)
		defer s.stop()
		return s.calling(1, tool, arguments, want)()
	}
}

func (b bed) listing() {
	s := b.start(built("cligate"), "mcp", "kubectl")
	defer s.stop()
	inventory := s.calling(1, "inventory", "{}", "web-1")
	inventory()
	asked := string(must(os.ReadFile(filepath.Join(b.root, "home/.kube/cache/asked"))))
	row("`inventory`, beside its listings one after another", "ms", 3, inventory, func() (sum float64) {
		for line := range strings.Lines(asked) {
			sum += b.running(append([]string{filepath.Join(b.root, "bin/kubectl")}, strings.Fields(line)...)...)()
		}
		return sum
	})
}

func (b bed) shimming() {
	dir := filepath.Join(b.root, "shims")
	b.running(built("cligate"), "shim", "git", "--dir", dir)()
	fenced := b
	fenced.env = append([]string{"CLIGATE_BUILD_FENCE=1"}, b.env...)
	shimmed := []string{filepath.Join(dir, "git"), "status"}
	yardstick := func() float64 { return b.running("git", "status")() + b.running(built("baseline"))() }
	row("`git status` through a shim, beside it and a start of the baseline", "ms", *rounds, b.running(shimmed...), yardstick)
	row("the same under the fence", "ms", *rounds, fenced.running(shimmed...), yardstick)
	row("`cligate run git status`, beside the same", "ms", *rounds, b.running(built("cligate"), "run", "git", "status"), yardstick)
}
