package workspace

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/refusal"
)

func TestRefusalStaysJSONWhenANumberIsMasked(t *testing.T) {
	const pin = "730195846201937465"
	w := newWorkspace(&pack.Catalog{Env: []string{"DB_PASSWORD=" + pin}}, Place{}, Options{})
	defer w.Close()
	refused := refusal.New(refusal.RoleDenied, "no")
	refused.Details, refused.Rejection = []byte(`{"actual":`+pin+`}`), []byte(`[`+pin+`]`)
	text, err := json.Marshal(w.Refusal(refused))
	if err != nil || strings.Contains(string(text), pin) || strings.Count(string(text), "redacted") != 2 {
		t.Errorf("got %s, %v", text, err)
	}
}
