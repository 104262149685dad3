package packs_test

import (
	"testing"

	"github.com/cligate/cligate/internal/briefing"
	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/packs"
)

var names, tools = packs.Library().Names(), packs.Library().Tools()

// open returns a workspace in an empty folder, with no home and no CLI installed, so that nothing can run.
func open(t testing.TB, fence bool, clis ...string) *workspace.Workspace {
	t.Helper()
	options := launch.Options{Packs: packs.Library(), BuildFence: fence, Dir: t.TempDir(), Env: environ.Env{"HOME=" + t.TempDir()}}
	w, err := options.Workspace(clis...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	return w
}

// Every command is classified, every option of a read reviewed, and every rule does what its examples say.
func TestPacksAreSound(t *testing.T) {
	t.Parallel()
	eachPack(t, func(t *testing.T, p *pack.Pack) {
		for _, problem := range p.Lint(counted(theatre(p, nil))) {
			t.Error(problem)
		}
	})
}

func TestInstructionsFit(t *testing.T) {
	for _, clis := range [][]string{names, {"git"}, {"aws"}, {"kubectl", "helm", "git"}} {
		if text := brief(t, open(t, true, clis...)).Instructions(); len(text) > 2000 {
			t.Errorf("%v: %d characters", clis, len(text))
		}
	}
}

// BenchmarkDecide gives the mean of a warm decision over each CLI's cases.
func BenchmarkDecide(b *testing.B) {
	for _, name := range names {
		w := open(b, false, name)
		var lines [][]string
		for _, c := range readCases(b, name) {
			lines = append(lines, c.Argv)
			_, _ = w.Check(w.CLIs[0], c.Argv)
		}
		if len(lines) == 0 {
			continue
		}
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				_, _ = w.Check(w.CLIs[0], lines[i%len(lines)])
			}
		})
	}
}

// BenchmarkFirstDecision includes reading the pack.
func BenchmarkFirstDecision(b *testing.B) {
	for name, argv := range map[string][]string{"aws": {"ec2", "describe-instances"}, "git": {"status"}, "kubectl": {"get", "pods"}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				w := open(b, false, name)
				_, _ = w.Check(w.CLIs[0], argv)
			}
		})
	}
}

func brief(t testing.TB, w *workspace.Workspace) *briefing.Briefing {
	t.Helper()
	g, err := gate.Open(w, gate.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	return briefing.New(g)
}
