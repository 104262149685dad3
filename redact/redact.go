package redact

import (
	"io"
	"slices"
	"strings"
	"sync"
)

// Mask stands where a secret was.
const Mask = "<redacted>"

// quotedMask stands for a value that had no quotes, such as a number, so that JSON stays valid.
const quotedMask = `"` + Mask + `"`

// A Redactor masks secrets. It is immutable and safe for concurrent use.
type Redactor struct {
	known  func() *known
	shapes family
}

// New returns a Redactor for these credentials. It ignores values that are too
// short or too common to be one. Its tables are built on first use.
func New(secrets ...string) *Redactor {
	secrets = slices.Clone(secrets)
	build := func() *known {
		k := newKnown()
		for _, secret := range secrets {
			k.add(credentialForms(secret))
		}
		return k
	}
	return &Redactor{known: sync.OnceValue(build), shapes: wrappings | credentials | labels}
}

// WithoutLabels returns a Redactor that masks only credentials and shapes. It is for text that someone
// must be able to trust, such as a command in a prompt: a label can be put before anything, to hide it.
func (r *Redactor) WithoutLabels() *Redactor { return &Redactor{r.known, r.shapes &^ labels} }

// Writer returns a Writer that passes masked text on to w.
func (r *Redactor) Writer(w io.Writer) *Writer {
	return &Writer{out: w, search: search{known: r.known(), shapes: r.shapes}}
}

// String returns s with its secrets masked.
func (r *Redactor) String(s string) string {
	var b strings.Builder
	r.Writer(&b).drain(strings.NewReader(s))
	return b.String()
}

// Holds reports whether s holds a credential given to New, in any form that
// would be masked. Shapes and labels do not count.
func (r *Redactor) Holds(s string) bool {
	w := Writer{out: io.Discard, search: search{known: r.known(), shapes: wrappings}}
	if w.search.known.empty() {
		return false
	}
	return w.drain(strings.NewReader(s)) > 0
}
