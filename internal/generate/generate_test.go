package generate

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cligate/cligate/policy"
	"github.com/spf13/cobra"
	"go.yaml.in/yaml/v4"
)

// shop is a CLI on the real cobra. A later version adds a command and changes two options.
func shop(t *testing.T, version string) Run {
	return func(_ context.Context, args ...string) (string, int, error) {
		add := func(parent *cobra.Command, use, short string, aliases ...string) *cobra.Command {
			c := &cobra.Command{Use: use, Short: short, Aliases: aliases, Run: func(c *cobra.Command, _ []string) {
				t.Errorf("%q ran %s", args, c.CommandPath())
			}}
			parent.AddCommand(c)
			return c
		}
		root := &cobra.Command{Use: "shop", Version: version, SilenceUsage: true}
		root.CompletionOptions.DisableDefaultCmd = true
		root.PersistentFlags().StringP("server", "s", "", "the server")
		order := add(root, "order", "Work with orders", "orders")
		order.PersistentFlags().Int("store", 0, "the store")
		list := add(order, "list", "List orders", "ls")
		list.Flags().BoolP("all", "a", false, "closed ones `too`, which prints like a value")
		list.Flags().String("output-file", "", "where to write")
		list.Flags().String("legacy", "", "")
		list.Flags().Lookup("legacy").Hidden = true
		remove := add(order, "delete", "Delete an order")
		remove.Flags().Duration("grace", 0, "how long to wait")
		remove.Flags().String("dry-run", "", "only pretend")
		remove.Flags().Lookup("dry-run").NoOptDefVal = "client"
		add(root, "token", "Print the token").Flags().String("server", "", "another meaning")
		if version == "1.0.0" {
			list.Flags().Bool("wide", false, "more columns")
		} else {
			list.Flags().String("wide", "", "more columns")
			list.Flags().Bool("purge", false, "delete them too")
			add(order, "show", "Show an order")
		}
		var out bytes.Buffer
		root.SetOut(&out)
		root.SetErr(&out)
		root.SetArgs(args)
		if root.Execute() != nil {
			return out.String(), 1, nil
		}
		return out.String(), 0, nil
	}
}

// program runs an installed program with a scratch home, which is also its pack's folder.
func program(t *testing.T, name string) Options {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		t.Fatal(err)
	}
	home := t.TempDir()
	return Options{CLI: name, Program: path, Dir: home, Run: func(ctx context.Context, args ...string) (string, int, error) {
		cmd := exec.CommandContext(ctx, path, args...)
		cmd.Dir = home
		cmd.Env = []string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "LC_ALL=C", "CHECKPOINT_DISABLE=1", "GH_TELEMETRY=0",
			"GH_NO_UPDATE_NOTIFIER=1", "npm_config_update_notifier=false", "DOCKER_CONFIG=" + home, "DOCKER_HOST=unix://" + home + "/none"}
		output, err := cmd.CombinedOutput()
		if exit, ok := errors.AsType[*exec.ExitError](err); ok {
			return string(output), exit.ExitCode(), nil
		}
		return string(output), 0, err
	}}
}

// pages is a CLI that has only these help pages, by their arguments.
func pages(all map[string]string) Run {
	return func(_ context.Context, args ...string) (string, int, error) {
		if page, ok := all[strings.Join(args, " ")]; ok {
			return page, 0, nil
		}
		return "", 1, nil
	}
}

func withRecipe(text string) fstest.MapFS { return fstest.MapFS{recipeFile: {Data: []byte(text)}} }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func text(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}

func generated(t *testing.T, o Options) string {
	t.Helper()
	must(t, Generate(t.Context(), o))
	return text(t, o.Dir, tableFile)
}

func unmarked(table string) string { return strings.NewReplacer("?", "", " %new", "").Replace(table) }

func wantLines(t *testing.T, table string, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if !slices.Contains(strings.Split(table, "\n"), line) {
			t.Errorf("no line %q in\n%s", line, table)
		}
	}
}

func drafted(t *testing.T, dir string) (pack draftPack, effects map[string]draftRule) {
	t.Helper()
	var rules []draftRule
	must(t, yaml.Unmarshal([]byte(text(t, dir, packFile)), &pack))
	must(t, yaml.Unmarshal([]byte(text(t, dir, rulesFile)), &rules))
	effects = map[string]draftRule{}
	for _, r := range rules {
		if r.Commands == nil {
			r.Commands = []string{""}
		}
		for _, c := range r.Commands {
			effects[strings.TrimSpace(c+" "+strings.Join(r.When, " "))] = r
		}
	}
	return pack, effects
}

func TestCobra(t *testing.T) {
	recipe := withRecipe("style: cobra\r\nhidden:\r\n  order list: [--legacy, --never-was]\r\n")
	got := generated(t, Options{CLI: "shop", Dir: t.TempDir(), Pack: recipe, Run: shop(t, "1.0.0")})
	_, got, _ = strings.Cut(got, "\n")
	want := `%format 1
%version 1.0.0
.: --help,-h^? --server,-s=^? --version,-v?
help: %new
order,orders: %new --store=^?
order delete: %new --dry-run[=]? --grace=?
order list,ls: %new --all,-a? --legacy=? --output-file=? --wide?
token: %new --server=?
`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestANewVersionMarksOnlyWhatChanged(t *testing.T) {
	o := Options{CLI: "shop", Dir: t.TempDir(), Run: shop(t, "1.0.0")}
	first := generated(t, o)
	must(t, Review(o.Dir))
	if again := generated(t, o); again != unmarked(first) {
		t.Errorf("the same version changed a reviewed table:\n%s", again)
	}
	if missing, err := Missing(t.Context(), o); err != nil || missing != nil {
		t.Errorf("Missing = %q, %v", missing, err)
	}

	o.Run = shop(t, "1.1.0")
	missing, err := Missing(t.Context(), o)
	must(t, err)
	want := []string{
		"order list: --purge is missing",
		"order list: --wide is --wide in the table, and --wide= as installed",
		"order show: the command is missing",
	}
	if !slices.Equal(missing, want) {
		t.Errorf("Missing = %q", missing)
	}
	must(t, os.WriteFile(filepath.Join(o.Dir, writtenFile), []byte("+more: --purge\norder list: +more --wide[=]\norder show:\n"), 0o644))
	if missing, err := Missing(t.Context(), o); err != nil || missing != nil {
		t.Errorf("with written.txt, Missing = %q, %v", missing, err)
	}
	wantLines(t, generated(t, o),
		"order list,ls: --all,-a --output-file= --purge? --wide=?", "order show: %new", "order delete: --dry-run[=] --grace=")
}

func TestAShippedPackLendsItsReviewsAndGetsNoDraft(t *testing.T) {
	shipped := fstest.MapFS{tableFile: {Data: []byte("order list,ls: --all,-a --wide\n")}}
	o := Options{CLI: "shop", Dir: filepath.Join(t.TempDir(), "new"), Pack: shipped, Run: shop(t, "1.0.0")}
	wantLines(t, generated(t, o), "order list,ls: --all,-a --output-file=? --wide")
	if _, err := os.Stat(filepath.Join(o.Dir, packFile)); err == nil {
		t.Error("a draft hides the shipped pack.yaml")
	}
}

func TestDraft(t *testing.T) {
	o := Options{CLI: "shop", Dir: t.TempDir(), Run: shop(t, "1.1.0")}
	generated(t, o)
	pack, rules := drafted(t, o.Dir)
	if !pack.Draft || pack.Grammar != "cobra" || !slices.Equal(pack.Reads, []string{"order list", "order show"}) {
		t.Errorf("pack = %+v", pack)
	}
	for call, effect := range map[string]string{
		"order delete": "changes-remote", "token": "prints-secret", "--server": "redirects",
		"order list --output-file": "writes-file",
	} {
		if rules[call].Effect != effect {
			t.Errorf("%s: %+v, want %s", call, rules[call], effect)
		}
	}
	if !rules["order delete"].Irreversible {
		t.Error("a deletion is not irreversible")
	}

	for _, name := range []string{packFile, rulesFile} {
		must(t, os.WriteFile(filepath.Join(o.Dir, name), []byte("# mine\n"), 0o644))
	}
	generated(t, o)
	if got := text(t, o.Dir, packFile) + text(t, o.Dir, rulesFile); got != "# mine\n# mine\n" {
		t.Errorf("generating again replaced a person's files: %s", got)
	}
}

func TestReview(t *testing.T) {
	dir := t.TempDir()
	const before = "\ufeff# ok?\r\na: %new --x? -? # --x? stays\r\n\t--y=^?\r\na b: %new --x?\r\n"
	must(t, os.WriteFile(filepath.Join(dir, tableFile), []byte(before), 0o644))
	if err := Review(dir, "a", "typo"); err == nil || !strings.Contains(err.Error(), `"typo"`) || text(t, dir, tableFile) != before {
		t.Errorf("an unknown command: %v", err)
	}
	must(t, Review(dir, "a"))
	if got := text(t, dir, tableFile); got != "\ufeff# ok?\r\na: --x -? # --x? stays\r\n\t--y=^\r\na b: %new --x?\r\n" {
		t.Errorf("got %q", got)
	}
}

func TestUnionKeepsBothVersionsInEitherOrder(t *testing.T) {
	versions := []Run{
		pages(map[string]string{"--version": "2.9", "--help": "Options:\n  --old\n  --no-color\n  --rfc\n"}),
		pages(map[string]string{"--version": "2.10", "--help": "Options:\n  --new\n  --color\n  --rfc[=X]\n"}),
	}
	for range 2 {
		o := Options{CLI: "x", Dir: t.TempDir(), Pack: withRecipe("style: help\nunion: true")}
		for _, o.Run = range versions {
			generated(t, o)
		}
		wantLines(t, text(t, o.Dir, tableFile), "%version 2.10", ".: --color? --new? --old? --rfc[=]?")
		slices.Reverse(versions)
	}
}

func TestGoFlagAsksTheParser(t *testing.T) {
	help := pages(map[string]string{
		"-help": "Main commands:\n  plan    Show changes\n",
		"plan -help": "Options:\n\n  -dir          Takes a value.\n" +
			"  -lock=false   Does not.\n  -fast=yes     Does not.\n  -gone=N       Is gone.\n",
	})
	run := func(ctx context.Context, args ...string) (string, int, error) {
		if args[0] != "plan" || args[1] == "-help" {
			return help(ctx, args...)
		}
		set := flag.NewFlagSet("plan", flag.ContinueOnError)
		set.SetOutput(io.Discard)
		set.String("dir", "", "")
		set.Bool("lock", true, "")
		set.Bool("fast", true, "")
		err := set.Parse(args[1:])
		if err == nil {
			t.Errorf("%q ran", args)
		}
		return fmt.Sprint(err), 1, nil
	}
	got := generated(t, Options{CLI: "x", Dir: t.TempDir(), Pack: withRecipe("style: goflag\nhelp: -help"), Run: run})
	wantLines(t, unmarked(got), "plan: -dir= -fast -lock")
}

func TestHelpLayouts(t *testing.T) {
	o := Options{CLI: "x", Dir: t.TempDir(), Run: pages(map[string]string{
		"--help": "See x COMMAND --help.\n\n" +
			"\x1b[1mCORE COMMANDS\x1b[0m\r\n  box:   Manage boxes\r\n  ps     List boxes\r\n         on two lines\r\n\r\n" +
			"ALIAS COMMANDS\n  mine:  Alias\n\n" +
			"All commands:\n\n    config, fast,\n    version\n\nSee also:\n  nothing  here\n",
		"box --help": "Commands:\n  ls   List boxes\n",
		"box ls --help": "Aliases:\n  x box ls, x box list, x ps\n\n" +
			"Options:\n    -A, --all=false:\n\tEvery box.\n\n    --since='':\n\tOnly newer, unlike\n\t\t--other.\n",
		"ps --help":   "Aliases:\n  x box ls, x box list, x ps\n\nOptions:\n    -A, --all=false:\n    --since='':\n",
		"fast --help": "Usage:  x box ls [OPTIONS]\n",
		"config --help": "Usage:\nx config get <key>\nx config set key value\n\n" +
			"Options:\n[-g|--global] [--no-editor|--editor <editor>]\n\nalias: c\n",
		"version --help": "Usage:\nx version [<new>]\n",
	})}
	_, got, _ := strings.Cut(unmarked(generated(t, o)), ".:\n")
	want := `box:
box ls,list: --all,-A --since=
config,c: --editor=^ --global,-g^ --no-editor^
config get:
config set:
fast: %is=box/ls
ps: %is=box/ls
version:
`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if pack, _ := drafted(t, o.Dir); !slices.Equal(pack.Reads, []string{"box ls", "config get"}) {
		t.Errorf("reads = %q", pack.Reads)
	}
}

func TestIndex(t *testing.T) {
	install := t.TempDir()
	db, err := sql.Open("sqlite", filepath.Join(install, "a.index"))
	must(t, err)
	_, err = db.Exec(`CREATE TABLE t (path, name, kind); INSERT INTO t VALUES ('', '--region', '='), ('box', 'Boxes', 'summary'),
		('box get', '--ids', '=*'), ('box get', '--all', ''), ('box get', 'outfile', 'operand'), ('old list', '--x', '[=]')`)
	must(t, errors.Join(err, os.WriteFile(filepath.Join(install, "x"), nil, 0o644)))
	recipe := withRecipe(`{style: index, split: true, index: [none, '*.index'], query: SELECT * FROM t,
  models: '{command}.json', model-names: {box: crate}}`)
	o := Options{CLI: "x", Program: filepath.Join(install, "x"), Dir: t.TempDir(), Run: pages(nil), Pack: recipe}
	wantLines(t, generated(t, o), ".: --region=^?", "box: %new")
	wantLines(t, text(t, o.Dir, "table/box.txt"), "box get: %new --all? --ids=*? # operands: outfile")
	wantLines(t, text(t, o.Dir, "table/old.txt"), "old list: %new --x[=]?")

	model := `{"operations": {"Get": {"documentation": "<note><p>Old.</p></note> <p>Gets a <b>box</b> &amp; lid. More.</p>"}}}`
	must(t, os.WriteFile(filepath.Join(install, "crate.json"), []byte(model), 0o644))
	got, err := Summaries(t.Context(), o)
	if err != nil || !maps.Equal(got, map[string]string{"box": "Boxes", "box get": "Gets a box & lid"}) {
		t.Errorf("Summaries = %q, %v", got, err)
	}

	must(t, Review(o.Dir, "box get"))
	_, err = db.Exec(`DELETE FROM t WHERE path = 'old list'`)
	must(t, err)
	generated(t, o)
	wantLines(t, text(t, o.Dir, "table/box.txt"), "box get: --all --ids=* # operands: outfile")
	if _, err := os.Stat(filepath.Join(o.Dir, "table/old.txt")); err == nil {
		t.Error("the file of a service that is gone stayed")
	}

	_, err = db.Exec(`INSERT INTO t VALUES ('../up list', '--x', '')`)
	must(t, errors.Join(err, db.Close()))
	if err := Generate(t.Context(), o); err == nil || !strings.Contains(err.Error(), "../up") {
		t.Errorf("a name that is a path: %v", err)
	}
}

// The program's completions are a second account of which long options need a value.
func TestParseoptAgreesWithCompletions(t *testing.T) {
	o := program(t, "git")
	o.Dir, o.Pack = t.TempDir(), withRecipe(text(t, "../../packs/git", recipeFile))
	all, err := policy.ParseTable(tableFile, generated(t, o))
	must(t, err)
	byName := table{entries: all}.byName()
	for command, want := range map[string][]string{
		"branch": {"--delete,-d?", "-D?", "--color[=]?", "--contains=?", "--unset-upstream?", "--set-upstream-to,-u=?"},
		"grep":   {"-#?", "-e=?", "--open-files-in-pager,-O[=]?"}, "stash push": {"--message,-m=?"}, "+diff": {"--output=?"},
	} {
		for _, option := range want {
			if !slices.Contains(strings.Fields(byName[command].String()), option) {
				t.Errorf("no %s in %s", option, byName[command])
			}
		}
	}
	_, _, err = o.Run(t.Context(), "init")
	must(t, err)
	checked := 0
	for _, e := range all {
		if e.Path == nil || len(e.Options) == 0 {
			continue
		}
		output, _, err := o.Run(t.Context(), append(e.Path, "--git-completion-helper-all")...)
		must(t, err)
		for _, option := range e.Options {
			name := option.Names[0]
			needs, bare := slices.Contains(strings.Fields(output), name+"="), slices.Contains(strings.Fields(output), name)
			// These take the next word by code of their own, which completions cannot see.
			next := re(` --(no-)?(contains|merged|with|without|points-at|cacheinfo)$|^merge --file$`).MatchString(e.Name() + " " + name)
			if needs && option.Arity == policy.Flag || bare && option.Arity == policy.Value && !next {
				t.Errorf("%s: %s, but completions say otherwise", e.Name(), option)
			}
			if needs || bare {
				checked++
			}
		}
	}
	t.Log(checked, "options checked")
	if checked < 1000 {
		t.Error("too few")
	}
	summaries, err := Summaries(t.Context(), o)
	if err != nil || !strings.Contains(summaries["branch"], "branches") {
		t.Errorf("the summary of branch is %q, %v", summaries["branch"], err)
	}
}

func TestSummaries(t *testing.T) {
	got, err := Summaries(t.Context(), Options{CLI: "shop", Run: shop(t, "1.0.0")})
	must(t, err)
	delete(got, "help")
	want := map[string]string{
		"order": "Work with orders", "order list": "List orders", "order delete": "Delete an order", "token": "Print the token",
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestFailuresNameTheCauseAndKeepTheTable(t *testing.T) {
	endless := func(_ context.Context, args ...string) (string, int, error) {
		return fmt.Sprintf("Level %d\n\nCommands:\n  more   More\n", len(args)), 0, nil
	}
	broken := func(context.Context, ...string) (string, int, error) { return "", 0, errors.New("timed out") }
	for _, c := range []struct {
		recipe string
		run    Run
		want   string
	}{
		{"style: kobra", nil, `"kobra" is not one of`},
		{"\nstile: cobra", nil, `generate.yaml:2: unknown key "stile"`},
		{"style: index", nil, "needs index and query"},
		{`help: ""`, nil, "help is empty"},
		{"setup: [init]", pages(nil), "setup ended with exit code 1"},
		{"", pages(nil), "found no commands and no options"},
		{"hidden: {a: []}", pages(nil), "found no commands and no options"},
		{"style: help", endless, "8 levels"},
		{"", broken, "timed out"},
	} {
		o := Options{CLI: "x", Dir: t.TempDir(), Pack: withRecipe(c.recipe), Run: c.run}
		must(t, os.WriteFile(filepath.Join(o.Dir, tableFile), []byte("a: --b\n"), 0o644))
		if err := Generate(t.Context(), o); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %q", c.recipe, err, c.want)
		}
		if got := text(t, o.Dir, tableFile); got != "a: --b\n" {
			t.Errorf("%q: the table became %q", c.recipe, got)
		}
	}
}
