//go:build real && unix

package examples

import (
	"bufio"
	"fmt"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

// prompt returns the reply that asks the human about a command line.
func prompt(t *testing.T, bed *testbed.Bed, line string) string {
	cli, command, _ := strings.Cut(line, " ")
	server := bed.Command(testbed.Binary(t), "mcp", cli)
	in, err := server.StdinPipe()
	must(t, err)
	out, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	_, err = fmt.Fprintf(in, `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"run","arguments":{"command":%q},"_meta":`+
		`{"io.modelcontextprotocol/protocolVersion":"2026-07-28",`+
		`"io.modelcontextprotocol/clientCapabilities":{"elicitation":{}}}}}`+"\n", command)
	must(t, err)
	reply, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	must(t, in.Close())
	must(t, server.Wait())
	return reply
}

func TestRealPreviewOfAPlan(t *testing.T) {
	for _, program := range []string{"tofu", "terraform"} {
		bed := testbed.New(t)
		bed.Write("main.tf", "resource \"terraform_data\" \"a\" {\ncount = 3\n}\n")
		bed.Run(program, "init")
		bed.Run(program, "plan", "-out=first")
		text := prompt(t, bed, program+" apply first")
		if !strings.Contains(text, "3 to add, 0 to change, 0 to destroy") || strings.Contains(text, "UNDONE") {
			t.Error(text)
		}
		bed.Run(program, "apply", "first")
		bed.Write("main.tf", `resource "terraform_data" "a" {
count = 2
input = 1
triggers_replace = count.index == 0 ? 1 : null
}
`)
		const counts = "1 to add, 1 to change, 2 to destroy"
		inOrder(t, bed.Run(program, "plan", "-no-color", "-out=second"), counts)
		inOrder(t, prompt(t, bed, program+" apply second"),
			"CANNOT BE UNDONE", "DESTROYS terraform_data.a[2]", "REPLACES terraform_data.a[0]", counts)
	}
}

func TestRealPreviewOfARollback(t *testing.T) {
	bed := testbed.New(t)
	bed.Cluster()
	bed.Run("kubectl", "create", "deployment", "web", "--image=web:10")
	uid := bed.Run("kubectl", "get", "deployment/web", "-o", "jsonpath={.metadata.uid}")
	for _, revision := range []int{8, 9, 10} { // the cluster has no controller to make them
		bed.Write("set.yaml", fmt.Sprintf(`---
{apiVersion: apps/v1, kind: ReplicaSet,
  metadata: {name: web-%d, labels: &web {app: web}, annotations: {deployment.kubernetes.io/revision: "%[1]d"},
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: %q, controller: true}]},
  spec: {selector: {matchLabels: *web}, template: {metadata: {labels: *web}, spec: {containers: [{name: web, image: "web:%[1]d"}]}}}}`,
			revision, uid))
		bed.Run("kubectl", "create", "-f", "set.yaml")
	}
	inOrder(t, prompt(t, bed, "kubectl rollout undo deployment/web"), "image web:10 -", "web:9", "from revision 10 to 9")
	inOrder(t, prompt(t, bed, "kubectl rollout undo deploy web --to-revision 8"), "image web:10 -", "web:8", "from revision 10 to 8")

	for _, version := range []string{"1.0.0", "2.0.0", "3.0.0"} {
		bed.Write("chart/Chart.yaml", "{apiVersion: v2, name: shop, version: "+version+"}")
		bed.Run("helm", "upgrade", "--install", "shop", "./chart")
	}
	inOrder(t, prompt(t, bed, "helm rollback shop"), "From revision 3 (shop-3.0.0) to 2 (shop-2.0.0")
	inOrder(t, prompt(t, bed, "helm rollback shop 1"), "to 1 (shop-1.0.0")
}
