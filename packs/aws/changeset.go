package aws

import (
	"errors"
	"strings"
	"time"

	"github.com/cligate/cligate/internal/facts"
)

// destroyed names the resources that executing a change set may remove or replace.
func destroyed(s *facts.Scope) ([]string, error) {
	s.Expires(5 * time.Second) // the verdict and the prompt both ask
	names, err := forward(s, "--change-set-name", "--stack-name")
	if err != nil {
		return nil, err
	}
	reply, answered, err := askFor(s, append([]string{"cloudformation", "describe-change-set"}, names...)...)
	if !answered || reply.at("Status").text != "CREATE_COMPLETE" { // until then its list is not whole
		return nil, errors.Join(errors.New("the change set cannot be read"), err)
	}
	var doomed []string
	for _, change := range reply.at("Changes").items {
		if resource := change.at("ResourceChange"); mayDestroy(resource) {
			doomed = append(doomed, resource.at("LogicalResourceId").text)
		}
	}
	if doomed == nil {
		return nil, nil
	}
	return []string{"May remove or replace " + strings.Join(doomed, ", ")}, nil
}

func mayDestroy(change value) bool {
	switch change.at("Action").text {
	case "Add", "Import":
		return false
	case "Modify": // what a nested stack would do is in a change set of its own
		return change.at("Replacement").text != "False" || change.at("ResourceType").text == "AWS::CloudFormation::Stack"
	}
	return true
}
