package redact

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// TestSourceStaysReadable masks Go's own standard library, or the folders in $CLIGATE_TEST_SOURCE. With -v it lists the masks.
func TestSourceStaysReadable(t *testing.T) {
	roots := filepath.SplitList(os.Getenv("CLIGATE_TEST_SOURCE"))
	if len(roots) == 0 {
		goroot, err := exec.Command("go", "env", "GOROOT").Output()
		if err != nil {
			t.Fatal(err)
		}
		roots = []string{filepath.Join(strings.TrimSpace(string(goroot)), "src")}
	}
	for _, root := range roots {
		lineCount, masks := 0, 0
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() || !isSource(path) {
				return err
			}
			text, err := os.ReadFile(path)
			if err != nil || !utf8.Valid(text) {
				return err
			}
			var out bytes.Buffer
			w := New().Writer(&out)
			w.drain(bytes.NewReader(text))
			masked := out.Bytes()
			if w.Documents() {
				masked, _, err = apply(masked, WellKnown())
			}
			lineCount += bytes.Count(text, []byte("\n"))
			masks += bytes.Count(masked, []byte(Mask)) - bytes.Count(text, []byte(Mask))
			if testing.Verbose() {
				listMasks(t, path, text, masked)
			}
			return err
		})
		t.Logf("%s: %d masks in %d lines", root, masks, lineCount)
		if err != nil || lineCount == 0 || masks*20_000 > lineCount {
			t.Errorf("%s: %d masks in %d lines, error %v", root, masks, lineCount, err)
		}
	}
}

func isSource(path string) bool {
	endings := []string{".go", ".py", ".js", ".ts", ".rs", ".java", ".rb", ".pm", ".c", ".h", ".sh", ".tf", ".tpl", ".yaml", ".md"}
	return slices.Contains(endings, filepath.Ext(path))
}

// listMasks shows each masked line as it was, or as it is if that cannot be told.
func listMasks(t *testing.T, path string, text, masked []byte) {
	for line := range strings.Lines(string(masked)) {
		before, _, found := strings.Cut(line, Mask)
		if !found {
			continue
		}
		if at := bytes.Index(text, []byte("\n"+before)); at >= 0 && bytes.Count(text, []byte("\n"+before)) == 1 {
			line = string(text[at+1 : indexFrom(text, at+1, '\n')])
		}
		t.Logf("%s: %.160s", filepath.Join(filepath.Base(filepath.Dir(path)), filepath.Base(path)), strings.TrimSpace(line))
	}
}
