package workspace

import (
	"bytes"
	"io"
	"time"

	"github.com/cligate/cligate/internal/screen"
)

// How far a command goes on after the lines that are wanted. A label may follow its value.
const (
	headSlack    = 16 << 10
	headPatience = 100 * time.Millisecond
)

// A head stops a command that has printed enough, as a closed pipe would.
type head struct {
	io.Writer
	lines int // that are still wanted
	more  int // bytes since
	stop  func()
	timer *time.Timer
	whole bool // all of the output is needed to mask its start
}

func (h *head) Write(p []byte) (int, error) {
	if h.lines > 0 {
		h.whole = h.whole || screen.NeedsItsEnd(p)
		h.lines -= bytes.Count(p, []byte("\n"))
	} else {
		h.more += len(p)
	}
	switch {
	case h.whole || h.lines > 0:
	case h.more > headSlack:
		h.stop()
	case h.timer == nil:
		h.timer = time.AfterFunc(headPatience, h.stop)
	}
	return h.Writer.Write(p)
}
