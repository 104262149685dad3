package hook

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
	"github.com/cligate/cligate/redact"
)

const maxFile = 8 << 20 // that is studied beside a file tool's call

// The plain names that the clients' file tools give their arguments.
var (
	pathArguments = []string{"filepath", "path", "paths", "absolutepath", "notebookpath", "dirpath", "include"}
	newArguments  = []string{"content", "newstring", "newsource", "edits", "replacements", "code"}
	oldArguments  = []string{"oldstring"}
)

// patchedFile finds the headers of a patch, such as "*** Update File: main.go".
var patchedFile = regexp.MustCompile(`(?m)^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+?)\r?$`)

// A fileCall is what a file tool is to do.
type fileCall struct {
	paths        []string
	writes       bool
	removed, new string
}

func (h Hook) fileCall(e event) (c fileCall) {
	c.paths = e.input.texts(pathArguments...)
	if plain(e.name) != "beforereadfile" { // whose content is what has been read
		written := e.input.texts(newArguments...)
		c.writes = len(written) > 0
		c.new = strings.Join(written, "\n")
		c.removed = strings.Join(e.input.texts(oldArguments...), "\n")
	}
	for _, patch := range e.input.texts("command", "input", "patch", "patchtext") {
		for _, found := range patchedFile.FindAllStringSubmatch(patch, -1) {
			c.paths, c.writes, c.new = append(c.paths, found[1]), true, patch
		}
	}
	for i, path := range c.paths {
		c.paths[i] = filepath.Clean(policy.PathFrom(e.dir, h.Env.Expand(path)))
	}
	return c
}

// judgeTool refuses a file tool's call, or leaves it to the client.
func (h Hook) judgeTool(e event) error {
	c := h.fileCall(e)
	if len(c.paths) == 0 {
		return nil
	}
	w, err := h.masking()
	if err != nil {
		return err
	}
	defer w.Close()
	for _, path := range c.paths {
		if w.IsCredentialFile(path) {
			return errCredential(path)
		} else if !c.writes {
			continue
		}
		for _, path := range []string{path, policy.RealPath(path)} {
			if isOwn(h.ownPaths(), path) || endsIn(path, clientSettings) && touchesGate.MatchString(readSome(path)+c.new) {
				return errOwn(policy.Visible(path))
			}
		}
		if err := keepsValues(w, path, c.removed, c.new); err != nil {
			return err
		}
	}
	return nil
}

var touchesGate = regexp.MustCompile(`(?i)cligate|disableAllHooks|hooksConfig`)

func errCredential(path string) error {
	return refusal.New(refusal.Never, policy.Visible(path)+" is a credential file, which an agent never reads or changes").
		WithFix("The CLI finds its credentials by itself. To see who and where you are, use its own command for that.")
}

// keepsValues refuses a text that brings the mask into a file with values that are masked.
func keepsValues(w *workspace.Workspace, path, removed, written string) error {
	if !workspace.HoldsMask([]byte(removed + written)) {
		return nil
	}
	text := readSome(path)
	if strings.Count(w.Mask(context.Background(), text, w.Sources(path)...), redact.Mask) == strings.Count(text, redact.Mask) {
		return nil
	}
	masked := func(line string) bool { return strings.Contains(line, redact.Mask) && !strings.Contains(text, line) }
	if !slices.ContainsFunc(strings.Split(removed+"\n"+written, "\n"), masked) {
		return nil
	}
	message := policy.Visible(path) + " has real values where you saw " + redact.Mask + ", and this would put the mask in their place"
	return refusal.New(refusal.WritesMask, message).
		WithFix("Edit or append only the lines that you mean to change, and keep those with " + redact.Mask + " out of the edit.")
}

// readSome returns "" for what is no ordinary file.
func readSome(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	text, _ := io.ReadAll(io.LimitReader(file, maxFile)) // the tool reports that
	return string(text)
}

// masking opens a workspace that knows the credentials of every CLI that is installed, gated or not.
func (h Hook) masking() (*workspace.Workspace, error) {
	w, err := h.Workspace()
	if err != nil {
		return nil, err
	}
	w.Unpinned = true
	return w, w.Add(slices.Concat(h.CLIs, installed(w.Catalog.Configured(), w.Env.Get("PATH")))...)
}
