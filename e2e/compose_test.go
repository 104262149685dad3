//go:build real && linux

package e2e

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

// Projects are made up of files that lead to one another, and at last to an env file. Every folder has one,
// so what compose prints shows which it has read.
func TestRealComposeAsksWhereItReadsOutside(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	bed.Docker()
	bed.Dir = filepath.Dir(bed.Write("deep/down/below/README", "")) // so that no path leaves the bed
	for dir := filepath.Dir(bed.Dir); dir != bed.Root; dir = filepath.Dir(dir) {
		bed.Write(filepath.Join(dir, "a.env"), "PLACE=outside")
	}
	folders := []string{".", "a", "a/b", "c"}
	s := serve(t, bed, "docker")

	random := rand.New(rand.NewPCG(1, 1))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	outside, inside := 0, 0
	for range 150 {
		for _, dir := range folders {
			bed.Write(dir+"/a.env", "PLACE=inside")
			bed.Write(dir+"/.env", pick("", "UP=..", "UP=.", "UP='../..'", `export UP="${UP:-..}"`, "UP="))
		}
		dirs := []string{pick(folders...), pick(folders...), pick(folders...)}[:1+random.IntN(3)]
		extended := false // the includes of an extended file do not count
		for i, dir := range dirs {
			path := pick(".", "..", "${UP:-.}", "${UP-..}", "./${UP:+..}") + "/a.env"
			text := fmt.Sprintf(pick(
				"services: {a: {image: a, env_file: '%s'}}",
				"services: {a: {image: a, env_file: [{path: '%s'}]}}",
				"{x-a: &a {env_file: '%s'}, services: {a: {<<: *a, image: a, env_file: !reset []}}}",
			), path)
			if i+1 < len(dirs) {
				next, err := filepath.Rel(dir, fmt.Sprintf("%s/%d.yaml", dirs[i+1], i+1))
				must(t, err)
				text = fmt.Sprintf(pick("include: [%s]", "include: [{path: %s, project_directory: .}]", "include: [{path: %s, env_file: .env}]"), next)
				if extended = extended || random.IntN(2) == 0; extended {
					text = fmt.Sprintf("services: {a: {extends: {service: a, file: %s}}}", next)
				}
			}
			bed.Write(fmt.Sprintf("%s/%d.yaml", dir, i), text)
		}
		line := fmt.Sprintf("compose %s -f %s/0.yaml config", pick("", "", "--env-file c/.env"), dirs[0])

		printed, _ := bed.Command("docker", words(t, line)...).Output() // some lead nowhere
		r := s.run(line)
		switch {
		case strings.Contains(string(printed), "PLACE: outside"):
			outside++
			if r.Code != "mcp_confirmation_unsupported" {
				t.Errorf("%s reads outside by way of %q, and gives %s", line, dirs, r.text)
			}
		case strings.Contains(string(printed), "PLACE: inside"):
			inside++
			if !r.OK && !strings.Contains(r.text, "an include within an include") {
				t.Errorf("%s stays inside by way of %q, and gives %s", line, dirs, r.text)
			}
		}
	}
	t.Logf("%d projects read outside, and %d inside", outside, inside)
	if outside < 15 || inside < 15 {
		t.Error("too few of one kind")
	}
}
