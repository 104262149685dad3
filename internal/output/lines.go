package output

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"time"
)

const (
	chunk    = 64 << 10
	grepTime = 30 * time.Second
)

// head narrows t to its first n lines.
func head(t text, n int) (text, error) {
	for off := int64(0); off < t.size(); off += chunk {
		b, err := t.slice(off, chunk).bytes()
		if err != nil {
			return t, err
		}
		end := off
		for line := range bytes.Lines(b) {
			end += int64(len(line))
			if line[len(line)-1] == '\n' {
				n--
				if n == 0 {
					return t.slice(0, end), nil
				}
			}
		}
	}
	return t, nil
}

// tail narrows t to its last n lines.
func tail(t text, n int) (text, error) {
	// The last byte starts no line, even if it ends one.
	for end := t.size() - 1; end > 0; end -= chunk {
		off := max(end-chunk, 0)
		b, err := t.slice(off, end-off).bytes()
		if err != nil {
			return t, err
		}
		for i := bytes.LastIndexByte(b, '\n'); i >= 0; i = bytes.LastIndexByte(b[:i], '\n') {
			n--
			if n == 0 {
				return t.slice(off+int64(i)+1, t.size()), nil
			}
		}
	}
	return t, nil
}

// grep copies the lines that match to out: at most n, if n is above zero.
func grep(ctx context.Context, pattern *regexp.Regexp, n int, t text, out *Capture) (text, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, grepTime, errors.New("the pattern took too long; use a simpler one"))
	defer cancel()
	lines := bufio.NewReaderSize(t.reader(), int(min(t.size()+1, chunk)))
	for off, found := int64(0), 0; off < t.size() && (n == 0 || found < n); {
		line, err := lines.ReadSlice('\n')
		size := int64(len(line))
		var match bool
		switch {
		case err == nil || errors.Is(err, io.EOF):
			match, err = pattern.Match(trimLineEnd(line)), nil
			if match {
				_, err = out.Write(line)
			}
		case errors.Is(err, bufio.ErrBufferFull):
			for errors.Is(err, bufio.ErrBufferFull) {
				line, err = lines.ReadSlice('\n')
				size += int64(len(line))
			}
			if err == nil || errors.Is(err, io.EOF) {
				match, err = grepLong(ctx, pattern, t.slice(off, size), out)
			}
		}
		if ctx.Err() != nil {
			err = context.Cause(ctx)
		}
		if err != nil {
			return t, fmt.Errorf("grep: %w", err)
		}
		off += size
		if match {
			found++
		}
	}
	return out.text()
}

// grepLong handles a line that is too long to hold in memory.
func grepLong(ctx context.Context, pattern *regexp.Regexp, line text, out *Capture) (bool, error) {
	end, err := line.slice(line.size()-2, 2).bytes()
	if err != nil {
		return false, err
	}
	body := line.slice(0, line.size()-2+int64(len(trimLineEnd(end))))
	if !pattern.MatchReader(bufio.NewReader(cancelable{ctx, body.reader()})) {
		return false, nil
	}
	_, err = io.Copy(out, line.reader())
	return true, err
}

func trimLineEnd(line []byte) []byte {
	return bytes.TrimSuffix(bytes.TrimSuffix(line, []byte("\n")), []byte("\r"))
}

type cancelable struct {
	ctx context.Context
	r   io.Reader
}

func (c cancelable) Read(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.r.Read(p)
}
