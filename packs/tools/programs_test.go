package tools

import (
	"slices"
	"strings"
	"testing"
)

// Each table gives a program's uses, sorted.

var sedScripts = map[string]string{
	`s/were/where/g;/error/,$d`:       "",
	`s,/usr/w,/e,2p`:                  "",
	`s/[/]w/e/`:                       "",
	`s/\/w/e\/w/`:                     "",
	`s/[[:space:]]*write//I`:          "",
	`\|/w|!{y/wre/WRE/;q5}`:           "",
	`:retry;N;$!b retry;s/\n/ /`:      "",
	"1i\\\nwrite\\\nread":             "",
	`$a we were here; w out`:          "",
	`p # write`:                       "",
	`s/a/b/w /dev/stdout`:             "",
	`s/a/b`:                           "",
	`0~3W out`:                        "writes",
	`s/a/b/ gw out`:                   "writes",
	`s/a/b/w /dev/stdout;p`:           "writes",
	`/a/I,+2{s|x|y|;w out`:            "writes",
	`:a w out`:                        "writes",
	"1a one\nw out":                   "writes",
	"1a one\\\\\nw out":               "writes",
	":a;a\\\nw out":                   "writes", // to BSD the first line is a label
	"w out\n?":                        "unclear writes",
	`s/[[:alpha:]/]/w out/`:           "writes", // to BusyBox the bracket ends early
	`s/a/b/ge`:                        "runs",
	`$e date`:                         "runs",
	`1r  head.txt`:                    "file=head.txt",
	`R a;b `:                          "file=a;b file=a;b ",
	"r a\\\nb":                        `any-file file=a b file=a\`,
	"b\\\ns:a;w out":                  "unclear writes",
	`s/where/were`:                    "unclear",
	`s/[[:word]/e/`:                   "",
	`s[a[e[`:                          "unclear",
	`s§a§e§`:                          "unclear",
	`1,2?;w out`:                      "unclear",
	`/\c/v/w out`:                     "unclear",
	"#\rw out":                        "unclear",
	`/were/s`:                         "unclear",
	"/^#/d\n/^$/d\ns/ *\\([we]\\)//p": "",
}

var awkPrograms = map[string]string{
	`$1 > 2 && $2 >= 3 || /a|b/ {n++} END {print n / NR, n/2}`: "",
	`{print ($1 > $2), a[$1 > 2]; if ($1 > 2) print}`:          "",
	"{print $1\nx = $2 > 3}":                                   "",
	`{printf "%s > %s | system\n", $1, $2} # print > "out"`:    "",
	`{sub(/[^/]*$/, ""); gsub(/[/|]/, "-"); x /= 2}`:           "",
	`{gsub(/[][]/, ""); print length / 2, i++ / 2}`:            "",
	`{print "a" > "/dev/stderr"}`:                              "",
	`{while ((getline line) > 0) if (n < 3) print line}`:       "",
	`FILENAME == ARGV[1] {print ARGV[2]} ARGV[1] == "a"`:       "",
	`$0 ~ @/a/ {print $1FS$2, 1e3, .5}`:                        "",
	`{print $1 > $2}`:                                          "writes",
	`{printf("%s", $1) >> "out"}`:                              "writes",
	"{print $1,\n $2 > \"out\"}":                               "writes",
	"{print $1 \\\n > \"out\"}":                                "writes",
	`{print > "/dev/stderr" ".log"}`:                           "writes",
	`{print > "/dev/\stderr"}`:                                 "writes",
	`{if (x) /"/; print > "out" } # "}`:                        "writes",
	`{x = a / 1; system("date"); y = 1 / 2}`:                   "runs",
	`{x = i++ / 1; system("date"); y = 1 / 2}`:                 "runs",
	`{x = 1e3system("date")}`:                                  "runs",
	`/[/"]/ {system("date")} # "`:                              "runs",
	`{"date" |& getline}`:                                      "runs",
	`{f = "sys" "tem"; @f("date")}`:                            "runs",
	`@include "lib"`:                                           "runs",
	`{while ((getline a[i] < "in") > 0) n++}`:                  "file=in",
	`{while (getline < "in" > 0) n++}`:                         "file=in",
	`{getline < "in" $1}`:                                      "any-file",
	`BEGIN {ARGV[ARGC++] = "in"}`:                              "any-file",
	`BEGIN {x = ARGV[1] = "in"}`:                               "any-file",
	`BEGIN {sub(/^/, "../", ARGV[1])}`:                         "any-file",
	`BEGIN {getline ARGV[1] == 1}`:                             "any-file",
	`BEGIN {print SYMTAB[name]["A"]}`:                          "any-file environment",
	`BEGIN {print ENVIRON[name]}`:                              "environment",
	`BEGIN {print awk::ENVIRON [ "A" ]}`:                       "environment variable=A",
	`{print "a}`:                                               "unclear",
	`{print a)}`:                                               "unclear",
	`}`:                                                        "unclear",
	"{" + strings.Repeat("a++ / 2;", 60) + "}":                 "unclear",
}

var jqPrograms = map[string]string{
	`.env, .a.env[], {env, include: 1}, "env", $env # env`: "",
	`input_filename, $__loc__, input_line_number`:          "",
	`"\(env)"`:         "environment",
	`{$ENV}`:           "environment",
	`env[.name]`:       "environment",
	`env[]`:            "environment",
	`env | keys`:       "environment",
	`env | .A + "b"`:   "environment variable=A",
	`def f: $ENV.A; f`: "environment variable=A",
	`.[env."A"], reduce env["B"] as $b (0; 1)`: "environment variable=A variable=B",
	`include "lib"; .`:                         "any-file",
	`"lib" | modulemeta`:                       "any-file",
	"1 # \\\n, env":                            "unclear",
	`$ ENV`:                                    "unclear",
	`.a ireduce ("env")`:                       "",
	"# \"\nenv # \"":                           "environment",
	"1\x00|env":                                "unclear",
	`.a | (`:                                   "",
}

var yqExpressions = map[string]string{
	`.env.load | select(.system == "eval env(A)") | $env # env(A)`: "",
	`"\(.spec.env) on .load"`:                                      "",
	`.a = strenv(A)`:                                               "environment variable=A",
	`.a"|env(A)|."`:                                                "environment variable=A",
	`"a \(env(A))"`:                                                "environment variable=A",
	`..|=envsubst(ne)`:                                             "environment",
	`load_str( "in" )`:                                             "file=in",
	`load("in" + .a)`:                                              "any-file",
	`load("\(.a)")`:                                                "any-file",
	`"\(load(\"in\"))"`:                                            "any-file",
	`eval(.a)`:                                                     "unclear",
	`system("date")`:                                               "runs",
}

func TestALongProgramIsNotRead(t *testing.T) {
	sed, awk := readSed(strings.Repeat("s/were/here/;", maxProgram)), readAwk(strings.Repeat("{print}", maxProgram))
	if !slices.Equal(sed, uses{unclear}) || !slices.Equal(awk, uses{unclear}) {
		t.Errorf("sed's uses %q, and awk's %q", sed, awk)
	}
}

func readYQ(expression string) (u uses) {
	u.yqExpression(expression)
	return u
}

func TestWhatProgramsUse(t *testing.T) {
	for _, language := range []struct {
		read     func(string) uses
		programs map[string]string
	}{{readSed, sedScripts}, {readAwk, awkPrograms}, {readJQ, jqPrograms}, {readYQ, yqExpressions}} {
		for program, want := range language.programs {
			if got := strings.Join(slices.Sorted(slices.Values(language.read(program))), " "); got != want {
				t.Errorf("%q uses %q, want %q", program, got, want)
			}
		}
	}
}

// fuzzAfter checks that no program hides an action that follows it on a line of its own.
func fuzzAfter(f *testing.F, seeds map[string]string, read func(string) uses, action, use string) {
	for program := range seeds {
		f.Add(program)
	}
	f.Fuzz(func(t *testing.T, program string) {
		read(program)
		whole := program + "\n\n\n" + action
		if got := read(whole); !slices.Contains(got, use) && !slices.Contains(got, unclear) {
			t.Errorf("%q uses only %q", whole, got)
		}
	})
}

func FuzzSed(f *testing.F) { fuzzAfter(f, sedScripts, readSed, "w out", writes) }

func FuzzAwk(f *testing.F) { fuzzAfter(f, awkPrograms, readAwk, `{print > "out"}`, writes) }

func FuzzJQ(f *testing.F) { fuzzAfter(f, jqPrograms, readJQ, "| env", environment) }
