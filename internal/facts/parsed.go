package facts

import (
	"io"
	"os"
	"sync"
	"time"
)

const maxParsed = 64 // files that one parser keeps

// Parsed returns a function that parses a file once while it is unchanged, whichever Set asks. It is for a file that
// may be large, so callers must not change the value. What is missing, or no plain file, gives the zero value.
func Parsed[T any](parse func(io.Reader) (T, error)) func(s *Scope, path string) (T, error) {
	return (&parser[T]{parse: parse}).load
}

type parser[T any] struct {
	parse func(io.Reader) (T, error)

	mu    sync.Mutex
	files map[string]parsed[T]
}

type parsed[T any] struct {
	value T
	stamp stamp
}

func (p *parser[T]) load(s *Scope, path string) (value T, err error) {
	p.mu.Lock() // held while parsing, so that a second caller waits for the first one's result
	defer p.mu.Unlock()
	path = s.Abs(path)
	began := time.Now()
	info, err := s.stamp(path, false)
	if isNoFile(info, err) {
		return value, nil
	}
	if kept, ok := p.files[path]; ok && kept.stamp.holds() {
		return kept.value, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return value, err
	}
	defer func() { _ = file.Close() }()
	value, err = p.parse(file)
	on := stamp{path: path, info: info}
	if err == nil && !on.changedSince(began.Add(-settleTime)) {
		if p.files == nil || len(p.files) >= maxParsed {
			p.files = map[string]parsed[T]{}
		}
		p.files[path] = parsed[T]{value, on}
	}
	return value, err
}
