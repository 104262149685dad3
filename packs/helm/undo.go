package helm

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/cligate/cligate/internal/pack"
)

// A record is what the ledger keeps of a change. Helm itself keeps the manifests and values of each revision.
type record struct {
	Release   string `json:"release"`
	Namespace string `json:"namespace"`
	From      int    `json:"from"` // 0 for an install
	To        int    `json:"to"`
	Installed string `json:"installed"` // it tells the release from a later one of its name
}

func (r record) place(l pack.Look) []string {
	return append([]string{"--namespace=" + r.Namespace}, l.Forward("--kube-context")...)
}

// settle asks helm only for what the preview could not know.
func settle(l pack.Look, r record, ran pack.Ran) (record, error) {
	if ran.OK && r.From > 0 {
		return r, nil
	}
	now, err := status(l, r.place(l), r.Release, 0)()
	switch {
	case err != nil:
		return r, err
	case now.Revision == r.From:
		return r, errors.New("it changed nothing")
	case now.Revision != r.To:
		return r, errors.New("the release went on to another revision at once, as when helm rolls a failure back")
	}
	r.Installed = now.Info.Installed
	return r, nil
}

func undo(l pack.Look, r record) (reverse pack.Reverse, _ error) {
	latest, target := status(l, r.place(l), r.Release, 0), &release{}
	var unseen error
	if r.From > 0 {
		target, unseen = status(l, r.place(l), r.Release, r.From)()
	}
	current, err := latest()
	switch {
	case err != nil || unseen != nil:
		return reverse, cmp.Or(err, unseen)
	case current.Info.Installed != r.Installed || current.Info.Status == "uninstalled":
		return reverse, fmt.Errorf("the release %s has been uninstalled since", r.Release)
	case current.Revision != r.To:
		return reverse, fmt.Errorf("the release %s has been changed since: this made revision %d, and it is now at %d",
			r.Release, r.To, current.Revision)
	case current.Info.Status != "deployed" && current.Info.Status != "failed":
		return reverse, fmt.Errorf("the release %s is still %s", r.Release, current.Info.Status)
	case target.Revision != r.From:
		return reverse, fmt.Errorf("helm no longer keeps revision %d of %s", r.From, r.Release)
	}
	t, err := between(l, current, target)
	if err != nil {
		return reverse, err
	}
	if drifted := t.drifted(); drifted != "" {
		return reverse, fmt.Errorf("%s has been changed since, outside helm", drifted)
	}
	args, jobs := []string{"rollback", r.Release, strconv.Itoa(r.From)}, target.jobs("rollback")
	if r.From == 0 {
		args, jobs = []string{"uninstall", r.Release}, current.jobs("delete")
	}
	reverse.Lines = linesOf(t.changes, jobs)
	reverse.Steps = []pack.Step{{Args: slices.Concat(args, r.place(l))}}
	return reverse, nil
}
