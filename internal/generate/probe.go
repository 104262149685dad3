package generate

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cligate/cligate/policy"
)

// A probe finds an option's arity from the program's own parser. It puts a decoy, an option that
// cannot exist, after the option, and one more at the end, so the command fails before it does
// anything. An option that takes a value swallows its decoy; otherwise the decoy is the unknown one.
const decoy = "--cligate-decoy-"

// A finding is what a probe has shown of an option.
type finding int

const (
	swallowed finding = iota // it took its decoy for a value
	leftAlone                // it did not
	undefined                // the parser does not know it
	unclear
)

// probe corrects the arity of every option, and drops those that the parser does not know.
func (s *source) probe(ctx context.Context, root *command) error {
	s.progress("checking which options take a value")
	return each(ctx, root.all(), func(ctx context.Context, c *command) error {
		if c.is != nil || slices.Contains(s.Skip, c.String()) || s.Style == styleGoFlag && c == root {
			return nil
		}
		return s.probeCommand(ctx, c)
	})
}

func (s *source) probeCommand(ctx context.Context, c *command) error {
	var names, unchecked []string
	for _, o := range c.options {
		// Cobra's own pages never show a flag that needs a value as one that does not.
		if o.arity != policy.Flag || o.unsure || s.Style == styleGoFlag {
			names = append(names, o.names[0])
		}
	}
	for len(names) > 0 {
		at, found, err := s.probeOnce(ctx, c, names)
		if err == nil && found == unclear && len(names) > 1 {
			at, found, err = s.probeOnce(ctx, c, names[:1])
		}
		if err != nil {
			return err
		}
		for _, name := range names[:at] {
			c.option(name).arity = policy.Value
		}
		if found == unclear {
			unchecked = append(unchecked, names[at])
		}
		if err := s.settle(ctx, c, names[at], found); err != nil {
			return err
		}
		names = names[at+1:]
	}
	if unchecked != nil {
		s.progress("%s %s: could not check %s; going by its help page", s.CLI, c, strings.Join(unchecked, " "))
	}
	return nil
}

func (s *source) settle(ctx context.Context, c *command, name string, found finding) error {
	switch o := c.option(name); {
	case found == swallowed:
		o.arity = policy.Value
	case found == leftAlone && s.Style == styleGoFlag:
		o.arity = policy.Flag
	case found == leftAlone:
		// Only a flag refuses the decoy as its value for not being a boolean.
		output, err := s.ask(ctx, append(slices.Clone(c.path), s.Help, name+"="+decoy, decoy+"0")...)
		o.arity = policy.Optional
		if strings.Contains(output, "ParseBool") {
			o.arity = policy.Flag
		}
		return err
	case found == undefined:
		c.remove(name)
	}
	return nil
}

// probeOnce tries many options in one run. It returns what it found for the one at which the
// parser stopped; each one before that swallowed its decoy.
func (s *source) probeOnce(ctx context.Context, c *command, names []string) (int, finding, error) {
	args := slices.Clone(c.path)
	if s.Style == styleCobra {
		args = append(args, s.Help)
	}
	for i, name := range names {
		args = append(args, name, fmt.Sprint(decoy, i))
	}
	output, err := s.ask(ctx, append(args, fmt.Sprint(decoy, len(names)))...)
	if err != nil {
		return 0, unclear, err
	}
	output = re(`- *\n +`).ReplaceAllString(output, "-") // an error may be wrapped within a name
	unknown := re(`(?:[uU]nknown flag|not defined):[\s│]+(--?\w(?:[\w.-]*\w)?)`).FindStringSubmatch(output)
	if unknown != nil {
		if at := slices.Index(names, unknown[1]); at >= 0 {
			return at, undefined, nil
		}
	}
	m := re(decoy[1:] + `(\d+)`).FindStringSubmatch(output)
	if m == nil {
		return 0, unclear, nil
	}
	at, err := strconv.Atoi(m[1])
	switch {
	case err != nil || at > len(names):
		return 0, unclear, nil
	case at == len(names):
		return at - 1, swallowed, nil
	case unknown != nil:
		return at, leftAlone, nil
	}
	return at, swallowed, nil // and refused as a bad value
}
