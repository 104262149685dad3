package generate

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

// script looks only at its first word, so `wipe --help` wipes.
func script(t *testing.T, usage string) Run {
	return func(_ context.Context, args ...string) (string, int, error) {
		switch {
		case args[0] == "wipe" || args[0] == "list":
			t.Errorf("%q ran", args)
		case slices.Equal(args, []string{"help", "wipe"}):
			return "Options:\n  --force   Really.\n", 0, nil
		}
		return usage, 0, nil
	}
}

func TestACommandIsNotRunUnlessItIsKnownToPrintHelp(t *testing.T) {
	const usage = "Usage: x COMMAND\n\nOptions:\n  -h, --help   show this help message and exit\n\n" +
		"Commands:\n  list   List\n  wipe   Remove all\n"
	o := Options{CLI: "x", Dir: t.TempDir(), Run: script(t, usage)}
	wantLines(t, unmarked(generated(t, o)), "list:", "wipe:")
	if _, rules := drafted(t, o.Dir); rules["."].Effect != "ask" || !rules[". --help"].Help || rules["** --help"].Help {
		t.Errorf("only the program's own help is known to be harmless: %+v", rules)
	}
	o.Run = script(t, usage+"  help   Explain a command\n")
	wantLines(t, unmarked(generated(t, o)), "wipe: --force")

	must(t, os.WriteFile(filepath.Join(o.Dir, recipeFile), []byte("\ufeffstyle: help\r\nskip:\r\n  - list\r\n  - wpie\r\n"), 0o644))
	err := Generate(t.Context(), o)
	if err == nil || !strings.Contains(err.Error(), `generate.yaml:4: skip: its help lists no command "wpie"`) {
		t.Errorf("a mistyped skip: %v", err)
	}
}

func TestAProgramWithoutCommandsIsAskedOnlyForWhatItLists(t *testing.T) {
	o := Options{CLI: "x", Dir: t.TempDir(), Run: func(_ context.Context, args ...string) (string, int, error) {
		if args[0] != "--help" {
			t.Errorf("%q ran", args)
		}
		return "Options:\n  -init FILE   Read it.\n", 0, nil
	}}
	wantLines(t, unmarked(generated(t, o)), ".: -init=")
	if pack, _ := drafted(t, o.Dir); pack.Grammar != "argparse" {
		t.Errorf("the grammar %s does not see options after an operand", pack.Grammar)
	}
}

func TestCommandLists(t *testing.T) {
	o := Options{CLI: "x", Dir: t.TempDir(), Run: pages(map[string]string{
		"cligate-decoy --help": "x: error: argument c: invalid choice: 'cligate-decoy'",
		"--help": "usage: x [-h]\n         {list,ls,db,get,pip} ...\n\n" +
			"positional arguments:\n  {list,ls,db,get,pip}\n    list (ls)   List\n    get         Add a dependency\n\n",
		"db --help":          "usage: x db [-h] ACTION ...\n\npositional arguments:\n  ACTION   what to do\n    drop   Drop\n\n",
		"get --help":         "usage: x get [-h]\n",
		"db drop --help":     "usage: x db drop [-h]\n",
		"pip check --help":   "Usage: x pip check\n",
		"list --help":        "usage: x list [-h] {a,b}\n\npositional arguments:\n  {a,b}\n",
		"pip --help":         "Commands:\n  check     Has a long \ndescription.\n  version   Version\n\nNot a command\n  nor  this\n",
		"pip version --help": "Usage: x pip version [OPTIONS] [VALUE]\n",
	})}
	_, got, _ := strings.Cut(unmarked(generated(t, o)), ".:\n")
	if want := "db:\ndb drop:\nget:\nlist,ls:\npip:\npip check:\npip version:\n"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if pack, _ := drafted(t, o.Dir); !slices.Equal(pack.Reads, []string{"list"}) {
		t.Errorf("reads = %q", pack.Reads)
	}
}

func TestOptionLayouts(t *testing.T) {
	for lines, want := range map[string]string{
		"  -c FILE, --config FILE   Text":                               "--config,-c=",
		"  -f {a,b}, --format={a,b}":                                    "--format,-f=",
		"  --tags T [T ...]":                                            "--tags=*",
		"  --color [COLOR]   Text":                                      "--color[=]",
		"  -f, --format [a|b]":                                          "--format,-f=",
		"  --dry-run, --no-dry-run":                                     "--dry-run --no-dry-run",
		"  -n, --no-act   Text":                                         "--no-act,-n",
		"  -s, --shout / -q, --quiet   Text":                            "--quiet,-q --shout,-s",
		"  -v, --verbose...   Text":                                     "--verbose,-v",
		"  -P, --pset=VAR[=ARG]   Text":                                 "--pset,-P=",
		`  -1 ("one"), --single-transaction`:                            "--single-transaction,-1",
		"  -v, --set=, --variable=NAME=VALUE":                           "--set,--variable,-v=",
		"  -?, --help[=options]   Text":                                 "--help[=]",
		"  -h,     --help\n          --json":                            "--help,-h --json",
		"  -A --all   Text":                                             "--all,-A",
		"  --a-very-long-flag Has one space before it":                  "--a-very-long-flag",
		"  --a\n\nSelection:\n      --bin <NAME>\n\nExamples:\n  --c d": "--a --bin=",
	} {
		o := Options{CLI: "x", Dir: t.TempDir(), Run: pages(map[string]string{"--help": "Options:\n" + lines + "\n"})}
		wantLines(t, unmarked(generated(t, o)), ".: "+want)
	}
}

func TestAGroupThatRunsByItselfAsks(t *testing.T) {
	o := Options{CLI: "shop", Dir: t.TempDir(), Run: shop(t, "1.0.0")}
	generated(t, o)
	if _, rules := drafted(t, o.Dir); rules["order"].Effect != "ask" || rules["."].Effect != "" {
		t.Errorf("order runs and the root does not, but their rules are %+v and %+v", rules["order"], rules["."])
	}
}

func TestListsWithOperandsOrWholeCommands(t *testing.T) {
	for name, c := range map[string]struct {
		pages map[string]string
		want  string
	}{
		"yargs": {map[string]string{
			"--help": "x\n\nCOMMANDS\n  x tail [name]  Follow\n\nDATA & MORE\n  x db  Databases\n\nEXAMPLES\n  x wipe  All\n\n" +
				"FLAGS\n  -h, --help  Show help  [boolean]\n",
			"tail --help":    "x tail [name]\n\nOPTIONS\n  -e, --env  Which  [string]\n      --tags  Which  [array]\n",
			"db --help":      "x db\n\nCOMMANDS\n  x db list <name>  List  [aliases: ls]\n",
			"db list --help": "x db list <name>\n",
		}, ".: --help,-h\ndb:\ndb list,ls:\ntail: --env,-e= --tags=*\n"},
		"one page for all": {map[string]string{
			"--help": "x [OPTIONS...] COMMAND ...\n\nUnit Commands:\n  start UNIT...     Start\n  help UNIT         Its manual\n" +
				"  set UNIT KEY=V... Set\n\nOptions:\n     --now   At once\n",
		}, ".: --now^\nhelp:\nset:\nstart:\n"},
		"version answers --help": {map[string]string{
			"--help":         "Usage: x <command> [args]\n\nCommands:\n    get       Get\n    version   Print it\n",
			"version --help": "Usage: x version\n",
			"get --help": "Usage: x get\n\nOptions:\n\n" +
				"  -cert=<string>\n      It needs\n      -key too.\n\n  -key=<string>\n      A key.\n",
		}, ".:\nget: -cert= -key=\nversion:\n"},
	} {
		got := unmarked(generated(t, Options{CLI: "x", Dir: t.TempDir(), Run: pages(c.pages)}))
		if !strings.HasSuffix(got, "\n"+c.want) {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, c.want)
		}
	}
}

func TestCobraSaysWhatItsPagesDisguise(t *testing.T) {
	const page = "Usage: x <command>\n\nThings to do:\n  * list  List\n  * make  Make\n  * wipe  Wipe\n"
	o := Options{CLI: "x", Dir: t.TempDir(), Run: func(_ context.Context, args ...string) (string, int, error) {
		root := &cobra.Command{Use: "x"}
		root.CompletionOptions.DisableDefaultCmd = true
		for _, name := range []string{"list", "make", "wipe"} {
			c := &cobra.Command{Use: name, Short: "Do it", Run: func(*cobra.Command, []string) { t.Errorf("%q ran", args) }}
			c.SetHelpTemplate("About " + name)
			c.Flags().StringP("output", "o", "", "the format")
			root.AddCommand(c)
		}
		root.SetHelpTemplate(page)
		var out strings.Builder
		root.SetOut(&out)
		root.SetErr(&out)
		root.SetArgs(args)
		_ = root.Execute() // what it printed says so
		return out.String(), 0, nil
	}}
	wantLines(t, unmarked(generated(t, o)), "list: --output,-o=", "wipe: --output,-o=")
}

func TestAPageThatIsNotUnderstoodFails(t *testing.T) {
	const list = "See x COMMAND --help.\n\nCommands:\n  vm   Machines\n"
	for want, all := range map[string]map[string]string{
		"x vm: it is empty":         {"--help": list},
		"x vm: the program crashed": {"--help": list, "vm --help": "Traceback (most recent call last):\n  File a\n"},
		"x vm: no command could be": {"--help": list, "vm --help": "Usage: x vm <command>\n\nCommands:\n  > start\n"},
		`"services" is no known`:    {"--help": "Usage: x <command>\n\nCommands:\n  a  A\n\nServices:\n  b  B\n  c  C\n  d  D\n"},
		"it lists none":             {"--help": "Usage: x COMMAND\n\nTry start or stop.\n\nOptions:\n  --now\n"},
	} {
		o := Options{CLI: "x", Dir: t.TempDir(), Run: pages(all)}
		err := Generate(t.Context(), o)
		if written, _ := os.ReadDir(o.Dir); err == nil || !strings.Contains(err.Error(), want) || len(written) > 0 {
			t.Errorf("want %q and no file, got %v and %v", want, err, written)
		}
	}
	o := Options{CLI: "x", Dir: t.TempDir(), Pack: withRecipe("skip: [vm]"), Run: pages(map[string]string{"--help": list})}
	wantLines(t, unmarked(generated(t, o)), "vm:")
}

func FuzzPage(f *testing.F) {
	f.Add("  USAGE\n\n    x <command>\n\n  COMMANDS\n\n    x a <b>  C [aliases: d]\n  FLAGS\n    -a --all  E [array]\n")
	f.Fuzz(func(t *testing.T, page string) {
		s, c := &source{Options: Options{CLI: "x"}, guessed: true}, &command{page: page}
		s.fill(c, c)
		s.puzzle(c)
		for _, sub := range c.all()[1:] {
			if !re(`^` + word + `( ` + word + `)*$`).MatchString(sub.String()) {
				t.Errorf("%q is no name", sub)
			}
		}
	})
}
