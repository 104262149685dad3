package line

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// print carries out the commands that print only what the line gives them, and reports whether c is one.
// That is the agent's own text, or has been masked already, so it passes as it is.
func (r *run) print(s state, c Command, io streams) (status int, ok bool) {
	swapsProgram := func(pair string) bool { return strings.HasPrefix(pair, "PATH=") || strings.HasPrefix(pair, "LD_") }
	if c.Doubt != "" || slices.ContainsFunc(c.Env, swapsProgram) {
		return 0, false
	}
	var text string
	switch name, args := c.Argv[0], c.Argv[1:]; {
	case name == "true", name == ":":
	case name == "false":
		status = 1
	case name == "pwd":
		text = c.Dir + "\n"
	case name == "echo":
		text = echo(args)
	case name == "printf":
		if text, ok = r.printf(args); !ok {
			return 0, false
		}
	case name == "cat" && len(args) == 0 && io.stdin != nil && !io.stdin.FromFile:
		text = io.stdin.Masked
	case name == "printenv" && len(args) == 0:
		return r.printEnvironment(io), true
	case name == "printenv":
		for _, name := range args {
			value, _ := r.expansion(&s, io, &syntax.Lit{}).lookUp(name)
			text += value + "\n"
		}
	default:
		return 0, false
	}
	if text != "" {
		text = withMarks(text, c.marks) // an expansion or a format may have cut one out
	}
	r.write(io.stdout, Text{Masked: text})
	return status, true
}

func (r *run) printEnvironment(io streams) int {
	if r.Inherit != nil && r.Inherit("", false) {
		r.write(io.stdout, Text{Masked: secretMark})
	}
	r.unsupported("printing the environment",
		"The server's variables are not the line's to read. Ask the CLI for the setting that you need.")
	return Unknown
}

func echo(args []string) string {
	end, escapes := "\n", false
	for ; len(args) > 0 && isEchoOption(args[0]); args = args[1:] {
		for _, option := range args[0][1:] {
			if option == 'n' {
				end = ""
			} else {
				escapes = option == 'e'
			}
		}
	}
	text := strings.Join(args, " ") + end
	if escapes {
		text, _, _ = expand.Format(nil, "%b", []string{text}) // that format is sound
	}
	return text
}

func isEchoOption(arg string) bool {
	return len(arg) > 1 && arg[0] == '-' && strings.Trim(arg[1:], "neE") == ""
}

// hugeWidth finds a format that could pad its value to any size.
var hugeWidth = sync.OnceValue(func() *regexp.Regexp {
	const (
		flags       = `[-+ #0]*`
		toPrecision = `(?:\d*\.)?`
		hugeOrGiven = `(?:\d{5,}|\*)`
	)
	return regexp.MustCompile(`%` + flags + toPrecision + hugeOrGiven)
})

// printf leaves to the program a format that the library lacks.
func (r *run) printf(args []string) (text string, ok bool) {
	if len(args) > 0 && args[0] == "--" {
		args = args[1:]
	} else if len(args) > 0 && strings.HasPrefix(args[0], "-") {
		r.unsupported("an option of printf", "Write NAME=$(printf ...), or put -- before a format that begins with a dash.")
		return "", true
	}
	if len(args) == 0 || hugeWidth().MatchString(args[0]) {
		return "", false
	}
	var all strings.Builder
	format, values := args[0], append([]string{}, args[1:]...)
	for all.Len() <= MaxPiped { // the format is used again until the values run out
		some, used, err := expand.Format(nil, format, values)
		if err != nil {
			return "", false
		}
		all.WriteString(some)
		values = values[used:]
		if used == 0 || len(values) == 0 {
			break
		}
	}
	return all.String(), true
}
