package sql

import (
	"slices"
	"strings"
	"testing"
)

func read(x Syntax, text string) *Script {
	s := NewScript(&Dialect{
		Syntax: x, Functions: "count length lower max to_json unnest",
		Own: func(*Dialect, Nodes) (Step, bool) { return Step{}, false }, Check: func(*Step, Nodes) {},
	}, nil)
	s.AddSQL(text)
	return s
}

// A text of which nothing would be sent cannot be told.
var spellings = []struct {
	Syntax
	text string
	sent []string
}{
	{Postgres, "select 1 --a\r; select/* /* */ ; */2", []string{"select 1", "select 2"}},
	{Postgres, `select '\'; select e'\';'`, []string{`select '\'`, `select e''';'`}},
	{Postgres, "select $a$ $$; $a$, a$b$; select $1", []string{"select $a$ $$; $a$, a$b$", "select $1"}},
	{Postgres, "select 'a' -- b\r\n'c', a[1:n], 0x1f, 1_000, 1e-3", []string{"select 'a'\n'c', a[1: n], 0x1f, 1_000, 1e-3"}},
	{Postgres, "select e'a'\n'\\'; select 1 --'", nil},
	{Postgres, `select U&"\0061"`, nil},
	{Postgres, "select 1into t", nil},
	{Postgres, "select `a`", nil},
	{Postgres, "select $a$", nil},
	{Postgres, "select (1; select 2)", nil},
	{Postgres, "select '\xff'", nil},
	{Postgres, "select " + strings.Repeat("(", 200) + strings.Repeat(")", 200), nil},
	{MySQL, "select 1 --\r; a\n; select 1--1 # ;", []string{"select 1", "select 1- -1"}},
	{MySQL, "select /* /* */ 1; select -/**/-/**/1", []string{"select 1", "select - - 1"}},
	{MySQL, `select 'a\';\\', "\";", ` + "`\\`; select\n2fa", []string{`select 'a'';\\', """;", ` + "`\\`", "select 2fa"}},
	{MySQL, "select /*+ NO_ICP(t) */ 1; select /*+ SET_VAR(a=1) */ 2", []string{"select /*+ NO_ICP(t) */ 1", "select 2"}},
	{MySQL, "select 1 /*!50000 into outfile 'a' */", nil},
	{MySQL, "select 1 /*M! , 2 */", nil},
	{MySQL, "select 1e1into outfile 'a'", nil},
	{MySQL, "select .1into outfile 'a'", nil},
	{MySQL, `select \N`, nil},
	{SQLite, "select [a;'], '\\'; select `;` /* /* */", []string{`select [a;'], '\'`, "select `;`"}},
	{SQLite, "select $max('); select 1 --')", nil},
	{SQLite, "select * from \ufefffsdir", nil},
}

func TestWhatIsSent(t *testing.T) {
	for _, c := range spellings {
		s := read(c.Syntax, c.text)
		var sent []string
		for _, step := range s.Steps {
			sent = append(sent, step.Text)
		}
		if (s.Err != nil) != (c.sent == nil) || s.Err == nil && !slices.Equal(sent, c.sent) {
			t.Errorf("%q sends %q, %v; want %q", c.text, sent, s.Err, c.sent)
		}
	}
}

// What is sent of a read is read again as that one statement, so no client or server can find another in it.
func FuzzWhatIsSent(f *testing.F) {
	for _, c := range spellings {
		f.Add(uint8(c.Syntax), c.text)
	}
	for query := range maskedColumns {
		f.Add(uint8(Postgres), query)
	}
	f.Fuzz(func(t *testing.T, syntax uint8, text string) {
		x := Syntax(syntax % 3)
		s := read(x, text)
		if !s.OnlyReads() {
			return
		}
		for _, step := range s.Steps {
			again := read(x, step.Text)
			if !again.OnlyReads() || len(again.Steps) != 1 || again.Steps[0].Text != step.Text {
				t.Fatalf("%q sends %q, which is read as %+v, %v", text, step.Text, again.Steps, again.Err)
			}
			if step.Query == nil {
				continue
			}
			masked, _ := step.Query.masked([]Column{{Name: "password"}, {Name: text}})
			if _, rest, _ := x.Cut(masked); masked == "" || rest != "" {
				t.Fatalf("%q is masked as %q", text, masked)
			}
		}
	})
}

// Each query has the columns a, b and c. A question mark means that it asks.
var maskedColumns = map[string]string{
	"select id, name, email from users":                                             "",
	"select id, lower(password), email from users":                                  "b",
	"select *, u.api_key || '' from users u":                                        "c",
	"select id, recovery_codes, country_code from users":                            "b",
	`select "accessToken", * from users`:                                            "a",
	"select 1, 2, 3 union (select 1, (select max(token) from t), 3)":                "b",
	"select array[1, 2], password, 3 from users":                                    "b",
	"select data->>'password', data->>'name', 3 from t":                             "a",
	"select count(token), length(password), secret is null from t":                  "",
	"select case when token = '' then 1 end, id in (select token from t), 3 from t": "",
	"select meta_key, token_count, password_changed_at from t where token = 'a'":    "",
	"SELECT COLUMN_KEY, IS_SECRET, API_KEY FROM T":                                  "c",
	"select name, value, id from api_keys":                                          "b",
	"select name, value, id from settings where name = 'smtp_password'":             "b",
	"select name, value, id from settings":                                          "",
	"select x.token, 2, 3 from (select t.token from t) x":                           "a",
	"select * from (select lower(token) from t) x":                                  "?",
	"with x (a) as (select token from t) select * from x":                           "?",
	"with x as (select 1 a union select token from t) select * from x":              "?",
	"select * from t, unnest(array[t.token]) x":                                     "?",
	"select j.* from users u, unnest(to_json(u)) j":                                 "?",
	"select * from users u (a, b, c)":                                               "?",
	"select 1, 2, 3 union select * from users":                                      "?",
	"select *, lower(token), * from t":                                              "?",
}

func TestWhichColumnsAreMasked(t *testing.T) {
	for query, want := range maskedColumns {
		got, step := "", read(Postgres, query).Steps[0]
		for i, name := range []string{"a", "b", "c"} {
			if !step.harmless() {
				got = "?"
			} else if step.Query.NeedsColumns && step.Query.masks(Column{Name: name}, i, 3) {
				got += name
			}
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", query, got, want)
		}
	}
}
