package gate

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"maps"
	"sync"
	"time"
)

const (
	// PromptLife is how long a prompt waits for its answer.
	PromptLife = 10 * time.Minute
	maxTickets = 1024
	maxHeld    = 128 << 20 // bytes that the open prompts of lines have read
)

type digest [sha256.Size]byte

// A binding sums up all that an approval covers.
type binding struct {
	call  digest
	sight Sight
}

func bind(j *job) binding {
	b := binding{call: sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %x", j.Line(), j.Folder(), j.target, j.Reasons, j.files().Digest))}
	if j.request.Ticket == "" {
		b.sight = sightOf(j.preview())
	} else if j.request.Approved {
		b.sight = sightOf(j.lastLook())
	}
	return b
}

// covers reports whether an approval of b holds for the call as it is now.
func (b binding) covers(now binding) bool {
	return b.call == now.call && b.sight.outdatedBy(now.sight) == ""
}

type ticket struct {
	binding binding
	dir     string  // of the request
	script  *script // of a line
	expires time.Time
}

// tickets are the open prompts. Each is random, kept only here and good for one answer.
type tickets struct {
	sync.Mutex
	open map[string]ticket
}

func (t *tickets) issue(b binding, dir string, s *script) string {
	now := time.Now()
	t.Lock()
	defer t.Unlock()
	if t.open == nil {
		t.open = map[string]ticket{}
	}
	maps.DeleteFunc(t.open, func(_ string, old ticket) bool { return now.After(old.expires) })
	for len(t.open) >= maxTickets || t.held() > maxHeld {
		delete(t.open, t.oldest())
	}
	id := rand.Text()
	t.open[id] = ticket{b, dir, s, now.Add(PromptLife)}
	return id
}

func (t *tickets) oldest() (oldest string) {
	for id, open := range t.open {
		if oldest == "" || open.expires.Before(t.open[oldest].expires) {
			oldest = id
		}
	}
	return oldest
}

func (t *tickets) held() (bytes int) {
	for _, open := range t.open {
		if open.script != nil {
			bytes += open.script.size
		}
	}
	return bytes
}

// FolderAskedIn returns the folder of the request that an open prompt is for, or "".
func (g *Gate) FolderAskedIn(ticket string) string {
	g.tickets.Lock()
	defer g.tickets.Unlock()
	return g.tickets.open[ticket].dir
}

// redeem uses a ticket up, and reports whether it was good for this binding.
func (t *tickets) redeem(id string, b binding) (*script, bool) {
	t.Lock()
	defer t.Unlock()
	found, ok := t.open[id]
	delete(t.open, id)
	return found.script, ok && found.binding.covers(b) && !time.Now().After(found.expires)
}
