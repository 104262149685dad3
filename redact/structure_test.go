package redact

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"
)

// documented returns the structures of the manual, so that its examples are what is tested.
func documented(t testing.TB) []Structure {
	page, err := os.ReadFile("../docs/redaction.md")
	if err != nil {
		t.Fatal(err)
	}
	_, block, _ := strings.Cut(string(page), "```yaml\n")
	block, _, _ = strings.Cut(block, "```")
	var all []Structure
	if err := yaml.Unmarshal([]byte(block), &all); err != nil || len(all) == 0 {
		t.Fatalf("%d structures, %v", len(all), err)
	}
	return all
}

// only returns the documented structures of one kind: "line", "root" (scan the
// whole output) or "" for the rest.
func only(t testing.TB, kind string) (ss []Structure) {
	for _, s := range documented(t) {
		k := ""
		if s.Line != "" {
			k = "line"
		} else if len(s.Scan) > 0 && s.Scan[0] == "." {
			k = "root"
		}
		if k == kind {
			ss = append(ss, s)
		}
	}
	return ss
}

// structureCases are marked as for expand. kind picks the structures, as for only.
var structureCases = []struct{ name, kind, text string }{
	{"secret", "", "apiVersion: v1\ndata:\n  a: «YQ==»\n  empty: \"\"\n  none: null\nkind: Secret\nmetadata:\n  name: db\ntype: Opaque\n"},
	{"config map", "", "apiVersion: v1\ndata:\n  a: b\nkind: ConfigMap\n"},
	{"list", "", "items:\n- data:\n    a: «x»\n  kind: Secret\n- data:\n    a: y\n  kind: ConfigMap\nkind: List\n"},
	{"secret list", "", `{"kind":"SecretList","items":[{"metadata":{"name":"a","annotations":{"n":"«v»"}},"data":{"a":"«x»"}}]}`},
	{"annotation", "", "kind: Secret\nmetadata:\n  annotations:\n    last: «|\n      {\"stringData\":{\"a\":\"x\"}}»\n  name: db\n"},
	{"harmless annotation", "", "data:\n  meta.helm.sh/a: «x»\nkind: Secret\nmetadata:\n  annotations:\n" +
		"    meta.helm.sh/release-name: web\n    other: «y»\n"},
	{"annotation of a pod", "", "kind: Pod\nmetadata:\n  annotations:\n    last: |\n" +
		"      {\"env\":[{\"name\":\"API_KEY\",\"value\":\"«x»\"}]}\n"},
	{"folded annotation", "", "last: '{\"env\":[{\"name\":\"API_KEY\",\"value\":\"«it''s\n  long»\"}]}'\n"},
	{"scalar styles", "", "kind: \"Secret\" # why\nstringData:\n  a: '«it''s»' # c\n  b: \"«x\\\"\n    y»\"\n  c: «>-\n    one\n\n" +
		"    # two»\n  d: «one\n    two»\n  e:\n    «below»\n  f: !!binary «eA==»\n  \"g h\": «12»\n  ? long\n  : «v»\ntype: x\n"},
	{"flow", "", "{kind: Secret, stringData: {a: ‹x y›, b: '«z»',\n  c: ‹1›}}\n"},
	{"alias", "", "metadata:\n  labels: {a: &p ‹x›}\nkind: Secret\nstringData:\n  a: *p\n"},
	{"merge key", "", "- &base\n  kind: Secret\n- <<: *base\n  data:\n    a: «x»\n"},
	{"prose", "", "Release \"a\" has been upgraded.\nNAME: a\nHOOKS:\n---\n# Source: s.yaml\nkind: Secret\ndata:\n  a: «x»\nMANIFEST:\n" +
		"---\nkind: Secret\ndata:\n  b: «y»\n\nNOTES:\n1. Run [this\n  export A=$(get secret -o jsonpath=\"{.data.a}\")\nIt's \"done\n"},
	{"stray bracket", "", "[\ndata:\n  a: «x»\nkind: Secret\n"},
	{"manifest in JSON", "", `{"manifest":"---\nkind: Secret\ndata:\n  a: \"«x»\"\n  b: «|\n    y\u003c»\n` +
		`---\nkind: ConfigMap\ndata:\n  a: b\n","hooks":[{"manifest":"kind: Secret\nstringData:\n  a: «z»"}]}`},
	{"manifest in YAML", "", "manifest: |\n  ---\n  kind: ConfigMap\n  data:\n    a: b\n  ---\n  kind: Secret\n  data:\n    a: «x»\n" +
		"name: a\n"},
	{"unreadable manifest", "", `{"manifest":"kind: Secret\ndata:\n  a: «one»\n«two»\n","name":"a"}`},
	{"stream", "", "{\"kind\":\"Secret\",\"data\":{\"a\":\"«x»\"}}" +
		"{\"type\":\"ADDED\",\"object\":{\"kind\":\"Secret\",\"data\":{\"a\":\"«y»\"}}}\n" +
		"{\n \"data\": {\"a\": \"«z»\"},\n \"kind\": \"Secret\"\n}\n"},
	{"log lines", "", "I01 10:00:00 r.go:1] Body: {\"kind\":\"Secret\",\"data\":{\"a\":\"«x»\"}}\n" +
		"I01 body=\"{\\\"kind\\\":\\\"Secret\\\",\\\"data\\\":{\\\"a\\\":\\\"«y»\\\"}}\" n=1\nmsg: got {\"Password\": \"«a #b»\"} back\n"},
	{"cut YAML", "", "apiVersion: v1\ndata:\n  a: «x»\n"},
	{"cut kind", "", "apiVersion: v1\ndata:\n  a: «x»\nkind: Sec"},
	{"cut JSON", "", `{"data":{"a":"«x»","b":"«y»`},
	{"cut marks", "", `{"after":{"a":"«x»"},"after_sensitive":{"a":tr`},
	{"data of something else", "", "kind: Widget\nspec:\n  a: 1\n  data:\n    a: b\n"},
	{"colour", "", "\x1b[1mkind\x1b[0m: Secret\ndata:\n  a: \x1b[32m«x»\x1b[0m\n"},
	{"pairs", "", "env:\n- name: DB_PASSWORD\n  value: «x»\n- name: MODE\n  value: y\n- name: TOKEN\n  valueFrom:\n" +
		"    secretKeyRef: {name: s, key: k}\n"},
	{"switches", "", "- {name: USE_TOKEN, value: \"true\"}\n- {name: ALLOW_EMPTY_PASSWORD, value: 'yes'}\n" +
		"- {name: TOKEN_REFRESH_RATE, value: '30'}\n"},
	{"code beside harmless pairs", "", "app.js:\n----\nconst a = {name: \"x\", \"value\": f(1)};\nsend({\"value\": x + y})\n" +
		"{\"a\": $b, \"ParameterValue\": {{ .c }} }\n\nEvents: <none>\n"},
	{"code in a string", "", `{"app.js":"send({\"name\": \"x\", \"b\" 1, \"value\": f(1)})\n"}`},
	{"parameters", "", `[{"ParameterKey":"DBPassword","ParameterValue":"«x»"},{"ParameterKey":"Size","ParameterValue":"2"}]`},
	{"maps", "", `{"Environment":{"Variables":{"API_KEY":"«x»","PIN_SECRET":‹12›,"USE_TOKEN":true,"MODE":"y"}},"token":"z"}`},
	{"assignments", "", `[{"Config":{"Env":["PATH=/bin","DB_PASSWORD=«a=b\nc»","EMPTY_TOKEN="]}}]`},
	{"values", "root", "USER-SUPPLIED VALUES:\nauth:\n  database: app\n  existingSecret: db\n  password: «x»\nsecrets:\n  name: n\n" +
		"  stripe: «y»\nconf: |\n  mode: a\n  token: «z»\ndotenv: |\n  A=b\n  export API_KEY=«k»\n"},
	{"fields", "", `{"Name":"a","SecretString":"«{\"a\":1}»","Users":[{"Password":"«x»"}]}`},
	{"flag", "", `{"a":{"sensitive":true,"type":"string","value":{"k":["«x»",‹1›,‹true›]}},"b":{"sensitive":false,"value":"y"}}`},
	{"mirror", "", `{"values":{"a":"«x»","b":"y","c":[{"d":"z"},{"d":"«w»"}]},"sensitive_values":{"a":true,"c":[{},{"d":true}],"e":true}}`},
	{"repeated marks", "", `{"after":{"a":"«x»"},"after_sensitive":{},"after_sensitive":{"b":true}}`},
	{"whole mirror", "", `{"before":"x","after":{"a":"«y»"},"before_sensitive":false,"after_sensitive":true}`},
	{"paths", "", `{"attributes":{"id":"1","a":"«x»","l":["y","«z»"],"m":{"k":"«w»","j":"v"}},` +
		`"sensitive_attributes":[[{"type":"get_attr","value":"a"}],[{"type":"get_attr","value":"l"},` +
		`{"type":"index","value":{"value":1,"type":"number"}}],[{"type":"get_attr","value":"m"},` +
		`{"type":"index","value":{"value":"k","type":"string"}}]]}`},
	{"describe", "line", "Data\n====\nca.crt:  1099 bytes\ntoken:   «abc»\ntoken:   0 bytes\n    Environment:\n      API_KEY:  «one\n" +
		"                two»\n      TOKEN:    <set to the key 'k'>\n      MODE:     a\nDB_PASSWORD=«x»\nUSE_TOKEN=true\n"},
	{"diff", "", "diff -u /a/v1.Secret.ns.db /b/v1.Secret.ns.db\n--- /a/v1.Secret.ns.db\n+++ /b/v1.Secret.ns.db\n" +
		"@@ -3,5 +3,5 @@\n   a: «x»\n-  b: «y»\n+  b: '*** (after)'\n kind: Secret\n metadata:\n   annotations:\n     last: «|»\n" +
		"-      «{\"data\":{\"a\":\"x\"}}»\n   name: db\ndiff -u /a/v1.ConfigMap.ns.c /b/v1.ConfigMap.ns.c\n--- /a/v1.ConfigMap.ns.c\n" +
		"+++ /b/v1.ConfigMap.ns.c\n@@ -1,2 +1,2 @@\n data:\n-  a: b\n+  a: c\n"},
	{"stray line in a diff", "", "--- a/v1.Secret.n.s\n+++ b/v1.Secret.n.s\n@@ -3,2 +3,2 @@\n-  a: «x»\nWarning: slow\n+  a: «y»\n"},
	{"diff of pairs", "", "--- a/Deployment\n+++ b/Deployment\n@@ -9,5 +9,5 @@\n   - name: API_KEY\n-    value: «x»\n+    value: «y»\n" +
		"   - name: MODE\n     value: z\n+  last: {\"name\":\"TOKEN\",\"value\":\"«w»\"}\n"},
	{"references and types", "root", `{"password":"${DB_PASSWORD}","token":"$(TOKEN)","secret":"«${A:-x}»","type":["object",` +
		`{"api_key":"string"}]}`},
	{"table", "", "NAME   TYPE     DATA   AGE\ndata   Opaque   1      2d\n"},
	{"logs", "", "[INFO] read data: 3 rows, value: 7\nerror: no object of kind Secret {id\n\"unclosed\n"},
}

func TestApply(t *testing.T) {
	for _, c := range structureCases {
		for variant, text := range map[string]string{"": c.text, " CRLF BOM": "\ufeff" + strings.ReplaceAll(c.text, "\n", "\r\n")} {
			t.Run(c.name+variant, func(t *testing.T) {
				input, want, count := expand(text)
				got, n, err := apply([]byte(input), only(t, c.kind))
				if err != nil || string(got) != want || n != count {
					t.Fatalf("got %d masks, error %v:\n%s\nwant %d:\n%s", n, err, got, count, want)
				}
				if json.Valid([]byte(input)) && !json.Valid(got) {
					t.Errorf("not JSON: %s", got)
				}
				if again, n, err := apply(got, only(t, c.kind)); err != nil || n > 0 || string(again) != want {
					t.Errorf("a second pass gave %d masks, error %v:\n%s", n, err, again)
				}
			})
		}
	}
}

func TestWhatCannotBeReadIsWithheld(t *testing.T) {
	for name, text := range map[string]string{
		"missing comma":     `{"kind":"Secret","data":{"a":"x" "b":"hunter2"}}`,
		"break before data": `{"kind":"Secret" oops, "data":{"b":"hunter2"}}`,
		"break before kind": "{\"a\" 1,\"data\":{\"b\":\"hunter2\"},\"kind\":\"Secret\"}",
		"head cut off":      `ame":"x"},"SecretString":"hunter2"}`,
		"break in a pair":   `{"name":"DB_PASSWORD" oops, "value":"hunter2"}`,
		"break before pair": `{"a" 1, "name":"DB_PASSWORD", "value":"hunter2"}`,
		"break before name": `{"value":"hunter2" oops, "name":"DB_PASSWORD"}`,
		"name lines later":  "{\n \"value\": \"hunter2\" oops,\n \"name\": \"DB_PASSWORD\"\n}\n",
		"spilled value":     "kind: Secret\nstringData:\n  a: one\nhunter2\ntype: x\n",
		"bad indentation":   "kind: Secret\n  data:\n    a: hunter2\n",
		"Go syntax":         "map[data:map[a:hunter2] kind:Secret]\n",
		"nesting":           `{"data":` + strings.Repeat("[", 1e5),
		"alias bomb":        "a: &a\n" + strings.Repeat("  k: v\n", 3000) + "data:\n" + strings.Repeat("- <<: *a\n", 3000),
		"comma in lines":    "{\n \"kind\": \"Secret\",\n \"data\": {\n  \"a\": \"x\"\n  \"b\": \"hunter2\"\n }\n}\n",
	} {
		const before = "error: unknown field\n---\n"
		got, _, err := apply([]byte(before+text), only(t, ""))
		withheld := !bytes.Contains(got, []byte("hunter2")) && bytes.Contains(got, []byte(Mask))
		if err != nil || !withheld || !bytes.HasPrefix(got, []byte("error: unknown field\n")) {
			t.Errorf("%s: got %.200q, error %v", name, got, err)
		}
	}
	if _, _, err := apply(make([]byte, MaxStructured+1), only(t, "")); err == nil {
		t.Error("a text over the limit was taken")
	}
}

func TestCheck(t *testing.T) {
	for want, s := range map[string]Structure{
		"needs mask":      {When: map[string]string{"kind": "Secret"}},
		"stands alone":    {Line: "(?P<value>x)", Mask: []string{"a"}},
		"no group":        {Line: "x"},
		"missing closing": {Diff: "(", Mask: []string{"a"}},
		"diff goes with":  {Diff: "x", Scan: []string{"a"}},
		"marks goes with": {Marks: "x", Scan: []string{"a"}},
		`"items[].data"`:  {Mask: []string{"items[].data"}},
		`".data"`:         {Mask: []string{".data"}},
	} {
		if err := s.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", s, err, want)
		}
		if _, _, err := apply([]byte("x"), []Structure{s}); err == nil {
			t.Errorf("Locate took %+v", s)
		}
	}
}
