package helm

import (
	"testing"

	"github.com/cligate/cligate/internal/pack"
)

func printing(output string) pack.Look {
	return pack.Look{Ask: func([]string, string) (string, error) { return output, nil }}
}

func TestAReleaseIsReadAfterAnyAnnouncement(t *testing.T) {
	for _, output := range []string{`{"name": "web"}`, "Pulled: example.com/web:1\nDigest: {a}\n{\"name\": \"web\"}\n"} {
		if r, err := startHelm(printing(output), "")(); err != nil || r.Name != "web" {
			t.Errorf("%q gives %+v, %v", output, r, err)
		}
	}
}

func TestOutputWithNoReleaseIsAnErrorAndNoCrash(t *testing.T) {
	for _, output := range []string{"", "\n", "NAME: web\n", "null", ` {"name": "web"}`, "{"} {
		if r, err := startHelm(printing(output), "")(); err == nil {
			t.Errorf("%q gives %+v", output, r)
		}
	}
}
