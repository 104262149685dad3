package workspace

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"sync"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/policy"
	"github.com/cligate/cligate/redact"
)

// maxSecrets bounds the credentials that are remembered after they have left their files.
const maxSecrets = 1024

// secrets holds every credential seen so far. One that has been replaced may still be valid.
type secrets struct {
	sync.Mutex
	current, older  []string
	output, trusted *redact.Redactor
	warmed          sync.Once
}

// Redactor masks the credentials as they are now, and shapes. It is for prompts, refusals and the guides' own words.
func (w *Workspace) Redactor() *redact.Redactor {
	_, trusted := w.redactors()
	return trusted
}

// Remembered masks the values that have been masked in some output.
func (w *Workspace) Remembered(text string) string { return w.memory.String(text) }

// Warm builds the redactor's tables, and puts back the scratch folder if it has gone, since a verdict reads the pins too.
// The tables take as long as the first verdict does, so that is done meanwhile. Call wait before the workspace closes.
func (w *Workspace) Warm() (wait func()) {
	_ = w.scratch.make() // a run that needs the folder reports the error
	var warming sync.WaitGroup
	w.secrets.warmed.Do(func() { warming.Go(func() { w.Redactor().String("") }) })
	return warming.Wait
}

// outputRedactor masks by label too. It is the same one until the credentials change.
func (w *Workspace) outputRedactor() *redact.Redactor {
	output, _ := w.redactors()
	return output
}

func (w *Workspace) redactors() (output, trusted *redact.Redactor) {
	var current []string
	for _, cli := range w.CLIs {
		values, _ := w.Fact(cli, "credentials", nil) // a source that cannot be read must not hide the others
		current = append(current, values...)
		if cli.Live != nil && cli.Live.Credentials != nil {
			current = append(current, cli.Live.Credentials()...)
		}
	}
	s := &w.secrets
	s.Lock()
	defer s.Unlock()
	if s.output == nil || !slices.Equal(current, s.current) {
		s.replace(current, redact.FromEnv(w.Env))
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

// credentialFiles tells the policy which files hold credentials. In the workspace, a name that is like one is not enough.
func (w *Workspace) credentialFiles() func(path string) bool {
	served := sync.OnceValue(func() pack.Credentials {
		var templates []string
		for _, cli := range w.CLIs {
			templates = append(templates, cli.CredentialFiles...)
		}
		return pack.NewCredentials(templates, w.Env)
	})
	all := sync.OnceValue(func() pack.Credentials { return pack.NewCredentials(w.Catalog.CredentialFiles(), w.Env) })
	return func(path string) bool {
		return served().Has(path) || all().Has(path) || !w.world.Holds(path) && (served().Resembles(path) || all().Resembles(path))
	}
}

// Refusal turns an error into a refusal that is fit to be shown.
func (w *Workspace) Refusal(err error) *refusal.Error {
	refused, redactor := *refusal.From(err), w.Redactor()
	refused.Message = render.Clip(redactor.String(refused.Message), 2000)
	refused.Fix = redactor.String(refused.Fix)
	refused.Reason = redactor.String(refused.Reason)
	refused.Details = RedactJSON(redactor, refused.Details)
	refused.Rejection = RedactJSON(redactor, refused.Rejection)
	return &refused
}

// RedactJSON gives the text as a JSON string if a mask has taken a quote or a number with it.
func RedactJSON(redactor *redact.Redactor, value json.RawMessage) json.RawMessage {
	if len(value) == 0 {
		return nil
	}
	text := redactor.String(string(value))
	if !json.Valid([]byte(text)) {
		return render.JSON(text)
	}
	return json.RawMessage(text)
}

// labelsOnly masks with no credential known, which spares looking them up.
var labelsOnly = sync.OnceValue(func() *redact.Redactor { return redact.New() })

// IsCredentialFile reports whether an absolute path is, or leads to, a file of credentials.
func (w *Workspace) IsCredentialFile(path string) bool {
	return w.world.CredentialFile(filepath.Clean(path)) || w.world.CredentialFile(policy.RealPath(path))
}
