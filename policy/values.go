package policy

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/itchyny/gojq"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/parser"
)

const queryTimeout = 2 * time.Second

// readsEnvironment reports whether a jq program can see environment variables.
func readsEnvironment(program string) (reads bool) {
	if !strings.Contains(program, "env") && !strings.Contains(program, "ENV") {
		return false
	}
	query, err := gojq.Parse(program)
	if err == nil { // the compiler asks for the environment exactly when the program uses it
		_, err = gojq.Compile(query, gojq.WithEnvironLoader(func() []string { reads = true; return nil }))
	}
	return reads || err != nil // the CLI's own jq may accept what ours does not
}

func onlyQueries(document string) bool {
	parsed, err := parser.ParseQueryWithTokenLimit(&ast.Source{Input: document}, 50_000)
	return err == nil && !slices.ContainsFunc(parsed.Operations, func(op *ast.OperationDefinition) bool {
		return op.Operation != ast.Query
	})
}

func querying(program string) step {
	compile := sync.OnceValues(func() (*gojq.Code, error) {
		query, err := gojq.Parse(program)
		if err != nil {
			return nil, err
		}
		return gojq.Compile(query)
	})
	s := each(func(value string, _ scope) (all []string, err error) {
		code, err := compile()
		if err != nil {
			return nil, err
		}
		documents, err := Documents(value)
		if err != nil {
			return nil, err
		}
		ctx, cancel := context.WithTimeout(context.Background(), queryTimeout)
		defer cancel()
		for _, document := range documents {
			some, err := Results(code.RunWithContext(ctx, document))
			if err != nil {
				return nil, err
			}
			all = append(all, some...)
		}
		return all, nil
	})
	s.prepare = func() error { _, err := compile(); return err }
	return s
}

// Results returns what a jq program yields, strings as they are and the rest as JSON, without null and
// false. With an error come the values that could still be had.
func Results(results gojq.Iter) (values []string, err error) {
	for result, ok := results.Next(); ok; result, ok = results.Next() {
		switch result := result.(type) {
		case error:
			if err != nil || errors.Is(result, context.DeadlineExceeded) {
				return values, cmp.Or(err, result)
			}
			err = result
		case string:
			values = append(values, result)
		default:
			if result != nil && result != false {
				text, _ := gojq.Marshal(result) // it never fails
				values = append(values, string(text))
			}
		}
	}
	return values, err
}
