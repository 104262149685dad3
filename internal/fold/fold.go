// Package fold puts a Fold runtime behind the gate. Call [Open]: it reads the domain's schema and makes of it a
// CLI with two commands, `read COLLECTION` and `exec INTENT --parameter=value`, which the gate guards like any other.
package fold

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/redact"
)

// Name is the runtime's name as a CLI: in configs, grants and the ledger.
const Name = "fold"

const startTime = 20 * time.Second

func isObject(text []byte) bool {
	return json.Valid(text) && bytes.HasPrefix(bytes.TrimSpace(text), []byte("{"))
}

// Open connects to the runtime and opens a gate in front of it. It tells warnings what it cannot serve.
func Open(ctx context.Context, s Settings, o launch.Options, warnings io.Writer) (*gate.Gate, error) {
	if o.Env == nil {
		o.Env = os.Environ()
	}
	if err := s.complete(o.Env); err != nil {
		return nil, err
	}
	if !s.NoBootstrap && (o.BuildFence || o.Env.Get("CLIGATE_BUILD_FENCE") == "1") {
		return nil, errors.New("a bootstrap replaces the live domain, which the build fence forbids: add --no-bootstrap")
	}
	ctx, cancel := context.WithTimeout(ctx, startTime)
	defer cancel()
	r := &runtime{client: newClient(s)}
	if err := r.load(ctx); err != nil {
		return nil, errors.New(redact.New(r.Credentials()...).String(err.Error()))
	}
	for _, warning := range r.dropUnfit() {
		_, _ = fmt.Fprintln(warnings, "cligate:", warning)
	}
	live, err := r.pack()
	if err != nil {
		return nil, err
	}
	o.Packs.Live, o.Program = live, Name
	return o.Gate(Name)
}

// bootstrap uploads the domain. It reads both files first, so that a bad one leaves the runtime as it was.
func (c *client) bootstrap(ctx context.Context) error {
	var exports [2][]byte
	for i, name := range []string{"ontology.json", "intents.json"} {
		file := filepath.Join(c.OntologyPath, name)
		text, err := os.ReadFile(file)
		if err != nil {
			return fmt.Errorf("%w; give --ontology-path a folder with the JSON exports ontology.json and intents.json, "+
				"or add --no-bootstrap", err)
		}
		exports[i] = bytes.TrimPrefix(text, []byte("\ufeff"))
		if !isObject(exports[i]) {
			return fmt.Errorf("%s must hold one JSON object, in UTF-8", file)
		}
	}
	for i, path := range []string{"/api/typemap", "/api/intents"} {
		if _, err := c.call(ctx, path+"?domain="+c.Domain, exports[i]); err != nil {
			return fmt.Errorf("bootstrap: %w", err)
		}
	}
	return nil
}
