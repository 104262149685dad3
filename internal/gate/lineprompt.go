package gate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/line"
	"github.com/cligate/cligate/policy"
)

// shownWhole is how many changes can each have one of the four lines that every client shows.
const shownWhole = 3

// promptFor writes the prompt for the changes of a call. For those of a line it has the list, and then what there is to say of each.
func promptFor(changes []*job) string {
	if step := changes[0].request.step; step == nil || len(changes) == 1 && step.Kind == line.Typed && !step.Open() {
		return changes[0].message()
	}
	previewAll(changes)
	var list, details []string
	fits := len(changes) <= shownWhole
	for i, j := range changes {
		item := fmt.Sprintf("%d. %s", i+1, j.warning())
		command, cut := j.asWritten(row - width(item))
		item += literal(command)
		list = append(list, item)
		fits = fits && width(item) <= row
		note := j.stepNotes()
		if cut {
			note = sideBySide(note, j.inFull())
		}
		details = append(details, fmt.Sprintf("On %d: %s. %s%s %s", i+1, j.where(), j.comfort(), j.why(), note))
	}
	at := gravestOf(changes)
	gravest, riskiest := changes[at], ""
	if lines := previewLines(gravest.preview()); len(lines) > 0 {
		riskiest = fmt.Sprintf("On %d: %s%s", at+1, gravest.caveat(), gravest.show(lines[0], 400))
	}
	switch {
	case fits && riskiest != "" && len(list) < shownWhole: // in four lines, so that the last is seen
		return joinLines(append(list, gravest.where(), sideBySide(append([]string{riskiest}, details...)...))...)
	case fits:
		return joinLines(slices.Concat(list, []string{gravest.where(), riskiest}, details)...)
	}
	count := fmt.Sprintf("%d CHANGES: ", len(changes))
	if len(changes) == 1 {
		count = "LONG COMMAND: "
	}
	head := []string{
		count + gravest.show(titles(changes), 300),
		gravest.where(),
		gravest.warning() + "Read all of them, below or in the tool call, or decline.",
		riskiest,
	}
	return joinLines(slices.Concat(head, list, details)...)
}

// gravestOf finds the last change that cannot be undone, or else that discards something, or is remote, or else the last.
func gravestOf(changes []*job) (at int) {
	rank := func(j *job) int {
		switch {
		case j.Irreversible && !j.preview().Undoable():
			return 3
		case j.Irreversible:
			return 2
		case j.Has(policy.ChangesRemote):
			return 1
		}
		return 0
	}
	for i, j := range changes {
		if rank(j) >= rank(changes[at]) {
			at = i
		}
	}
	return at
}

// asWritten is the job's real command line, masked and abridged, with $(…) for each value that is not known yet.
func (j *job) asWritten(columns int) (text string, cut bool) {
	switch step := j.request.step; {
	case step.Kind != line.Typed:
		verb := "write "
		if step.Kind == line.ReadsFile {
			verb = "read "
		} else if j.Argv[0] == "-a" {
			verb = "append to "
		}
		text = verb + policy.Quote(j.Argv[len(j.Argv)-1])
	case step.Open():
		text = j.Line()
	default:
		return j.abridged(columns)
	}
	return j.redactor.String(strings.ReplaceAll(text, line.Guess, "$(…)")), false
}

func (j *job) stepNotes() string {
	if step := j.request.step; step.Open() {
		return "Some of it is known only when it runs, from: " + j.show(step.Source, 300)
	}
	return j.notes()
}
