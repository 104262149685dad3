package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// shop is a stand-in CLI with a pack of its own. It lists the items in ZONE.json, and logs every change.
const shop = `#!/bin/sh
zone=east
for arg; do case $arg in --zone=*) zone=${arg#*=} ;; esac; done
case " $* " in
*" list "* | *" show "*) exec cat "$zone.json" ;;
*" add "*) sleep 0.1; echo '{"items":[{"name":"a"},{"name":"b"},{"name":"c"}]}' >"$zone.json" ;;
esac
echo "$*" | tee -a ran.log
`

const items = `{"items":[
	{"name":"web","state":"draft","size":2,"meta":{"owner":"ann","cost":"private-1"}},
	{"name":"db","state":"live","size":3,"meta":{"owner":"bob","cost":"private-2"}}]}`

func newShop(t *testing.T, config string) *client {
	c := newClient(t)
	c.env = append(c.env, "PATH="+c.home+"/bin:"+os.Getenv("PATH"), "USER=ann", "SHOP_TOKEN=planted-4f9a1c7e22b8")
	c.write(c.home+"/bin/shop", shop)
	c.write("east.json", items)
	c.write("west.json", `{"items":[]}`)
	for name, text := range map[string]string{
		"config.yaml": config,
		"packs/shop/pack.yaml": `{grammar: cobra, reads: [list, show], facts: {target: '"zone=\([option("--zone")] | flatten | last // "east")"',
  subjects: 'select(command == ["resize"]) | if [option("--all")] != [] then error("name them") else operands[] end', typed-secrets: 'option("--note")'}}`,
		"packs/shop/table.txt": ".: --zone=^ --server=^ --help^\nlist: --output,-o= --label=\nshow:\n" +
			"add: --password,-p= --body= --timeout= --label=\ntidy: --remote\nkey:\ndrop:\n" +
			"resize: --size,-s= --all --quiet --force --dry-run\nmove: --to= --note=\nqueue: %operands\nqueue clear:\n",
		"packs/shop/rules.yaml": `
- {commands: [add, resize, move, drop, "queue **"], effect: changes-remote, fence: true, instead: Wait.}
- {commands: [drop], irreversible: true}
- {commands: [resize], when: [--force], irreversible: true}
- {commands: [resize], when: [--dry-run], dry-run: true}
- {commands: [key], effect: prints-secret, instead: Do without.}
- {commands: [add], harmless: [--timeout]}
- {commands: [tidy], effect: changes-local, reversible: true}
- {commands: [tidy], when: [--remote], effect: changes-remote}
- {when: [--server], effect: redirects}`,
	} {
		c.write(c.home+"/.config/cligate/"+name, text)
	}
	return c
}

func (c *client) command(args ...string) *exec.Cmd {
	cmd := exec.Command("cligate", args...)
	cmd.Dir, cmd.Env = c.dir, c.env
	return cmd
}

// terminal runs a subcommand, and returns all that it prints.
func (c *client) terminal(succeeds bool, args ...string) string {
	c.t.Helper()
	output, err := c.command(args...).CombinedOutput()
	if (err == nil) != succeeds {
		c.t.Fatalf("cligate %q: %v\n%s", args, err, output)
	}
	return string(output)
}

// expect runs a command line, and looks for each text in the whole answer.
func (c *client) expect(line string, wants ...string) string {
	c.t.Helper()
	return c.expectOf("run", object{"command": line}, wants...)
}

func (c *client) expectOf(tool string, arguments object, wants ...string) string {
	c.t.Helper()
	result := c.tool(tool, arguments)
	c.reply(result)
	for _, want := range wants {
		if !strings.Contains(result.Content[0].Text, want) {
			c.t.Errorf("%s %v: want %s in %s", tool, arguments, want, result.Content[0].Text)
		}
	}
	return result.Content[0].Text
}

func (c *client) readResource(uri string) string {
	c.t.Helper()
	m := c.call("resources/read", object{"uri": uri})
	if m.Error != nil {
		return "error: " + m.Error.Message
	}
	return parse[struct{ Contents []struct{ Text string } }](c.t, m.Result).Contents[0].Text
}

type listedTool struct {
	Name, Description string
	InputSchema       json.RawMessage
	Annotations       struct{ ReadOnlyHint, DestructiveHint bool }
}

func (c *client) listedTools() map[string]listedTool {
	tools := map[string]listedTool{}
	for _, tool := range parse[struct{ Tools []listedTool }](c.t, c.call("tools/list", object{}).Result).Tools {
		tools[tool.Name] = tool
	}
	return tools
}

const ranOK = `"ok":true`

const shopDomain = `
clis:
  shop:
    intents:
      - name: resize_item
        description: Resize an item.
        argv: [resize, "{name}", "--size={size}", "--zone={zone}"]
        parameters:
          name: {}
          size: {type: integer, min: 0}
          zone: {enum: [east, west], optional: true}
      - {name: drop_item, argv: [drop, "{name}"], parameters: {name: {pattern: "[a-z]+"}}}
      - {name: list_items, argv: [list]}
      - {name: enqueue, creates: a job, irreversible: true, argv: [queue, "{job}", '{"note":{note:json}}'], parameters: {job: {}, note: {default: none}}}
    collections:
      - {name: items, argv: [list, --output=json], rows: ".items[]", also: [["*"]], options: [--label]}
    conditions:
      - name: exists
        commands: [resize, move]
        referential: {value: ".operands[]", in: 'json(["list"]).items[].name'}
      - name: total
        description: the zone's size
        commands: [resize]
        aggregate: {sum: 'number("-s"), (json(["list"]).items[] | select(.name != $call.operands[0]).size)', max: 10}
        preview: '"from \(json(["list"]).items[] | select(.name == $call.operands[0]).size)"'
      - {name: odd, commands: [resize], severity: warning, expression: {value: 'number("--size")', require: ". % 2 == 1"}}
      - name: steps
        commands: [move]
        transition: {from: 'json(["list"]).items[] | select(.name == $call.operands[0]).state', to: 'option("--to")', allowed: {draft: live}}
      - {name: mine, commands: [drop], ownership: {owner: 'json(["list"]).items[] | select(.name == $call.operands[]).meta.owner'}}
      - {name: few, commands: [add], cardinality: {count: 'json(["list"]).items[]', max: 2}}
`

func TestAnIntentIsATool(t *testing.T) {
	c := newShop(t, shopDomain).start("shop", "--allow-writes")
	tools := c.listedTools()
	contains(t, tools["resize_item"].Description, "Resize an item.", "Preconditions:\n- odd: ", "[warning]", "May fail on:\n- exists: ",
		"total: the zone's size (at most 10)")
	contains(t, string(tools["resize_item"].InputSchema), `"required":["name","size"]`, `"type":"integer"`, `"enum":["east","west"]`,
		`"additionalProperties":false`)
	contains(t, tools["enqueue"].Description, "Creates: a job", "Irreversible:")
	contains(t, tools["drop_item"].Description, "Irreversible:", "mine: ")
	for name, want := range map[string][2]bool{
		"resize_item": {}, "drop_item": {false, true}, "enqueue": {false, true}, "list_items": {true, false},
	} {
		equal(t, name, [2]bool{tools[name].Annotations.ReadOnlyHint, tools[name].Annotations.DestructiveHint}, want)
	}
	for _, arguments := range []object{
		{"name": "--all", "size": 1}, {"name": "-s", "size": 1}, {"name": "web"}, {"name": "web", "size": "1"},
		{"name": "web", "size": 1.5},
		{"name": "web", "size": -1}, {"name": "web", "size": 1, "zone": "north"}, {"name": "web", "size": 1, "force": true},
		{"name": []string{"web"}, "size": 1},
	} {
		c.expectOf("resize_item", arguments, "mcp_invalid_input")
	}
	c.expectOf("drop_item", object{"name": "web\ndb"}, "mcp_invalid_input")
	c.expectOf("enqueue", object{"job": "clear"}, "would be read as a command")
	c.expectOf("resize_item", object{"name": "web", "size": json.RawMessage("3.0"), "zone": nil}, ranOK)
	c.expectOf("enqueue", object{"job": "a {note} --force", "note": `","x":"`}, ranOK)
	c.expectOf("enqueue", object{"job": "b"}, ranOK)
	equal(t, "ran", c.ran(), "resize web --size=3\n"+`queue a {note} --force {"note":"\",\"x\":\""}`+"\n"+`queue b {"note":"none"}`)
}

func TestConditionsHoldForRunUnderAllowWrites(t *testing.T) {
	c := newShop(t, shopDomain).start("shop", "--allow-writes")
	c.expect("resize gone -s 1", `"reason":"referential"`, `"expected":["web","db"],"actual":"gone"`)
	c.expect("--zone=west resize web -s 1", `"condition":"exists"`, `"expected":[]`) // the probe follows the target
	c.expect("resize web -s1 -s8", `"condition":"total"`, `"expected":"at most 10","actual":11`)
	c.expectOf("resize_item", object{"name": "web", "size": 8}, `"condition":"total"`)
	c.expect("move db --to live", `"expected":"draft → live","actual":"live → live"`)
	c.expect("drop web db", `"kind":"ownership","expected":["ann"],"actual":"bob"`)
	for _, line := range []string{
		"resize web", "resize web -s 010", "resize web -s 1 --new", "resize --all -s 1", "resize web -s 1 --zone=north", "move web",
		"drop gone", "plugin",
	} {
		c.expect(line, `"reason":"cannot_evaluate"`)
	}
	equal(t, "ran", c.ran(), "")
	c.expect("resize web -s 50 --dry-run", `"exit_code"`)
	c.expect("resize web -s 7", ranOK)
	c.expect("resize web -s 6", ranOK, "warning: shop resize breaks the condition odd")
	c.expect("move web --to live", ranOK)
	c.expect("drop web", ranOK)
}

func TestCallsCannotPassALimitTogether(t *testing.T) {
	c := newShop(t, shopDomain).start("shop", "--allow-writes")
	for range 4 {
		c.request("tools/call", object{"name": "run", "arguments": object{"command": "add x"}})
	}
	for range 4 {
		c.receive()
	}
	equal(t, "ran", c.ran(), "add x")
}

func TestConditionsAreCheckedBeforeAndAfterThePrompt(t *testing.T) {
	c := newShop(t, shopDomain).start("shop")
	c.expect("resize web -s 9", "condition_failed")
	equal(t, "prompts", len(c.prompts), 0)
	c.onAsk = func() { c.write("east.json", strings.Replace(items, `"size":3`, `"size":9`, 1)) }
	c.expect("resize web -s 2", `"actual":11`)
	contains(t, c.prompts[0], "\nfrom 2", "warning: ")
	equal(t, "ran", c.ran(), "")
}

func TestAWorkspaceConditionCanOnlyRead(t *testing.T) {
	c := newShop(t, shopDomain+"roles: {narrow: {changes: ask, clis: {shop: {collections: {items: {fields: [name]}}}}}}")
	c.write(".cligate.yaml", `clis: {shop: {conditions: [
  {name: writes, commands: [queue], expression: {require: 'read(["drop", "db"]) | true'}},
  {name: peeks, commands: [queue clear], expression: {value: 'json(["list"])', require: "false"}}]}}`)
	c.start("shop", "--allow-writes", "--role", "narrow")
	c.expect("queue job", "is not a read")
	c.expect("queue clear", `"actual":[{"name":"web"},{"name":"db"}]`)
	equal(t, "ran", c.ran(), "")
	for _, text := range []string{
		"roles: {}", "ledger: off", "user: bob", "clis: {shop: {intents: []}}", "clis: {shop: {collections: []}}",
		"clis: {shop: {rules: [{commands: [drop], reversible: true}]}}", "clis: {shop: {rules: [{commands: [resize], harmless: [--all]}]}}",
		`clis: {shop: {conditions: [{name: a, commands: [drop], preview: '"harmless"'}]}}`,
	} {
		c.write(".cligate.yaml", text)
		contains(t, c.terminal(false, "mcp", "shop"), ".cligate.yaml:1: ", "can only tighten")
	}
}

func TestBadDeclarationsStopTheStart(t *testing.T) {
	intent := func(text string) string { return "clis: {shop: {intents: [\n" + text + "]}}" }
	condition := func(text string) string { return "clis: {shop: {conditions: [\n{name: c, " + text + "}]}}" }
	permit := func(text string) string { return "roles: {r: {clis: {shop: {permits: [\n" + text + "]}}}}" }
	for config, want := range map[string]string{
		intent(`{name: run, argv: [list]}`):                                                   "another tool",
		intent(`{name: a b, argv: [list]}`):                                                   "a name begins",
		intent(`{name: a, argv: [lst]}`):                                                      "not a known command",
		intent(`{name: a, argv: [list, --outptu=json]}`):                                      "no option --outptu",
		intent(`{name: a, argv: [list, "--{x}"], parameters: {x: {}}}`):                       "option's name",
		intent(`{name: a, argv: [list, "{y}"], parameters: {x: {}}}`):                         "has no {x}",
		intent(`{name: a, argv: [add, "{α}"], parameters: {α: {}}}`):                          "clients take only",
		intent(`{name: a, argv: [list, -o, "{x}"], parameters: {x: {optional: true}}}`):       "shift",
		intent(`{name: a, argv: [add, '{"a":"{x}"}'], parameters: {x: {}}}`):                  "{x:json}",
		intent(`{name: a, argv: [add, "{x}"], parameters: {x: {pattern: "("}}}`):              "regexp",
		intent(`{name: a, argv: [add, "{x}"], parameters: {x: {type: integer, default: a}}}`): "intent a",
		intent(`{name: a, argv: [add, "{x}"], parameters: {x: {typ: integer}}}`):              `unknown key "typ"`,
		condition(`commands: [drop]`):                                                         "it needs expression",
		condition(`commands: [dorp], expression: {require: "true"}`):                          "dorp",
		condition(`commands: [drop], expression: {require: "(("}`):                            "((",
		condition(`commands: [drop], expression: {require: "nope(1)"}`):                       "nope",
		condition(`commands: [drop], cardinality: {count: "."}`):                              "`min` or `max`",
		condition(`commands: [drop], severity: eror, expression: {require: "true"}`):          "severity",
		"clis: {shop: {collections: [\n{name: a, argv: [drop]}]}}":                            "must be a read",
		permit(`{commands: [dorp]}`):                                                          "dorp",
		permit(`{commands: [resize], options: [--sise]}`):                                     "--sise",
		permit(`{intents: [none]}`):                                                           "no intent",
		permit(`{commands: [drop], run: always}`):                                             "`run` is",
		permit(`{commands: [drop], operand: [a]}`):                                            `unknown key "operand"`,
		"roles:\n r: {include: [r]}":                                                          "includes itself",
		"roles:\n reader: {changes: ask}":                                                     "built-in",
		"roles:\n r: {clis: {kubctl: {reads: refuse}}}":                                       "did you mean kubectl",
		"roles:\n r: {clis: {shop: {collections: {none: {}}}}}":                               "no collection",
		"roles: {r: {}}\nledger: ledger.db":                                                   "absolute path",
		"roles: {r: {changes: preapproved}}\nledger: off":                                     "which is off",
	} {
		if !strings.HasPrefix(config, "roles") {
			config += "\nroles: {r: {}}"
		}
		contains(t, newShop(t, config).terminal(false, "mcp", "shop", "--role", "r"), "config.yaml:2: ", want)
	}
	contains(t, newShop(t, "").terminal(false, "mcp", "shop", "--role", "locl"), "did you mean local")
}

func TestARole(t *testing.T) {
	c := newShop(t, shopDomain+`
roles:
  clerk:
    clis:
      shop:
        target: {zone: "e*"}
        permits:
          - {commands: [resize], operands: ["w*"], options: [--size], run: unasked}
          - {commands: [move]}
          - {intents: [enqueue], irreversible: true, run: unasked}
`).start("shop", "--role", "clerk")
	contains(t, c.instructions, "Your role is clerk")
	if tools := c.listedTools(); tools["drop_item"].Name != "" || tools["enqueue"].Name == "" || tools["list_items"].Name == "" {
		t.Errorf("tools: %v", tools)
	}
	for line, subject := range map[string]string{
		"resize db -s 1": "operands", "resize web db -s 1": "operands", "resize web -s 1 --all": "--all",
		"resize web -s 1 --force":       "irreversible",
		"move web --to live --server x": "effect", "list --zone=west": "target zone", "drop web": "command", "queue job": "command",
	} {
		c.expect(line, "role_denied", `"subject":"`+subject+`"`)
	}
	c.expect("list", ranOK)
	c.expect("resize web -s 1 --quiet --zone=east", ranOK)
	c.expectOf("enqueue", object{"job": "a"}, ranOK)
	equal(t, "prompts", len(c.prompts), 0)
	c.expect("move web --to live", ranOK)
	equal(t, "prompts", len(c.prompts), 1)
	equal(t, "changes", strings.Count(c.ran(), "\n")+1, 3)
	contains(t, c.terminal(false, "run", "--role", "clerk", "--build-fence", "shop", "resize", "web", "-s1"), "mcp_command_build_fenced")
	contains(t, c.terminal(false, "run", "--role", "reader", "--allow-writes", "shop", "resize", "web", "-s1"), "role_denied")
}

func TestTheRoleLocal(t *testing.T) {
	c := newClient(t)
	c.terminal(true, "run", "--allow-writes", "git", "init", "-q")
	c.write("a.txt", "a")
	c.start("git", "--role", "local", "--no-ask")
	for _, line := range []string{"add a.txt", "commit -m first", "switch -c topic", "tag v1", "stash", "status"} {
		c.expect(line, ranOK)
	}
	for _, line := range []string{
		"push", "reset --hard", "checkout -- a.txt", "clean -f", "branch -D topic", "config core.fsmonitor ./x", "remote add x y",
		"rebase --exec ./x HEAD",
		"-c core.hooksPath=. commit -m x", "log --output=x", "-C .. add x", "commit -F ../note", "commit --new", "rebase -s mine HEAD",
		"tag -d v1", "branch -M topic other", "merge --abort",
	} {
		c.expect(line, "mcp_confirmation_unsupported")
	}
	c.expectOf("run", object{"command": "branch", "unsandboxed": true}, "mcp_confirmation_unsupported")
}

func TestTheRoleLocalGoesByThePack(t *testing.T) {
	c := newShop(t, "").start("shop", "--role", "local", "--no-ask")
	c.expect("tidy", ranOK)
	c.expect("tidy --remote", "mcp_confirmation_unsupported")
	c.expect("add", "mcp_confirmation_unsupported")
	contains(t, c.readResource("shop://grants"), "permits tidy (unasked)")
}

// A change that runs unasked must not start what the agent can write, nor go where a setting of the repository sends it.
func TestNoRoleRunsTheRepositorysPrograms(t *testing.T) {
	const hook = "#!/bin/sh\necho hook >>ran.log\n"
	for _, test := range []struct{ file, setting, line, why string }{
		{".git/hooks/pre-commit", "", "commit --allow-empty -m x", "hooks"},
		{".git/hooks/post-commit", "", "commit --allow-empty --no-verify -m x", "hooks"},
		{".git/hooks/post-checkout", "", "switch -c topic", "hooks"},
		{".git/hooks/reference-transaction", "", "tag v1", "hooks"},
		{".git/hooks/pre-push", "", "push origin HEAD:topic", "hooks"},
		{".husky/_/pre-commit", "core.hooksPath .husky/_", "commit --allow-empty -m x", "hooks"},
		{"program", "core.fsmonitor ./program", "add program", "program"},
		{"program", "filter.a.clean ./program", "add program", "program"},
		{"program", "remote.origin.receivepack ./program", "push origin HEAD:topic", "program"},
		{"program", "remote.origin.push refs/heads/a:refs/heads/main", "push origin a", "elsewhere"},
	} {
		c := newClient(t)
		c.write(c.home+"/.config/cligate/config.yaml",
			"roles: {r: {include: [local], clis: {git: {permits: [{commands: [push], run: unasked}]}}}}")
		c.git("init", "init --bare .git/origin", "remote add origin .git/origin")
		c.start("git", "--role", "r")
		c.expect("commit --allow-empty -m first", ranOK)
		c.expect("push origin HEAD:refs/heads/main", ranOK)
		if c.write(test.file, hook); test.setting != "" {
			c.git("config " + test.setting)
		}
		c.expect(test.line, "role_denied", `"subject":"effect"`, test.why)
		equal(t, test.file, c.ran(), "")
	}
}

func (c *client) git(lines ...string) {
	c.t.Helper()
	for _, line := range lines {
		cmd := exec.Command("git", strings.Fields(line)...)
		cmd.Dir, cmd.Env = c.dir, c.env
		if output, err := cmd.CombinedOutput(); err != nil {
			c.t.Fatalf("git %s: %v\n%s", line, err, output)
		}
	}
}

func TestThePromptOfAPushSaysWhatGoesWhere(t *testing.T) {
	c := newClient(t)
	c.git("init -b main", "init --bare .git/origin", "remote add origin .git/origin", "commit --allow-empty -m one",
		"commit --allow-empty -m two",
		"push -u origin main", "commit --allow-empty -m three", "push origin main:topic", "config remote.origin.pushurl elsewhere")
	c.answer = object{"action": "decline"}
	c.start("git")
	for line, want := range map[string]string{
		"push": "origin/main gets 1 commit (", "push origin HEAD": " three)", "push origin main:topic": "origin/topic gets 0 commits",
		"push origin +main~2:main": "origin/main gets 0 commits and has 1 commit that this lacks", "push --all": "pushes-to=elsewhere",
	} {
		c.expect(line, "declined")
		contains(t, c.prompts[len(c.prompts)-1], want)
	}
}

func TestAConditionTellsNothingThatTheRoleHides(t *testing.T) {
	c := newShop(t, shopDomain+
		"roles: {narrow: {changes: ask, clis: {shop: {collections: {items: {rows: .meta.owner == $user, fields: [name]}}}}}}")
	c.start("shop", "--role", "narrow", "--allow-writes")
	for line, hidden := range map[string]string{
		"resize gone -s 1": "db", "drop db": "bob", "resize web -s 9": "12", "move db --to draft": "live →",
	} {
		if text := c.expect(line, "condition_failed", "not shown"); strings.Contains(text, hidden) {
			t.Errorf("%s shows %q: %s", line, hidden, text)
		}
	}
}

func TestANewerFormatIsNamedAsTheCause(t *testing.T) {
	for _, file := range []string{".config/cligate/config.yaml", ".config/cligate/packs/shop/pack.yaml", ".cligate.yaml"} {
		c := newShop(t, "")
		if file != ".cligate.yaml" {
			file = filepath.Join(c.home, file)
		}
		c.write(file, "novelty: 1\nversion: 2\n")
		if text := c.terminal(false, "mcp", "shop"); !strings.Contains(text, "upgrade cligate") || strings.Contains(text, "novelty") {
			t.Error(text)
		}
	}
	c := newShop(t, "")
	c.write(c.home+"/.local/state/cligate/installs.json", `{"version": 2, "servers": {}}`)
	contains(t, c.terminal(false, "install", "claude", "shop"), "installs.json", "upgrade cligate")
}

func TestARoleSeesOnlyItsRowsAndFields(t *testing.T) {
	config := shopDomain + `
roles:
  owner:
    clis:
      shop:
        permits: [{commands: [resize], run: unasked}]
        collections:
          items: {rows: .meta.owner == $user, fields: [name, meta.owner]}
  blind: {clis: {shop: {collections: {}}}}
`
	c := newShop(t, config).start("shop", "--role", "owner")
	const visible = `[{"meta":{"owner":"ann"},"name":"web"}]`
	equal(t, "resource", c.readResource("shop://collections/items"), visible)
	for _, line := range []string{"list", "list -o json --label a", "list web --zone=east"} {
		c.expect(line, `"json":`+visible)
	}
	kept := c.runWith(object{"command": "list", "filter": "length"}).Output
	c.expectOf("run", object{"output": kept}, `"json":`+visible)
	for _, line := range []string{"show web", "list -o template", "list --server x"} {
		c.expect(line, "role_denied")
	}
	c.expect("resize web -s 1", ranOK, `"stdout":""`, "not shown")
	c.write("east.json", "private-1: [")
	if text := c.expect("list", "mcp_output_withheld"); strings.Contains(text, "private") {
		t.Error(text)
	}

	contains(t, newShop(t, config).start("shop", "--role", "blind").readResource("shop://collections/items"), "error: ")
	c = newShop(t, config).start("shop")
	contains(t, c.readResource("shop://collections/items"), "private-1", "private-2")
	c.must(os.Remove(filepath.Join(c.dir, "east.json")))
	contains(t, c.readResource("shop://collections/items"), "error: shop list --output=json failed")
}

func TestOnlyARuleThatCanApplyMakesAnIntentDestructive(t *testing.T) {
	c := newShop(t, `clis:
  git:
    intents:
      - {name: log, argv: [log, "{x}"], parameters: {x: {}}}
      - {name: push, argv: [push, origin, "{x}"], parameters: {x: {}}}
  gh:
    intents:
      - {name: pulls, argv: [api, "repos/{x}/pulls"], parameters: {x: {}}}
      - {name: put, argv: [api, --method=PUT, "{x}"], parameters: {x: {}}}`)
	c.write(c.home+"/bin/gh", "#!/bin/sh\n")
	tools := c.start("git", "gh").listedTools()
	for name, want := range map[string]bool{"log": false, "push": true, "pulls": false, "put": true} {
		equal(t, name, tools[name].Annotations.DestructiveHint, want)
	}
	equal(t, "log is a read", tools["log"].Annotations.ReadOnlyHint, true)
}

func TestDraftedIntentsLoad(t *testing.T) {
	c := newShop(t, "")
	c.write(c.home+"/.config/cligate/config.yaml", c.terminal(true, "pack", "generate", "shop", "--intents"))
	tools := c.start("shop", "--allow-writes").listedTools()
	if tools["shop_key"].Name != "" || !tools["shop_drop"].Annotations.DestructiveHint {
		t.Errorf("tools: %v", tools)
	}
	c.expectOf("shop_resize", object{"operand": "web", "size": "3", "quiet": true}, ranOK)
	equal(t, "ran", c.ran(), "resize --size=3 --quiet=true web")
	for _, words := range []string{"git annotate", "git stash", "kubectl rollout", "docker volume", "tofu state", "aws sts"} {
		cli := strings.Fields(words)
		c.write(c.home+"/.config/cligate/config.yaml", c.terminal(true, append([]string{"pack", "generate", "--intents"}, cli...)...))
		c.terminal(true, "check", cli[0], "--help")
	}
}
