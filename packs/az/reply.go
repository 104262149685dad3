package az

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cligate/cligate/packs/internal/jmespath"
	"github.com/cligate/cligate/policy"
)

// shapeReply has az print the whole reply as JSON, with the result of any query beside it. So the secrets are
// seen under their names, and az's own JMESPath still answers the query.
func shapeReply(call *policy.Call) ([]string, func([]byte) ([]byte, error), error) {
	outputs := call.Values("--output")
	return shape(call, len(outputs) > 0 && strings.EqualFold(outputs[len(outputs)-1], "tsv"))
}

// asJSON is for a change that asks for a form that only az can write.
func asJSON(call *policy.Call) ([]string, func([]byte) ([]byte, error), error) {
	return shape(call, false)
}

func shape(call *policy.Call, asTSV bool) ([]string, func([]byte) ([]byte, error), error) {
	options, resultOf, err := jmespath.BesideReply(call)
	finish := func(printed []byte) ([]byte, error) {
		result, ok := resultOf(printed)
		if !ok { // the command writes its own output
			return printed, nil
		}
		return formatted(result, asTSV)
	}
	return options, finish, err
}

// formatted returns a result as az would have printed it.
func formatted(result []byte, asTSV bool) ([]byte, error) {
	if string(result) == "null" {
		return nil, nil
	}
	var out bytes.Buffer
	if asTSV {
		err := writeTSV(&out, result)
		return out.Bytes(), err
	}
	err := json.Indent(&out, result, "", "  ")
	out.WriteByte('\n')
	return out.Bytes(), err
}

// writeTSV writes a row for each item of a list, as az does.
func writeTSV(out *bytes.Buffer, value []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(value))
	decoder.UseNumber()
	var result any
	if err := decoder.Decode(&result); err != nil {
		return err
	}
	rows, isList := result.([]any)
	if !isList {
		rows = []any{result}
	}
	for _, row := range rows {
		out.WriteString(strings.Join(cells(row), "\t") + "\n")
	}
	return nil
}

func cells(row any) (texts []string) {
	switch row := row.(type) {
	case bool:
		texts = []string{strconv.FormatBool(row)}
	case []any:
		for _, value := range row {
			texts = append(texts, cell(value))
		}
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(row)) {
			texts = append(texts, cell(row[name]))
		}
	default:
		texts = []string{cell(row)}
	}
	return texts
}

// cell spells a value as Python does. Of a list az prints only the length, and of an object nothing.
func cell(value any) string {
	switch value := value.(type) {
	case nil:
		return "None"
	case bool:
		if value {
			return "True"
		}
		return "False"
	case []any:
		return strconv.Itoa(len(value))
	case map[string]any:
		return ""
	}
	return fmt.Sprint(value)
}
