package aws

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/render"
)

// instances names the instances that would be stopped, each with its state.
func instances(s *facts.Scope) ([]string, error) {
	ids := slices.DeleteFunc(s.Option("--instance-ids"), func(id string) bool { return !strings.HasPrefix(id, "i-") })
	if len(ids) == 0 {
		return nil, nil
	}
	reply, _, err := askFor(s, append([]string{"ec2", "describe-instances", "--instance-ids"}, ids...)...)
	var shown []string
	for _, reservation := range reply.at("Reservations").items {
		for _, instance := range reservation.at("Instances").items {
			name := instance.at("InstanceId").text
			for _, tag := range instance.at("Tags").items {
				if tag.at("Key").text == "Name" {
					name = cmp.Or(tag.at("Value").text, name)
				}
			}
			shown = append(shown, name+" ("+instance.at("State", "Name").text+")")
		}
	}
	return []string{strings.Join(shown, ", ")}, err
}

// contents says what goes with a stack, a table or a database.
func contents(s *facts.Scope) ([]string, error) {
	switch {
	case s.Is("cloudformation delete-stack"):
		return describe(s, []string{"cloudformation", "list-stack-resources"}, "--stack-name", stackContents)
	case s.Is("dynamodb delete-table"):
		return describe(s, []string{"dynamodb", "describe-table"}, "--table-name", tableContents)
	}
	return describe(s, []string{"rds", "describe-db-instances"}, "--db-instance-identifier", databaseContents)
}

// describe runs a read of what the call names with an option, and tells of the reply.
func describe(s *facts.Scope, read []string, option string, tell func(reply value) []string) ([]string, error) {
	name, err := forward(s, option)
	if err != nil {
		return nil, err
	}
	reply, answered, err := askFor(s, append(read, name...)...)
	if !answered || name == nil {
		return nil, cmp.Or(err, errors.New("what it holds cannot be read"))
	}
	return tell(reply), nil
}

func stackContents(reply value) []string {
	var names []string
	for _, resource := range reply.at("StackResourceSummaries").items {
		kind := strings.TrimPrefix(resource.at("ResourceType").text, "AWS::")
		names = append(names, resource.at("LogicalResourceId").text+" ("+kind+")")
	}
	return render.Listed("DELETES, unless its policy retains it,", names)
}

func tableContents(reply value) []string {
	return []string{"DELETES about " + reply.at("Table", "ItemCount").text + " items, as counted up to six hours ago"}
}

func databaseContents(reply value) (lines []string) {
	for _, db := range reply.at("DBInstances").items {
		engine, size, status := db.at("Engine").text, db.at("AllocatedStorage").text, db.at("DBInstanceStatus").text
		lines = append(lines, fmt.Sprintf("DELETES a %s database of %s GiB (%s)", engine, size, status))
	}
	return lines
}
