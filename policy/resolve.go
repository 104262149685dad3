package policy

import (
	"slices"
	"strings"
)

// A Grammar is a style of reading a command line.
type Grammar string

const (
	Cobra    Grammar = "cobra"
	Pflag    Grammar = "pflag"
	Getopt   Grammar = "getopt"
	GNU      Grammar = "gnu"
	Words    Grammar = "words"
	GoFlag   Grammar = "goflag"
	Argparse Grammar = "argparse"
	Nested   Grammar = "argparse-nested" // each command has a parser, which knows the inherited options too
	Relay    Grammar = "relay"           // its own options, and then words for a server
)

// Grammars lists the styles.
var Grammars = []Grammar{Cobra, Pflag, Getopt, GNU, Words, GoFlag, Argparse, Nested, Relay}

// maxGuesses bounds the unknown options ahead of the command words. Each doubles the readings.
const maxGuesses = 5

// A reader makes one reading of argv. An unknown option may or may not take the next word: it makes
// the likelier guess, unless told to flip it.
type reader struct {
	*Call
	policy *Policy
	err    error

	at    int    // the word being read
	taken []bool // words that an earlier pass used
	found bool   // the command was found in an earlier pass
	ended bool   // only operands follow

	flips     uint  // bit n flips the nth guess ahead of the command words
	flipLate  bool  // flips every guess after them
	guessed   []int // where the guesses ahead were made
	late      bool  // a guess was made after them
	helpAhead bool  // --help or --version stands ahead of them
}

// readings returns every way to read argv, the likeliest first.
func (p *Policy) readings(argv []string) ([]*Call, error) {
	if err := p.load(); err != nil {
		return nil, err
	}
	calls, err := p.readingsFrom(p.root, argv)
	if err != nil {
		return nil, err
	}
	for _, form := range p.forms {
		others, _ := p.readingsFrom(form, argv) // it has no subcommands to load
		for _, other := range others {
			if !slices.ContainsFunc(calls, other.same) {
				calls = append(calls, other)
			}
		}
	}
	return calls, nil
}

// same reports whether two forms of a program make the same of argv.
func (c *Call) same(other *Call) bool {
	sameUse := func(a, b Given) bool { return a.Option.Names[0] == b.Option.Names[0] && a.Value == b.Value }
	return slices.Equal(c.Operands, other.Operands) && slices.Equal(c.Unknown, other.Unknown) &&
		slices.EqualFunc(c.Given, other.Given, sameUse)
}

// readingsFrom makes the likeliest reading, and then one more for each way to flip its guesses.
func (p *Policy) readingsFrom(root *Command, argv []string) ([]*Call, error) {
	first := p.read(root, argv, 0, false)
	sure := len(first.Unknown) == 0
	if first.err != nil || sure && !first.helpAhead {
		return []*Call{first.Call}, first.err
	}
	var calls []*Call
	for queue := []*reader{first}; len(queue) > 0; queue = queue[1:] {
		r := queue[0]
		if r.err != nil {
			return nil, r.err
		}
		if r == first || !sure || !r.Stray {
			calls = append(calls, r.Call)
		}
		if r.flipLate {
			continue
		}
		if r.late {
			queue = append(queue, p.read(root, argv, r.flips, true))
		}
		first.tangled = first.tangled || len(r.guessed) > maxGuesses
		for n := range min(len(r.guessed), maxGuesses) {
			if r.flips>>n == 0 { // only guesses after the last flipped one, so that no set is tried twice
				queue = append(queue, p.read(root, argv, r.flips|1<<n, false))
			}
		}
	}
	return calls, nil
}

func (p *Policy) read(root *Command, argv []string, flips uint, flipLate bool) *reader {
	r := &reader{
		Call:   &Call{Argv: argv, Command: root, dashes: -1},
		policy: p, taken: make([]bool, len(argv)), flips: flips, flipLate: flipLate,
	}
	switch p.Grammar {
	case Cobra:
		r.findCommand()
	case Argparse:
		r.takeGlobals()
	case Relay:
		r.relay()
		return r
	}
	for r.at = 0; r.at < len(argv); r.at++ {
		switch arg := argv[r.at]; {
		case r.taken[r.at]:
		case !r.found && r.expectsCommand() && r.descend(r.at):
		case r.ended:
			r.operand(arg)
		case arg == "--" && !r.found && r.expectsCommand() && r.Command.IsGroup():
			r.unknown(arg, false) // some parsers skip it, and some take it for an option with a value
		case arg == "--" && p.Grammar != Words:
			r.ended, r.dashes = true, len(r.Operands)
			if p.Grammar == Argparse { // versions of Python differ on what it does
				r.Unknown = append(r.Unknown, arg)
			}
		case r.isOption(arg):
			r.option(arg)
		case r.at == 0 && r.Command.Traits&Bundled != 0:
			r.bundle(arg)
		default:
			r.operand(arg)
			r.ended = r.Command.Traits&Stop != 0 && !r.Stray || p.Grammar == GoFlag
		}
	}
	return r
}

func (r *reader) expectsCommand() bool {
	c := r.Command
	if len(c.children) == 0 || len(r.Operands) > 0 || r.ended {
		return false
	}
	return c.Traits&First == 0 || len(r.words) == 0 || r.words[len(r.words)-1] == r.at-1
}

func (r *reader) descend(at int) bool {
	child, err := r.policy.enter(r.Command, r.Argv[at])
	if err != nil {
		r.err = err
	}
	if child == nil {
		return false
	}
	r.Command = child
	r.words = append(r.words, at)
	r.taken[at] = true
	r.gap = max(r.gap, at+1)
	return true
}

func (r *reader) operand(arg string) {
	if len(r.Operands) == 0 && (r.Command.IsGroup() || r.Command == r.policy.root && len(r.Command.options()) == 0) {
		r.Stray, r.strayAt, r.gap = true, r.at, r.at
	}
	if r.Stray && r.gap == r.at && !r.ended { // any of these words may be part of the unknown command
		r.gap++
	}
	r.Operands = append(r.Operands, arg)
}

// findCommand follows cobra's Find: at each level it looks for the first word that is not an option or
// its value, knowing only that level's options. An option that it does not know takes a value.
func (r *reader) findCommand() {
	r.found = true
	for r.at = 0; r.at < len(r.Argv) && len(r.Command.children) > 0; r.at++ {
		switch arg := r.Argv[r.at]; {
		case r.taken[r.at] || arg == "":
		case arg == "--":
			return
		case arg[0] != '-':
			if !r.descend(r.at) {
				return
			}
			r.at = -1
		case !strings.Contains(arg, "=") && (len(arg) == 2 || strings.HasPrefix(arg, "--")) && r.peek() >= 0:
			r.skipValue(r.Command.option(r.normal(arg)))
		}
	}
}

// skipValue steps over the next word if cobra's Find would take it for the value of o, which is nil for an unknown option.
func (r *reader) skipValue(o *Option) {
	var takes bool
	switch {
	case o == nil:
		takes = r.guessAhead(true)
	case o.Names[0] == "--help" || o.Names[0] == "--version" && o.Arity == Flag: // cobra may not have defined it yet
		r.helpAhead = true
		takes = r.guessAhead(false) || o.Arity == Value
	default:
		takes = o.Arity == Value
	}
	if takes {
		r.at = r.peek()
	}
}

// takeGlobals reads the root's options from anywhere in argv, before any command sees them.
func (r *reader) takeGlobals() {
	for r.at = 0; r.at < len(r.Argv) && r.Argv[r.at] != "--"; r.at++ {
		arg, from := r.Argv[r.at], r.at
		name, _, _ := strings.Cut(arg, "=")
		if r.isOption(arg) && (r.Command.option(name) != nil || len(r.abbreviated(name)) > 0) {
			r.option(arg)
			for i := from; i <= r.at; i++ {
				r.taken[i] = true
			}
		}
	}
}

// peek returns where the next unused word is, or -1.
func (r *reader) peek() int {
	if i := slices.Index(r.taken[r.at+1:], false); i >= 0 {
		return r.at + 1 + i
	}
	return -1
}

// next uses up the next word as a value.
func (r *reader) next() (string, bool) {
	i := r.peek()
	if i < 0 || r.argparse() && (r.isOption(r.Argv[i]) || r.Argv[i] == "--") {
		return "", false
	}
	if r.at < r.gap && r.gap <= i {
		r.gap = i + 1
	}
	r.at = i
	return r.Argv[i], true
}

// guessValue decides whether the unknown option at r.at takes the next word, and if so uses it up.
func (r *reader) guessValue() {
	i := r.peek()
	if i < 0 {
		return
	}
	takes := r.flipLate
	if next := r.Argv[i]; !r.found && len(r.Command.children) > 0 && len(r.Operands) == 0 {
		takes = r.guessAhead(r.Command.byWord[next] == nil && !r.isOption(next))
	} else {
		r.late = true
	}
	if takes {
		r.next()
	}
}

// guessAhead notes a guess at r.at, ahead of the command words. It returns the likely answer, unless this reading flips it.
func (r *reader) guessAhead(likely bool) bool {
	n := slices.Index(r.guessed, r.at)
	if n < 0 {
		n = len(r.guessed)
		if n <= maxGuesses {
			r.guessed = append(r.guessed, r.at)
		}
	}
	flipped := r.flips>>n&1 == 1
	return likely != flipped
}
