package aws

import (
	"bytes"
	"encoding/json"
	"errors"

	"github.com/cligate/cligate/packs/internal/jmespath"
	"github.com/cligate/cligate/policy"
)

// shapeReply has aws print the whole reply as JSON, with the result of any query beside it. So the secrets are
// seen under their names, and aws's own JMESPath still answers the query.
func shapeReply(call *policy.Call) (options []string, shape func([]byte) ([]byte, error), err error) {
	options, result, err := jmespath.BesideReply(call)
	asText, whole := last(call.Values("--output")) == "text", last(call.Values("--query")) == ""
	return options, func(printed []byte) ([]byte, error) {
		reply, ok := result(printed)
		if !ok { // a command that writes its own output
			return printed, nil
		}
		var out bytes.Buffer
		if asText {
			err := writeText(&out, reply, whole && call.Values("--max-items") != nil)
			return out.Bytes(), err
		}
		err := errors.Join(json.Indent(&out, reply, "", "    "), out.WriteByte('\n'))
		return out.Bytes(), err
	}, err
}

func last(values []string) string {
	if len(values) == 0 {
		return ""
	}
	return values[len(values)-1]
}
