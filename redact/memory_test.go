package redact

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

// learnt tells m of the values that are masked in text, and returns it.
func learnt(text string, m *Memory) *Memory {
	w := New().Writer(io.Discard)
	w.Found = m.Add
	w.drain(strings.NewReader(text))
	if _, err := Locate([]byte(text), WellKnown(), m.Add); err != nil {
		panic(err)
	}
	return m
}

func TestWhatWasMaskedStaysMasked(t *testing.T) {
	m := learnt(`DB_PASSWORD=hunter2
ADMIN_PASSWORD=swordfish
POSTGRES_PASSWORD=postgres
SHORT_PASSWORD=hello
{"token":"Vt3kQ9\"xZp4mN8s"}
    password = "incorrect"
postgres://app:s3cr3t-pw@db
---
kind: Secret
data:
  blob: `+b64("Hq8Zt2Lm5Xw9Rb4K")+`
  username: `+b64("orders-service-1")+`
  mode: `+b64("verbose")+`
  broker: `+b64("kafka-0.queue.svc:9092")+`
`, NewMemory())
	input, want, _ := expand(`«hunter2», «swordfish» and «Vt3kQ9"xZp4mN8s» «s3cr3t-pw» «Hq8Zt2Lm5Xw9Rb4K» «Hq8Zt2Lm5Xw9»... ` +
		"«" + b64("swordfish") + "» «" + fmt.Sprintf("%x", "hunter2") + "»\n" +
		"swordfishes swordfish-0 postgres hello incorrect orders-service-1 verbose kafka-0.queue.svc:9092")
	checkLines(t, m.String(input), want)

	brief := learnt("PASSWORD=hello\nPIN_PASSWORD=4711\n", NewBriefMemory())
	checkLines(t, brief.String("hello 4711 hello-world 14711"), Mask+" "+Mask+" hello-world 14711")
}

func TestManyValuesThatStartAlike(t *testing.T) {
	m := NewMemory()
	var text strings.Builder
	for i := range 20_000 {
		m.Add(fmt.Sprint("planted-value-", i))
		m.Add(fmt.Sprint("dummy-", i))
		fmt.Fprintf(&text, "planted-value-%d dummy-%[1]d\n", i)
	}
	if got := m.String(text.String()); got != strings.Repeat(Mask+" "+Mask+"\n", 20_000) {
		t.Errorf("got %.200q", strings.ReplaceAll(got, Mask, ""))
	}
}
