package tools

import (
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

func sedUses(s *facts.Scope) ([]string, error) {
	operands, scripts := s.Operands(), s.Option("--expression")
	if given(s, "--in-place") && len(operands) > 1 && isSuffix(operands[0]) {
		if strings.HasPrefix(operands[1], "-") {
			return nil, nil // BSD's options go on after the suffix, as they do in GNU's reading of this call
		}
		operands = append(operands[1:], operands[0]) // to GNU it may be a file
	}
	script := strings.Join(scripts, "\n")
	if !given(s, "--expression", "--file") {
		script, operands = shift(operands)
	}
	u := readSed(script)
	u.files(operands...)
	return u, nil
}

// isSuffix reports whether the word after -i is what BSD takes for a backup's suffix, and so no script.
func isSuffix(word string) bool { return word == "" || word[0] == '.' && !strings.Contains(word, "/") }

// A sedScript is read in every way that GNU, BSD or BusyBox could. They differ on where a label, a text or a
// regular expression ends, so each such end is taken for a place where a command may start. A reading that
// fails later still counts, since sed creates a file as soon as it has parsed its name.
type sedScript struct {
	uses
	text   string
	starts []bool // one more than the text is long
}

const (
	// sedPlain are the commands that take no argument, and what addresses and blocks are made of.
	sedPlain = "=dDFgGhHlLnNpPqQxz" + "0123456789$,+~!IM" + "{};" + " \t\n"
	// sedFlags are those of s that only shape its result.
	sedFlags = "gpiImM0123456789 \t"
)

func readSed(text string) uses {
	if !strings.ContainsAny(text, "wWrRe") {
		return nil
	}
	if len(text) > maxProgram {
		return uses{unclear}
	}
	u, complete := parseSed(text)
	if !complete || strings.ContainsAny(text, "\r\v\f") { // the seds differ on which of these end a label or a comment
		u.add(unclear)
	}
	if joined := strings.ReplaceAll(text, "\\\n", " "); joined != text { // as BusyBox reads it
		more, _ := parseSed(joined)
		u.add(more...)
	}
	return u
}

// parseSed also reports whether any reading gets to the end.
func parseSed(text string) (u uses, complete bool) {
	s := sedScript{text: text, starts: make([]bool, len(text)+1)}
	s.start(0)
	for at := range len(text) {
		if s.starts[at] {
			s.command(at)
		}
	}
	return s.uses, s.starts[len(text)]
}

func (s *sedScript) start(at int) { s.starts[min(at, len(s.text))] = true }

func (s *sedScript) command(at int) {
	switch c := s.text[at]; c {
	case '/':
		s.address(at)
	case '\\':
		s.address(at + 1)
	case 's', 'y':
		s.replacement(at+1, c == 's')
	case 'a', 'i', 'c':
		s.lines(at + 1)
	case '#':
		s.restOfLine(at)
	case ':', 'b', 't', 'T', 'v':
		s.label(at + 1)
	case 'w', 'W':
		s.writesTo(s.restOfLine(at + 1))
	case 'r', 'R':
		name := s.restOfLine(at + 1)
		s.add(filePrefix+name, filePrefix+strings.TrimSpace(name)) // BSD drops the blanks at its end
		if strings.HasSuffix(name, `\`) {
			s.add(anyFile)
		}
	case 'e':
		s.add(runs)
		s.lines(at + 1)
	default:
		if strings.IndexByte(sedPlain, c) >= 0 {
			s.start(at + 1)
		}
	}
}

// lineEnd returns where the line ends, and how many backslashes stand before that.
func (s *sedScript) lineEnd(at int) (end, backslashes int) {
	line, _, _ := strings.Cut(s.text[at:], "\n")
	return at + len(line), len(line) - len(strings.TrimRight(line, `\`))
}

// restOfLine passes over a comment or a file's name.
func (s *sedScript) restOfLine(at int) string {
	end, _ := s.lineEnd(at)
	s.start(end)
	return strings.TrimLeft(s.text[at:end], " \t")
}

// lines passes over a text, which a backslash continues. Of several, some seds take the first for the command's own.
func (s *sedScript) lines(at int) {
	for {
		end, backslashes := s.lineEnd(at)
		if backslashes != 1 || end == len(s.text) {
			s.start(end)
		}
		continued := backslashes > 0 || strings.Trim(s.text[at:end], " \t\\") == ""
		if !continued || end == len(s.text) {
			return
		}
		at = end + 1
	}
}

// label passes over one, which GNU ends at a blank or a sign, BusyBox at a semicolon and BSD with the line.
func (s *sedScript) label(at int) {
	name := s.restOfLine(at)
	end, _ := s.lineEnd(at)
	for _, signs := range []string{" \t;}#", " \t;", ";"} {
		if i := strings.IndexAny(name, signs); i >= 0 {
			s.start(end - len(name) + i)
		}
	}
}

func (s *sedScript) address(delimiter int) {
	for _, end := range s.ends(delimiter, posixBracket, simpleBracket) {
		s.start(end + 1)
	}
}

// replacement reads what follows s or y.
func (s *sedScript) replacement(delimiter int, isRegexp bool) {
	brackets := posixBracket
	if !isRegexp {
		brackets = noBracket
	}
	for _, middle := range s.ends(delimiter, brackets, simpleBracket) {
		for _, end := range s.ends(middle, noBracket) {
			at := end + 1
			for isRegexp && at < len(s.text) && strings.IndexByte(sedFlags, s.text[at]) >= 0 {
				at++
			}
			s.start(at) // the flags w and e do what the commands with those letters do
		}
	}
}

// ends returns where a part is closed by the delimiter that opens it, for each way to read its brackets.
func (s *sedScript) ends(open int, ways ...bracketReading) (ends []int) {
	if open >= len(s.text) {
		return nil
	}
	delimiter := s.text[open]
	if delimiter >= 0x80 || strings.IndexByte("\\\n[]", delimiter) >= 0 {
		s.add(unclear)
		return nil
	}
	for _, bracket := range ways {
		if end := s.end(open, bracket); end >= 0 {
			ends = append(ends, end)
		}
	}
	return ends
}

// end is ends for one way. It returns -1 if the line ends first.
func (s *sedScript) end(open int, bracket bracketReading) int {
	for at := open + 1; at < len(s.text) && s.text[at] != '\n'; at++ {
		switch c := s.text[at]; {
		case c == s.text[open]:
			return at
		case strings.HasPrefix(s.text[at:], `\c`): // only some take the next byte with it
			s.add(unclear)
		case c == '\\':
			at++
		case c == '[':
			at += bracket(s.text[at:]) - 1
		}
	}
	return -1
}
