package facts

import (
	"errors"
	"fmt"
	"time"

	"github.com/itchyny/gojq"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/policy"
	"github.com/cligate/cligate/redact"
)

// A machine offers a scope to jq.
type machine struct{ *Scope }

// A function is what jq can call: a string in, string or array arguments, a stream out.
type function func(input string, args []any) ([]any, error)

func define(name string, least, most int, f function) gojq.CompilerOption {
	return gojq.WithIterFunction(name, least, most, func(input any, args []any) gojq.Iter {
		text, _ := input.(string)
		values, err := f(text, args)
		if err != nil {
			return gojq.NewIter(err)
		}
		return gojq.NewIter(values...)
	})
}

// compileJQ returns a function that must not be called twice at once.
func compileJQ(program string, env environ.Env) (Func, error) {
	query, err := gojq.Parse(program)
	if err != nil {
		return nil, err
	}
	m := &machine{}
	code, err := gojq.Compile(query,
		gojq.WithVariables([]string{"$dir", "$workspace"}),
		gojq.WithEnvironLoader(func() []string { return env.Folded() }),
		define("files", 0, 0, m.files), define("read", 0, 0, m.read), define("watch", 0, 0, m.watch),
		define("fromyaml", 0, 0, fromYAML), define("fromini", 0, 0, fromINI), define("tempfile", 0, 0, m.tempFile),
		define("secret", 1, 1, secret), define("unzip", 1, 1, unzip), define("protobuf", 1, 1, protobuf),
		define("run", 1, 3, m.run), define("fact", 1, 1, m.fact), define("expires", 1, 1, m.expires),
		define("option", 1, 1, m.option), define("operands", 0, 0, m.operands), define("command", 0, 0, m.command))
	return func(s *Scope) ([]string, error) {
		m.Scope = s
		return policy.Results(code.RunWithContext(s.ctx, nil, s.Dir, s.set.Place.Workspace))
	}, err
}

func stream(values []string) []any {
	items := make([]any, len(values))
	for i, value := range values {
		items[i] = value
	}
	return items
}

func words(array any) (argv []string, err error) {
	items, ok := array.([]any)
	if !ok {
		return nil, errors.New("run takes an array of arguments")
	}
	for _, item := range items {
		argv = append(argv, fmt.Sprint(item))
	}
	return argv, nil
}

func (m *machine) files(template string, _ []any) ([]any, error) {
	return stream(m.Files(template)), nil
}

func (m *machine) watch(path string, _ []any) ([]any, error) {
	m.Watch(path)
	return nil, nil
}

func (m *machine) read(path string, _ []any) ([]any, error) {
	text, found, err := m.Read(path)
	if !found {
		return nil, err
	}
	return []any{text}, nil
}

func (m *machine) tempFile(text string, _ []any) ([]any, error) {
	path, err := m.TempFile(text)
	return []any{path}, err
}

func (m *machine) run(_ string, args []any) ([]any, error) {
	var probe Probe
	if len(args) > 1 {
		probe.Program, args = fmt.Sprint(args[0]), args[1:]
	}
	if len(args) > 1 {
		probe.Input = fmt.Sprint(args[1])
	}
	var err error
	if probe.Args, err = words(args[0]); err != nil {
		return nil, err
	}
	output, answered, err := m.Run(probe)
	if !answered {
		return nil, err
	}
	return []any{output}, err
}

func (m *machine) fact(_ string, args []any) ([]any, error) {
	values, err := m.Fact(fmt.Sprint(args[0]))
	if err != nil {
		return append(stream(values), err), nil
	}
	return stream(values), nil
}

func (m *machine) expires(_ string, args []any) ([]any, error) {
	age, err := time.ParseDuration(fmt.Sprint(args[0]) + "s")
	m.Expires(age)
	return nil, err
}

func (m *machine) option(_ string, args []any) ([]any, error) {
	return stream(m.Option(fmt.Sprint(args[0]))), nil
}

func (m *machine) operands(string, []any) ([]any, error) { return []any{stream(m.Operands())}, nil }

func (m *machine) command(string, []any) ([]any, error) { return []any{stream(m.Command())}, nil }

// secret gives what would be masked of a variable with this name and value.
func secret(value string, args []any) ([]any, error) {
	return stream(redact.FromEnv([]string{fmt.Sprint(args[0], "=", value)})), nil
}
