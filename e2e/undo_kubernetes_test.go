//go:build real && linux

package e2e

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	random "math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

// clusterState returns the objects that people make, without what the cluster keeps up itself.
func clusterState(t *testing.T, bed *testbed.Bed) string {
	t.Helper()
	var list struct{ Items []object }
	kinds := "deployments,statefulsets,services,configmaps,secrets,rolebindings,horizontalpodautoscalers,nodes"
	must(t, json.Unmarshal([]byte(direct(t, bed, "kubectl get -o json "+kinds)), &list))
	var lines []string
	for _, o := range list.Items {
		metadata := o["metadata"].(object)
		annotations, _ := metadata["annotations"].(object)
		delete(annotations, "deployment.kubernetes.io/revision")
		delete(annotations, "node.alpha.kubernetes.io/ttl")
		delete(o, "status")
		if o["metadata"] = fmt.Sprint(metadata["name"], metadata["labels"], annotations); o["type"] != "helm.sh/release.v1" {
			text, err := json.Marshal(o)
			must(t, err)
			lines = append(lines, string(text))
		}
	}
	return strings.Join(lines, "\n")
}

// undoAtRandom makes each of some changes in a seeded order, undoes it, and finds the state as before.
// Now and then it leaves one in place, so that the next start from somewhere new. In a line, # stands for a new number.
func undoAtRandom(t *testing.T, o *operator, dice *random.Rand, rounds int, changes []func() string) {
	if os.Getenv("CLIGATE_TEST_ALL") != "" {
		rounds = 4 * len(changes)
	}
	before, undone := clusterState(t, o.bed), 0
	var order []int
	for round := range rounds {
		if len(order) == 0 {
			order = dice.Perm(len(changes))
		}
		line := strings.ReplaceAll(changes[order[0]](), "#", strconv.Itoa(100+round))
		order = order[1:]
		call := o.change(line)
		after := clusterState(t, o.bed)
		if after == before {
			continue
		}
		if !strings.Contains(o.prompt, undoable) {
			t.Fatalf("%s cannot be undone:\n%s", line, o.prompt)
		}
		if !strings.Contains(line, "delete") && dice.IntN(5) == 0 {
			before = after
			continue
		}
		o.mustUndo(call)
		if now := clusterState(t, o.bed); now != before {
			t.Fatalf("%s, undone, leaves\n%s\nin place of\n%s", line, without(now, before), without(before, now))
		}
		undone++
	}
	if t.Logf("undid %d of %d changes", undone, rounds); undone < rounds/3 {
		t.Error("too few changes were undone")
	}
}

func without(state, other string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(state, "\n"), func(line string) bool { return strings.Contains(other, line) }), "\n")
}

func seeded(t *testing.T) *random.Rand {
	seed, _ := strconv.ParseUint(os.Getenv("CLIGATE_TEST_SEED"), 10, 64)
	t.Logf("CLIGATE_TEST_SEED=%d", seed)
	return random.New(random.NewPCG(seed, 16))
}

func always(lines ...string) (changes []func() string) {
	for _, line := range lines {
		changes = append(changes, func() string { return line })
	}
	return changes
}

// randomManifest has some of its fields, in any order.
func randomManifest(dice *random.Rand) string {
	some := func(formats ...string) string {
		var chosen []string
		for _, i := range dice.Perm(len(formats))[:dice.IntN(len(formats)+1)] {
			chosen = append(chosen, strings.ReplaceAll(formats[i], "#", strconv.Itoa(1+dice.IntN(3))))
		}
		return strings.Join(chosen, ", ")
	}
	return fmt.Sprintf(`---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, labels: {%s}}, spec: {selector: {matchLabels: {app: web}},
  template: {metadata: {labels: {app: web}}, spec: {tolerations: [%s], containers: [{name: web, image: "app:%d", env: [%s], %s}, %s]}}}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: web}, data: {%s}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: extra-%d}}`,
		some("team: t#", "example.com/tier: t#"), some("{key: a, value: v#}", "{operator: Exists}"), dice.IntN(3),
		some("{name: A, value: a#}", "{name: B, value: b#}", "{name: C, valueFrom: {secretKeyRef: {name: db, key: k#}}}", "{name: D}"),
		some("args: [--workers, '#']", "resources: {limits: {cpu: #00m}}", "ports: [{containerPort: 8#}]", "readinessProbe: {tcpSocket: {port: 8#}}"),
		some("{name: log, image: 'log:#'}", "{name: proxy, image: 'proxy:#'}"), some("a: v#", "b.ini: \"x=1\\ny=#\\n\"", "c-d: ''"), dice.IntN(4))
}

func TestRealKubectlChangesAreUndone(t *testing.T) {
	t.Parallel()
	bed, dice := testbed.New(t), seeded(t)
	bed.Cluster().Controllers()
	manifest := func(verb string) func() string {
		return func() string {
			text := randomManifest(dice)
			if strings.HasPrefix(verb, "replace") { // it cannot create
				text = text[:strings.LastIndex(text, "---")]
			}
			file := "app.yaml"
			if strings.Contains(verb, "--server-side") {
				file, text = "side.yaml", strings.NewReplacer("web", "side", "extra", "more").Replace(text)
			}
			bed.Write(file, text)
			return "kubectl " + verb + " -f " + file
		}
	}
	bed.Write("fixed.yaml", `{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: Node, metadata: {name: n1}},
  {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {selector: {matchLabels: {app: db}},
   template: {metadata: {labels: {app: db}}, spec: {containers: [{name: db, image: "db:1"}]}}}}]}`)
	direct(t, bed, manifest("apply")(), manifest("apply --server-side")(), "kubectl create -f fixed.yaml", "kubectl expose deploy/web --port=80", "kubectl create rolebinding web --role=web --user=a",
		"kubectl create secret generic db --from-literal=a="+rand.Text(), "kubectl create deployment api --image=api:1")
	revisions := func(count int) {
		bed.Await("the revisions of api and db", func() bool {
			names := direct(t, bed, "kubectl get replicasets,controllerrevisions -o name")
			return strings.Count(names, "/api-") == count && strings.Count(names, "/db-") == count
		})
	}
	revisions(1)
	direct(t, bed, "kubectl set image deploy/api sts/db *=app:2")
	revisions(2)
	undoAtRandom(t, newOperator(t, bed, "kubectl"), dice, 14, append(always(
		"kubectl set image deploy/web web=app:#", "kubectl set env deploy/web A=# B- E#=1", "kubectl set env deploy/api API_TOKEN_#=made-up-token-#",
		"kubectl set resources deploy/api --requests=memory=#Mi", "kubectl set serviceaccount deploy/api account-#", "kubectl set selector svc web app=a#",
		"kubectl set subject rolebinding web --group=g#", "kubectl scale deploy/web sts/db --replicas=2", "kubectl scale deploy api --replicas=0",
		"kubectl label cm,secret,deploy --all --overwrite round=#", "kubectl annotate deploy/web svc/web --overwrite example.com/note=#",
		`kubectl patch svc web -p '{"spec":{"type":"NodePort"}}'`, `kubectl patch secret db -p '{"stringData":{"k#":"made-up-value"}}'`,
		`kubectl patch cm web --type=json -p '[{"op":"add","path":"/data","value":{"z":"#"}}]'`,
		"kubectl rollout undo deploy/api", "kubectl rollout undo sts/db", "kubectl cordon n1", "kubectl taint node n1 k#=v:PreferNoSchedule",
		"kubectl create deployment d# --image=app:#", "kubectl create secret generic s# --from-literal=a=made-up-value",
		"kubectl expose deploy/api --name=s# --port=80 --type=NodePort", "kubectl autoscale deploy/web --name=h# --max=3",
		"kubectl delete deploy/web svc/web", "kubectl delete -f app.yaml --ignore-not-found", "kubectl delete rolebinding web",
	), manifest("apply"), manifest("apply"), manifest("apply"), manifest("replace"), manifest("apply --server-side --force-conflicts")))
}

func TestRealHelmChangesAreUndone(t *testing.T) {
	t.Parallel()
	bed, dice := testbed.New(t), seeded(t)
	bed.Cluster().Controllers()
	writeShopChart(bed)
	bed.Setenv("HELM_MAX_HISTORY", "0")
	password := rand.Text()
	direct(t, bed, "helm install web chart --set password="+password, "helm upgrade web chart --reuse-values --set tag=42")
	o := newOperator(t, bed, "helm", "kubectl")
	undoAtRandom(t, o, dice, 5, always("helm upgrade web chart --reuse-values --set tag=#", "helm upgrade web chart --set colour=,replicas=2",
		"helm upgrade --install web chart --reset-then-reuse-values --set colour=c#,password=made-up-#", "helm install r# chart", "helm rollback web 1"))
	o.mustKeepNone(password)

	// Helm gets its field back with the undo, or its next upgrade would meet a conflict.
	o.mustUndo(o.change("kubectl set image deploy/web web=mistake"))
	call := o.change("helm upgrade web chart --reuse-values --set tag=1")
	direct(t, bed, "kubectl set image deploy/web web=hotfix")
	o.mustRefuse(call, "image of deployment/web has been changed since")
	direct(t, bed, "helm upgrade web chart --reuse-values --set tag=2 --force-conflicts")
	o.mustRefuse(call, "has been changed since")

	// One that fails halfway is taken back too.
	before := clusterState(t, bed)
	r := o.answer("helm upgrade web chart --reuse-values --set colour=half,replicas=-1", true)
	if r.OK || clusterState(t, bed) == before {
		t.Fatalf("it did not stop halfway: %s", r.text)
	}
	if o.mustUndo(callOf(t, r)); clusterState(t, bed) != before {
		t.Error("the failed upgrade was not taken back")
	}
}

func TestRealKubectlUndoNeverMakesItWorse(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	bed.Cluster().Controllers()
	password := rand.Text()
	bed.Write("app.yaml", shop("app:41", password, "a: "+password[:24]))
	direct(t, bed, "kubectl apply -f app.yaml")
	o := newOperator(t, bed, "kubectl")

	// Other fields may change meanwhile, and the password beside them is not needed.
	bed.Write("app.yaml", shop("app:42", password, "a: "+password[:24]))
	call := o.change("kubectl apply -f app.yaml")
	direct(t, bed, "kubectl scale deploy/web --replicas=2")
	o.mustUndo(call)
	if now := direct(t, bed, "kubectl get deploy/web -o jsonpath={..image},{.spec.replicas},{..env[1].value}"); now != "app:41,2,"+password {
		t.Errorf("undo left %s", now)
	}

	// A printed reverse guards itself.
	call = o.change("kubectl set image deploy/web web=app:43")
	printed := bed.Run(testbed.Binary(t), "undo", call, "--print")
	direct(t, bed, "kubectl set image deploy/web web=hotfix")
	if o.mustRefuse(call, "image of deployment/web has been changed since"); bed.Command("sh", "-c", printed).Run() == nil {
		t.Errorf("this overwrote a later change: %s", printed)
	}

	for _, c := range []struct{ line, then, reason string }{
		{"create cm new", "label cm new a=b", "labels.a of configmap/new has been changed since"},
		{"delete cm new", "create cm new", "has been made again since"},
		{"create secret generic new --from-literal=a=made-up-1", `patch secret new -p '{"stringData":{"a":"made-up-2"}}'`, "has been changed since"},
		{"create namespace new", "create cm theirs -n new", "configmap/theirs has been put in namespace/new"},
		{"delete secret db", "version", "masked"},
		{"delete pvc data", "version", "volume's data"},
	} {
		call := o.change("kubectl " + c.line)
		direct(t, bed, "kubectl "+c.then)
		o.mustRefuse(call, c.reason)
	}

	bed.Write("new.yaml", "{apiVersion: v1, kind: Namespace, metadata: {name: ours}}\n---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: ours}}")
	o.mustUndo(o.change("kubectl apply -f new.yaml"))
	if left := direct(t, bed, "kubectl get namespace ours --ignore-not-found"); left != "" {
		t.Errorf("undo left %s", left)
	}
	o.mustKeepNone(password)
}
