package tofu

import (
	"errors"
	"fmt"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/render"
)

// The fields of a plan's messages, as planfile.proto numbers them.
const (
	planVersion   = 1
	planResources = 3
	planBackend   = 13
	planActions   = 30 // what Terraform's action blocks have a provider do

	resourceChange  = 9
	resourceAddress = 13

	changeAction = 1

	backendType   = 1
	backendConfig = 2
	valueMsgpack  = 1
)

// What a change does to its resource.
const (
	actionNone             = 0
	actionCreate           = 1
	actionRead             = 2
	actionUpdate           = 3
	actionDelete           = 5
	actionDeleteThenCreate = 6
	actionCreateThenDelete = 7
	actionForget           = 8
	actionCreateThenForget = 9 // for tofu, it opens an ephemeral resource
)

// readPlan reads a saved plan itself, since `show` would start the providers before anyone has approved.
func readPlan(archive string) (facts.Message, error) {
	data, err := facts.Unzip(archive, "tfplan")
	if err != nil {
		return nil, err
	}
	plan, err := facts.Protobuf(data)
	if err == nil && plan.Last(planVersion).Varint != 3 {
		return nil, errors.New("the plan is in an unknown format")
	}
	return plan, err
}

func planCounts(s *facts.Scope) ([]string, error) {
	operands := s.Operands()
	switch {
	case s.Is("destroy") || len(operands) == 0 && s.Last("-destroy") != "":
		if targets := s.Option("-target"); len(targets) > 0 {
			const dependents = "All that depends on them goes too. There is no saved plan, so its names are not known."
			return append(render.Listed("DESTROYS", targets), dependents), nil
		}
		return []string{"DESTROYS every resource in the state. There is no saved plan, so their names are not known."}, nil
	case len(operands) == 0 && s.Last("-refresh-only") != "":
		return nil, nil
	case len(operands) == 0:
		return append(render.Listed("REPLACES", s.Option("-replace")), "There is no saved plan, so what it destroys is not known."), nil
	}
	archive, _, err := s.Read(s.Opened(operands[0]))
	lines, unreadable := summarize(archive)
	if err != nil || unreadable != nil {
		return []string{"The plan cannot be read, so what it destroys is not known."}, nil
	}
	return lines, nil
}

// summarize names what a plan destroys or replaces, and gives its counts.
func summarize(archive string) ([]string, error) {
	plan, err := readPlan(archive)
	if err != nil {
		return nil, err
	}
	var added, changed int
	var destroyed, replaced []string
	for _, field := range plan[planResources] {
		address, action, err := readChange(field.Bytes)
		if err != nil {
			return nil, err
		}
		switch action {
		case actionNone, actionRead, actionForget:
		case actionCreate, actionCreateThenForget:
			added++
		case actionUpdate:
			changed++
		case actionDelete:
			destroyed = append(destroyed, address)
		case actionDeleteThenCreate, actionCreateThenDelete:
			replaced = append(replaced, address)
		default:
			return nil, errors.New("the plan has a change of an unknown kind")
		}
	}
	counts := fmt.Sprintf("Plan: %d to add, %d to change, %d to destroy.", added+len(replaced), changed, len(destroyed)+len(replaced))
	if invoked := len(plan[planActions]); invoked > 0 {
		counts = fmt.Sprintf("Provider actions to invoke, whose effect is not known: %d. %s", invoked, counts)
	}
	return render.Heads(render.Listed("DESTROYS", destroyed), render.Listed("REPLACES", replaced), []string{counts}), nil
}

func readChange(data string) (address string, action uint64, err error) {
	resource, err := facts.Protobuf(data)
	if err != nil {
		return "", 0, err
	}
	change, err := resource.Inner(resourceChange)
	address, action = resource.Last(resourceAddress).Bytes, change.Last(changeAction).Varint
	if action == actionCreateThenForget && strings.Contains("."+address, ".ephemeral.") {
		action = actionRead
	}
	return address, action, err
}
