package generate

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/cligate/cligate/policy"
)

// keepReviews gives each command and option that the earlier table has unchanged its state there.
func (t *table) keepReviews(earlier table) {
	before := earlier.byName()
	for i := range t.entries {
		e := &t.entries[i]
		old := before[e.Name()]
		if old == nil || !slices.Equal(old.Is, e.Is) {
			continue
		}
		e.Traits = old.Traits
		for j := range e.Options {
			o := &e.Options[j]
			was := named(old.Options, o.Names[0])
			if was != nil && slices.Equal(was.Names, o.Names) && was.Arity == o.Arity && was.Inherited == o.Inherited {
				o.Unreviewed = was.Unreviewed
			}
		}
	}
}

// unite adds what only the earlier table has. Where the two disagree, the later version of the CLI wins.
func (t *table) unite(earlier table, report func(string, ...any)) {
	if compareVersions(t.version, earlier.version) < 0 {
		*t, earlier = earlier, *t
	}
	have := t.byName()
	var added []policy.Entry
	for _, other := range earlier.entries {
		e := have[other.Name()]
		if e == nil {
			added = append(added, other)
			continue
		}
		for _, o := range other.Options {
			var free []string
			for _, name := range o.Names {
				switch same := named(e.Options, name); {
				case same != nil && same.Arity != o.Arity:
					report("%s: keeping %s, although %s has %s", e.Name(), same, earlier.version, o)
				case same == nil && !isNegation(e.Options, name, o):
					free = append(free, name)
				}
			}
			if free != nil {
				// Rules about the option's other names do not reach what is left of it.
				o.Unreviewed = o.Unreviewed || len(free) < len(o.Names)
				o.Names = free
				e.Options = append(e.Options, o)
			}
		}
	}
	t.entries = append(t.entries, added...)
}

// isNegation reports whether name is only the "--no-" form of one of the options.
func isNegation(options []policy.Option, name string, o policy.Option) bool {
	positive, ok := strings.CutPrefix(name, "--no-")
	return ok && o.Arity == policy.Flag && len(o.Names) == 1 && named(options, "--"+positive) != nil
}

func named(options []policy.Option, name string) *policy.Option {
	for i := range options {
		if slices.Contains(options[i].Names, name) {
			return &options[i]
		}
	}
	return nil
}

func compareVersions(a, b string) int {
	return slices.CompareFunc(strings.Split(a, "."), strings.Split(b, "."), func(x, y string) int {
		m, _ := strconv.Atoi(x)
		n, _ := strconv.Atoi(y)
		return cmp.Compare(m, n)
	})
}
