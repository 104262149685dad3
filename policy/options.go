package policy

import (
	"slices"
	"strconv"
	"strings"
)

func (r *reader) isOption(arg string) bool {
	if len(arg) < 2 || arg[0] != '-' {
		return false
	}
	if r.argparse() && !r.attachesValue(arg) { // it takes negative numbers and phrases for values
		name, _, _ := strings.Cut(arg, "=")
		return !strings.Contains(name, " ") && strings.Trim(arg[1:], "0123456789.") != ""
	}
	return true
}

// argparse reports whether values are read as that library reads them.
func (r *reader) argparse() bool { return r.policy.Grammar == Argparse || r.policy.Grammar == Nested }

// attachesValue reports whether argparse reads more after the first letter, as in -otsv.
func (r *reader) attachesValue(arg string) bool {
	name, _, _ := strings.Cut(arg, "=")
	return r.policy.Grammar == Nested && r.Command.option(arg[:2]) != nil && r.Command.option(name) == nil
}

func (r *reader) normal(name string) string {
	switch {
	case r.policy.Grammar == GoFlag && strings.HasPrefix(name, "--"):
		return name[1:]
	case r.policy.Underscores:
		return strings.ReplaceAll(name, "_", "-")
	}
	return name
}

// option reads the word at r.at, and its values.
func (r *reader) option(arg string) {
	if g := r.policy.Grammar; g == Words {
		r.word(arg)
	} else if arg[1] == '-' || g == GoFlag || r.argparse() && !r.attachesValue(arg) {
		name, value, attached := strings.Cut(arg, "=")
		r.long(r.normal(name), value, attached)
	} else if o := r.Command.option("-#"); o != nil && strings.Trim(arg[1:], "0123456789") == "" {
		r.give(o, arg[1:])
	} else {
		r.cluster(arg[1:])
	}
}

func (r *reader) long(name, value string, attached bool) {
	o, negated := r.lookUp(name)
	switch {
	case o == nil:
		r.unknown(name, attached)
	case negated && attached:
		r.unknown(name, true)
	case negated:
		r.cancel(o)
		if o.Arity == Flag {
			r.give(o, "false")
		}
	default:
		r.cancelOpposite(o)
		r.take(o, value, attached)
	}
}

// word reads an option that is spelled in full. Only a number can be attached, and only to one letter.
func (r *reader) word(arg string) {
	whole, letter := r.Command.option(arg), r.Command.option(arg[:2])
	switch {
	case whole != nil:
		r.take(whole, "", false)
	case letter != nil && letter.Arity != Flag && strings.ContainsAny(arg[2:3], "+-0123456789"):
		r.take(letter, arg[2:], true)
	default:
		r.unknown(arg, false)
	}
}

// bundle reads a first word with no dash, such as tar's xzf.
func (r *reader) bundle(letters string) {
	for _, letter := range letters {
		name := "-" + string(letter)
		if o := r.Command.option(name); o != nil {
			r.take(o, "", false)
		} else {
			r.unknown(name, false)
		}
	}
}

// getopt reports whether options are read as the C function reads them.
func (r *reader) getopt() bool { return r.policy.Grammar == Getopt || r.policy.Grammar == GNU }

// cluster reads short options that share a dash, such as -Aoyaml.
func (r *reader) cluster(letters string) {
	getopt := r.getopt()
	for letters != "" {
		name, rest := "-"+letters[:1], letters[1:]
		o := r.Command.option(name)
		if o == nil {
			// The rest is read as more options: if it is really a value, that errs on the strict side.
			r.unknown(name, rest != "")
			letters = rest
			continue
		}
		r.cancelOpposite(o)
		switch {
		case !getopt && len(rest) > 1 && rest[0] == '=':
			r.take(o, rest[1:], true)
			return
		case o.Arity == Flag || o.Arity == Optional && !getopt:
			r.take(o, "", false)
			letters = rest
		default:
			r.take(o, rest, rest != "")
			return
		}
	}
}

// take records o with the values that its arity calls for.
func (r *reader) take(o *Option, value string, attached bool) {
	switch {
	case o.Unreviewed && !attached && r.doubts(o):
		value = "true"
		if o.Arity == Flag {
			value, _ = r.next()
		}
		r.give(o, value)
	case o.Arity == Flag && attached:
		on, err := strconv.ParseBool(value)
		if err != nil || r.getopt() || r.argparse() {
			r.unknown(o.Names[0]+"="+value, true)
			on = true
		}
		r.give(o, strconv.FormatBool(on))
	case o.Arity == Flag:
		r.give(o, "true")
	case attached || o.Arity == Optional && !r.argparse():
		r.give(o, value)
	default:
		value, _ = r.next()
		r.give(o, value)
		if r.policy.Grammar == Pflag && r.isOption(value) && r.expectsCommand() {
			r.unknown(value, false) // on its way to the command, cobra takes such a value for an option
		}
		if o.Arity == Pair {
			value, _ = r.next()
			r.give(o, value)
		}
		for o.Arity == List && r.peek() >= 0 && !r.isOption(r.Argv[r.peek()]) {
			value, _ = r.next()
			r.give(o, value)
		}
	}
}

// doubts reports whether this reading goes against an arity that nobody has reviewed, and which may be a guess from a help page.
func (r *reader) doubts(o *Option) bool {
	i := r.peek()
	switch {
	case i < 0 || o.Arity != Flag && o.Arity != Value || r.found || r.policy.Grammar == Relay:
		return false
	case o.Arity == Value && r.isOption(r.Argv[i]), r.expectsCommand() && r.Command.byWord[r.Argv[i]] != nil:
		return r.guessAhead(false) // it decides what the call is, so it is tried with every other guess
	case r.isOption(r.Argv[i]):
		return false
	}
	r.late = true
	return r.flipLate
}

func (r *reader) give(o *Option, value string) {
	r.Given = append(r.Given, Given{o, value})
	if o.Unreviewed {
		r.unknown(o.Names[0], true)
	}
}

// unknown notes an option that the table lacks. Unless it is complete, it may take the next word.
func (r *reader) unknown(name string, complete bool) {
	if r.Command.Traits&Open == 0 {
		r.Unknown = append(r.Unknown, name)
	}
	if !complete {
		r.guessValue()
	}
}

func (r *reader) negates() bool { return r.policy.Grammar == Getopt || r.argparse() }

func opposite(name string) string {
	if rest, ok := strings.CutPrefix(name, "--no-"); ok {
		return "--" + rest
	}
	return "--no-" + strings.TrimPrefix(name, "--")
}

func (r *reader) cancel(o *Option) {
	r.Given = slices.DeleteFunc(r.Given, func(g Given) bool { return g.Option == o })
}

// cancelOpposite lets the later of --x and --no-x win where the table has both. An option with a
// required value may have had its effect already, so it stays.
func (r *reader) cancelOpposite(o *Option) {
	if len(r.Given) == 0 || !r.negates() {
		return
	}
	if other := r.Command.option(opposite(o.Names[0])); other != nil && negatable(other) {
		r.cancel(other)
	}
}

// lookUp finds a long option. The command's own parser comes first, with its prefixes and negations;
// a group's options are read by another parser, which has neither.
func (r *reader) lookUp(name string) (o *Option, negated bool) {
	exact := r.Command.option(name)
	if !r.negates() && !r.getopt() || exact != nil && (exact.Inherited || r.own(exact)) {
		return exact, false
	}
	if o := r.Command.option(opposite(name)); o != nil && r.isNegation(name, o) {
		return o, true
	}
	switch matches := r.abbreviated(name); len(matches) {
	case 0:
		return exact, false
	case 1:
		return matches[0].option, matches[0].negated
	}
	return nil, false
}

// isNegation reports whether the grammar lets name switch off o, which is its opposite.
func (r *reader) isNegation(name string, o *Option) bool {
	switch r.policy.Grammar {
	case Getopt:
		return r.own(o) && negatable(o)
	case Nested:
		return strings.HasPrefix(name, "--no-") && o.Arity == Flag
	}
	return false
}

func negatable(o *Option) bool { return o.Arity == Flag || o.Arity == Optional }

func (r *reader) own(o *Option) bool {
	for i := range r.Command.options() {
		if o == &r.Command.own[i] {
			return true
		}
	}
	return false
}

type abbreviation struct {
	option  *Option
	negated bool
}

func (r *reader) abbreviated(prefix string) (matches []abbreviation) {
	if r.Command.Traits&Exact != 0 || len(prefix) < 3 || prefix[1] != '-' {
		return nil
	}
	begins := func(name string) bool { return strings.HasPrefix(name, prefix) }
	if r.policy.Grammar == Nested { // one parser class reads every level, so the root speaks for all
		for o := range r.Command.Options() {
			if r.policy.root.Traits&Exact == 0 && slices.ContainsFunc(o.Names, begins) && r.Command.option(o.Names[0]) == o {
				matches = append(matches, abbreviation{o, false})
			}
		}
		return matches
	}
	other := opposite(prefix)
	for i := range r.Command.options() {
		o := &r.Command.own[i]
		if slices.ContainsFunc(o.Names, begins) {
			matches = append(matches, abbreviation{o, false})
		} else if r.policy.Grammar == Getopt && negatable(o) && strings.HasPrefix(o.Names[0], other) &&
			r.Command.option(opposite(o.Names[0])) == nil {
			matches = append(matches, abbreviation{o, true})
		}
	}
	return matches
}
