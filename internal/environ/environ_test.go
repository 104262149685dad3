package environ

import "testing"

func TestExpand(t *testing.T) {
	env := Env{"HOME=/h", "A=old", "A=a", "EMPTY=", "B=${A}"}
	for template, want := range map[string]string{
		"~/x": "/h/x", "a~": "a~", "${A}-${B}": "a-${A}", "${EMPTY:-${NONE:-~/.c}}/d": "/h/.c/d",
		"${A:+ }${EMPTY:+x}": " ", "$A ${A": "$A ${A",
	} {
		if got := env.Expand(template); got != want {
			t.Errorf("%s: got %q, want %q", template, got, want)
		}
	}
}

func TestRelativeFoldersAreIgnored(t *testing.T) {
	env := Env{"PATH=.:/bin::node_modules/.bin", "XDG_CONFIG_HOME=here", "HOME=/h"}
	if path, config := env.AbsolutePath().Get("PATH"), env.ConfigDir(); path != "/bin" || config != "/h/.config/cligate" {
		t.Errorf("got %q and %q", path, config)
	}
}
