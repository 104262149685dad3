package policy

import (
	"errors"
	"fmt"
	"slices"
)

// Validate reports what is wrong with the rule, its regexps and jq programs included.
func (r *Rule) Validate() error {
	err := r.compile()
	for _, s := range r.selectors() {
		for _, step := range s.steps {
			if err == nil && step.prepare != nil {
				err = step.prepare()
			}
		}
	}
	if err != nil {
		return r.Blame(err)
	}
	return nil
}

// compile parses the rule. Its regexps and jq programs wait until they are used.
func (r *Rule) compile() error {
	if err := r.checkKeys(); err != nil {
		return err
	}
	var whenErr, unlessErr, pathsErr, chdirErr error
	r.when, whenErr = parseEach(r.When, parseCondition)
	r.unless, unlessErr = parseEach(r.Unless, parseCondition)
	r.paths, pathsErr = parseEach(r.Paths, parseSelector)
	r.chdir, chdirErr = parseEach(r.Chdir, parseSelector)
	return errors.Join(whenErr, unlessErr, pathsErr, chdirErr, r.checkTarget())
}

// checkKeys reports a key with a bad value, and keys that do not go together.
func (r *Rule) checkKeys() error {
	for _, e := range r.Effect {
		if !slices.Contains(Effects, e) {
			return fmt.Errorf("%q is not an effect; use one of %v", e, Effects)
		}
	}
	switch {
	case r.empty != "":
		return fmt.Errorf("`%s` is empty, so the rule would apply to more than it seems to; fill it in or remove it", r.empty)
	case !r.Restricts() && !r.Lifts() && !r.Steers() && !r.Masks() && r.Timeout+r.DefaultTimeout == 0 && r.Hint+r.IfMasked == "":
		return errors.New("the rule does nothing: give it an effect")
	case r.Instead == "" && (r.Fence || r.Terminal || r.refuses()):
		return errors.New("a rule that refuses must say what to do: add `instead`")
	case slices.Contains(r.Commands, ""):
		return errors.New("a pattern in `commands` is empty; the program with no command is `.`")
	case r.Lifts() && r.global() && !r.conditional():
		return errors.New("`dry-run` and `help` need `commands` or `when`, or every call would count as a read")
	case r.Lifts() && r.For != "":
		return errors.New("`dry-run` and `help` cannot have `for`")
	case len(r.Retry) > 0 && (r.Restricts() || r.For != ""):
		return errors.New("`retry` cannot restrict a call or have `for`")
	case r.Reverse != "" && r.State == "":
		return errors.New("`reverse` needs `state`, or an undo could not tell that someone has changed the same thing since")
	case r.Tracker != "" && r.State != "":
		return errors.New("a `tracker` has its own state and reverse: leave `state` and `reverse` out")
	case !slices.Contains([]string{"", "reads", "changes"}, r.For):
		return fmt.Errorf("`for` is reads or changes, not %q", r.For)
	case !slices.Contains([]string{"", "skip", "renew"}, r.Pins):
		return fmt.Errorf("`pins` is skip or renew, not %q", r.Pins)
	case r.Timeout < 0 || r.DefaultTimeout < 0 || r.WindDown < 0:
		return errors.New("a duration cannot be negative")
	}
	return nil
}

func parseEach[T condition | selector](texts []string, parse func(string) (T, error)) ([]T, error) {
	parsed := make([]T, len(texts))
	for i, text := range texts {
		var err error
		if parsed[i], err = parse(text); err != nil {
			return nil, fmt.Errorf("in %q: %w", text, err)
		}
	}
	return parsed, nil
}
