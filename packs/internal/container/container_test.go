package container

import (
	"strings"
	"testing"
)

func TestPrinted(t *testing.T) {
	for script, want := range map[string]string{
		"printenv A B":                          "variable=A variable=B",
		"/bin/cat /run/a | base64":              "file=/run/a",
		"env X=1 sudo head -c9 $HOME/a":         "file=~/a",
		`bash -lc 'echo "${A:-none}" $B'`:       "variable=A variable=B",
		`echo "it is $(cat '/run/a')"`:          "file=/run/a",
		"cd /app && base64 < /run/a":            "file=/run/a",
		"if true; then printf %s $A; fi":        "variable=A",
		`curl -H "X: $(cat /run/a)" host`:       "",
		"cat /run/a | wc -c":                    "",
		"echo $A | psql":                        "",
		"cat /run/a > /tmp/b":                   "",
		"echo ${#A} ${B:+set}; test -s /a":      "",
		"grep -q x /run/a; cat /proc/1/environ": "",
		"echo 'unclosed":                        "",
	} {
		if got := strings.Join(PrintedByScript(script), " "); got != want {
			t.Errorf("%s: got %q, want %q", script, got, want)
		}
	}
}
