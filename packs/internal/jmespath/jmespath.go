// Package jmespath lets a CLI whose --query is JMESPath print its whole reply beside the query's result.
package jmespath

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/cligate/cligate/policy"
)

// BesideReply returns the options that do so, and a function that takes the result out of what is then printed.
// That gives false for a command that writes its own output.
func BesideReply(call *policy.Call) (options []string, result func(printed []byte) ([]byte, bool), err error) {
	query := ""
	if queries := call.Values("--query"); len(queries) > 0 {
		query = queries[len(queries)-1]
	}
	options = []string{"--output=json"}
	if query == "" {
		return options, func(printed []byte) ([]byte, bool) { return bytes.TrimSpace(printed), json.Valid(printed) }, nil
	}
	if !balanced(query) {
		return nil, nil, fmt.Errorf("the brackets or quotes of --query do not pair up: %.200s", query)
	}
	return append(options, "--query=[@, ("+query+")]"), func(printed []byte) ([]byte, bool) {
		var pair []json.RawMessage
		if json.Unmarshal(printed, &pair) != nil || len(pair) != 2 {
			return nil, false
		}
		return pair[1], true
	}, nil
}

// balanced reports whether a query stays inside the brackets that are put around it.
func balanced(query string) bool {
	depth, quote := 0, byte(0)
	for i := 0; i < len(query) && depth >= 0; i++ {
		switch c := query[i]; {
		case quote != 0 && c == '\\':
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"' || c == '\'' || c == '`':
			quote = c
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth--
		}
	}
	return depth == 0 && quote == 0
}
