package workspace

import (
	"slices"
	"strings"
	"sync"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/policy"
)

const unknownTarget = "target=unknown"

// A pinning is the default target as it was at one moment, and what follows from it for each CLI.
type pinning struct {
	settings func() map[*CLI]setting
}

// A setting is what a CLI runs in.
type setting struct {
	own           environ.Env // the pins that this CLI's pack gave
	loose, pinned environ.Env // its environment without the pins, and with those of every CLI
	facts         *facts.Set
}

// Pin reads the default targets now, unless a call has done so already.
func (w *Workspace) Pin() { w.pinned.Load().settings() }

func (w *Workspace) setting(cli *CLI) setting { return w.settingWith(cli, nil) }

// newPinning reads every CLI's pins when they are first needed.
func (w *Workspace) newPinning() *pinning {
	return &pinning{sync.OnceValue(func() map[*CLI]setting {
		own := map[*CLI]environ.Env{}
		for _, cli := range w.CLIs {
			own[cli] = w.readPins(cli)
		}
		return w.settle(own)
	})}
}

// renewPins follows an approved switch of one CLI's target. The other targets stay where they are.
func (w *Workspace) renewPins(renewed *CLI) {
	w.renewing.Lock()
	defer w.renewing.Unlock()
	own := map[*CLI]environ.Env{renewed: w.readPins(renewed)}
	var names []string
	for _, pin := range slices.Concat(w.setting(renewed).own, own[renewed]) {
		name, _, _ := strings.Cut(pin, "=")
		names = append(names, name)
	}
	for _, cli := range w.CLIs {
		if cli != renewed {
			own[cli] = w.setting(cli).own.Without(names...)
		}
	}
	settings := w.settle(own)
	w.pinned.Store(&pinning{func() map[*CLI]setting { return settings }})
}

func (w *Workspace) readPins(cli *CLI) environ.Env {
	if w.Unpinned {
		return nil
	}
	if pins, ok := w.keptPins(cli); ok {
		return pins
	}
	pins, _ := w.newFacts(cli, w.baseEnv(cli)).Values("pins", nil) // a target that cannot be read is not there to pin
	return pins
}

// settle gives every CLI all the pins, since one may start another. The first CLI to name a variable sets it.
func (w *Workspace) settle(own map[*CLI]environ.Env) map[*CLI]setting {
	var pins environ.Env
	for _, cli := range slices.Backward(w.CLIs) {
		pins = pins.With(own[cli]...)
	}
	settings := map[*CLI]setting{}
	for _, cli := range w.CLIs {
		loose := w.baseEnv(cli)
		pinned := loose.With(pins...)
		settings[cli] = setting{own: own[cli], loose: loose, pinned: pinned, facts: w.newFacts(cli, pinned)}
	}
	return settings
}

func (w *Workspace) baseEnv(cli *CLI) environ.Env {
	env := w.Env.Without(cli.Unset...)
	if cli.Tool && w.CLI(cli.Name) != cli {
		env = slices.DeleteFunc(env, func(pair string) bool { return !named(toolVariables)(strings.ToUpper(pair)) })
	}
	env = env.With("PWD="+w.Dir, "CLIGATE_AGENT_INVOCATION=1", "CLIGATE_TMP="+w.scratch.dir).Set(cli.Env)
	if w.Fence {
		env = env.With("CLIGATE_BUILD_FENCE=1").Set(cli.FenceEnv)
	}
	return env
}

// Fact returns the values of one of a pack's facts, for a call that may be nil. They are not redacted.
func (w *Workspace) Fact(cli *CLI, name string, call *policy.Call) ([]string, error) {
	if !cli.HasFact(name) { // then there is no need to wait for the pins
		return nil, nil
	}
	if call == nil {
		return w.setting(cli).facts.Values(name, nil)
	}
	return w.settingWith(cli, call.Env).facts.Values(name, call)
}

// Pins returns the variables that hold the CLI's target still, as NAME=value.
func (w *Workspace) Pins(cli *CLI) []string { return w.setting(cli).own }

// Facts returns the facts of a CLI, for what only guides and doctor do with them.
func (w *Workspace) Facts(cli *CLI) *facts.Set { return w.setting(cli).facts }

// Target returns where a call would go, as name=value pairs. With no call it is the default target.
func (w *Workspace) Target(cli *CLI, call *policy.Call) []string {
	target, err := w.Fact(cli, "target", call)
	if err != nil && len(target) == 0 {
		return []string{unknownTarget}
	}
	return target
}
