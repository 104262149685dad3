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
	var list, details []string
	fits := len(changes) <= shownWhole
	for i, j := range changes {
		item := fmt.Sprintf("%d. %s%s", i+1, j.warning(), literal(j.redactor.String(j.asWritten())))
		list, fits = append(list, item), fits && width(item) <= row
		details = append(details, strings.TrimSpace(fmt.Sprintf("On %d: %s. %s %s", i+1, j.where(), j.why(), j.stepNotes())))
	}
	gravest := changes[gravestOf(changes)]
	if fits {
		return strings.Join(slices.Concat(list, []string{gravest.where()}, details), "\n")
	}
	count := fmt.Sprintf("%d CHANGES: ", len(changes))
	if len(changes) == 1 {
		count = "LONG COMMAND: "
	}
	head := []string{count + gravest.show(titles(changes), 300), gravest.where(), gravest.warning() + "Read all of them, below or in the tool call, or decline."}
	return strings.Join(slices.Concat(head, list, details), "\n")
}

// gravestOf finds the last change that cannot be undone, or else that is remote, or else the last.
func gravestOf(changes []*job) (at int) {
	rank := func(j *job) int {
		switch {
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

// asWritten is the job's real command line, with $(…) for each value that is not known yet.
func (j *job) asWritten() string {
	if step := j.request.step; step.Kind != line.Typed {
		operator := map[line.Kind]string{line.ReadsFile: "read ", line.WritesFile: "write "}[step.Kind]
		if j.Argv[0] == "-a" {
			operator = "append to "
		}
		return operator + strings.ReplaceAll(policy.Quote(j.Argv[len(j.Argv)-1]), line.Guess, "$(…)")
	}
	if !j.request.step.Open() {
		return j.Line()
	}
	return strings.ReplaceAll(j.Line(), line.Guess, "$(…)")
}

func (j *job) stepNotes() string {
	if step := j.request.step; step.Open() {
		return "Some of it is known only when it runs, from: " + j.show(step.Source, 300)
	}
	return j.notes()
}
