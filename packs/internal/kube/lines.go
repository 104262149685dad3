package kube

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/redact"
)

const maxValue = 80 // characters

// The risk of a line. The gravest come first, since some clients show only a few.
type risk int

const (
	drops risk = iota // a Secret's keys
	loses
	stops
	exposes // changes what runs, or what it may do
	removes
	alters
	creates
	describes
)

type line struct {
	risk risk
	text string
}

// Lines tells the changes: deletions first, and then the fields by their risk.
func (changes Changes) Lines() (texts []string) {
	var deleted, stateless, created []string
	var lines []line
	namespaces := map[string]bool{}
	for _, c := range changes {
		namespaces[c.ID.Namespace] = true
	}
	delete(namespaces, "")
	for _, c := range changes {
		name := c.ID.String()
		if len(namespaces) > 1 && c.ID.Namespace != "" {
			name += " in " + c.ID.Namespace
		}
		switch {
		case c.After == nil && (c.ID.Is("Secret", "StatefulSet") || dataOf(c.Before) != ""):
			deleted = append(deleted, name)
		case c.After == nil:
			stateless = append(stateless, name)
		case c.Before == nil && c.ID.Is("RoleBinding", "ClusterRoleBinding"):
			lines = append(lines, line{exposes, "creates " + name + about(c.After)})
		case c.Before == nil:
			created = append(created, name+about(c.After))
		default:
			lines = append(lines, c.lines(name)...)
		}
	}
	for _, text := range render.Listed("creates", created) {
		lines = append(lines, line{creates, text})
	}
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Compare(a.risk, b.risk) })
	texts = render.Listed("DELETES", append(deleted, stateless...))
	for _, l := range lines {
		texts = append(texts, l.text)
	}
	return texts
}

// about gives what matters most of a new object.
func about(o Object) string {
	var parts []string
	for _, container := range o.podSpec().Children("containers") {
		parts = append(parts, container.Text("image"))
	}
	if role := o.Child("roleRef").Text("name"); role != "" {
		parts = append(parts, "role "+role)
	}
	for _, subject := range o.Children("subjects") {
		parts = append(parts, "for "+subject.Text("name"))
	}
	if kind := o.Child("spec").Text("type"); o.ID().Is("Service") && (kind == "LoadBalancer" || kind == "NodePort") {
		parts = append(parts, kind)
	}
	if parts == nil {
		return ""
	}
	return " (" + strings.Join(parts, ", ") + ")"
}

func (o Object) podSpec() Object {
	for _, keys := range [][]string{{"spec", "jobTemplate", "spec", "template", "spec"}, {"spec", "template", "spec"}} {
		if spec := o.Child(keys...); spec != nil {
			return spec
		}
	}
	return o.Child("spec")
}

func (c Change) lines(name string) (lines []line) {
	var dropped []string
	for _, f := range c.Fields {
		switch {
		case f.Path.IsLastApplied():
		case c.ID.Is("Secret") && f.Path.Under("data") && f.New == nil:
			dropped = append(dropped, f.Path[len(f.Path)-1])
		default:
			lines = append(lines, line{c.risk(f), name + " " + c.Label(f.Path) + " " + f.transition()})
		}
	}
	if dropped != nil {
		lines = append(lines, line{drops, name + " DROPS its keys " + strings.Join(dropped, ", ")})
	}
	return lines
}

func (c Change) risk(f Field) risk {
	has := func(keys ...string) bool {
		return slices.ContainsFunc(f.Path, func(key string) bool { return slices.Contains(keys, key) })
	}
	switch {
	case has("persistentVolumeReclaimPolicy", "persistentVolumeClaimRetentionPolicy", "finalizers"),
		c.ID.Is("Secret") && has("data") && f.Old != nil:
		return loses
	case has("replicas") && Equal(f.New, 0), has("selector", "unschedulable", "taints", "suspend"):
		return stops
	case has("image", "command", "args", "replicas", "volumes"), f.Path.Under("spec", "type"),
		has("securityContext", "serviceAccountName", "hostNetwork", "hostPID", "rules", "subjects"):
		return exposes
	case has("labels", "annotations"):
		return describes
	case f.New == nil:
		return removes
	}
	return alters
}

// Label names a field briefly. It leaves out the way to a pod's only container.
func (c Change) Label(path Path) string {
	rest := path
	wrappers := []string{"spec", "jobTemplate", "template", "metadata"}
	for len(rest) > 1 && slices.Contains(wrappers, rest[0]) && !rest.Under("template", "metadata") {
		rest = rest[1:]
	}
	if rest.Under("template", "metadata") {
		rest = append(Path{"pod"}, rest[2:]...)
	}
	if rest.Under("containers") && len(rest) > 2 && len(c.After.podSpec().Children("containers")) == 1 {
		rest = rest[2:]
	}
	if last := len(rest) - 1; last > 1 && rest[last] == "value" {
		rest = rest[:last]
	}
	return strings.Join(rest, ".")
}

func (f Field) transition() string {
	before, after := text(f.Old, f.Path), text(f.New, f.Path)
	switch {
	case f.Order:
		return "changes its order"
	case f.Old == nil && after == redact.Mask:
		return "gets a masked value"
	case f.New == nil && before == redact.Mask:
		return "loses its masked value"
	case before == after && Masked(before):
		return "gets another masked value"
	case before == after: // as 1 and "1"
		before, after = JSON(f.Old), JSON(f.New)
	}
	before, after = differing(before, after)
	return before + " -> " + after
}

// text writes a value. An item goes without the name that its path has given, and a variable as its value.
func text(value any, path Path) string {
	if item, isMapping := value.(map[string]any); isMapping && itemName(item) == path[len(path)-1] && len(item) > 1 {
		key, _ := namingField(item)
		rest := Object(item).Clone()
		delete(rest, key)
		value = map[string]any(rest)
		if len(rest) == 1 && rest["value"] != nil {
			value = rest["value"]
		}
	}
	switch value := value.(type) {
	case nil:
		return "(none)"
	case string:
		return cmp.Or(value, `""`)
	}
	return JSON(value)
}

// differing cuts two long texts to where they differ.
func differing(before, after string) (string, string) {
	a, b := []rune(before), []rune(after)
	if max(len(a), len(b)) <= maxValue && !strings.Contains(before+after, "\n") {
		return before, after
	}
	head, tail := commonEnds(a, b)
	// Some of the same line stays on either side.
	const context = 20
	for n := 0; n < context && head > 0 && a[head-1] != '\n'; n++ {
		head--
	}
	for n := 0; n < context && tail > 0 && a[len(a)-tail] != '\n'; n++ {
		tail--
	}
	cut := func(text []rune) string {
		end := min(len(text)-tail, head+maxValue)
		shown := strings.ReplaceAll(string(text[head:end]), "\n", `\n`)
		if head > 0 {
			shown = "..." + shown
		}
		if end < len(text) {
			shown += "..."
		}
		return shown
	}
	return cut(a), cut(b)
}

// commonEnds returns how many characters two texts share at their start, and then at their end.
func commonEnds(a, b []rune) (head, tail int) {
	shorter := min(len(a), len(b))
	for head < shorter && a[head] == b[head] {
		head++
	}
	for head+tail < shorter && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	return head, tail
}
