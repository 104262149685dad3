package policy

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// TableFormat is the version of the table format that ParseTable reads.
const TableFormat = "1"

// Arity says which words an option takes.
type Arity uint8

const (
	Flag     Arity = iota // none
	Value                 // one, attached or next
	Optional              // one, and only when attached
	List                  // every following word up to the next option
	Pair                  // the next two
)

var arityMarks = [...]string{Flag: "", Value: "=", Optional: "[=]", List: "=*", Pair: "=2"}

// An Option is one option of a command, under all its names.
type Option struct {
	Names      []string // with their dashes, the long one first
	Arity      Arity
	Inherited  bool // subcommands accept it too
	Unreviewed bool // nobody has judged it yet, so it asks
}

func (o Option) String() string {
	s := strings.Join(o.Names, ",") + arityMarks[o.Arity]
	if o.Inherited {
		s += "^"
	}
	if o.Unreviewed {
		s += "?"
	}
	return s
}

// Traits are what a command does differently from its grammar style.
type Traits uint16

const (
	Stop       Traits = 1 << iota // options end at the first operand
	Exact                         // long options do not abbreviate
	Operands                      // it has subcommands and takes operands too
	First                         // its subcommand must be the very next word
	Open                          // any option is harmless
	Unreviewed                    // nobody has judged the command yet, so it asks
	Bundled                       // a first word with no dash is a cluster, whose values are the next words
	Form                          // the line says how another program of this name differs from the root
	Sends                         // on the root: the commands are in what it sends, such as SQL, and the fact `commands` names them
)

var traitMarks = []string{"%stop", "%exact", "%operands", "%first", "%open", "%new", "%bundled", "%form", "%sends"}

// An Entry is one line of a table: a command or a group of options.
type Entry struct {
	Path     []string // the command's words; empty for the root and for a group
	Aliases  []string // other spellings of the last word
	Group    string   // the name of the group that this line defines
	Is       []string // the command that this one is another name for; empty, and not nil, for the root
	Includes []string // groups of options
	Traits   Traits
	Options  []Option
	Comment  string
	File     string
	Line     int
	Addition bool // it may add commands and options, but not redefine what the pack has

	unread string // options that ScanTable has left for when the command is used
}

// Name is the part of the line that says which command or group it is about.
func (e Entry) Name() string {
	switch {
	case e.Group != "":
		return "+" + e.Group
	case len(e.Path) == 0:
		return "."
	}
	return strings.Join(e.Path, " ")
}

// blame puts the entry's file and line before an error, if it has them.
func (e Entry) blame(err error) error {
	if e.File == "" {
		return err
	}
	return fmt.Errorf("%s:%d: %w", e.File, e.Line, err)
}

// String returns the entry as one line of a table.
func (e Entry) String() string {
	fields := []string{strings.Join(append([]string{e.Name()}, e.Aliases...), ",") + ":"}
	if e.Is != nil {
		fields = append(fields, "%is="+cmp.Or(strings.Join(e.Is, "/"), "."))
	}
	for i, mark := range traitMarks {
		if e.Traits&(1<<i) != 0 {
			fields = append(fields, mark)
		}
	}
	for _, group := range e.Includes {
		fields = append(fields, "+"+group)
	}
	for _, o := range e.Options {
		fields = append(fields, o.String())
	}
	if e.Comment != "" {
		fields = append(fields, "# "+e.Comment)
	}
	return strings.Join(fields, " ")
}

// TableVersion returns the version of the CLI that a table was generated from.
func TableVersion(text string) string {
	_, rest, _ := strings.Cut(text, "%version ")
	version, _, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(version)
}

// ParseTable reads a command table. Errors begin with name and the line.
func ParseTable(name, text string) ([]Entry, error) { return readTable(name, text, false) }

// ScanTable is ParseTable for a table that is known to be sound and is only to be given to a Policy.
// It leaves most options unread until their command is used.
func ScanTable(name, text string) ([]Entry, error) { return readTable(name, text, true) }

func readTable(name, text string, lazy bool) ([]Entry, error) {
	entries := make([]Entry, 0, strings.Count(text, ":"))
	number := 0
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		number++
		indented := line[0] == ' ' || line[0] == '\t'
		var comment string
		if i := commentAt(line); i >= 0 {
			line, comment = line[:i], line[i+1:]
		}
		line = strings.TrimSpace(line)
		var err error
		switch {
		case line == "" || strings.HasPrefix(line, "%version"):
		case strings.HasPrefix(line, "%format"):
			if line != "%format "+TableFormat {
				err = fmt.Errorf("%q is not the table format that this cligate reads (%s): upgrade cligate", line, TableFormat)
			}
		case indented && len(entries) > 0:
			err = entries[len(entries)-1].parseFields(line, lazy)
		default:
			entries = append(entries, Entry{File: name, Line: number, Comment: strings.TrimSpace(comment)})
			err = entries[len(entries)-1].parse(line, lazy)
		}
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, number, err)
		}
	}
	return entries, nil
}

// commentAt returns where the # that begins a comment is, or -1. The one in -# does not.
func commentAt(line string) int {
	for i := 0; ; i++ {
		next := strings.IndexByte(line[i:], '#')
		if next < 0 {
			return -1
		}
		i += next
		if i == 0 || line[i-1] == ' ' || line[i-1] == '\t' {
			return i
		}
	}
}

func (e *Entry) parse(line string, lazy bool) error {
	head, fields, ok := strings.Cut(strings.Replace(line, ":\t", ": ", 1), ": ")
	if !ok {
		head, ok = strings.CutSuffix(line, ":")
	}
	name, aliases, _ := strings.Cut(head, ",")
	if !ok || strings.TrimSpace(name) == "" {
		return fmt.Errorf("want a command's words, a colon and a space, got %q", line)
	}
	if aliases != "" {
		e.Aliases = strings.Fields(strings.ReplaceAll(aliases, ",", " "))
	}
	if group, ok := strings.CutPrefix(head, "+"); ok {
		e.Group = group
	} else if name != "." {
		e.Path = strings.Fields(name)
	}
	return e.parseFields(fields, lazy)
}

func (e *Entry) parseFields(text string, lazy bool) error {
	if lazy && !strings.Contains(text, "%") && !strings.Contains(text, "+") {
		if e.unread != "" {
			text = e.unread + " " + text
		}
		e.unread = text
		return nil
	}
	for field := range strings.FieldsSeq(text) {
		switch {
		case field[0] == '-':
			o, err := parseOption(field)
			if err != nil {
				return err
			}
			e.Options = append(e.Options, o)
		case field[0] == '+':
			e.Includes = append(e.Includes, field[1:])
		case field == "%is=.":
			e.Is = []string{}
		case strings.HasPrefix(field, "%is="):
			e.Is = strings.Split(field[len("%is="):], "/")
		case slices.Contains(traitMarks, field):
			e.Traits |= 1 << slices.Index(traitMarks, field)
		default:
			return fmt.Errorf("%q is not an option, a +group or one of %s", field, strings.Join(traitMarks, " "))
		}
	}
	return nil
}

func parseOption(field string) (Option, error) {
	var o Option
	names := field
	if names != "-?" && !strings.HasSuffix(names, ",-?") {
		names, o.Unreviewed = strings.CutSuffix(names, "?")
	}
	names, o.Inherited = strings.CutSuffix(names, "^")
	for _, arity := range []Arity{List, Optional, Pair, Value} {
		if rest, ok := strings.CutSuffix(names, arityMarks[arity]); ok {
			names, o.Arity = rest, arity
			break
		}
	}
	o.Names = strings.Split(names, ",")
	for _, name := range o.Names {
		if len(name) < 2 || name[0] != '-' || name == "--" || strings.ContainsAny(name, "=[]^*|<>") {
			return o, fmt.Errorf("%q is not an option: write its names, then =, [=], =2 or =*, then ^, then ?", field)
		}
	}
	return o, nil
}
