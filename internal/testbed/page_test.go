package testbed

import (
	"slices"
	"testing"
)

func TestOnlyMarkedBlocksAreRead(t *testing.T) {
	page := readPage("a.md", "<!-- test needs: clis -->\n```console\n$ no\n```\n```yaml file=a.yaml\na: b\n```\n"+
		"<!-- test\ntouch x\n-->\n```console test\n$ echo \\\n  a\na\n$ true\n```\n")
	want := []pageStep{
		{file: "a.yaml", text: "a: b\n"}, {scene: "touch x\n"}, {command: "echo \\\n  a\n", text: "a\n"}, {command: "true\n"},
	}
	if page.Needs != "clis" || !slices.Equal(page.steps, want) {
		t.Errorf("got %+v", page)
	}
}

func TestAPageMustShowTheWholeOutput(t *testing.T) {
	for want, ok := range map[string]bool{"{\"a\":1,\n \"b\":2}": true, `{"a":1,…}`: true, `{"a":1}`: false, `"a":1…`: false, "": false} {
		if fits(`{"a":1,"b":2}`+"\r\n", want) != ok {
			t.Errorf("%q: want %v", want, ok)
		}
	}
}
