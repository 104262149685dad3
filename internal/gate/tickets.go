package gate

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"maps"
	"sync"
	"time"

	"github.com/cligate/cligate/internal/workspace"
)

const (
	// PromptLife is how long a prompt waits for its answer.
	PromptLife = 10 * time.Minute
	maxTickets = 1024
)

// A binding sums up all that an approval covers.
type binding [sha256.Size]byte

func bind(j *job, files workspace.Files) binding {
	return sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %x", j.Line(), j.Call.Dir, j.target, j.Reasons, files.Digest))
}

type ticket struct {
	binding binding
	expires time.Time
}

// tickets are the open prompts. Each is random, kept only here and good for one answer.
type tickets struct {
	sync.Mutex
	open map[string]ticket
}

func (t *tickets) issue(b binding) string {
	now := time.Now()
	t.Lock()
	defer t.Unlock()
	if t.open == nil {
		t.open = map[string]ticket{}
	}
	maps.DeleteFunc(t.open, func(_ string, old ticket) bool { return now.After(old.expires) })
	if len(t.open) >= maxTickets {
		oldest := ""
		for id, old := range t.open {
			if oldest == "" || old.expires.Before(t.open[oldest].expires) {
				oldest = id
			}
		}
		delete(t.open, oldest)
	}
	id := rand.Text()
	t.open[id] = ticket{b, now.Add(PromptLife)}
	return id
}

// redeem uses a ticket up, and reports whether it was good for this binding.
func (t *tickets) redeem(id string, b binding) bool {
	t.Lock()
	defer t.Unlock()
	found, ok := t.open[id]
	delete(t.open, id)
	return ok && found.binding == b && !time.Now().After(found.expires)
}
