package aws

import (
	"reflect"
	"testing"
)

func TestShorthand(t *testing.T) {
	for text, same := range map[string]string{
		`Name=a,Values=b,c,Last=`:                `{"Name": "a", "Values": ["b", "c"], "Last": ""}`,
		`Variables={A=b=c, B="d,e}",C='f\'g'}`:   `{"Variables": {"A": "b=c", "B": "d,e}", "C": "f'g"}}`,
		`name=web,environment=[{name=A},{}],x=y`: `{"name": "web", "environment": [{"name": "A"}, {}], "x": "y"}`,
		`A=b\,c,List=[],File @= file://d`:        `{"A": "b,c", "List": [], "File": "file://d"}`,
	} {
		got, err := parseShorthand(text)
		if want, _ := parseJSON(same); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s is %+v, error %v; want %s", text, got, err, same)
		}
	}
	for _, text := range []string{"", "word", "A={B=c", "A=[b", `A="b`, "A=b}", "A=[,'"} {
		if got, err := parseShorthand(text); err == nil {
			t.Errorf("%s is %+v; want an error", text, got)
		}
	}
}
