// Package container tells what a command that runs inside a container is there to print.
// The packs of the CLIs that can start one share it.
package container

import (
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

const maxNesting = 4

// Printed returns what a command shows the content of, as file=PATH and variable=NAME.
// It is a guess at the command's purpose. What it misses still asks, and is masked.
// A shell with no script of its own runs the input, which may be empty.
func Printed(argv []string, input string) []string { return printedBy(argv, input, 0) }

// PrintedByScript is Printed for a line of shell.
func PrintedByScript(script string) []string { return printedByScript(script, 0) }

func printedBy(argv []string, input string, depth int) (printed []string) {
	if len(argv) == 0 {
		return nil
	}
	options := slices.DeleteFunc(slices.Clone(argv[1:]), func(arg string) bool { return !strings.HasPrefix(arg, "-") })
	operands := slices.DeleteFunc(slices.Clone(argv[1:]), func(arg string) bool { return strings.HasPrefix(arg, "-") })
	switch path.Base(argv[0]) {
	case "env", "sudo", "busybox", "command", "exec", "nice", "timeout":
		isProgram := func(arg string) bool {
			return arg != "" && !strings.ContainsAny(arg[:1], "-0123456789") && !strings.Contains(arg, "=")
		}
		if at := slices.IndexFunc(argv[1:], isProgram); at >= 0 {
			return printedBy(argv[1+at:], input, depth)
		}
	case "sh", "bash", "ash", "dash", "zsh":
		if len(operands) > 0 && slices.ContainsFunc(options, func(option string) bool { return strings.HasSuffix(option, "c") }) {
			return printedByScript(operands[0], depth+1)
		}
		if len(operands) == 0 || slices.Contains(options, "-s") || operands[0] == "/dev/stdin" {
			return printedByScript(input, depth+1)
		}
	case "printenv":
		for _, name := range operands {
			printed = append(printed, "variable="+name)
		}
		return printed
	case "grep", "egrep":
		if !slices.ContainsFunc(options, hidesMatches) {
			return files(operands)
		}
	case "cat", "tac", "head", "tail", "less", "more", "nl", "rev", "strings", "base64", "xxd", "od", "hexdump",
		"awk", "sed", "cut", "jq", "yq", "sort":
		return files(operands)
	}
	return nil
}

// hidesMatches reports whether an option of grep has it say only whether, where or how often there is a match.
func hidesMatches(option string) bool {
	return !strings.HasPrefix(option, "--") && strings.ContainsAny(option, "cqlL")
}

func files(paths []string) (printed []string) {
	for _, file := range paths {
		if !strings.HasSuffix(file, "/environ") { // there each value has its name beside it, and is masked
			printed = append(printed, "file="+file)
		}
	}
	return printed
}

func printedByScript(script string, depth int) (printed []string) {
	file, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil || depth > maxNesting {
		return nil
	}
	var visit func(node syntax.Node) bool
	visit = func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.BinaryCmd:
			if node.Op == syntax.Pipe && !passesOn(node.Y) {
				syntax.Walk(node.Y, visit)
				return false
			}
		case *syntax.Stmt:
			call, ok := node.Cmd.(*syntax.CallExpr)
			if ok && !slices.ContainsFunc(node.Redirs, leadsAway) {
				printed = append(printed, printedByCall(call, node.Redirs, depth, visit)...)
			}
			return !ok
		case *syntax.CmdSubst, *syntax.TestClause:
			return false
		}
		return true
	}
	syntax.Walk(file, visit)
	return printed
}

// printedByCall hands the commands whose output is echoed to visit. Any other that is substituted only feeds a program.
func printedByCall(call *syntax.CallExpr, redirections []*syntax.Redirect, depth int, visit func(syntax.Node) bool) (printed []string) {
	var argv []string
	for _, word := range call.Args {
		argv = append(argv, literal(word.Parts))
	}
	for _, r := range redirections {
		if r.Op == syntax.RdrIn {
			argv = append(argv, literal(r.Word.Parts))
		}
	}
	if len(argv) == 0 || argv[0] != "echo" && argv[0] != "printf" {
		return printedBy(argv, "", depth)
	}
	syntax.Walk(call, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.ParamExp:
			if node.Param != nil && !onlyTests(node) {
				printed = append(printed, "variable="+node.Param.Value)
			}
		case *syntax.CmdSubst:
			for _, stmt := range node.Stmts {
				syntax.Walk(stmt, visit)
			}
			return false
		}
		return true
	})
	return printed
}

// onlyTests reports whether an expansion leaves the value out, as ${#A} and ${A:+set} do.
func onlyTests(p *syntax.ParamExp) bool {
	return p.Length || p.Exp != nil && (p.Exp.Op == syntax.AlternateUnset || p.Exp.Op == syntax.AlternateUnsetOrNull)
}

// passesOn reports whether the end of a pipe prints what it is given, in some form.
func passesOn(stmt *syntax.Stmt) bool {
	call, ok := stmt.Cmd.(*syntax.CallExpr)
	if !ok || len(call.Args) == 0 {
		return true
	}
	program := literal(call.Args[0].Parts)
	return program == "tr" || program == "tee" || printedBy([]string{program, "-", "input"}, "", maxNesting) != nil
}

func leadsAway(r *syntax.Redirect) bool {
	return (r.Op == syntax.RdrOut || r.Op == syntax.AppOut) && r.N == nil
}

// literal returns the text of a word. $HOME becomes ~, and any other expansion is left out.
func literal(parts []syntax.WordPart) (text string) {
	for _, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			text += part.Value
		case *syntax.SglQuoted:
			text += part.Value
		case *syntax.DblQuoted:
			text += literal(part.Parts)
		case *syntax.ParamExp:
			if part.Param != nil && part.Param.Value == "HOME" {
				text += "~"
			}
		}
	}
	return text
}
