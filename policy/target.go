package policy

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// This file lets a rule look at where a call goes: the fact `target`, whose values are name=value pairs.

// NoPlace is a part of a target that does not apply to a call, as a namespace does not to a node.
const NoPlace = "(none)"

func (r *Rule) checkTarget() error {
	for name, globs := range r.Target {
		if len(globs) == 0 || slices.Contains(globs, "") {
			return fmt.Errorf("the target's %s has no glob", name)
		}
		if i := slices.IndexFunc(globs, isRegexp); i >= 0 {
			return fmt.Errorf("the target's %s takes a glob, such as prod* or {live,prod}-*, and %q is a regular expression",
				name, globs[i])
		}
		if err := CheckGlobs(globs...); err != nil {
			return err
		}
	}
	return nil
}

func isRegexp(glob string) bool {
	return strings.ContainsAny(glob, "^$|()") || strings.HasPrefix(glob, "/") && strings.HasSuffix(glob, "/")
}

// places returns the values of a part of the target, which may list several.
// It fails for one in brackets, such as (all), which may be any.
func (in scope) places(name string) (values []string, found bool, err error) {
	pairs, err := in.world.fact("target", in.call)
	i := slices.IndexFunc(pairs, func(pair string) bool { return strings.HasPrefix(pair, name+"=") })
	if i < 0 {
		return nil, false, err
	}
	for value := range strings.SplitSeq(pairs[i][len(name)+1:], ",") {
		switch {
		case value == NoPlace:
		case strings.HasPrefix(value, "("):
			return nil, true, fmt.Errorf("the %s is %s", name, value)
		default:
			values = append(values, value)
		}
	}
	return values, true, err
}

// onTarget reports whether the call may go where the rule's `target` says, and by which part. open says why that is only assumed.
func (r *Rule) onTarget(in scope) (ok bool, by string, open error) {
	fits := Fits
	if r.Restricts() && !r.Lifts() && !r.Steers() {
		fits = mayMean
	}
	for _, name := range slices.Sorted(maps.Keys(r.Target)) {
		values, found, err := in.places(name)
		switch i := slices.IndexFunc(values, func(value string) bool { return fits(value, r.Target[name]...) }); {
		case err != nil:
			open = err
		case !found:
			open = fmt.Errorf("the target has no %s", name)
		case i < 0:
			return false, "", nil
		default:
			by = name + "=" + values[i]
		}
	}
	return true, by, open
}

// mayMean is Fits for a rule that restricts, where to miss is the danger. Letter case does not count, * stops at nothing,
// .* is taken for it, and a glob may begin after any slash or colon: prod* is also arn:aws:eks:...:cluster/prod-eu.
func mayMean(value string, globs ...string) bool {
	stars := regexp.MustCompile(`\.?\*+`)
	return slices.ContainsFunc(globs, func(glob string) bool {
		compiled, err := compileGlob(strings.ToLower("{,**/,**:}" + stars.ReplaceAllString(glob, "**")))
		return Fits(value, glob) || err == nil && compiled.MatchString(strings.ToLower(value))
	})
}

// chosen returns an option's values. If it chooses a part of the target, as --kube-context does the context,
// they end with that part's, wherever those come from.
func (in scope) chosen(name string, given []string) ([]string, error) {
	o := in.call.Command.nearest(name)
	if o == nil || o.Arity == Flag {
		return given, nil
	}
	pairs, err := in.world.fact("target", in.call)
	for _, pair := range pairs {
		part, _, _ := strings.Cut(pair, "=")
		if prefix, ok := in.chooses(o, part); ok {
			values, _, err := in.places(part)
			for _, value := range values {
				given = union(slices.Clip(given), strings.TrimPrefix(value, prefix))
			}
			return given, err
		}
	}
	if len(given) > 0 {
		return given, nil
	}
	return nil, err
}

// chooses tries a value on an option that is named after a part of the target, since git clone's --branch is not
// the target's. prefix is what the target puts before such a value, such as a host before a repository.
func (in scope) chooses(o *Option, part string) (prefix string, ok bool) {
	if !strings.HasSuffix(o.Names[0], "-"+part) {
		return "", false
	}
	const trial = "cligate-trial"
	call := &Call{Command: in.call.Command, Given: []Given{{o, trial}}, Dir: in.call.Dir, Env: in.call.Env, dashes: -1}
	owner := call.Command
	for owner.option(o.Names[0]) != o {
		owner = owner.parent
	}
	call.Argv = slices.Insert(slices.Clone(call.Command.Path), len(owner.Path), o.Names[0]+"="+trial)
	pairs, err := in.world.fact("target", call)
	for _, pair := range pairs {
		if value, ok := strings.CutPrefix(pair, part+"="); ok && strings.HasSuffix(value, trial) {
			return strings.TrimSuffix(value, trial), true
		}
	}
	return "", err != nil // it found that nothing has that name
}
