package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/cligate/cligate/policy"
)

const shopKey = "shop-0123456789abcdefghij"

// shopClient has a pack of the user's own, with some of each kind of guide data, and a stand-in for its CLI.
func shopClient(t *testing.T) *client {
	c := newClient(t)
	bin := t.TempDir()
	c.write(filepath.Join(bin, "shop"), `#!/bin/sh
case "$*" in
"list orders") seq 3000 | sed "s/.*/{\"id\":&,\"by\":\"$SHOP_API_KEY\",\"padding\":\"$(printf %0100d 0)\"}/" ;;
"list staff") echo "403 Forbidden" >&2; exit 1 ;;
"list stock") echo "the till is closed" >&2; exit 1 ;;
"list returns") ;;
*) echo "$*" >>ran.log ;;
esac`)
	for name, text := range map[string]string{
		"pack.yaml": "version: 1\nreads: [list]\n",
		"table.txt": "%format 1\n.: --help^\nlist: --all\nrefund: --amount=\nopen:\n",
		"guides/refunds.md": "\ufeff---\r\ncommand: refund\r\n---\r\n# Pay a customer back\r\n\r\nLook first.\r\n\r\n## Refund\r\n\r\n" +
			"```sh\r\n{cli} refund ID\r\n```\r\n",
		"learn/commands.yaml": "refund: {about: Undo a sale., asks: [give the money back]}",
		"learn/errors.yaml":   "- {code: closed, match: till is closed, means: The shop is shut., fix: Run `shop open`.}",
		"learn/next.yaml":     `- {when: '"*.claim" | files | read', run: 'refund {}', why: '{} is claimed.'}`,
		"learn/inventory.yaml": "- {name: orders, run: list orders, shape: '{id, by}'}\n- {name: staff, run: list staff}\n" +
			"- {name: stock, run: list stock}\n- {name: returns, run: list returns}\n- {name: change, run: refund all}",
		"learn/schemas.yaml": `- {about: Samples, kinds: '"prices"', schema: '$kind + ".yaml" | read | fromyaml | infer'}`,
	} {
		c.write(filepath.Join(c.home, ".config/cligate/packs/shop", name), text)
	}
	c.env = append(c.env, "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"), "SHOP_API_KEY="+shopKey,
		"OPENAI_API_KEY=not-to-be-picked-up")
	return c
}

func (c *client) answerOf(tool string, arguments object) string {
	c.t.Helper()
	return c.tool(tool, arguments).Content[0].Text
}

func (c *client) twin(args ...string) string {
	cmd := exec.Command("cligate", args...)
	cmd.Dir, cmd.Env = c.dir, c.env
	out, _ := cmd.CombinedOutput()
	return string(out)
}

func lacks(t *testing.T, got string, unwanted ...string) {
	t.Helper()
	for _, text := range unwanted {
		equal(t, text+" is in "+got[:min(len(got), 300)], strings.Contains(got, text), false)
	}
}

func TestSevenToolsStaySmall(t *testing.T) {
	c := newClient(t)
	bin, clis := t.TempDir(), strings.Fields("git gh kubectl helm docker aws tofu terraform intellia")
	for _, cli := range clis {
		c.write(filepath.Join(bin, cli), "#!/bin/sh\nexit 1")
	}
	c.env = append(c.env, "PATH="+bin)
	c.start(clis...)
	list := c.call("tools/list", object{}).Result
	equal(t, "tools", len(parse[struct{ Tools []object }](t, list).Tools), 7)
	equal(t, fmt.Sprint(len(list), " bytes are under 6,000"), len(list) < 6000, true)
	equal(t, "read-only tools", strings.Count(string(list), `"readOnlyHint":true`), 6)
	contains(t, c.answerOf("search", object{"query": "who wrote this line"}), `{"hits":[{"cli":"git","command":"blame"`)
	lacks(t, c.answerOf("search", object{"query": "delete", "cli": "intellia"}), `"git"`)
	contains(t, c.answerOf("next", object{"cli": "svn"}), "mcp_invalid_input", "git, gh")
	contains(t, c.answerOf("get_schema", object{"kind": "command:helm install"}), `"title":"helm install"`)
	contains(t, c.instructions, "tofu: ", "aws://policy")
}

func TestResources(t *testing.T) {
	for revision, notFound := range map[string]int{modern: -32602, "2025-11-25": -32002, "2024-11-05": -32002} {
		c := newClient(t)
		c.revision = revision
		c.start("git")
		contains(t, c.instructions, "merge-base, ", "stash list, stash show")
		contains(t, string(c.call("resources/list", object{}).Result), "git://guides/recover", "git://policy", "git://inventory/branches")
		contains(t, string(c.call("resources/templates/list", object{}).Result), "git://examples/{id}", "git://schemas/{kind}")
		contains(t, string(c.call("resources/read", object{"uri": "git://guides/recover"}).Result), "# Recover lost work", "text/markdown")
		contains(t, string(c.call("resources/read", object{"uri": "git://policy"}).Result), `read-only\":[`, "merge-base")
		for _, uri := range []string{
			"git://guides/nothing", "git://guides/../pack.yaml", "git://guides/..%2Fpack", "git://schemas/../x", "git://other",
			"svn://guides/recover",
		} {
			m := c.call("resources/read", object{"uri": uri})
			equal(t, uri+" is not found", m.Error != nil && m.Error.Code == notFound, true)
		}
		contains(t, string(c.call("completion/complete", object{
			"ref": object{"type": "ref/resource", "uri": "git://guides/{topic}"}, "argument": object{"name": "topic", "value": "rec"},
		}).Result), `"values":["recover"]`)
	}
}

func TestACLIAnswersForItself(t *testing.T) {
	c := newClient(t)
	c.env = append(c.env, "INTELLIA_API_KEY="+shopKey)
	c.start("intellia", "--allow-writes")
	equal(t, "schema", c.answerOf("get_schema", object{"kind": "workflow"}), `{"command":"schema"}`)
	equal(t, "explain", c.answerOf("explain_error", object{"code": "org_not_found"}), `{"command":"explain"}`)
	equal(t, "next", c.answerOf("next", nil), `{"command":"next"}`)
	equal(t, "inventory", c.answerOf("inventory", nil), `{"command":"inventory"}`)
	equal(t, "ask", c.answerOf("ask", object{"question": "--output=stolen"}), `{"command":"ask"}`)
	equal(t, "example", c.answerOf("search", object{"query": "intellia://examples/first"}), `{"command":"examples"}`)
	equal(t, "guide", c.answerOf("search", object{"query": "intellia://guides/key"}), `{"text":"key <redacted>\n"}`)
	contains(t, c.answerOf("explain_error", object{"code": "mcp_command_never"}), "No approval or flag")
}

func TestInventoryReportsEachListing(t *testing.T) {
	c := shopClient(t).start("shop", "--allow-writes")
	type inventory struct {
		Collections []struct {
			Name, Status string
			Count        *int
			More         int
		}
	}
	text, got := c.answerOf("inventory", nil), ""
	for _, collection := range parse[inventory](t, []byte(text)).Collections {
		count, _ := json.Marshal(collection.Count)
		got += fmt.Sprintf("%s %s %s %d; ", collection.Name, collection.Status, count, collection.More)
	}
	equal(t, "collections", got, "orders ok 3000 2980; staff forbidden null 0; stock failed null 0; returns ok 0 0; change failed null 0; ")
	lacks(t, text, shopKey)
	equal(t, "changes", c.ran(), "")
	contains(t, c.answerOf("inventory", object{"collection": "orders"}), `"id":500}`)
	contains(t, c.answerOf("inventory", object{"collection": "ordres"}), "did you mean orders?")
}

func TestFailuresAreExplained(t *testing.T) {
	c := shopClient(t).start("shop")
	contains(t, c.run("list", "stock").Hint, "The shop is shut.")
	c.write("a.claim", "7; open")
	contains(t, c.answerOf("next", nil), `[{"command":"shop open"`,
		`"argv":["shop","refund","7; open"],"why":"7; open is claimed.","verdict":"confirm"`)
	c.run("list", "returns")
	lacks(t, c.answerOf("next", nil), "failed")
	contains(t, c.answerOf("explain_error", object{"code": "Error:\r\nThe TILL is closed"}), `"code":"closed"`)
	contains(t, c.answerOf("explain_error", object{"code": "mcp_comand_never"}), "did you mean mcp_command_never?")
	c.run("lsit")
	c.run("refund", "--amout=3")
	contains(t, strings.Join(c.prompts, "\n"), "did you mean list?", "did you mean --amount?")
}

func TestSchemasReadOnlyTheWorkspace(t *testing.T) {
	c := shopClient(t).start("shop")
	c.write("prices.yaml", "tea: {cup: 3}")
	c.write(filepath.Join(c.home, "private.yaml"), "diary: hidden")
	c.must(os.Symlink(filepath.Join(c.home, "private.yaml"), filepath.Join(c.dir, "link.yaml")))
	equal(t, "field", c.answerOf("get_schema", object{"kind": "prices", "path": "tea.cup"}), `{"default":3,"type":"number"}`)
	contains(t, c.answerOf("get_schema", nil), `"prices"`, "cligate-config")
	contains(t, c.answerOf("get_schema", object{"kind": "command:refund"}), `"--amount":{"type":"string"}`, `"x-verdict":"confirm"`)
	for _, kind := range []string{"link", filepath.Join(c.home, "private"), "../" + filepath.Base(c.home) + "/private"} {
		contains(t, c.answerOf("get_schema", object{"kind": kind}), "mcp_not_found")
	}
}

func TestAsk(t *testing.T) {
	question := object{"question": "how do I give the money back? my key is " + shopKey}
	contains(t, shopClient(t).start("shop").answerOf("ask", question), "No model wrote this", "shop refund ID",
		`"sources":["shop://guides/refunds"`)
	for name, test := range map[string]struct {
		reply, config, authorization, want string
		calls                              int
	}{
		"right":    {"Run `shop refund 7`.", "", "", `{"command":"shop refund 7","verdict":"confirm"}`, 1},
		"wrong":    {"```\nshop refund 7 --fast\n```", ", key-env: SHOP_API_KEY", "Bearer " + shopKey, "has no option --fast", 2},
		"bare":     {"shop is the program.\nshop rfund 7", "", "", `"checked":[{"command":"shop rfund 7","problem"`, 2},
		"prefixed": {"`SHOP_ID=1 shop close`", "", "", "shop close is not a known command", 2},
		"empty":    {"", "", "", "The model did not answer", 1},
		"stalled":  {"stall", ", timeout: 1s", "", "No model wrote this", 1},
	} {
		t.Run(name, func(t *testing.T) {
			var mu sync.Mutex
			calls := 0
			model := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				mu.Lock()
				defer mu.Unlock()
				calls++
				body, _ := io.ReadAll(r.Body)
				lacks(t, string(body), shopKey)
				contains(t, string(body), "shop refund ID")
				equal(t, "request", r.URL.Path+" "+r.Header.Get("Authorization"), "/v1/chat/completions "+test.authorization)
				if test.reply == "stall" {
					<-r.Context().Done()
				}
				_ = json.NewEncoder(w).Encode(object{"choices": []object{{"message": object{"content": test.reply}}}})
			}))
			defer model.Close()
			c := shopClient(t)
			c.write(filepath.Join(c.home, ".config/cligate/config.yaml"),
				fmt.Sprintf("model: {url: %q, name: small%s}", model.URL+"/v1", test.config))
			contains(t, c.start("shop").answerOf("ask", question), test.want)
			mu.Lock()
			defer mu.Unlock()
			equal(t, "calls", calls, test.calls)
		})
	}
}

func TestTwins(t *testing.T) {
	c := shopClient(t)
	cligate := c.twin
	contains(t, cligate("search", "shop", "pay", "a", "customer"), "more: cligate guide shop refunds")
	contains(t, cligate("guide", "shop", "refunds"), "# Pay a customer back\n")
	contains(t, cligate("examples", "git", "blame", "--json"), `"verified":true`)
	contains(t, cligate("explain", "the till is closed"), "Fix: Run `shop open`.")
	contains(t, cligate("inventory", "shop"), "orders (3000)", "staff: forbidden")
	contains(t, cligate("schema", "shop", "nothing", "--json"), `"code":"mcp_not_found"`)
	contains(t, cligate("pack", "check", "shop", "--no-compare"), "the listing change: it is confirm")
	c.write(".cligate.yaml", "model: {url: 'http://127.0.0.1:1', name: other}")
	contains(t, cligate("ask", "shop", "refund"), "can only tighten")
}

func TestTwinsTakeWhatIsUnambiguous(t *testing.T) {
	c := shopClient(t)
	for want, lines := range map[string][]string{
		"git blame  (read-only)": {
			"search who wrote this line", "search GIT blame", "search blame git", "search --cli git blame", "ask who wrote this line",
		},
		"# Undo a change": {
			"guide git UNDO", "guides git show undo", "guide undo git", "guide git://guides/undo", "search GIT://guides/undo",
		},
		"Verified: ": {"examples show git blame", "examples git show blame", "example --cli git blame"},
		"blame  ":    {"examples git list", "examples list git"},
		`"title": "git stash pop"`: {
			"schema git stash pop", "get_schema git command:stash --path pop", "schema git://schemas/command:stash%20pop",
		},
		`"key-env"`:           {"schema cligate-config model", "schema git CLIGATE-CONFIG"},
		"No approval or flag": {"explain mcp-command-never", "explain_error mcp_command_never git", "explain code: mcp_command_never"},
		"did you mean git?":   {"search gti blame", "next gti", "guide gti undo"},
		"name a CLI":          {"next", "inventory", "guide"},
		"put -- before":       {"search git what does --amend do"},
		"pack generate sh":    {"search sh anything", "inventory sh", "next sh", "ask sh anything"},
		"mcp_invalid_input":   {"next --json", "guide ../git --json", "inventory git a b --json"},
		"is not a known code": {"explain no_such_code", "explain mcp_not_found_handler.go"},
	} {
		for _, line := range lines {
			if got := c.twin(strings.Fields(line)...); !strings.Contains(got, want) {
				t.Errorf("%s: no %q in %.300q", line, want, got)
			}
		}
	}
	c.env = append(c.env, "PATH="+t.TempDir())
	contains(t, c.twin("next", "helm"), "helm is not installed")
	contains(t, c.twin("inventory", "helm"), "failed. helm is not installed")
	contains(t, c.twin("schema", "intellia", "workflow"), "intellia is not installed")
}

func TestEveryHitCanBeReadAndPrinted(t *testing.T) {
	c := newClient(t).start("git", "intellia")
	for _, query := range []string{"delete a stash", "deploy a workflow", "git://example.org/a.git cannot be cloned"} {
		hits := parse[struct {
			Hits []struct{ Resource, Print string }
		}](t, []byte(c.answerOf("search", object{"query": query}))).Hits
		equal(t, "hits for "+query, len(hits) > 0, true)
		for _, hit := range hits {
			argv, _, err := policy.Split(hit.Print)
			c.must(err)
			equal(t, hit.Resource+" is read", c.call("resources/read", object{"uri": hit.Resource}).Error == nil, true)
			equal(t, hit.Print, c.twin(append(argv[1:], "--json")...), c.answerOf("search", object{"query": hit.Resource})+"\n")
		}
	}
}

func TestSeveralCLIsDoNotHideEachOther(t *testing.T) {
	c := shopClient(t)
	c.write(filepath.Join(c.home, ".config/cligate/packs/shop/learn/errors.yaml"),
		"- {code: not-a-repository, match: till is closed, means: The shop is shut., fix: Open it.}")
	c.write("status.yaml", "tea: 3")
	c.start("git", "shop")
	contains(t, c.answerOf("get_schema", object{"kind": "status"}), `"tea"`)
	contains(t, c.answerOf("get_schema", object{"kind": "push", "path": "-d", "cli": "GIT"}), `"properties":{"--delete":`)
	contains(t, c.answerOf("get_schema", object{"kind": "push", "path": "nothing"}), "mcp_not_found")
	contains(t, c.answerOf("get_schema", object{"path": "tea"}), "a path needs a kind")
	contains(t, c.answerOf("explain_error", object{"code": "not_a_repository"}), `"cli":"git"`)
	c.run("shop", "list", "stock")
	contains(t, c.answerOf("explain_error", object{"code": "not_a_repository"}), `"cli":"shop"`)
	c.answer = object{"action": "decline"}
	c.run("git", "stash", "lsit")
	contains(t, strings.Join(c.prompts, "\n"), "did you mean stash list?")
}
