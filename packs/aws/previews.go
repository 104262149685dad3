package aws

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// ask runs a read with the call's profile and region. It may come before an approval, so there is no answer
// from a server that the call names, or about a value that aws would take for a file or an address to load.
func ask(s *facts.Scope, args ...string) (reply string, answered bool, err error) {
	loads := func(arg string) bool { return strings.Contains(arg, "://") }
	if len(s.Option("--endpoint-url")) > 0 || slices.ContainsFunc(args, loads) {
		return "", false, nil
	}
	place := s.Forward("--profile", "--region")
	if pinnedRegion(s) != "" && s.Last("--region") == "" {
		region, err := inSession(func(s session) []string { return []string{"--region=" + s.region()} })(s)
		if err != nil {
			return "", false, err
		}
		place = append(place, region...) // no rule gives a probe the pin
	}
	return s.Run(facts.Probe{Args: slices.Concat(args, place, []string{"--output=json"})})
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

// objects counts what a recursive deletion would take.
func objects(s *facts.Scope) ([]string, error) {
	path, inS3 := strings.CutPrefix(cmp.Or(s.Operands()...), "s3://")
	if !inS3 {
		return nil, nil
	}
	bucket, prefix, _ := strings.Cut(strings.TrimSuffix(path, "/")+"/", "/")
	reply, answered, err := askFor(s, "s3api", "list-objects-v2", "--bucket="+bucket, "--prefix="+prefix, "--no-paginate")
	if !answered {
		return nil, err
	}
	count := fmt.Sprintf("Objects under this path: %d", len(reply.at("Contents").items))
	if reply.at("IsTruncated").text == "True" {
		count += " or more"
	}
	return []string{count}, nil
}
