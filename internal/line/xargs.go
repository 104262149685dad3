package line

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/google/shlex"
)

// This file follows the two programs that make commands of a list: xargs and find.

const (
	perBatch   = 500 // arguments
	someFailed = 123 // the status of xargs
)

func (r *run) xargs(s state, c Command, io streams) int {
	var separator, replace string
	var batch int
	var unlessEmpty, byLine bool
	const options = "0:null d:delimiter= I:replace= n:max-args= L:max-lines= r:no-run-if-empty P:max-procs= t:verbose"
	inner := r.operands(&c, options, func(name, value string) {
		switch name {
		case "null":
			separator = "\x00"
		case "delimiter":
			separator = strings.NewReplacer(`\n`, "\n", `\t`, "\t", `\0`, "\x00").Replace(value)
		case "replace":
			replace, byLine, unlessEmpty = value, true, true
		case "max-args", "max-lines":
			batch, _ = strconv.Atoi(value) // what is no number sets no limit
			byLine = byLine || name == "max-lines"
		case "no-run-if-empty":
			unlessEmpty = true
		}
	})
	if len(inner) == 0 {
		inner = []string{"echo"}
	}
	var input string
	if io.stdin != nil {
		input = io.stdin.Masked
	}
	items := r.items(input, separator, byLine, replace != "")
	if len(items) == 0 && !unlessEmpty {
		items = [][]string{nil}
	}
	if replace != "" {
		batch = 1
	}
	return r.runEach(s, c, io, items, batch, func(words []string) []string {
		if replace == "" {
			return slices.Concat(inner, words)
		}
		return replaced(inner, replace, words[0])
	})
}

// items splits the input of xargs. Each item is one word, or the words of a line.
func (r *run) items(input, separator string, byLine, wholeLines bool) (items [][]string) {
	if marks := marksIn(input); marks != "" {
		r.forks++ // there may be none, or many
		return [][]string{{marks}}
	}
	if separator != "" {
		for item := range strings.SplitSeq(strings.TrimSuffix(input, separator), separator) {
			items = append(items, []string{item})
		}
		return items[:min(len(items), len(input))] // an empty input has no item
	}
	for line := range strings.Lines(input) {
		words := strings.Fields(line)
		if strings.ContainsAny(line, `"'\`) {
			var err error
			if words, err = shlex.Split(strings.ReplaceAll(line, "#", `\#`)); err != nil {
				r.unsupported("input to xargs with a quote that is not closed", `Give xargs -0, or -d '\n'.`)
			}
		} else if wholeLines && len(words) > 0 {
			words = []string{strings.TrimLeft(strings.TrimSuffix(line, "\n"), " \t")}
		}
		switch {
		case len(words) == 0:
		case wholeLines:
			items = append(items, []string{strings.Join(words, " ")})
		case byLine:
			items = append(items, words)
		default:
			items = slices.AppendSeq(items, slices.Chunk(words, 1))
		}
	}
	return items
}

func replaced(argv []string, old, value string) []string {
	argv = slices.Clone(argv)
	for i := range argv {
		argv[i] = strings.ReplaceAll(argv[i], old, value)
	}
	return argv
}

// runEach carries out the command that argv makes of each batch of items.
func (r *run) runEach(s state, c Command, io streams, items [][]string, batch int, argv func(words []string) []string) (status int) {
	io.stdin = nil
	for some := range slices.Chunk(items, cmp.Or(max(batch, 0), perBatch)) {
		switch ended := r.wrapped(s, c, argv(slices.Concat(some...)), io); {
		case r.err != nil:
			return 1
		case ended == Unknown:
			status = Unknown
		case ended != 0 && status == 0:
			status = someFailed
		}
	}
	return status
}

// find lets find list the files, and carries out its -exec itself. It reports whether there is one.
func (r *run) find(s state, c Command, io streams) (status int, ok bool) {
	isAction := func(arg string) bool { return slices.Contains([]string{"-exec", "-execdir", "-ok", "-okdir"}, arg) }
	var clauses [][]string
	search, last := c, false
	for at := slices.IndexFunc(search.Argv, isAction); at >= 0; at = slices.IndexFunc(search.Argv, isAction) {
		end := clauseEnd(search.Argv, at)
		if end == len(search.Argv) || end == at+1 {
			return 0, false // find's own verdict is then to ask
		}
		clauses = append(clauses, search.Argv[at:end+1])
		last = end == len(search.Argv)-1
		search.Argv = slices.Concat(search.Argv[:at], []string{"-print0"}, search.Argv[end+1:])
	}
	if clauses == nil {
		return 0, false
	}
	prints := func(arg string) bool { return strings.HasPrefix(arg, "-print") || arg == "-ls" }
	if !last || slices.ContainsFunc(search.Argv[:len(search.Argv)-1], prints) || strings.HasPrefix(clauses[0][0], "-ok") {
		r.unsupported("find with -ok, or with an -exec that is not its last and only action", "Pipe find -print0 to xargs -0.")
	}
	search = r.identify(search, "find "+strconv.Itoa(c.ID))
	found, ends := r.capture(io, 0, func(io streams) []state { return s.with(r.exec(search, io)) })
	status = statusOf(ends)
	for _, clause := range clauses {
		files := r.items(found.Masked, "\x00", false, false)
		ended := r.execClause(s, c, clause, files, io)
		failsFind := clause[len(clause)-1] == "+" // with ; a failure is only a test that is false
		if status == 0 && (ended == Unknown || failsFind) {
			status = min(ended, 1)
		}
	}
	return status, true
}

// clauseEnd returns the place of the ; or the {} + that ends the action at start, or len(argv) if there is none.
func clauseEnd(argv []string, start int) int {
	for at := start + 1; at < len(argv); at++ {
		if argv[at] == ";" || argv[at] == "+" && argv[at-1] == "{}" {
			return at
		}
	}
	return len(argv)
}

func (r *run) execClause(s state, c Command, clause []string, files [][]string, io streams) (status int) {
	inner := clause[1 : len(clause)-1]
	if strings.HasSuffix(clause[0], "dir") {
		for _, file := range files {
			beside := c
			beside.Dir = filepath.Clean(absolute(c.Dir, filepath.Dir(file[0])))
			status = cmp.Or(r.wrapped(s, beside, replaced(inner, "{}", "./"+filepath.Base(file[0])), io), status)
		}
		return status
	}
	if clause[len(clause)-1] == ";" {
		return r.runEach(s, c, io, files, 1, func(file []string) []string { return replaced(inner, "{}", file[0]) })
	}
	return r.runEach(s, c, io, files, 0, func(files []string) []string { return slices.Concat(inner[:len(inner)-1], files) })
}
