package git

import (
	"encoding/json"
	"maps"
	"testing"
)

// Whatever git prints is read or refused, and any name comes through a snapshot as it was.
func FuzzStatus(f *testing.F) {
	f.Add("# branch.oid (initial)\x00# branch.head main\x001 .M N... 100644 100644 100644 aa bb two words\x00? l\nf\xe9\x00! build/\x00")
	f.Add("u UU N... 100644 100644 100644 100644 aa bb cc \"quoted\\\"\x001 A\x00")
	f.Fuzz(func(t *testing.T, listing string) {
		read, again := &standing{Changed: byName[change]{}, Others: byName[bool]{}}, &standing{}
		if read.takeStatus(listing) != nil {
			return
		}
		text, err := json.Marshal(read)
		if err == nil {
			err = json.Unmarshal(text, again)
		}
		if err != nil || again.Branch != read.Branch || !maps.Equal(again.Others, read.Others) || len(again.Changed) != len(read.Changed) {
			t.Errorf("%q came back as %+v: %v", listing, again, err)
		}
	})
}
