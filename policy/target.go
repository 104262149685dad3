package policy

import (
	"fmt"
	"maps"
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
		if err := CheckGlobs(globs...); err != nil {
			return err
		}
	}
	return nil
}

// places returns the values of a part of the target. It fails for one in brackets, such as (all), which may be any.
func (in scope) places(is func(name string) bool) (values []string, found bool, err error) {
	pairs, err := in.world.fact("target", in.call)
	for _, pair := range pairs {
		switch name, value, _ := strings.Cut(pair, "="); {
		case !is(name):
		case value == NoPlace:
			return nil, true, err
		case strings.HasPrefix(value, "("):
			return nil, true, fmt.Errorf("the %s is %s", name, value)
		default:
			return union([]string{value}, strings.Split(value, ",")...), true, err
		}
	}
	return nil, false, err
}

// onTarget reports whether the call may go where the rule's `target` says. open says why that is only assumed.
func (r *Rule) onTarget(in scope) (ok bool, open error) {
	for _, name := range slices.Sorted(maps.Keys(r.Target)) {
		values, found, err := in.places(func(other string) bool { return other == name })
		switch {
		case err != nil:
			open = err
		case !found:
			open = fmt.Errorf("the target has no %s", name)
		case !slices.ContainsFunc(values, func(value string) bool { return Fits(value, r.Target[name]...) }):
			return false, nil
		}
	}
	return true, open
}

// chosen returns an option's values. If it chooses a part of the target, as --kube-context does the context,
// and is not given, they are that part's.
func (in scope) chosen(name string, given []string) ([]string, error) {
	o := in.call.Command.nearest(name)
	if o == nil || o.Arity == Flag {
		return given, nil
	}
	values, _, err := in.places(func(part string) bool { return strings.HasSuffix(o.Names[0], "-"+part) })
	if len(given) > 0 && (values != nil || err == nil) {
		return given, nil
	}
	return values, err
}
