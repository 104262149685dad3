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

// ask runs a read with the call's profile and region. It may come before an approval, so there is no answer
// from a server that the call names, or about a value that aws would take for a file or an address to load.
func ask(s *facts.Scope, args ...string) (reply string, answered bool, err error) {
	loads := func(arg string) bool { return strings.Contains(arg, "://") }
	if len(s.Option("--endpoint-url")) > 0 || slices.ContainsFunc(args, loads) {
		return "", false, nil
	}
	place, err := placeOf(s)
	if err != nil {
		return "", false, err
	}
	return s.Run(facts.Probe{Args: slices.Concat(args, place, []string{"--output=json"})})
}

// placeOf gives a probe the call's profile and region.
func placeOf(s *facts.Scope) ([]string, error) {
	place := s.Forward("--profile", "--region")
	if pinnedRegion(s) == "" || s.Last("--region") != "" {
		return place, nil
	}
	region, err := inSession(func(s session) []string { return []string{"--region=" + s.region()} })(s)
	return append(place, region...), err // no rule gives a probe the pin
}

// askFor is ask with the reply parsed.
func askFor(s *facts.Scope, args ...string) (reply value, answered bool, err error) {
	text, answered, err := ask(s, args...)
	if !answered || text == "" { // aws prints nothing for an empty reply
		return value{}, answered, err
	}
	reply, err = parseJSON(text)
	return reply, err == nil, err
}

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
	var read []string
	var option string
	var tell func(reply value) []string
	switch {
	case s.Is("cloudformation delete-stack"):
		read, option = []string{"cloudformation", "list-stack-resources"}, "--stack-name"
		tell = func(reply value) []string {
			var names []string
			for _, resource := range reply.at("StackResourceSummaries").items {
				names = append(names, resource.at("LogicalResourceId").text+" ("+strings.TrimPrefix(resource.at("ResourceType").text, "AWS::")+")")
			}
			return render.Listed("DELETES, unless its policy retains it,", names)
		}
	case s.Is("dynamodb delete-table"):
		read, option = []string{"dynamodb", "describe-table"}, "--table-name"
		tell = func(reply value) []string {
			return []string{"DELETES about " + reply.at("Table", "ItemCount").text + " items, as counted up to six hours ago"}
		}
	default:
		read, option = []string{"rds", "describe-db-instances"}, "--db-instance-identifier"
		tell = func(reply value) (lines []string) {
			for _, db := range reply.at("DBInstances").items {
				lines = append(lines, fmt.Sprintf("DELETES a %s database of %s GiB (%s)", db.at("Engine").text, db.at("AllocatedStorage").text, db.at("DBInstanceStatus").text))
			}
			return lines
		}
	}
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
