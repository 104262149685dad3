package kube

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cligate/cligate/redact"
)

func parse(t testing.TB, text string) []Object {
	t.Helper()
	objects, err := Objects(strings.ReplaceAll(text, "\t", " "))
	if err != nil {
		t.Fatal(err)
	}
	return objects
}

func workload(containers string) string {
	return "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {template: {spec: {containers: [" + containers + "]}}}}"
}

func object(kind, rest string) string {
	return "{apiVersion: v1, kind: " + kind + ", metadata: {name: a}, " + rest + "}"
}

func compare(t testing.TB, before, after string) Changes {
	old, fresh := parse(t, before), parse(t, after)
	return Compare(old, fresh, Masker(redact.New().String).Knowing(slices.Concat(old, fresh)...))
}

func TestLines(t *testing.T) {
	const next = "\n---\n"
	long := strings.Repeat("x", 100)
	for _, c := range []struct{ before, after, want string }{
		{workload("{name: a, image: 'app:41'}"), workload("{name: a, image: 'app:42'}"), "deployment/web image app:41 -> app:42"},
		{
			workload("{name: a, image: x}, {name: b}"), workload("{name: a, image: z}, {name: b}"),
			"deployment/web containers.a.image x -> z",
		},
		{
			workload("{name: a, env: [{name: A, value: b}, {name: C}]}"),
			workload("{name: a, image: i, env: [{name: D, value: e}, {name: C}]}"),
			"deployment/web image (none) -> i | deployment/web env.A b -> (none) | deployment/web env.D (none) -> e",
		},
		{
			workload("{name: a, env: [{name: A}, {name: B}]}"), workload("{name: a, env: [{name: B}, {name: A}]}"),
			"deployment/web env changes its order",
		},
		{
			object("ConfigMap", `data: {f: "a=1\nb=2\nc=3"}`), object("ConfigMap", `data: {f: "a=1\nb=5\nc=3"}`),
			"configmap/a data.f ...b=2... -> ...b=5...",
		},
		{
			object("ConfigMap", "data: {f: "+long+"a}"), object("ConfigMap", "data: {f: "+long+"b}"),
			"configmap/a data.f ..." + long[:20] + "a -> ..." + long[:20] + "b",
		},
		{object("Service", "spec: {port: 1}"), object("Service", "spec: {port: '1'}"), `service/a port 1 -> "1"`},
		{object("Pod", "status: {phase: a}"), object("Pod", "status: {phase: b}"), ""},
		{
			object("Pod", "") + next + object("PersistentVolumeClaim", "") + next + object("Secret", "data: {a: YQ==, b: YQ==}"),
			workload("{name: a, image: i}") + next + object("Secret", "data: {a: Yg==}"),
			"DELETES persistentvolumeclaim/a, pod/a | secret/a DROPS its keys b | " +
				"secret/a data.a gets another masked value | creates deployment/web (i)",
		},
	} {
		if got := strings.Join(compare(t, c.before, c.after).Lines(), " | "); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestNoFieldHoldsASecret(t *testing.T) {
	const secret = "kW3zQ8rT5vLx9"
	for _, text := range []string{
		workload("{name: a, env: [{name: DB_PASSWORD, value: #}]}"),
		workload("{name: a, env: [{name: URL, value: 'postgres://me:#@db'}]}"),
		workload("{name: a, args: [--token=other-made-up-1, --password, #]}"),
		workload("{name: a, readinessProbe: {httpGet: {httpHeaders: [{name: Authorization, value: Bearer #}]}}}"),
		object("ConfigMap", "data: {api_key: #}"),
		object("ConfigMap", `data: {app.ini: "port = 1\npassword = #\n"}`),
		object("Secret", "data: {a: #}"),
		"{apiVersion: v1, kind: Secret, metadata: {name: a, annotations: {copy: #}}}",
		object("Secret", "stringData: {a: #}") + "\n---\n" + object("ConfigMap", "data: {note: #}"),
	} {
		with := strings.ReplaceAll(text, "#", secret)
		empty := workload("{name: a}") + "\n---\n" + object("Secret", "") + "\n---\n" + object("ConfigMap", "")
		for _, other := range []string{strings.ReplaceAll(text, "#", "Zp4mN7bV2cXq1"), empty, workload("")} {
			for _, c := range slices.Concat(compare(t, with, other), compare(t, other, with)) {
				if shown := JSON(c.Fields) + JSON(Changes{c}.Lines()); strings.Contains(shown, secret) {
					t.Errorf("%s shows %s", text, shown)
				}
			}
		}
		objects := parse(t, with)
		masked := Masker(redact.New().String).Knowing(objects...).Object(objects[len(objects)-1])
		if !Masked(masked) || strings.Contains(JSON(masked), secret) || Masked(masked.Unmasked()) {
			t.Errorf("%s is masked as %s, and kept as %s", text, JSON(masked), JSON(masked.Unmasked()))
		}
	}
}

func TestWhatHasNoReverse(t *testing.T) {
	custom := "{apiVersion: example.com/v1, kind: Database, metadata: {name: a, uid: u}, #}"
	for _, c := range []struct{ before, after, want string }{
		{workload("{name: a}"), "", ""},
		{"", workload("{name: a}"), ""},
		{object("Namespace", ""), "", "all that is in it"},
		{object("PersistentVolumeClaim", ""), "", "volume's data"},
		{"", object("PersistentVolumeClaim", ""), "volume's data"},
		{object("PersistentVolumeClaim", "spec: {size: 1}"), object("PersistentVolumeClaim", "spec: {size: 2}"), "put back"},
		{object("StatefulSet", "spec: {persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}}"), "", "volumes' data"},
		{
			object("StatefulSet", "spec: {replicas: 2}"),
			object("StatefulSet", "spec: {replicas: 1, persistentVolumeClaimRetentionPolicy: {whenScaled: Delete}}"), "shrinks",
		},
		{object("Service", "spec: {type: LoadBalancer}"), "", "address"},
		{object("Service", "spec: {type: LoadBalancer}"), object("Service", "spec: {type: ClusterIP}"), "address"},
		{object("Job", ""), "", "run again"},
		{object("Pod", "spec: {volumes: [{name: a, emptyDir: {}}]}"), "", "scratch"},
		{"{apiVersion: v1, kind: Pod, metadata: {name: a, ownerReferences: [{}]}}", "", "controller"},
		{"{apiVersion: v1, kind: Pod, metadata: {name: a, finalizers: [a]}}", "", "finalizer"},
		{strings.Replace(custom, "#", "status: {}", 1), "", "its controller keeps"},
		{strings.Replace(custom, "#", "spec: {}", 1), "", ""},
		{"{apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshot, metadata: {name: a}}", "", "its controller keeps"},
	} {
		if got := compare(t, c.before, c.after).Irreversible(); !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s to %s: got %q, want %q", c.before, c.after, got, c.want)
		}
	}
}

func TestOverlayFindsOnlyWhatSomeoneChanged(t *testing.T) {
	written := parse(t, workload("{name: a, tty: false, ports: [{containerPort: 80}], env: [{name: A, value: b}], "+
		"resources: {limits: {cpu: 0.5, memory: 1024Mi}}}"))[0]
	for live, want := range map[string]string{
		"env: [{name: Z}, {name: A, value: b}], resources: {limits: {cpu: 500m, memory: 1Gi}}": "",
		"env: [{name: A, value: c}], resources: {limits: {cpu: 500m, memory: 1G}}":             "env.A resources.limits.memory",
		"resources: {limits: {cpu: 500m}}":                                                     "env.A resources.limits.memory",
	} {
		now := parse(t, workload("{name: a, ports: [{containerPort: 80, protocol: TCP}], "+live+"}"))[0]
		var got []string
		for _, f := range Fields(written, written.Overlay(now)) {
			got = append(got, Change{After: now}.Label(f.Path))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %q", live, got, want)
		}
	}
}

// value draws what a server could store: it keeps no empty bag or list.
func value(t *rapid.T, depth int) any {
	names := rapid.SliceOfNDistinct(rapid.SampledFrom([]string{"a", "b/c", "d~", "labels"}), 1, 4, rapid.ID)
	switch kind := rapid.IntRange(0, min(depth, 1)*3).Draw(t, "kind"); kind {
	case 0:
		return rapid.SampledFrom([]any{"x", "y", 0, false, []any{"p", "q"}}).Draw(t, "scalar")
	case 1:
		var items []any
		for _, name := range names.Draw(t, "items") {
			items = append(items, map[string]any{"name": name, "value": value(t, depth-1)})
		}
		return items
	}
	mapping := map[string]any{}
	for _, key := range names.Draw(t, "keys") {
		mapping[key] = value(t, depth-1)
		if key == "labels" {
			mapping[key] = map[string]any{names.Draw(t, "label")[0]: "v"}
		}
	}
	return mapping
}

func TestRevertingTheFieldsLeadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before, after := Object{"spec": value(t, 3)}, Object{"spec": value(t, 3)}
		var fields []Field
		if err := json.Unmarshal([]byte(JSON(Fields(before, after))), &fields); err != nil { // as the ledger keeps them
			t.Fatal(err)
		}
		patch := Patch{Object: after.Clone()}
		for _, f := range fields {
			if !patch.Revert(f, false) {
				t.Fatalf("%s is refused", JSON(f))
			}
		}
		if left := Fields(before, patch.Object); left != nil {
			t.Fatalf("%s is left", JSON(left))
		}
	})
}

func FuzzCompare(f *testing.F) {
	f.Add(`{"kind":"Secret","metadata":{"name":"a"},"data":{"a":"b"},"spec":{"cpu":"1e3Mi"}}`,
		`{"kind":"Secret","metadata":{"name":"a"},"data":[{"name":1}]} {}`)
	f.Fuzz(func(_ *testing.T, a, b string) {
		before, _ := Printed(a)
		after, _ := Printed(b)
		for _, c := range Compare(before, after, func(text string) string { return text }) {
			_, _ = Changes{c}.Lines(), Changes{c}.Irreversible()
			if c.Fields != nil {
				patch := Patch{Object: c.Before.Stored().Overlay(c.After)}
				for _, field := range c.Fields {
					patch.Revert(field, false)
				}
			}
		}
	})
}
