package tofu

import (
	"errors"
	"fmt"
	"strings"

	"github.com/cligate/cligate/internal/facts"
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
	if len(operands) == 0 && s.Last("-refresh-only") != "" {
		return nil, nil
	} else if len(operands) == 0 {
		return []string{"There is no saved plan, so what it destroys is not known."}, nil
	}
	archive, _, err := s.Read(s.Opened(operands[0]))
	counts, unreadable := summarize(archive)
	if err != nil || unreadable != nil {
		return []string{"The plan cannot be read, so what it destroys is not known."}, nil
	}
	return []string{counts}, nil
}

func summarize(archive string) (string, error) {
	plan, err := readPlan(archive)
	if err != nil {
		return "", err
	}
	var added, changed int
	var destroyed []string
	for _, field := range plan[planResources] {
		address, action, err := readChange(field.Bytes)
		if err != nil {
			return "", err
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
			added, destroyed = added+1, append(destroyed, address)
		default:
			return "", errors.New("the plan has a change of an unknown kind")
		}
	}
	counts := fmt.Sprintf("Plan: %d to add, %d to change, %d to destroy", added, changed, len(destroyed))
	if invoked := len(plan[planActions]); invoked > 0 {
		counts = fmt.Sprintf("Provider actions to invoke, whose effect is not known: %d. %s", invoked, counts)
	}
	const shown = 3
	switch {
	case len(destroyed) == 0:
		return counts + ".", nil
	case len(destroyed) > shown:
		destroyed = append(destroyed[:shown], "...")
	}
	return counts + ": " + strings.Join(destroyed, ", "), nil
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
