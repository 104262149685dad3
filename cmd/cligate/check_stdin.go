package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/render"
)

const maxCheckLine = 2 << 20 // well above the longest argv that the gate takes, even with every byte escaped

// stream answers every line with one line. A bad one gets a refusal, and the exit code is then 1.
func (c *checker) stream(in io.Reader, out io.Writer) (failed error) {
	lines := bufio.NewReaderSize(in, maxCheckLine)
	for number := 1; ; number++ {
		line, long, err := lines.ReadLine()
		for more := long; more && err == nil; {
			_, more, err = lines.ReadLine()
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return fmt.Errorf("cannot read the input: %w", err)
		} else if err != nil && !long {
			return failed
		}
		line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))
		if len(line) == 0 && !long {
			continue
		}
		var decision json.RawMessage
		if long {
			err = fmt.Errorf("it is longer than %d MB", maxCheckLine>>20)
		} else {
			decision, err = c.checkObject(line)
		}
		if err == nil {
			err = render.Print(out, decision)
		} else {
			failed = exitCode(1)
			err = render.Print(out, refusal.New(refusal.InvalidInput, fmt.Sprintf("line %d: %v", number, err)).
				WithFix(`Give one object a line, such as {"cli": "git", "argv": ["status"]}.`))
		}
		if err != nil {
			return err
		}
	}
}

func (c *checker) checkObject(line []byte) (json.RawMessage, error) {
	var call struct {
		Line *string
		CLI  string
		Argv []*string // so that null does not pass for ""
	}
	err := json.Unmarshal(line, &call)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("it is not JSON: %w", syntax)
	}
	isLine := call.Line != nil && call.CLI == "" && call.Argv == nil
	isCommand := call.Line == nil && call.CLI != "" && call.Argv != nil && !slices.Contains(call.Argv, nil)
	switch {
	case err == nil && isLine:
		return c.checkLine(*call.Line)
	case err != nil || !isCommand:
		return nil, errors.New(`want an object with a name in "cli" and a list of strings in "argv", or with only a text in "line"`)
	}
	argv := make([]string, len(call.Argv))
	for i, arg := range call.Argv {
		argv[i] = *arg
	}
	return c.check(call.CLI, argv)
}
