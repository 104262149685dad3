package gate

import (
	"encoding/json"
	"maps"
	"slices"
	"sync"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/redact"
)

// maxSecrets bounds the credentials that are remembered after they have left their files.
const maxSecrets = 1024

// secrets holds every credential seen so far. One that has been replaced may still be valid.
type secrets struct {
	sync.Mutex
	current, older  []string
	output, trusted *redact.Redactor
}

// Redactor masks the credentials as they are now, and shapes. It is for prompts, refusals and the guides' own words.
func (g *Gate) Redactor() *redact.Redactor {
	_, trusted := g.redactors()
	return trusted
}

// outputRedactor masks by label too. It is the same one until the credentials change.
func (g *Gate) outputRedactor() *redact.Redactor {
	output, _ := g.redactors()
	return output
}

func (g *Gate) redactors() (output, trusted *redact.Redactor) {
	var current []string
	if g.Builtin != nil {
		current = g.Builtin.Credentials()
	}
	for _, cli := range g.CLIs {
		values, _ := g.Fact(cli, "credentials", nil) // a source that cannot be read must not hide the others
		current = append(current, values...)
	}
	if g.Live != nil && g.Live.Credentials != nil {
		current = append(current, g.Live.Credentials()...)
	}
	s := &g.secrets
	s.Lock()
	defer s.Unlock()
	if s.output == nil || !slices.Equal(current, s.current) {
		s.replace(current, redact.FromEnv(g.Env))
	}
	return s.output, s.trusted
}

func (s *secrets) replace(current, fromEnv []string) {
	stays := map[string]bool{}
	for _, value := range current {
		stays[value] = true
	}
	older := slices.DeleteFunc(slices.Concat(s.current, s.older), func(value string) bool { return stays[value] })
	s.current, s.older = current, older[:min(len(older), maxSecrets)]
	s.output = redact.New(slices.Concat(fromEnv, slices.Collect(maps.Keys(stays)), s.older)...)
	s.trusted = s.output.WithoutLabels()
}

// credentialFiles tells the policy which files hold credentials. The packs that are not served are read
// only for a path outside the workspace.
func (g *Gate) credentialFiles() func(path string) bool {
	served := sync.OnceValue(func() pack.Credentials {
		var templates []string
		for _, cli := range g.CLIs {
			templates = append(templates, cli.CredentialFiles...)
		}
		return pack.NewCredentials(templates, g.Env)
	})
	all := sync.OnceValue(func() pack.Credentials { return pack.NewCredentials(g.Library.CredentialFiles(), g.Env) })
	return func(path string) bool {
		return served().Has(path) || !g.world.Holds(path) && (served().Resembles(path) || all().Has(path) || all().Resembles(path))
	}
}

// Refusal turns an error into a refusal that is fit to be shown.
func (g *Gate) Refusal(err error) *refusal.Error {
	refused, redactor := *refusal.From(err), g.Redactor()
	refused.Message = render.Clip(redactor.String(refused.Message), 2000)
	refused.Fix = redactor.String(refused.Fix)
	refused.Reason = redactor.String(refused.Reason)
	refused.Details = redactJSON(redactor, refused.Details)
	refused.Rejection = redactJSON(redactor, refused.Rejection)
	return &refused
}

// redactJSON gives the text as a JSON string if a mask has taken a quote or a number with it.
func redactJSON(redactor *redact.Redactor, value json.RawMessage) json.RawMessage {
	if len(value) == 0 {
		return nil
	}
	text := redactor.String(string(value))
	if !json.Valid([]byte(text)) {
		return render.JSON(text)
	}
	return json.RawMessage(text)
}
