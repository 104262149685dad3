package twins

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/suggest"
)

// A scope is what a twin is about when no CLI is named.
type scope int

const (
	mustName scope = iota
	noPack
	everyPack
)

// open opens a gate for the CLI that the flag or the arguments name, and returns the other arguments.
func (h Host) open(t twin, flags launch.Options, cli string, args []string) (*gate.Gate, []string, error) {
	o, err := h.Launch(flags)
	if err != nil {
		return nil, nil, err
	}
	w, err := o.Workspace()
	if err != nil {
		return nil, nil, err
	}
	clis := []string{h.CLI}
	if h.CLI == "" {
		clis, args, err = t.choose(w.Catalog, cli, args)
	}
	if err == nil {
		err = w.Add(clis...)
	}
	if err != nil {
		return nil, nil, err
	}
	g, err := o.GateOn(w)
	return g, args, err
}

// choose returns the CLIs that the twin is about, and its other arguments.
func (t twin) choose(catalog *pack.Catalog, cli string, args []string) (clis, rest []string, err error) {
	known := catalog.Configured()
	if cli == "" {
		cli, args = t.takeCLI(known, args)
	}
	switch {
	case cli == "" && t.unnamed == mustName:
		return nil, nil, errors.New("name a CLI, such as " + strings.Join(known, ", "))
	case cli == "" && t.unnamed == noPack:
		return nil, args, nil
	case cli == "":
		return known, args, nil
	case slices.Contains(known, cli):
	case slices.Contains(known, strings.ToLower(cli)):
		cli = strings.ToLower(cli)
	case catalog.Known(cli) != nil:
		return nil, nil, fmt.Errorf("%q has no pack and is not installed%s", cli, suggest.Phrase(cli, known))
	}
	return []string{cli}, args, nil
}

// takeCLI finds the CLI in the first argument, in a URI, or in the second if the first cannot be one.
func (t twin) takeCLI(known, args []string) (cli string, rest []string) {
	isKnown := func(word string) bool {
		return slices.ContainsFunc(known, func(name string) bool { return strings.EqualFold(name, word) })
	}
	if len(args) == 0 {
		return "", nil
	}
	switch scheme, _, _ := strings.Cut(args[0], "://"); {
	case isKnown(args[0]):
		return args[0], args[1:]
	case isKnown(scheme) && len(args) == 1:
		return scheme, args
	case len(args) > 1 && isKnown(args[1]) && (len(args) == 2 || args[0] == "show" && t.unnamed == mustName):
		return args[1], slices.Concat(args[:1], args[2:])
	case t.unnamed == mustName, t.unnamed == everyPack && len(args) == 2 && !t.pasted && !strings.Contains(args[0], " "):
		return args[0], args[1:] // it stands where a CLI does
	}
	return "", args
}
