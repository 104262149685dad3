package git

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/cligate/cligate/packs/internal/lists"
)

// This file keeps the objects that a snapshot needs, without a ref that the user would see.

// olds returns the objects that refs held before.
func (d *difference) olds() (ids []string) {
	for _, ref := range d.Refs.names() {
		ids = append(ids, d.Refs[ref].Old)
	}
	for _, s := range d.OldStashes {
		if !slices.Contains(d.NewStashes, s) {
			ids = append(ids, s.Commit)
		}
	}
	wasDetached := d.Head.Old == d.Commit.Old
	if wasDetached && d.Head.Old != d.Head.New {
		ids = append(ids, d.Commit.Old)
	}
	return slices.DeleteFunc(lists.Distinct(ids), func(id string) bool { return id == "" })
}

func (d *difference) discards() bool { return len(d.Files) > 0 || len(d.olds()) > 0 }

// keepObjects makes a new commit from which all that is old can be reached, so that git takes all of it for new.
func (w *work) keepObjects(d *difference) error {
	if !d.discards() && len(d.Index) == 0 {
		return nil
	}
	parents, err := w.commitsAmong(d.olds())
	if err != nil {
		return err
	}
	var stream strings.Builder
	writeCommit(&stream, 1, "The index before a change, for cligate undo", nil, d.Index)
	writeCommit(&stream, 2, "The files before a change, for cligate undo", parents, d.Files)
	stream.WriteString("\nreset refs/cligate/undo\n\nget-mark :2\n") // so that no ref is written
	output, err := w.git(stream.String(), "fast-import", "--quiet")
	d.Keeper = strings.TrimSpace(output)
	return err
}

// commitsAmong returns the commits that some objects are, or are tags of.
func (w *work) commitsAmong(ids []string) (commits []string, _ error) {
	if len(ids) == 0 {
		return nil, nil
	}
	var peeled strings.Builder
	for _, id := range ids {
		peeled.WriteString(id + "^{}\n")
	}
	listing, err := w.git(peeled.String(), "cat-file", "--batch-check=%(objecttype) %(objectname)")
	for _, line := range lists.Distinct(lines(listing)) {
		if id, isCommit := strings.CutPrefix(line, "commit "); isCommit {
			commits = append(commits, id)
		}
	}
	return commits, err
}

// writeCommit adds a commit of the old entries to a stream for fast-import. Its first parent is the commit before it there.
func writeCommit(stream *strings.Builder, mark int, title string, parents []string, entries moves[entry]) {
	fmt.Fprintf(stream, "commit refs/cligate/undo\nmark :%d\n", mark)
	fmt.Fprintf(stream, "committer cligate <> %d +0000\n", time.Now().Unix())
	fmt.Fprintf(stream, "data %d\n%s\n", len(title), title)
	for _, id := range parents {
		fmt.Fprintf(stream, "merge %s\n", id)
	}
	stream.WriteString("deleteall\n")
	for _, file := range entries.names() {
		if old := entries[file].Old; old != "" {
			fmt.Fprintf(stream, "M %s %s\n", old, file.quoted())
		}
	}
}

// bundle writes the objects that only the snapshot needs. Git's own command for that takes nothing but refs.
func (w *work) bundle(path string, d *difference, now *standing) error {
	revisions := append(d.olds(), d.Keeper)
	for _, id := range now.Refs {
		revisions = append(revisions, "^"+id)
	}
	id, err := w.git(strings.Join(revisions, "\n")+"\n", "pack-objects", "--revs", "--quiet", "--window=0", path)
	if err != nil {
		return err
	}
	packed := path + "-" + strings.TrimSpace(id)
	defer func() {
		for _, suffix := range []string{".pack", ".idx", ".rev"} {
			_ = os.Remove(packed + suffix) // the sweep takes what stays
		}
	}()
	objects, err := os.Open(packed + ".pack")
	if err != nil {
		return err
	}
	defer func() { _ = objects.Close() }() // it was only read
	content, err := io.ReadAll(io.LimitReader(objects, maxSnapshot+1))
	if err != nil || len(content) > maxSnapshot {
		return cmp.Or(err, errors.New("it is too large"))
	}
	header := fmt.Appendf(nil, "# v3 git bundle\n@object-format=%s\n%s refs/cligate/undo\n\n", w.objectFormat(), d.Keeper)
	return os.WriteFile(path, append(header, content...), 0o600)
}
