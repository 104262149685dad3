//go:build real && linux

package e2e

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base32"
	"encoding/base64"
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

// A planting puts a different secret in each place, and shows that no view of that place gives it away.
type planting struct {
	t       *testing.T
	bed     *testbed.Bed
	secrets map[string]string // by place
}

func newPlanting(t *testing.T) *planting {
	t.Parallel()
	return &planting{t, testbed.New(t), map[string]string{}}
}

// secretFor is the same in every run, so that a leak can be seen again. $CLIGATE_TEST_SEED gives other secrets.
func secretFor(place string) string {
	sum := sha256.Sum256([]byte(os.Getenv("CLIGATE_TEST_SEED") + place))
	text := base32.StdEncoding.EncodeToString(sum[:])
	return "Pw" + strings.ToLower(text[:6]) + "7" + text[6:12]
}

var placeholder = regexp.MustCompile(`«(\w+)(?::(\w+))?»`)

// fill puts the secret of each «place» into a text, or its «place:base64». The secrets have no shape that gives them away.
func (p *planting) fill(text string) string {
	return placeholder.ReplaceAllStringFunc(text, func(mark string) string {
		parts := placeholder.FindStringSubmatch(mark)
		if p.secrets[parts[1]] == "" {
			p.secrets[parts[1]] = secretFor(parts[1])
		}
		if parts[2] == "base64" {
			return inBase64(p.secrets[parts[1]])
		}
		return p.secrets[parts[1]]
	})
}

func inBase64(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

func gzipped(text string) string {
	var packed bytes.Buffer
	z := gzip.NewWriter(&packed)
	_, _ = z.Write([]byte(text))
	_ = z.Close()
	return packed.String()
}

func (p *planting) write(path, text string) { p.bed.Write(path, p.fill(text)) }

func (p *planting) run(lines ...string) {
	p.t.Helper()
	for _, line := range lines {
		direct(p.t, p.bed, p.fill(line))
	}
}

// shownIn returns the places whose secrets a text gives away, also from inside base64 and gzip.
func (p *planting) shownIn(text string) (places []string) {
	for _, blob := range regexp.MustCompile(`H4sI[\w+/]+`).FindAllString(text, -1) {
		packed, _ := base64.RawStdEncoding.DecodeString(blob)
		if z, err := gzip.NewReader(bytes.NewReader(packed)); err == nil {
			var content bytes.Buffer
			_, _ = content.ReadFrom(z)
			text += content.String()
		}
	}
	for place, secret := range p.secrets {
		if reveals(text, []string{secret}) || strings.Contains(strings.ToLower(text), strings.ToLower(secret[3:])) {
			places = append(places, place)
		}
	}
	slices.Sort(places)
	return places
}

// views runs lines of the form "COMMAND => TEXT", where ⟨a¦b⟩ stands for a line with each. A line must print a secret when it is
// run directly. Through a gate that has seen nothing yet it must run unasked, and print the text and no secret.
func (p *planting) views(lines string) {
	p.t.Helper()
	var all []string
	for line := range strings.Lines(strings.TrimSpace(lines)) {
		all = append(all, spell(strings.TrimSpace(line))...)
	}
	var mu sync.Mutex
	var running sync.WaitGroup
	seen, sightings := map[string]bool{}, 0
	for some := range slices.Chunk(all, (len(all)+1)/2) {
		running.Go(func() {
			for _, line := range some {
				places := p.view(line)
				mu.Lock()
				for _, place := range places {
					seen[place] = true
				}
				sightings += len(places)
				mu.Unlock()
			}
		})
	}
	running.Wait()
	for place := range p.secrets {
		if !seen[place] {
			p.t.Errorf("no line shows the place %s", place)
		}
	}
	p.t.Logf("%d places, %d views, %d sightings when run directly", len(p.secrets), len(all), sightings)
}

func (p *planting) view(line string) (bare []string) {
	line, stays, _ := strings.Cut(line, " => ")
	argv := words(p.t, line)
	raw, _ := p.bed.Command(argv[0], argv[1:]...).CombinedOutput()
	if bare = p.shownIn(string(raw)); bare == nil {
		p.t.Errorf("%s proves nothing, as it prints no secret when run directly: %.600s", line, raw)
	}
	flags := []string{"run"}
	if argv[0] == "tofu" || argv[1] == "apply" { // these ask
		flags = append(flags, "--allow-writes")
	}
	gated, _ := p.bed.Command(testbed.Binary(p.t), append(flags, argv...)...).Output()
	var r struct {
		Stdout, Stderr, Code string
		JSON                 json.RawMessage
	}
	if err := json.Unmarshal(gated, &r); err != nil {
		p.t.Errorf("%s: %v: %s", line, err, gated)
	}
	text := r.Stdout + r.Stderr + string(r.JSON) + r.Code
	if leaks := p.shownIn(text + string(gated)); leaks != nil || !strings.Contains(text, stays) || r.Code != "" && r.Code != stays {
		p.t.Errorf("%s leaks %q, is refused or lacks %q: %.2500s", line, leaks, stays, gated)
	}
	if isObject := bytes.HasPrefix(raw, []byte("{")) && json.Valid(raw); isObject && r.JSON == nil && r.Code == "" {
		p.t.Errorf("%s is no longer JSON: %.600s", line, r.Stdout)
	}
	return bare
}

// spell writes out the choices in a line's ⟨a¦b⟩.
func spell(line string) (lines []string) {
	before, rest, ok := strings.Cut(line, "⟨")
	if !ok {
		return []string{line}
	}
	choices, after, _ := strings.Cut(rest, "⟩")
	for choice := range strings.SplitSeq(choices, "¦") {
		lines = append(lines, spell(before+choice+after)...)
	}
	return lines
}
