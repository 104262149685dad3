package line

import (
	"strings"
)

// streams are where a statement reads and prints.
type streams struct {
	stdin          *Text // `read` takes from it
	direct         bool
	stdout, stderr *sink
	tested         bool // its failure does not end the line under `set -e`
}

// asTested returns the streams for a condition, or for another command whose failure `set -e` passes over.
func (io streams) asTested() streams {
	io.tested = true
	return io
}

// A sink gathers what is printed to one place.
type sink struct {
	strings.Builder
	only   Text // if one command has printed all of it
	enough int  // if above zero, only so many lines of it are read
}

func (r *run) write(to *sink, text Text) {
	switch {
	case text.Masked == "":
		return
	case to.Len()+len(text.Masked) > MaxPiped:
		r.overLimit("prints over %d MB to one place", MaxPiped>>20)
		return
	case to.Len() == 0:
		to.only = text
	default:
		to.only = Text{}
	}
	to.WriteString(text.Masked)
}

// capture returns what do prints. If that depends on a way that is not known, so is the text.
func (r *run) capture(io streams, enough int, do func(streams) []state) (Text, []state) {
	forks := r.forks
	io.stdout = &sink{enough: enough}
	ends := do(io)
	return r.gathered(io.stdout, forks), ends
}

func (r *run) gathered(from *sink, forksBefore int) Text {
	if r.forks > forksBefore {
		return Text{Masked: marksIn(from.String(), inheritedMark)}
	}
	return Text{Masked: from.String(), Raw: from.only.Raw}
}
