package tofu

import (
	"archive/zip"
	"encoding/binary"
	"io"
	"strings"
	"testing"
)

func number(field, value uint64) string {
	return string(binary.AppendUvarint(binary.AppendUvarint(nil, field<<3), value))
}

func message(field uint64, parts ...string) string {
	data := strings.Join(parts, "")
	return string(binary.AppendUvarint(binary.AppendUvarint(nil, field<<3|2), uint64(len(data)))) + data
}

func change(address string, action uint64) string {
	return message(planResources, message(resourceAddress, address), message(resourceChange, number(changeAction, action)))
}

func savedPlan(t *testing.T, fields ...string) string {
	t.Helper()
	var archive strings.Builder
	writer := zip.NewWriter(&archive)
	file, _ := writer.Create("tfplan")
	_, _ = io.WriteString(file, number(planVersion, 3)+strings.Join(fields, ""))
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return archive.String()
}

func TestPlanCounts(t *testing.T) {
	for want, changes := range map[string][]string{
		"Plan: 0 to add, 0 to change, 0 to destroy.": {
			change("a.a", actionNone), change("data.a.b", actionRead), change("a.c", actionForget),
			change("module.m.ephemeral.a.d", actionCreateThenForget),
		},
		"Plan: 2 to add, 1 to change, 0 to destroy.": {
			change("a.a", actionCreate), change("a.b", actionCreateThenForget), change("a.c", actionUpdate),
		},
		"Provider actions to invoke, whose effect is not known: 1. Plan: 0 to add, 0 to change, 0 to destroy.": {message(planActions)},
		"DESTROYS a.a, a.d | REPLACES a.b, a.c | Plan: 2 to add, 0 to change, 4 to destroy.": {
			change("a.a", actionDelete), change("a.b", actionDeleteThenCreate), change("a.c", actionCreateThenDelete),
			change("a.d", actionDelete),
		},
	} {
		if got, err := summarize(savedPlan(t, changes...)); strings.Join(got, " | ") != want || err != nil {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}

func TestPlansThatCannotBeRead(t *testing.T) {
	for name, archive := range map[string]string{
		"encrypted":      `{"encrypted_data": "AA=="}`,
		"later format":   savedPlan(t, number(planVersion, 4)),
		"unknown action": savedPlan(t, change("a.a", 99)),
		"cut short":      savedPlan(t, change("a.a", actionDelete)[:5]),
		"bad resource":   savedPlan(t, message(planResources, "\xff")),
	} {
		if got, err := summarize(archive); err == nil {
			t.Errorf("%s: got %q", name, got)
		}
	}
}
