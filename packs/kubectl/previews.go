package kubectl

import (
	"cmp"
	"errors"
	"slices"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/kube"
	"github.com/cligate/cligate/policy"
)

// A forecast is what a command would do.
type forecast struct {
	before, after []kube.Object
	first, last   []string // lines to go round those of the objects
	noUndo        string
}

func preview(l pack.Look) (told pack.Preview[[]record], _ error) {
	if err := mustStayHere(l); err != nil {
		return told, err
	}
	f, err := foresee(l)
	if err != nil {
		return told, err
	}
	mask := kube.Masker(l.Mask).Knowing(slices.Concat(f.before, f.after)...)
	changes := kube.Compare(f.before, f.after, mask)
	told.Lines = slices.Concat(f.first, changes.Lines(), f.last)
	told.State = "objects\n" + kube.State(f.before) + oldValues(changes)
	irreversible := slices.DeleteFunc(slices.Clone(changes), isNewNamespace).Irreversible()
	told.NoUndo = cmp.Or(f.noUndo, irreversible)
	if told.NoUndo == "" {
		told.Before, told.NoUndo = recordsOf(changes, mask)
	}
	if len(f.before)+len(f.after) == 0 {
		told.Lines = []string{"Nothing matches now."}
	} else if len(told.Lines) == 0 {
		told.Lines = []string{"No field of any object changes."}
	}
	if len(told.Before) == 0 {
		told.NoUndo = cmp.Or(told.NoUndo, "it changes nothing")
	}
	return told, nil
}

// isNewNamespace reports a change that can be undone as long as the namespace is empty, which undo sees to.
func isNewNamespace(c kube.Change) bool { return c.Before == nil && c.ID.Is("Namespace") }

// oldValues is for the fields that kube.State passes over, such as annotations.
func oldValues(changes kube.Changes) (text string) {
	for _, c := range changes {
		for _, f := range c.Fields {
			text += kube.JSON(f.Old)
		}
	}
	return text
}

// mustStayHere lets a preview do only what the same command may do unasked, as a dry run.
func mustStayHere(l pack.Look) error {
	if len(l.Unknown()) > 0 {
		return errors.New("it has an option that is not known")
	}
	harmless := []string{
		"--context", "--namespace", "--request-timeout", "--v", "--warnings-as-errors", "--disable-compression", "--match-server-version",
	}
	for _, given := range l.Given() {
		switch name := given.Option.Names[0]; {
		case given.Option.Inherited && !slices.Contains(harmless, name):
			return errors.New("nothing is asked with " + name + " before it is approved")
		case name == "--raw" || name == "--subresource" || name == "--edit":
			return errors.New("what it does with " + name + " cannot be told")
		}
	}
	return mustReadOnlyTheWorkspace(l)
}

func mustReadOnlyTheWorkspace(l pack.Look) error {
	files := l.Fields("--from-env-file")
	for _, option := range []string{"--patch-file", "--cert", "--key", "--kustomize"} {
		files = append(files, l.Option(option)...)
	}
	for _, fact := range []string{"manifests", "from-files", "kustomized"} {
		more, err := l.Fact(fact)
		if err != nil {
			return err
		}
		files = append(files, more...)
	}
	for _, file := range files {
		if !policy.IsInput(file) && (!isLocal(file) || !l.InWorkspace(file)) {
			return errors.New("a file from outside the workspace is not read before it is approved")
		}
	}
	return nil
}
