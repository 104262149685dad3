//go:build real

package docker

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

// Where a value is known here, it is the one that compose gets.
func TestRealComposeInterpolatesAlike(t *testing.T) {
	bed := testbed.New(t)
	bed.Docker()
	bed.Setenv("SET", "s")
	bed.Setenv("EMPTY", "")
	bed.Write("compose.yaml", "services: {a: {image: a, labels: {x: '$X'}}}")

	var texts []string
	for text := range envFiles {
		texts = append(texts, text)
	}
	for template := range templates {
		texts = append(texts, "X="+template)
	}
	random := rand.New(rand.NewPCG(1, 1))
	pieces := []string{
		"a", " ", " #", "\nX=", "\nY: ", "\nexport Y=", `"`, "'", `\`, `\n`, "$", "$X", "$Y", "$SET", "${Y:-", "${EMPTY-", "${SET:+",
		"${X?", "}", "}",
	}
	for range 400 {
		text := "X="
		for range 1 + random.IntN(8) {
			text += pieces[random.IntN(len(pieces))]
		}
		texts = append(texts, text)
	}

	compared := 0
	for _, text := range texts {
		ours := withEnvFiles(outer, text)("X")
		if ours.err != nil {
			continue
		}
		bed.Write(".env", text)
		out, err := bed.Command("docker-compose", "config", "--format=json").Output()
		if err != nil { // it stops at a fault in any variable, and reads nothing more
			continue
		}
		var config struct {
			Services map[string]struct{ Labels map[string]string }
		}
		if err := json.Unmarshal(out, &config); err != nil {
			t.Fatal(err)
		}
		compared++
		if theirs := strings.ReplaceAll(config.Services["a"].Labels["x"], "$$", "$"); theirs != ours.value {
			t.Errorf("%q sets X to %q, and for compose to %q", text, ours.value, theirs)
		}
	}
	t.Logf("compared %d of %d", compared, len(texts))
	if compared < len(texts)/3 {
		t.Error("too few were compared")
	}
}
