package learn

import (
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/policy"
)

func TestTheConfigSchemasTakeWhatTheLoaderTakes(t *testing.T) {
	texts := []string{"version: 1", "version: 2", "ledger: x", "clis: {x: {options: {get: [--a]}}}", "clis: {x: {options: {get: --a}}}"}
	inRule := []string{"timeout: 12", "timeout: 12 minutes", "for: all", "pins: keep"}
	special := map[string]string{
		"for": "reads", "pins": "skip", "timeout": "12m", "wind-down": "1m30s",
		"given": "{a: [b]}", "env": "{a: b}", "files": "{a: b}",
	}
	for field := range reflect.TypeFor[policy.Rule]().Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		switch {
		case special[key] != "":
			inRule = append(inRule, key+": "+special[key])
		case key == "" || key == "-" || key == "effect" || key == "hint":
		case field.Type.Kind() == reflect.Bool:
			inRule = append(inRule, key+": true")
		default:
			inRule = append(inRule, key+": $1")
		}
	}
	for _, pair := range inRule {
		texts = append(texts, "clis: {x: {rules: [{hint: a, "+pair+"}]}}")
	}
	for kind, trusted := range map[string]bool{"cligate-config": true, "cligate-workspace": false} {
		for _, text := range texts {
			_, loaded := pack.ReadConfig(fstest.MapFS{"c.yaml": {Data: []byte(text)}}, "c.yaml", "c.yaml", trusted)
			if valid := validate(t, kind, text); (valid == nil) != (loaded == nil) {
				t.Errorf("%s, %s: the schema says %v, and the loader %v", kind, text, valid, loaded)
			}
		}
	}
}
