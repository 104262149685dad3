package ledger

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cligate/cligate/redact"
)

// maxText bounds each text of a record.
const maxText, maxStdin = 16 << 10, 64 << 10

// masked returns the record as it may be stored. A text is cut after masking, which needs a credential whole.
func (r Record) masked() Record {
	mask := r.Mask
	if mask == nil {
		mask = func(text string) string { return text }
	}
	r.Argv, r.Env = maskWords(r.Argv, mask), maskWords(r.Env, mask)
	r.Command = clip(mask(r.Command), maxText)
	r.Message = clip(maskNamed(mask(r.Message)), maxText)
	r.Dir = mask(r.Dir)
	if r.Stdin != "" {
		r.Stdin = clip(redact.New().String(mask(r.Stdin)), maxStdin)
	}
	if r.Prompt != "" {
		r.Prompt = redact.New().String(mask(r.Prompt))
	}
	r.Preview, r.NoUndo = slices.Clone(r.Preview), mask(r.NoUndo)
	for i, line := range r.Preview {
		r.Preview[i] = mask(line)
	}
	r.Target = maps.Clone(r.Target)
	for name, value := range r.Target {
		r.Target[name] = mask(value)
	}
	return r
}

// maskWords also masks the word after an option such as --password.
func maskWords(words []string, mask func(string) string) []string {
	masked := make([]string, len(words))
	for i, word := range words {
		masked[i] = clip(maskNamed(mask(word)), maxText)
		if i > 0 && strings.HasPrefix(words[i-1], "-") && !strings.Contains(words[i-1], "=") && redact.SecretName(words[i-1]) {
			masked[i] = redact.Mask
		}
	}
	return masked
}

var assignment = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`([\w.-]+)(?:=|["']\s*:|: )`) })

// maskNamed masks what follows a secret-looking name. The agent made the value up, so no redactor knows it.
func maskNamed(text string) string {
	if !strings.ContainsAny(text, "=:") {
		return text
	}
	for _, at := range assignment().FindAllStringSubmatchIndex(text, -1) {
		if redact.SecretName(text[at[2]:at[3]]) {
			return text[:at[1]] + redact.Mask
		}
	}
	return text
}

func clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return fmt.Sprintf("%s… (%d bytes more)", strings.ToValidUTF8(text[:limit], ""), len(text)-limit)
}
