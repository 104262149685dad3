package gate

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cligate/cligate/internal/line"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// A Prompt is a question for the human. Repeat the request with its Ticket and the answer.
type Prompt struct {
	Message string
	Ticket  string
}

func (p *Prompt) Error() string { return "the command needs approval" }

func isPrompt(err error) bool {
	_, ok := errors.AsType[*Prompt](err)
	return ok
}

// row is how many columns of a line can be counted on. Claude Code shows four lines of a prompt, and if they
// would wrap to more it cuts each one at the edge, which in a terminal of 80 columns leaves this much.
const row = 72

// maxPreviewed bounds the lines that a prompt shows of one preview.
const maxPreviewed = 20

// message writes the prompt in at most four lines, each with what matters most at its start.
// Of a fifth, Claude Code would show only that there is one, in the place of the fourth.
func (j *job) message() string {
	why, where := j.why(), j.where()
	warning := j.warning() + j.comfort()
	note := j.notes()
	command, cut := j.abridged(row)
	whole := literal(command)
	end := "Ends: …" + literal(tail(command, row-width(whole)+width(command))) // what a client cuts off the first line
	rest := note
	if cut {
		rest = sideBySide(note, j.inFull())
	}
	switch {
	case width(whole) <= row:
		return joinLines(whole, where, warning+why, rest)
	case width(end) <= row && len(j.preview().Lines) > 0:
		return joinLines(whole, end, where, warning+sideBySide(rest, why))
	case width(end) <= row:
		return joinLines(whole, end, where, warning+why+" "+rest)
	}
	command = j.redactor.String(j.Line())
	return joinLines(
		"LONG COMMAND: "+j.show(j.Name(), 60)+". "+why,
		where,
		fmt.Sprintf("%sOptions: %s. Read all %d characters, below or in the tool call, or decline. %s",
			warning, j.show(optionNames(j.Call), 300), utf8.RuneCountInString(command), note),
		literal(command),
	)
}

func (j *job) inFull() string { return "In full: " + literal(j.redactor.String(j.Line())) }

func (j *job) why() string {
	why := "Why it asks: " + j.show(strings.Join(j.Reasons, "; "), 600) + "."
	if !j.CLI.Tool && !j.hurried() && j.Deadline > 0 {
		why += " Deadline: " + brief(j.Deadline) + "."
	}
	return why
}

func (j *job) where() string {
	where := "In " + j.show(cmp.Or(j.Folder(), "a session of cligate serve"), 300)
	if len(j.target) > 0 {
		where = "Target: " + j.caveat() + j.show(strings.ReplaceAll(strings.Join(j.target, " "), line.Guess, "?"), 300) + ". " + where
	}
	return where
}

// caveat marks a target or a preview that cannot know what the line does before the job.
func (j *job) caveat() string {
	if j.afterOthers {
		return "(before this line) "
	}
	return ""
}

func (j *job) warning() (text string) {
	if j.Irreversible && !j.preview().Undoable() {
		text = "CANNOT BE UNDONE. "
	}
	if j.hurried() {
		text += "STOPPED AFTER " + brief(j.Deadline) + ". "
	}
	return text
}

func (j *job) comfort() string {
	if j.preview().Undoable() {
		return "Can be undone. "
	}
	return ""
}

// hurried reports whether the agent has shortened the deadline.
func (j *job) hurried() bool { return j.request.Timeout > 0 && j.request.Timeout <= j.Deadline }

// notes returns the preview, the conditions' remarks, why there is no undo, and the input.
func (j *job) notes() string {
	notes := previewLines(j.preview())
	if len(notes) > 0 {
		notes[0] = j.caveat() + notes[0]
	}
	if left := len(notes) - maxPreviewed; left > 1 {
		notes = append(notes[:maxPreviewed], fmt.Sprintf("and %d more", left))
	}
	notes = append(notes, j.remarks.Prompt...)
	if why := j.preview().NoUndo; why != "" {
		notes = append(notes, "No undo: "+j.caveat()+why+".")
	}
	for i, note := range notes {
		notes[i] = j.show(note, 400)
	}
	if input := j.Given.Stdin; input != nil && *input != "" {
		notes = append(notes, fmt.Sprintf("Input, %d bytes: %s", len(*input), j.show(j.MaskedInput(), 300)))
	}
	return sideBySide(notes...)
}

// previewLines is a preview as the prompt and the ledger have it. That it is not whole comes first.
func previewLines(p *workspace.Preview) []string {
	switch {
	case p.Missing == "":
		return slices.Clone(p.Lines)
	case len(p.Lines) == 0:
		return []string{"No preview: " + p.Missing}
	}
	return slices.Concat([]string{"The preview is not whole: " + p.Missing}, p.Lines)
}

// show makes text fit for a prompt: redacted, on one line, cut to a limit and safe from Markdown.
func (j *job) show(text string, limit int) string {
	return literal(render.Clip(policy.Visible(j.redactor.String(text)), limit))
}

// optionNames lists the options of a call once each, without their values.
func optionNames(call *policy.Call) string {
	names := slices.Clone(call.Unknown)
	for _, given := range call.Given {
		name := given.Option.Names[0]
		if given.Option.Arity == policy.Flag && given.Value == "false" {
			name += "=false"
		}
		names = append(names, name)
	}
	slices.Sort(names)
	return cmp.Or(strings.Join(slices.Compact(names), " "), "none")
}
