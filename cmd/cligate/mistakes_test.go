package main

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const (
	ownPack    = "home/.config/cligate/packs/tool/"
	homeFile   = "home/.config/cligate/config.yaml"
	localFile  = "ws/.cligate.yaml"
	forKubectl = "clis:\n  kubectl:\n    "
)

// withFiles runs cligate beside a sound pack for `tool`, with text added to one file. After a ! it replaces the file.
func withFiles(t *testing.T, file, text, input string, args ...string) (output string, ok bool) {
	t.Helper()
	files := map[string]string{
		ownPack + "pack.yaml":  "reads: [list]\n",
		ownPack + "table.txt":  "list: --all\nwipe:\n",
		ownPack + "rules.yaml": "- {commands: wipe, effect: changes-remote}\n",
		"ws/README":            "",
	}
	if whole, ok := strings.CutPrefix(text, "!"); ok {
		files[file] = whole
	} else {
		files[file] += text
	}
	dir := t.TempDir()
	for name := range maps.Keys(files) {
		path := filepath.Join(dir, name)
		windows := "\ufeff" + strings.ReplaceAll(files[name], "\n", "\r\n")
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		} else if err := os.WriteFile(path, []byte(windows), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.CommandContext(t.Context(), "cligate", args...)
	cmd.Dir, cmd.Env, cmd.Stdin = filepath.Join(dir, "ws"), scratchEnv(t, filepath.Join(dir, "home")), strings.NewReader(input)
	out, err := cmd.CombinedOutput()
	return string(out), err == nil
}

func TestAMistakeInAPackNamesItsLine(t *testing.T) {
	for _, c := range []struct {
		file, text, want string
		stops            bool // the server too, since it would let more run than the user thinks
	}{
		{"pack.yaml", "grammar: kobra", `:2: grammar "kobra"`, true},
		{"pack.yaml", "version: 2", `:2: .*upgrade`, true},
		{"pack.yaml", "include:\n- no.yaml", `:3: include`, true},
		{"pack.yaml", "env:\n\tA: b", `:3: .*tab`, true},
		{"pack.yaml", "facts:\n  a: '.x |'", `:3: `, true},
		{"pack.yaml", "masks:\n  a: [{}]", `:3: the mask a`, true},
		{"pack.yaml", "masks:\n  a: [{mask: [token]}]", ":3: no rule has `mask: a`", true},
		{"pack.yaml", "masks:\n  a:", ":3: `a` is empty", true},
		{"pack.yaml", "facts:\n  a: option(\"--al\")", `:3: the fact a: no command has the option --al; did you mean --all`, true},
		{"pack.yaml", "facts:\n  a: option(\"--all\", \"all\")", `:3: .*the option all`, true},
		{"pack.yaml", "facts:\n  a: '(\"--all\", \"--al\") as $o | option($o)'", `:3: .*the option --al`, true},
		{"pack.yaml", "facts:\n  a: fact(\"bb\")?\n  b: '1'", `:3: .*no fact "bb"`, true},
		{"pack.yaml", "facts:\n  a: select(command==[\"wpie\"])", `:3: .*no command matches "wpie"`, true},
		{"pack.yaml", "facts:\n  a: select(command[0] != \"wpie\" and true)", `:3: .*no command matches "wpie"`, true},
		{"pack.yaml", "facts:\n  a: select(command[:2] == [\"list\", \"x\"])", `:3: .*no command matches "list x"`, true},
		{"pack.yaml", "facts:\n  a: select(command[-1] | IN(\"list\", \"wpie\"))", `:3: .*no command matches "\*\* wpie"`, true},
		{"pack.yaml", "facts:\n  a: command | join(\" \") == \"wpie\"", `:3: .*no command matches "wpie"`, true},
		{"pack.yaml", "facts:\n  credential: $ENV.TOOL_KEY", `:3: .*did you mean credentials`, true},
		{"pack.yaml", "facts:\n  credentials:", ":3: `credentials` is empty", true},
		{"pack.yaml", "credential-files: $HOME/.tool/key", `:2: .*may have only`, true},
		{"pack.yaml", "credential-files: ${TOOL_HOME-~/.tool}/key", `:2: .*may have only`, true},
		{"pack.yaml", "credential-files: .tool/key", `:2: .*must begin with`, true},
		{"pack.yaml", "credential-files: ~/.a, ~/.b", `:2: .*write a list`, true},
		{"pack.yaml", "unset: A, B", `:2: .*write a list`, true},
		{"pack.yaml", "env: {A=1}", `:2: env`, true},
		{"pack.yaml", "prefixes: [A]", `:2: want keys and values`, true},
		{"pack.yaml", "prefixes: {harmles: [A]}", `:2: unknown key`, true},
		{"pack.yaml", "prefixes: {harmless: [TOOL_*], redirects: [TOOL_URL]}", `:2: .*TOOL_URL would be harmless`, true},
		{"pack.yaml", "draft:", ":2: `draft` is empty", true},
		{"pack.yaml", "table: |\n  new: --x\n  old: x", `:4: "x" is not an option`, true},
		{"pack.yaml", "table: |\n  new: --x\n  old:\u00a0--x", `:4: .*no-break`, true},
		{"pack.yaml", "table:\n  new: --x", `:3: want text`, true},
		{"pack.yaml", "rules:\n- {commands: wpie, effect: forbidden, instead: No.}", `:3: no command matches`, true},
		{"pack.yaml", "env:\n\u00a0\u00a0A: b", `:3: .*no-break`, true},
		{"pack.yaml", "!# reads", `:1: it is empty`, true},
		{"table.txt", "!%format 1", `:1: it is empty`, true},
		{"table.txt", "!# mine\rlist:\rwipe:", `:1: .*carriage return`, true},
		{"table.txt", "new:\u00a0--x", `:3: .*no-break`, true},
		{"writen.txt", "new:", ` would be ignored; rename it to written.txt`, true},
		{"rules.yaml", "!", `:1: it is empty`, true},
		{"rules.yaml", "!# - {commands: wipe, effect: ask}", `:1: it is empty`, true},
		{"rules/wipe.yaml", "", `:1: it is empty`, true},
		{"rules/wipe.yaml", "- {commands: list, effect: ask}", `:1: this file is read only for "wipe"`, true},
		{"rules.yaml", "- commands: list\r  effect: ask", `:2: .*carriage return`, true},
		{"rules.yaml", "- commands: list\n  effect:\u00a0ask", `:3: .*no-break`, true},
		{"rules.yaml", "- {commands: '{list,wpie}', effect: ask}", `:2: no command matches "wpie"`, true},
		{"rules.yaml", "- {commands: '** lsit', effect: ask}", `:2: no command matches`, true},
		{"rules.yaml", "- {commands: [''], effect: ask}", `:2: a pattern`, true},
		{"rules.yaml", "- {commands: list, effect: ask, commands: wipe}", `:2: .*already defined`, true},
		{"rules.yaml", "- {commands: '*', except: wpie, when: --all, dry-run: true}", `:2: no command matches`, true},
		{"rules.yaml", "- dry-run: true", ":2: `dry-run` and `help` need", true},
		{"rules.yaml", "- commands: list\n  effect:\n  hint: Careful.", ":3: `effect` is empty", true},
		{"rules.yaml", "- commands: wipe\n  effect: ask\n  irreversible:", ":4: `irreversible` is empty", true},
		{"rules.yaml", "- {commands: list, mask: none}", `:2: the pack has no mask`, true},
		{"rules.yaml", "- {commands: list, when: '@none', effect: ask}", `:2: the pack has no fact`, true},
		{"rules.yaml", "- {commands: list, target: {zone: a}, effect: ask}", `:2: the pack has no fact "target"`, true},
		{"rules.yaml", "- {commands: list, plain: --outptu=json}", `:2: .*option --outptu`, true},
		{"rules.yaml", "- {commands: list, reshape: json}", `:2: reshape`, true},
		{"rules.yaml", "- {commands: list, cuts: --all}", `:2: want true or false`, true},
		{"rules.yaml", "- {commands: list, input: '-'}", `:2: want true or false`, true},
		{"rules.yaml", "- {commands: list, stores: --all}", `:2: want true or false`, true},
		{"rules.yaml", "- {commands: wipe, default-timeout: 600}", `:2: want a duration`, true},
		{"pack.yaml", "helpers:\n- list\n- tool list", `:4: .*leave out the program`, false},
		{"pack.yaml", "writable: '@none'", `:2: .*no fact`, false},
		{"table.txt", "new:\t--x", `:3: tool new: not classified`, false},
		{"table.txt", "list: +none", `:3: the group`, false},
		{"table.txt", "ls: %is=lsit", `:3: %is=lsit`, false},
		{"table.txt", "list: --x --x=", `:3: --x is listed twice`, false},
		{"table.txt", "list: --x|-y", `:3: .*not an option`, true},
		{"table.txt", "list: --x?", `:1: .*reviewed --x\n.*pack review tool`, false},
		{"rules.yaml", "- {commands: lsit, effect: ask}", `:2: no command matches`, true},
		{"rules.yaml", "- {commands: list, when: --al, effect: ask}", `:2: .*option --al`, true},
		{"rules.yaml", "- {commands: list, except: wpie, effect: ask}", `:2: no command matches`, false},
		{"rules.yaml", "- commands: wipe\n  when:\n  dry-run: true", ":3: `when` is empty", true},
		{"rules.yaml", "- {commands: [], help: true}", ":2: `commands` is empty", true},
		{"rules.yml", "[]", ` would be ignored`, true},
		{"rules/lsit.yaml", "[]", `:1: no command matches`, true},
		{"generate.yaml", "\nstyle: kobra", `:2: style`, false},
	} {
		want := regexp.MustCompile(c.file + c.want)
		if got, ok := withFiles(t, ownPack+c.file, c.text+"\n", "", "pack", "check", "tool", "--no-compare"); ok || !want.MatchString(got) {
			t.Errorf("%q: pack check says %s", c.text, got)
		}
		got, ok := withFiles(t, ownPack+c.file, c.text+"\n", "", "check", "tool", "list")
		if ok == c.stops || c.stops && !want.MatchString(got) {
			t.Errorf("%q: check says %s", c.text, got)
		}
	}
}

func TestAConfigMeansWhatItSaysOrIsRefused(t *testing.T) {
	for _, c := range []struct{ file, text, call, want string }{
		{localFile, "rules: [{commands: rollout, effect: forbidden}]", "rollout undo x", `"never"`},
		{localFile, "rules: [{commands: rollout, except: rollout status, effect: forbidden}]", "rollout status x", `"read-only"`},
		{localFile, "rules: [{when: $unknown /neat/, effect: forbidden}]", "neat", `"never"`},
		{localFile, "rules: [{commands: get, effect: ask, why: is safe}]", "get pods", `"\.cligate\.yaml says: is safe"`},
		{homeFile, "rules: [{commands: get, effect: ask}]", "get pods", `"falls under a rule in config\.yaml"`},
		{localFile, "rules: [{when: '@target /context=prod/', effect: ask}]", "get pods", `"read-only"`},
		{localFile, "rules: [{when: '@credentials /a.*/', effect: ask}]", "get pods", `:3: .*only tighten`},
		{localFile, "rules: [{paths: $1 content}]", "get pods", `:3: .*only tighten`},
		{homeFile, "rules: [{commands: delete pod, effect: ask}]", "get", `:3: .*the command is "delete"`},
		{homeFile, "rules: [{commands: create cm, effect: ask}]", "get", `:3: .*another name for "create configmap"`},
		{homeFile, "reads: [krew list]", "krew list", `"read-only"`},
		{homeFile, "reads: [krew list]", "krew", `"confirm"`},
		{homeFile, "reads: ['krew *']", "get", `:3: .*list each`},
		{homeFile, "options: {get: [--x=, --y]}", "get pods --x 1 --y", `"read-only"`},
		{homeFile, "options: {get: '--x,-s='}", "get pods -s other", `"confirm"`},
		{homeFile, "options:\n      gte: --x", "get", `:4: kubectl has no command "gte"`},
		{homeFile, "options:\n      get pods: --x", "get", `:4: .*the command is "get"`},
		{homeFile, "options:\n      get: x", "get", `:4: "x" is not an option`},
		{homeFile, "rules: [{commands: '** secret', effect: forbidden}]", "create secret generic a", `"never"`},
		{homeFile, "rules: [{commands: '** secret', effect: forbidden}]", "get pods", `"read-only"`},
		{homeFile, "rules: [{commands: '{delete,drian}', effect: forbidden}]", "get", `:3: no command matches "drian"`},
		{homeFile, "rules: [{commands: delete, target: {context: /prod.*/}, effect: ask}]", "get", `:3: .*regular expression`},
		{homeFile, "rules: [{commands: delete, target: {context: prod|live}, effect: ask}]", "get", `:3: .*regular expression`},
		{homeFile, "rules: [{commands: delete, target: {context: \u00a0prod*}, effect: ask}]", "get", `:3: .*no-break`},
		{homeFile, "rules: [{commands: delete, target: {context: “prod*”}, effect: ask}]", "get", `:3: a curly quote`},
		{homeFile, "rules: [{commands: delete, target: {context: }, effect: ask}]", "get", `:3: .*no glob`},
		{homeFile, "rules: [{commands: get, effect: ask, why: \"prudence\u00a0!\"}] # oui\u00a0!", "get pods", `"confirm"`},
		{localFile, "rules:\r    - {commands: get, effect: ask}", "get", `:3: .*carriage return`},
		{homeFile, "reads:\n    options:", "get pods", `"read-only"`},
		{homeFile, "rules: []\nroles:\n  r: {clis: {kubectl: {target: }}}", "get", ":5: `target` is empty"},
		{
			homeFile, "rules: []\nroles:\n  r: {clis: {kubectl: {permits: [{commands: scale, operands: }]}}}", "get",
			":5: `operands` is empty",
		},
		{homeFile, "rules: []\nroles:\n  r: {clis: {kubectl: {collections: {a: {fields: }}}}}", "get", ":5: `fields` is empty"},
		{homeFile, "intents: [{name: a, argv: [get, '{target}'], parameters: {target: }}]", "get pods", `"read-only"`},
		{homeFile, "intents: [{name: a, argv: [get, '{x}'], parameters: {x: {pattern: }}}]", "get", ":3: `pattern` is empty"},
		{homeFile, "rules: []\nmodel: {url: x}", "get", `:4: model`},
	} {
		got, _ := withFiles(t, c.file, forKubectl+c.text+"\n", "", append([]string{"check", "kubectl"}, strings.Fields(c.call)...)...)
		if !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("%q, %s: got %s", c.text, c.call, got)
		}
	}
}

func TestTwoStarsStandForAnyWordsWhereverTheyAre(t *testing.T) {
	const pack = "!reads: ['** list']\ntable: |\n  secret list:\n  secret delete:\n  a b list:\n  a list all:\n"
	for line, read := range map[string]bool{
		"list": true, "secret list": true, "a b list": true, "secret delete x": false, "a list all": false,
	} {
		got, _ := withFiles(t, ownPack+"pack.yaml", pack, "", append([]string{"check", "tool"}, strings.Fields(line)...)...)
		equal(t, got, strings.Contains(got, `"read-only"`), read)
	}
}

func TestRulesThatNobodyWouldReadStopTheStart(t *testing.T) {
	for folder, want := range map[string]string{"kubectl": "has a shipped pack", "other": "no pack.yaml beside it"} {
		got, _ := withFiles(t, "home/.config/cligate/packs/"+folder+"/rules.yaml", "- {effect: ask}", "", "check", folder, "get")
		contains(t, got, want)
	}
	got, _ := withFiles(t, "home/.config/cligate/packs/other/pack.yaml", "rules: [{commands: wipe, effect: forbidden, instead: No.}]", "",
		"check", "other", "wipe")
	contains(t, got, "pack.yaml:1: ", "has no table")
}

func TestPackCheckTriesTheConfigs(t *testing.T) {
	for _, c := range []struct{ file, text, want string }{
		{homeFile, "roles:\n  r: {clis: {tool: {permits: [{commands: wpie}]}}}", `config.yaml:2: no command matches "wpie"`},
		{
			homeFile, "clis: {tool: {conditions: [{name: a, commands: list, expression: {require: '.options[\"--al\"] | not'}}]}}",
			"config.yaml:1: none of its commands has the option --al",
		},
		{
			homeFile, "clis: {tool: {conditions: [{name: a, commands: list, expression: {require: '.options.all | not'}}]}}",
			"have their dashes",
		},
		{localFile, "clis: {tool: {rules: [{commands: wpie, effect: ask}]}}", `.cligate.yaml:1: no command matches "wpie"`},
	} {
		got, ok := withFiles(t, c.file, c.text, "", "pack", "check", "tool", "--no-compare")
		equal(t, c.text, ok, false)
		contains(t, got, c.want)
	}
}

func TestCheckGoesOnAfterABadLine(t *testing.T) {
	input := `{"cli":"tool","argv":["list",null]}` + "\n" + strings.Repeat("x", 2*maxCheckLine+1) + "\n[]\n" +
		`{"cli":"tool","argv":["list"]}`
	got, ok := withFiles(t, localFile, "", input, "check", "--stdin")
	if ok || !regexp.MustCompile(`\A.*line 1: want.*\n.*line 2: it is longer.*\n.*line 3: want.*\n.*read-only.*\n\z`).MatchString(got) {
		t.Errorf("got %s", got)
	}
}
