package line

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/policy"
)

// unwrap carries out the commands that start another, and reports whether c is one.
func (r *run) unwrap(s state, c Command, io streams) (status int, ok bool) {
	switch c.Argv[0] {
	case "env":
		return r.env(s, c, io), true
	case "timeout", "gtimeout":
		return r.timeout(s, c, io), true
	case "nice":
		return r.wrapped(s, c, r.operands(&c, "n:adjustment=", nil), io), true
	case "nohup", "time", "exec", "builtin":
		return r.wrapped(s, c, r.operands(&c, "", nil), io), true
	case "stdbuf":
		return r.wrapped(s, c, r.operands(&c, "i:input= o:output= e:error=", nil), io), true
	case "command", "type":
		return r.lookFor(s, c, io), true
	case "sudo", "doas":
		inner := r.operands(&c, "u:user= g:group= E:preserve-env H:set-home n:non-interactive i:login S:stdin", nil)
		c.Doubt = "runs as another user"
		return r.wrapped(s, c, takeVariables(&c, inner), io), true
	case "watch":
		inner := r.operands(&c, "n:interval= d:differences t:no-title", nil)
		r.unsupported("watch", "Run the command once, or use its own --watch with a `timeout`.")
		return r.script(s, c, strings.Join(inner, " "), io), true
	case "sh", "bash", "dash", "zsh", "ksh":
		return r.shell(s, c, io)
	case "xargs":
		return r.xargs(s, c, io), true
	case "find":
		return r.find(s, c, io)
	}
	return 0, false
}

// operands reads a wrapper's options, which end at its first operand. Each in the list is LETTER:NAME, with = if it
// takes a value. Any other leaves a doubt on the command.
func (r *run) operands(c *Command, options string, visit func(name, value string)) []string {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetInterspersed(false)
	flags.Usage = func() {}
	for option := range strings.FieldsSeq(options) {
		letter, name, _ := strings.Cut(option, ":")
		if name, takesValue := strings.CutSuffix(name, "="); takesValue {
			flags.StringP(name, letter, "", "")
		} else {
			flags.BoolP(name, letter, false, "")
		}
	}
	err := flags.ParseAll(c.Argv[1:], func(flag *pflag.Flag, value string) error {
		if visit != nil {
			visit(flag.Name, value)
		}
		return nil
	})
	if err == nil {
		return flags.Args()
	}
	c.Doubt = "is started by " + c.Argv[0] + " with an option that is not known"
	first := slices.IndexFunc(c.Argv[1:], func(arg string) bool { return !strings.HasPrefix(arg, "-") })
	if first < 0 {
		return nil
	}
	return c.Argv[1+first:]
}

// wrapped carries out the command inside a wrapper.
func (r *run) wrapped(s state, c Command, argv []string, io streams) int {
	if len(argv) == 0 {
		r.unsupported(c.Argv[0]+" without a command", "Put the command after it.")
		return Unknown
	}
	c.Argv = argv
	return statusOf(r.call(s, c, io))
}

func takeVariables(c *Command, argv []string) []string {
	for len(argv) > 0 && strings.Contains(argv[0], "=") {
		c.Env, argv = append(slices.Clip(c.Env), argv[0]), argv[1:]
	}
	return argv
}

func (r *run) env(s state, c Command, io streams) int {
	var split []string
	inner := r.operands(&c, "i:ignore-environment u:unset= C:chdir= S:split-string=", func(name, value string) {
		switch name {
		case "chdir":
			c.Dir = filepath.Clean(absolute(c.Dir, value))
		case "split-string":
			split, _, _ = policy.Split(value) // only to see what it would be
			c.Doubt = "is split into words by env -S"
		default:
			c.Doubt = "has variables taken away by env"
		}
	})
	inner = takeVariables(&c, slices.Concat(split, inner))
	if len(inner) == 0 {
		return r.printEnvironment(io)
	}
	return r.wrapped(s, c, inner, io)
}

func (r *run) timeout(s state, c Command, io streams) int {
	inner := r.operands(&c, "s:signal= k:kill-after= f:foreground p:preserve-status v:verbose", nil)
	if len(inner) == 0 {
		return r.wrapped(s, c, nil, io)
	}
	span := guessed(inner[:1])[0]
	if _, err := strconv.ParseFloat(span, 64); err == nil {
		span += "s"
	}
	limit, err := time.ParseDuration(span)
	if err != nil || limit < 0 {
		r.unsupported("the timeout "+inner[0], "Give seconds, or a time such as 2m.")
	}
	if c.Timeout == 0 || limit != 0 && limit < c.Timeout { // the shorter one counts, and zero is none
		c.Timeout = limit
	}
	return r.wrapped(s, c, inner[1:], io)
}

// lookFor takes `command -v` and `type` for `which`.
func (r *run) lookFor(s state, c Command, io streams) int {
	looks := c.Argv[0] == "type"
	inner := r.operands(&c, "v:name V:verbose p:path a:all P:search", func(name, _ string) {
		if name == "path" {
			c.Path = ByLogin // it too takes another PATH
		} else {
			looks = true
		}
	})
	if looks {
		inner = append([]string{"which"}, inner...)
	}
	return r.wrapped(s, c, inner, io)
}

// shell follows `sh -c TEXT`. A shell that reads its commands from elsewhere is a program like any other.
func (r *run) shell(s state, c Command, io streams) (status int, ok bool) {
	inner, hasText := state{dir: c.Dir, lost: s.lost}, false
	given := c
	operands := r.operands(&given, "c:command e:errexit u:nounset l:login o:option=", func(name, value string) {
		switch name {
		case "command":
			hasText = true
		case "errexit":
			inner.errexit = true
		case "login":
			given.Path = ByLogin
		}
		if value == "pipefail" {
			inner.pipefail = true
		} else if name == "option" {
			given.Doubt = "is started by a shell with the option " + value
		}
	})
	if given.Doubt != c.Doubt && slices.ContainsFunc(c.Argv, isCommandOption) {
		hasText = true // an option that is not known may have hidden the -c
	}
	if len(operands) == 0 || !hasText {
		return 0, false
	}
	for _, pair := range c.Env {
		name, value, _ := strings.Cut(pair, "=")
		inner.set(name, variable{value, true})
	}
	inner.arguments = operands[min(2, len(operands)):]
	return r.script(inner, given, operands[0], io), true
}

func isCommandOption(arg string) bool {
	return strings.HasPrefix(arg, "-") && !strings.HasPrefix(arg, "--") && strings.Contains(arg, "c")
}

// script follows a text that a command would give to a shell.
func (r *run) script(s state, c Command, text string, io streams) int {
	if marksIn(text) != "" { // such a value could hold any command
		r.unsupported("a value that only running gives, inside the text of "+c.Argv[0], `Hand it over as an argument, and write "$1".`)
		text = guessed([]string{text})[0]
	}
	inner, err := Parse(text)
	if err != nil {
		r.fail(r.Unsupported(refusal.From(err)))
		return Unknown
	}
	if c.Doubt != "" { // even if the text has no command to bear it
		r.unsupported("a shell that "+c.Doubt, "Write the commands themselves.")
	}
	source, within, outer := r.source, r.within, r.outer
	r.source, r.within, r.outer = inner, strconv.Itoa(c.ID)+":", c
	defer func() { r.source, r.within, r.outer = source, within, outer }()
	io.tested = false
	return statusOf(r.block([]state{s}, inner.file.Stmts, io))
}
