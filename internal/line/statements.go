package line

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

// maxSteps bounds the statements of loops that start no command.
const maxSteps = 20 * MaxCommands

func (r *run) block(states []state, stmts []*syntax.Stmt, io streams) []state {
	for _, stmt := range stmts {
		states = r.each(states, stmt, io)
	}
	return states
}

// each takes every state that goes on through a statement.
func (r *run) each(states []state, stmt *syntax.Stmt, io streams) (after []state) {
	for _, s := range states {
		if s.flow != onwards || r.err != nil {
			after = append(after, s)
		} else {
			after = append(after, r.statement(s, stmt, io)...)
		}
	}
	return r.merge(after)
}

func (r *run) statement(s state, stmt *syntax.Stmt, io streams) []state {
	r.steps++
	if r.steps > maxSteps {
		r.overLimit("takes over %d steps", maxSteps)
	}
	if stmt.Background || stmt.Coprocess {
		r.unsupported("a job in the background (&)", "Run it in the foreground, with a `timeout` if it follows or watches.")
	}
	io.tested = io.tested || stmt.Negated
	ends := r.redirected(s, stmt, io)
	for i := range ends {
		end := &ends[i]
		if stmt.Negated && end.status != Unknown && end.flow == onwards {
			end.status = failsIf(end.status == 0)
		}
		if end.errexit && end.status > 0 && end.flow == onwards && !io.tested && endsOnFailure(stmt.Cmd) {
			end.flow = exiting
		}
	}
	return ends
}

func failsIf(failed bool) int {
	if failed {
		return 1
	}
	return 0
}

// endsOnFailure reports whether `set -e` looks at a command. In the others it has looked at each part.
func endsOnFailure(cmd syntax.Command) bool {
	switch cmd := cmd.(type) {
	case *syntax.BinaryCmd:
		return isPipe(cmd)
	case *syntax.Block, *syntax.IfClause, *syntax.ForClause, *syntax.WhileClause, *syntax.CaseClause:
		return false
	}
	return true
}

func isPipe(cmd *syntax.BinaryCmd) bool { return cmd.Op == syntax.Pipe || cmd.Op == syntax.PipeAll }

// compound follows any command but a simple one.
func (r *run) compound(s state, cmd syntax.Command, io streams) []state {
	if chain, ok := cmd.(*syntax.BinaryCmd); ok {
		return r.chain(s, chain, io)
	}
	defer r.descend()()
	_, inBraces := cmd.(*syntax.Block)
	_, inBrackets := cmd.(*syntax.Subshell)
	io.direct = io.direct && (inBraces || inBrackets)
	switch cmd := cmd.(type) {
	case nil:
		return s.with(0)
	case *syntax.Block:
		return r.block([]state{s}, cmd.Stmts, io)
	case *syntax.Subshell:
		return s.with(statusOf(r.block([]state{s}, cmd.Stmts, io)))
	case *syntax.IfClause:
		return r.choose([]state{s}, cmd, io)
	case *syntax.ForClause:
		if words, ok := cmd.Loop.(*syntax.WordIter); ok && !cmd.Select && words.InPos.IsValid() {
			return r.forEach(s, words, cmd.Do, io)
		}
	case *syntax.WhileClause:
		return r.repeat(s, cmd, io)
	case *syntax.CaseClause:
		return r.match(s, cmd, io)
	case *syntax.TestClause:
		return s.with(r.test(s, cmd.X, io))
	case *syntax.TimeClause:
		if cmd.Stmt != nil {
			return r.statement(s, cmd.Stmt, io)
		}
	case *syntax.DeclClause:
		if cmd.Variant.Value == "export" {
			return r.export(s, cmd, io)
		}
	}
	return r.passOver(s, cmd, io)
}

// passOver reports a command that is not supported, and looks at those inside it.
func (r *run) passOver(s state, cmd syntax.Command, io streams) []state {
	switch cmd := cmd.(type) {
	case *syntax.FuncDecl:
		r.unsupported("a function", "Write its commands where they are to run.")
	case *syntax.ForClause:
		r.unsupported("this kind of loop", "Use: for NAME in WORDS; do ...; done")
	case *syntax.DeclClause:
		r.unsupported(cmd.Variant.Value, "Set a variable with NAME=value, or with export.")
	default:
		r.unsupported("this kind of statement", "Use commands, pipes, && and ||, if, for, while and case.")
	}
	r.inside(s, cmd, io, nil)
	return s.with(Unknown)
}

// inside follows the statements within a node, except those under the nodes that are done.
func (r *run) inside(s state, top syntax.Node, io streams, done []syntax.Node) {
	syntax.Walk(top, func(node syntax.Node) bool {
		stmt, isStatement := node.(*syntax.Stmt)
		if isStatement && r.err == nil {
			r.statement(s, stmt, io)
		}
		return !isStatement && !slices.Contains(done, node)
	})
}

// chain follows &&, || and |. A long one leans to the left, and is no deeper for that.
func (r *run) chain(s state, cmd *syntax.BinaryCmd, io streams) []state {
	if isPipe(cmd) {
		return r.pipeline(s, cmd, io)
	}
	goOn, stay, gone := r.branch(r.statement(s, cmd.X, io.asTested()))
	if cmd.Op == syntax.OrStmt {
		goOn, stay = stay, goOn
	}
	return r.merge(slices.Concat(r.each(goOn, cmd.Y, io), stay, gone))
}

// pipeline runs one command after the other, since each one's output is masked whole before the next sees it.
func (r *run) pipeline(s state, cmd *syntax.BinaryCmd, io streams) []state {
	text, ends := r.capture(io.asTested(), linesTakenBy(cmd.Y), func(io streams) []state {
		if cmd.Op == syntax.PipeAll {
			io.stderr = io.stdout
		}
		return r.statement(s, cmd.X, io)
	})
	io.stdin, io.direct = &text, true
	status := statusOf(r.statement(s, cmd.Y, io))
	if s.pipefail && status == 0 {
		status = statusOf(ends)
	}
	return s.with(status)
}

func (r *run) choose(states []state, clause *syntax.IfClause, io streams) []state {
	if len(clause.Cond) == 0 { // an else
		return r.block(states, clause.Then, io)
	}
	then, otherwise, gone := r.branch(r.block(states, clause.Cond, io.asTested()))
	then = r.block(then, clause.Then, io)
	if clause.Else != nil {
		otherwise = r.choose(otherwise, clause.Else, io)
	} else {
		for i := range otherwise {
			otherwise[i].status = 0
		}
	}
	return r.merge(slices.Concat(then, otherwise, gone))
}

// round follows a loop's body once, and returns the states that go on to the next round and those that have left.
func (r *run) round(states []state, body []*syntax.Stmt, io streams) (again, left []state) {
	for _, s := range r.block(states, body, io) {
		flow := s.flow
		if flow != exiting {
			s.flow = onwards
		}
		if flow == onwards || flow == continuing {
			again = append(again, s)
		} else {
			left = append(left, s)
		}
	}
	return again, left
}

func (r *run) forEach(s state, loop *syntax.WordIter, body []*syntax.Stmt, io streams) (ends []state) {
	e := r.expansion(&s, io, loop)
	states := s.with(0)
	for _, value := range e.fields(loop.Items...) {
		value, rounds := e.marked(value), 1
		if marksIn(value) != "" { // it may stand for none, or for many
			r.forks++
			ends, rounds = append(ends, states...), 2
		}
		for range rounds {
			for i := range states {
				r.assign(&states[i], loop.Name.Value, value)
			}
			before := s
			if len(states) > 0 {
				before = states[0]
			}
			var left []state
			states, left = r.round(states, body, io)
			if rounds > 1 {
				widen(before, states)
			}
			ends = append(ends, left...)
		}
	}
	return r.merge(append(ends, states...))
}

// repeat follows while and until. Of a loop whose length is not known it follows two rounds: the first, and one for all the others.
func (r *run) repeat(s state, loop *syntax.WhileClause, io streams) (ends []state) {
	states := s.with(0)
	unsureRounds := 0
	for len(states) > 0 && r.err == nil {
		forks, before := r.forks, states[0]
		goOn, done, gone := r.branch(r.block(states, loop.Cond, io.asTested()))
		if loop.Until {
			goOn, done = done, goOn
		}
		for i := range done {
			done[i].status = before.status
		}
		var left []state
		states, left = r.round(goOn, loop.Do, io)
		if r.forks > forks {
			unsureRounds++
			widen(before, states)
		}
		ends = r.merge(slices.Concat(ends, done, gone, left))
		if unsureRounds == 2 {
			ends = append(ends, states...)
			break
		}
	}
	return r.merge(ends)
}

func (r *run) match(s state, clause *syntax.CaseClause, io streams) (ends []state) {
	e := r.expansion(&s, io, clause.Word)
	word := e.marked(e.literal(clause.Word))
	for _, item := range clause.Items {
		if item.Op != syntax.Break {
			r.unsupported("a case that falls through", "End each case with ;;")
		}
		for _, pattern := range item.Patterns {
			switch r.fits(s, word, pattern, io) {
			case 0:
				return r.merge(append(ends, r.block(s.with(0), item.Stmts, io)...))
			case Unknown:
				r.forks++
				ends = append(ends, r.block(s.with(0), item.Stmts, io)...)
			}
		}
	}
	return r.merge(append(ends, s.with(0)...))
}
