package helm_test

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/packs"
	"github.com/cligate/cligate/policy"
)

// packed returns an archive of one file.
func packed(t *testing.T, name, text string) string {
	t.Helper()
	var out strings.Builder
	zipped := gzip.NewWriter(&out)
	files := tar.NewWriter(zipped)
	headerErr := files.WriteHeader(&tar.Header{Name: name, Size: int64(len(text))})
	_, err := files.Write([]byte(text))
	if err := errors.Join(headerErr, err, files.Close(), zipped.Close()); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestLinksInAnArchiveAsk(t *testing.T) {
	p, err := pack.Library{Shipped: packs.FS}.Load("helm")
	if err != nil {
		t.Fatal(err)
	}
	const link = `{"$ref": "https://a.example/a.json"}`
	linked, plain := packed(t, "a/values.schema.json", link), packed(t, "a/values.schema.json", `{"$ref": "#/a"}`)
	nested := plain
	for range 10 {
		nested = packed(t, "a/charts/b.tgz", nested)
	}
	for name, c := range map[string]struct {
		archive string
		want    policy.Verdict
	}{
		"no link":           {plain, policy.ReadOnly},
		"no archive":        {link, policy.ReadOnly},
		"not a schema":      {packed(t, "a/examples/values.schema.json", link), policy.ReadOnly},
		"link":              {linked, policy.Confirm},
		"backslashes":       {packed(t, `a\charts\b\values.schema.json`, link), policy.Confirm},
		"unclean name":      {packed(t, "a/b/../values.schema.json", link), policy.Confirm},
		"unpacked subchart": {packed(t, "a/charts/b/values.schema.json", link), policy.Confirm},
		"packed subchart":   {packed(t, "a/charts/b.tgz", linked), policy.Confirm},
		"cut short":         {plain[:len(plain)/2], policy.Confirm},
		"nested too deep":   {nested, policy.Confirm},
	} {
		t.Run(name, func(t *testing.T) {
			pull := func(probe facts.Probe) (string, bool, error) {
				folder := strings.TrimPrefix(probe.Args[1], "--destination=")
				return "", true, os.WriteFile(filepath.Join(folder, "a.tgz"), []byte(c.archive), 0o600)
			}
			files := map[string]string{"a.tgz": c.archive, "parent/charts/a.tgz": c.archive}
			w, strike, err := workspace.Theatre{Pack: p, Reply: pull}.Stage(policy.Scene{Files: files})
			if err != nil {
				t.Fatal(err)
			}
			defer strike()
			for _, line := range []string{"template a.tgz", "lint parent", "install web stable/a --dry-run"} {
				if d, err := p.Policy.Decide(strings.Fields(line), w); err != nil || d.Verdict != c.want {
					t.Errorf("%s is %s %q, %v; want %s", line, d.Verdict, d.Reasons, err, c.want)
				}
			}
		})
	}
}
