package redact

import (
	"io"
	"strings"
	"testing"
)

func TestWellKnownDocuments(t *testing.T) {
	const state = `{"version":4,"terraform_version":"1.5.0","outputs":{"dsn":{"value":"«a»","type":"string","sensitive":true},` +
		`"site":{"value":"b"}},` +
		`"resources":[{"mode":"managed","type":"random_password","instances":[{"attributes":{"id":"none","result":"«c»"},` +
		`"private":"«ZA==»"}]}]}`
	for name, marked := range map[string]string{
		"Secret":   "apiVersion: v1\ndata:\n  a: «YQ==»\nkind: Secret\n",
		"state":    state,
		"web key":  `{"keys":[{"kty":"EC","x":"a","d":"«b»"}]}`,
		"Go's map": `invalid: "map[data:«map[a:YQ==]» kind:Secret]": unknown field "x"`,
		"diff": "diff --git a/a.yaml b/a.yaml\n--- a/a.yaml\n+++ b/a.yaml\n" +
			"@@ -1,5 +1,5 @@\n kind: Secret\n data:\n-  a: «YQ==»\n+  a: «Yg==»\n stringData:\n+  b: |\n+    «one»\n+    «two»\n" +
			"@@ -9,3 +9,3 @@\n data:\n-  a: b\n+  a: c\n kind: ConfigMap\n",
		"diff without the kind": "--- a/db-secret.yaml\n+++ b/db-secret.yaml\n" +
			"@@ -7,2 +7,2 @@\n   name: db\n-  a: «" + b64("swordfish") + "»\n",
		"diff of JSON": "@@ -1,5 +1,5 @@\n     \"dsn\": {\n-      \"value\": \"«a»\",\n+      \"value\": \"«b»\",\n" +
			"       \"sensitive\": true\n     },\n",
		"blame": "^3f2a1b9 (Ann 2027-01-02  9) kind: Secret\n8c1d0e77 (Bo  2027-01-03 10) data:\n" +
			"8c1d0e77 (Bo  2027-01-03 11)   a: «YQ==»\n",
		"search": "s.yaml-8-data:\ns.yaml-9-  a: «YQ==»\ns.yaml:10:kind: Secret\n--\nc.yaml-1-data:\nc.yaml-2-  a: b\n",
		"log":    "web-1  | kind: Secret\nweb-1  | stringData:\nweb-1  |   a: «b»\n",
		"template": "kind: Secret\ndata:\n  a: {{ .Values.a | b64enc | quote }}\n  {{- if .Values.b }}\n" +
			"  b: \"{{ .Values.b }}\"\n  {{- end }}\n  c: ${C}\n",
	} {
		t.Run(name, func(t *testing.T) {
			input, want, _ := expand(marked)
			w := New().Writer(io.Discard)
			w.drain(strings.NewReader(input))
			got, _, err := apply([]byte(input), WellKnown())
			checkLines(t, string(got), want)
			if err != nil || !w.Documents() {
				t.Errorf("error %v, noticed %t", err, w.Documents())
			}
		})
	}
}
