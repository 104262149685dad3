package aws

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/cligate/cligate/policy"
)

// shapeReply has aws print the whole reply as JSON, with the result of any query beside it. So the secrets are
// seen under their names, and aws's own JMESPath still answers the query.
func shapeReply(call *policy.Call) (options []string, shape func([]byte) ([]byte, error), err error) {
	query, asText := last(call.Values("--query")), last(call.Values("--output")) == "text"
	options = []string{"--output=json"}
	if query != "" {
		if !balanced(query) {
			return nil, nil, fmt.Errorf("the brackets or quotes of --query do not pair up: %.200s", query)
		}
		options = append(options, "--query=[@, ("+query+")]")
	}
	return options, func(printed []byte) ([]byte, error) {
		var pair []json.RawMessage
		switch {
		case !json.Valid(printed): // a command that writes its own output
			return printed, nil
		case query == "":
		case json.Unmarshal(printed, &pair) == nil && len(pair) == 2:
			printed = pair[1]
		default:
			return printed, nil
		}
		var out bytes.Buffer
		if asText {
			err := writeText(&out, printed, query == "" && call.Values("--max-items") != nil)
			return out.Bytes(), err
		}
		err := errors.Join(json.Indent(&out, bytes.TrimSpace(printed), "", "    "), out.WriteByte('\n'))
		return out.Bytes(), err
	}, nil
}

func last(values []string) string {
	if len(values) == 0 {
		return ""
	}
	return values[len(values)-1]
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
