package output

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"github.com/itchyny/gojq"
)

const workerName = "cligate-filter"

var errMemory = errors.New("filter: needs too much memory")

// The worker's arguments are the program, the size of its input and the most that it may print.
func init() {
	if len(os.Args) != 4 || os.Args[0] != workerName {
		return
	}
	size, _ := strconv.ParseInt(os.Args[2], 10, 64)
	room, _ := strconv.ParseInt(os.Args[3], 10, 64)
	memory := min(128<<20+80*size, 1<<30) // parsed data is many times the size of its text
	capGrowth(memory + 256<<20)
	go watch(memory, 5*time.Second+time.Duration(size>>20)*time.Second/2)
	if err := evaluate(os.Args[1], os.Stdin, os.Stdout, room); err != nil {
		quit(err)
	}
	os.Exit(0)
}

func quit(err error) {
	fmt.Fprintf(os.Stderr, "%.500s\n", strings.ReplaceAll(err.Error(), "\n", " "))
	os.Exit(1)
}

// watch ends the worker when it passes a limit. It cannot run while one huge
// string is being filled, which is why there is capGrowth too.
func watch(memory int64, limit time.Duration) {
	debug.SetMemoryLimit(memory * 3 / 4) // collect garbage before it counts
	var used runtime.MemStats            // runtime/metrics would slow every start
	for start := time.Now(); time.Since(start) < limit; {
		time.Sleep(2 * time.Millisecond)
		runtime.ReadMemStats(&used)
		if used.HeapAlloc+used.StackInuse > uint64(memory) {
			quit(errMemory)
		}
	}
	quit(fmt.Errorf("filter: took more than %s", limit))
}

// compileFilter gives gojq no environment, module loader or further inputs.
func compileFilter(program string) (*gojq.Code, error) {
	if strings.ContainsRune(program, 0) {
		return nil, errors.New(`filter: holds a NUL byte; write it as \u0000`)
	}
	query, err := gojq.Parse(program)
	if err != nil {
		return nil, fmt.Errorf("filter: %w", err)
	}
	code, err := gojq.Compile(query)
	if err != nil {
		return nil, fmt.Errorf("filter: %w", err)
	}
	return code, nil
}

func evaluate(program string, in io.Reader, out io.Writer, room int64) error {
	code, err := compileFilter(program)
	if err != nil {
		return err
	}
	w, left := bufio.NewWriterSize(out, chunk), room
	for next := values(in); ; {
		input, err := next()
		if errors.Is(err, io.EOF) {
			return w.Flush()
		} else if err != nil {
			return fmt.Errorf("filter: the output is not JSON or YAML: %w", err)
		}
		results := code.Run(input)
		for v, ok := results.Next(); ok; v, ok = results.Next() {
			if err, failed := v.(error); failed {
				if halt, ok := errors.AsType[*gojq.HaltError](err); ok && halt.ExitCode() == 0 {
					return w.Flush()
				}
				return fmt.Errorf("filter: %w", err)
			}
			line, _ := gojq.Marshal(v) // it has no failing case
			left -= int64(len(line)) + 1
			if left < 0 {
				return fmt.Errorf("filter: prints more than %d MB", room>>20)
			}
			if _, err := w.Write(append(line, '\n')); err != nil {
				return err
			}
		}
	}
}
