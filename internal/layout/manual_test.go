package layout

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/briefing"
	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/packs"
	"github.com/cligate/cligate/policy"
)

var update = flag.Bool("update", false, "rewrite the generated pages")

const generated = "<!-- Written by `make docs` from what is enforced. Do not edit. -->\n"

func current(t *testing.T, name, want string) {
	t.Helper()
	path := filepath.Join("../../docs", name)
	if *update {
		if err := os.WriteFile(path, []byte(generated+want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, _ := os.ReadFile(path); string(got) != generated+want {
		t.Errorf("docs/%s is stale: run `make docs`", name)
	}
}

func TestErrorsPage(t *testing.T) {
	page := "# Errors\n\nA refusal has one of these codes. Its `fix` is often more exact than the one here.\n\n" +
		"| Code | Meaning | What to do |\n|---|---|---|\n"
	for _, e := range refusal.Explanations {
		page += strings.ReplaceAll(fmt.Sprintf("| `%s` | %s | %s |\n", e.Code, e.Meaning, e.Fix), "<redacted>", "`<redacted>`")
	}
	current(t, "errors.md", page)
}

func TestVerdictsPage(t *testing.T) {
	const longest = 400
	options := launch.Options{Packs: packs.Library(), BuildFence: true, Dir: t.TempDir(), Env: environ.Env{"HOME=" + t.TempDir()}}
	g, err := options.Gate(packs.Library().Names()...)
	if err != nil {
		t.Fatal(err)
	}
	defer g.Close()
	page := "# Verdicts\n\nEach command's usual verdict. Options and operands can make it stricter, and help or a real dry run milder:\n" +
		"`cligate check` gives the verdict on a whole line, and [Policy](policy.md) the reasons.\n"
	for _, cli := range g.Workspace.CLIs {
		commands, err := cli.Policy.Commands()
		if err != nil {
			t.Fatal(err)
		}
		verdicts := briefing.New(g).Guides().Shelf(cli.Name).ByVerdict(commands)
		page += "\n## " + cli.Name + "\n"
		for _, kind := range []struct {
			verdict policy.Verdict
			title   string
		}{
			{policy.ReadOnly, "Runs at once"}, {policy.Confirm, "Asks"}, {policy.BuildFence, "Asks, and is refused under the fence"},
			{policy.Never, "Never"},
		} {
			switch commands := slices.Sorted(slices.Values(verdicts[kind.verdict])); {
			case len(commands) > longest:
				page += fmt.Sprintf("\n**%s** (%d): too many for this page; see the resource `%s://policy`.\n",
					kind.title, len(commands), cli.Name)
			case len(commands) > 0:
				page += fmt.Sprintf("\n**%s** (%d): %s.\n", kind.title, len(commands), strings.Join(commands, ", "))
			}
		}
	}
	page += "\n## Text tools\n\nThese serve a [line](usage.md#text-tools). " +
		"Each runs at once, unless it would write, run a program or read outside the workspace:\n\n" +
		strings.Join(packs.Library().Tools(), ", ") + ".\n"
	current(t, "verdicts.md", page)
}

func TestLinksLeadSomewhere(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	link := regexp.MustCompile(`\]\(([\w./-]+)(?:#[\w-]+)?\)`)
	for _, page := range append(pages, "../../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range link.FindAllSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), string(match[1]))); err != nil {
				t.Errorf("%s links to %s, which is not there", filepath.Base(page), match[1])
			}
		}
	}
}
