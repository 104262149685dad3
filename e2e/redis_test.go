//go:build real && linux

package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/testbed"
	"github.com/cligate/cligate/packs"
	"github.com/cligate/cligate/policy"
)

// A redis is a real server with a key of every type, and a gate before it.
type redis struct {
	*testbed.Bed
	t    *testing.T
	port string
	gate *server
}

// PFCOUNT keeps its answer in the value, so it is asked once here.
const redisData = `set string hello
set number 5 EX 100000
hset hash a 1 b 2
rpush list a b c
sadd set a b
zadd zset 1 a 2 b
geoadd geo 1 1 a 1.1 1.1 b
xadd stream 1-1 a 1
xadd stream 2-1 a 2
xgroup create stream a 0
xreadgroup group a b count 1 streams stream >
pfadd log a b
pfcount log
vadd vectors values 2 1 1 a
arset array 0 a
function load "#!lua name=a\nredis.register_function('a', function() return redis.call('incr', 'number') end)"
script load "return 1"
select 1
set string other
`

func startRedis(t *testing.T, flags ...string) *redis {
	r := &redis{Bed: testbed.New(t), t: t}
	r.port = r.Redis("--enable-debug-command", "yes")
	r.Setenv("XDG_STATE_HOME", t.TempDir())
	if loaded := r.send(redisData); strings.Contains(loaded, "ERR") {
		t.Fatal(loaded)
	}
	r.gate = serve(t, r.Bed, append([]string{"redis-cli"}, flags...)...)
	return r
}

// send goes round the gate.
func (r *redis) send(input string, args ...string) string {
	cmd := r.Command("redis-cli", append([]string{"-p", r.port}, args...)...)
	cmd.Stdin = strings.NewReader(input)
	output, err := cmd.Output()
	must(r.t, err)
	return string(output)
}

func (r *redis) run(input string, args ...string) reply {
	arguments := object{"argv": append([]string{"-p", r.port}, args...), "timeout": "5s"}
	if input != "" {
		arguments["stdin"] = input
	}
	return r.gate.runWith(arguments)
}

// state has the data, the count of writes, and all else that outlasts a connection.
func (r *redis) state() string {
	lines := strings.Split(r.send("debug digest\nconfig get *\nacl list\nfunction list\nxinfo stream stream full\nexpiretime number\nrole\nlastsave\n"+
		"script exists e0e1f9fabfc9d4800c877a703b823ac0578ff8db\nacl log\ninfo persistence\n"), "\n")
	lines = slices.DeleteFunc(lines, regexp.MustCompile(`^\d+\.\d+$`).MatchString) // ages
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

// commands returns the server's own flags for each command that has no subcommands.
func (r *redis) commands() map[string][]string {
	flags := map[string][]string{}
	var add func(list json.RawMessage)
	add = func(list json.RawMessage) {
		var entries [][]json.RawMessage
		must(r.t, json.Unmarshal(list, &entries))
		for _, entry := range entries {
			var name string
			var own []string
			must(r.t, json.Unmarshal(entry[0], &name))
			must(r.t, json.Unmarshal(entry[2], &own))
			if add(entry[9]); string(entry[9]) == "[]" {
				flags[strings.ToLower(strings.ReplaceAll(name, "|", " "))] = own
			}
		}
	}
	add(json.RawMessage(r.send("", "--json", "command")))
	return flags
}

func redisPolicy(t *testing.T) *policy.Policy {
	p, err := pack.Library{Shipped: packs.FS}.Load("redis-cli")
	must(t, err)
	return p.Policy
}

func TestRealRedisFlagsAgreeWithThePack(t *testing.T) {
	t.Parallel()
	r, p := startRedis(t), redisPolicy(t)
	for name, flags := range r.commands() {
		c, err := p.Find(strings.Fields(name)...)
		if must(t, err); c == nil {
			t.Errorf("the table lacks %s", name)
			continue
		}
		read, script := p.Usual(c, false) == policy.ReadOnly, policy.Match("{eval,evalsha,fcall}_ro", c.Path)
		if read && slices.Contains(flags, "write") || !read && slices.Contains(flags, "readonly") && !script {
			t.Errorf("%s has the flags %s, and is %s", name, flags, p.Usual(c, false))
		}
	}
	root, _ := p.Find()
	for _, m := range regexp.MustCompile(`(?m)^  (--?[\w-]+)( <)?`).FindAllStringSubmatch(r.send("", "--help"), -1) {
		takesValue := m[2] != "" || m[1] == "-X"
		if !slices.ContainsFunc(slices.Collect(root.Options()), func(o *policy.Option) bool {
			return slices.Contains(o.Names, m[1]) && takesValue == (o.Arity != policy.Flag)
		}) {
			t.Errorf("the table lacks or misreads %s", m[1])
		}
	}
}

// redisArguments are tried with every command. KEY stands for each key.
var redisArguments = []string{
	"", "1", "a", "reset", "0 0", "KEY", "KEY a", "KEY 0", "KEY KEY", "KEY 0 -1", "KEY - +", "KEY a b", "2 KEY KEY", "KEY fields 1 a", "streams KEY 0",
	"KEY store out", "KEY set u8 0 1", "KEY get u8 0", "KEY 1 1 50 km", "KEY 1 1 50 km store out", "KEY a 50 km", "KEY frommember a byradius 50 km", "KEY ele a",
}

// The gate has no one to ask, so only what it takes for a read runs.
func TestRealRedisReadsChangeNothing(t *testing.T) {
	t.Parallel()
	r, p := startRedis(t), redisPolicy(t)
	before := r.state()
	check := func(what string) {
		t.Helper()
		if now := r.state(); now != before {
			t.Errorf("%s changed the server", what)
			before = now
		}
	}
	keys := strings.Fields(r.send("", "keys", "*"))
	commands, err := p.Commands()
	must(t, err)
	random := rand.New(rand.NewPCG(1, 1))
	var reads []string
	ran := 0
	for _, c := range commands[1:] {
		if c.IsGroup() || p.Usual(c, false) != policy.ReadOnly || policy.Match("{*subscribe,wait*}", c.Path) { // these would wait
			continue
		}
		var lines []string
		for _, arguments := range redisArguments {
			for _, key := range keys {
				if line := c.Name() + " " + strings.ReplaceAll(arguments, "KEY", key); !slices.Contains(lines, line) {
					lines = append(lines, line)
				}
			}
		}
		if r.run(strings.Join(lines, "\n")).Code != "" { // some of them ask
			lines = slices.DeleteFunc(lines, func(line string) bool { return r.run(line).Code != "" })
		}
		ran, reads = ran+len(lines), append(reads, lines...)
		check(c.Name())
	}
	var succeeded int
	for _, m := range regexp.MustCompile(`calls=(\d+),.*failed_calls=(\d+)`).FindAllStringSubmatch(r.send("", "info", "commandstats"), -1) {
		if m[1] != m[2] {
			succeeded++
		}
	}
	if t.Logf("%d lines ran, and %d different commands succeeded", ran, succeeded); succeeded < 150 {
		t.Error("that proves too little")
	}

	// Changes in every disguise, among reads and options.
	changes := []string{"flushall", "DEL string", "incr number", "config set maxclients 99", "script flush", "fcall a 0", "xgroup destroy stream a"}
	options := []string{"", "", "-x", "-X get", "-X string", "--quoted-input", "-r 2", "--pattern get", "--pattern --scan", "-d --help", "-n 1", "--json", "--scan", "--pipe", "--help", "-3"}
	disguises := []string{"%s", "2 %s", `"%s"`, "get a\r%s", "get a\x00\n%s", "get 'a\n%s\n'", "multi\n%s\nexec", "\v%s", "get %s", "%s --help", "--help %s", "help %s"}
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	ran = 0
	for range 400 {
		text := func() string { return fmt.Sprintf(pick(disguises), pick([]string{pick(changes), pick(reads)})) }
		args := strings.Fields(pick(options) + " " + pick(options) + " " + pick([]string{"", "get string", strings.ReplaceAll(text(), "\x00", "")}))
		input := pick([]string{"", "flushall", text(), text() + "\n" + text()})
		if r.run(input, args...).Code == "" {
			ran++
			check(fmt.Sprintf("%q with the input %q", args, input))
		}
	}
	if t.Logf("%d of 400 mixed calls ran", ran); ran < 50 {
		t.Error("that proves too little")
	}
	for _, mode := range []string{"--bigkeys", "--memkeys", "--keystats", "--hotkeys", "--latency", "--stat", "--vset-recall vectors", "subscribe a", "wait 0 1"} {
		if got := r.gate.runWith(object{"argv": strings.Fields("-p " + r.port + " " + mode), "timeout": "500ms"}); got.Code != "" {
			t.Errorf("%s: %s", mode, got.text)
		}
		check(mode)
	}
	for _, change := range slices.Backward(changes) {
		if r.send(change); r.state() == before {
			t.Errorf("the proof missed %s", change)
		}
		before = r.state()
	}
}

func TestRealRedisSecretsAreMasked(t *testing.T) {
	t.Parallel()
	for _, format := range []string{"--raw", "-3", "--no-raw", "-3 --no-raw", "--csv", "--json", "-2 --json"} {
		r := startRedis(t, "--allow-writes")
		for i, c := range []struct{ store, read, shown string }{
			{"set api:token %s", "get api:token", ""},
			{"set api:token %s", "getrange api:token 2 -1", ""},
			{"set api:token %s", "set api:token new GET", ""},
			{"set tokens:github %s", "getdel tokens:github", ""},
			{"set db:password %s", "mget string db:password", "hello"},
			{"set db:password %s", "\nget string\nget db:password", "hello"},
			{"select 1\nset db:password %s", "\nselect 1\nmget db:password string", "other"},
			{"hset user name Ada password %s", "hget user password", ""},
			{"hset user password %s", "hgetall user", "Ada"},
			{"hset user password %s", "HVALS user", "Ada"},
			{"hset user password %s", "hmget user password name", "Ada"},
			{"hset user password %s", "hscan user 0", "Ada"},
			{"hset user password %s", "hrandfield user 2 withvalues", "Ada"},
			{"hset user password %s", "hgetdel user fields 1 password", ""},
			{"hset secrets:app stripe %s", "hgetall secrets:app", "stripe"},
			{"sadd api_keys %s", "smembers api_keys", ""},
			{"hset h:a password %s", "sort_ro set by nosort get h:*->password", ""},
			{"xadd events * user Ada access_token %s", "xrevrange events + - count 1", "Ada"},
		} {
			mark := fmt.Sprintf("Zq%dx7Wk", i) // each is new to the gate, which remembers what it has masked
			r.send(fmt.Sprintf(c.store, `"ab\"\\ é`+mark+`"`))
			args, input := strings.Fields(format+" "+c.read), ""
			if c.read[0] == '\n' {
				args, input = strings.Fields(format), c.read
			}
			if got := r.run(input, args...); !got.OK || strings.Contains(got.text, mark) || !strings.Contains(got.text, "redacted") || !strings.Contains(got.text, c.shown) {
				t.Errorf("%s %q gives %s", format, c.read, got.text)
			}
		}
	}
}

func TestRealRedisLogin(t *testing.T) {
	t.Parallel()
	const password = "open-sesame-7Wk"
	r := &redis{Bed: testbed.New(t), t: t}
	r.port = r.Redis("--requirepass", password)
	r.Setenv("REDISCLI_AUTH", password)
	r.send("mset note " + password + " db:password Zq1x7Wk9\n")
	r.gate = serve(t, r.Bed, "redis-cli")
	if got := r.run("", "mget", "note", "db:password"); got.Stdout != "<redacted>\n<redacted>\n" {
		t.Errorf("got %s", got.text)
	}
	if got := r.run("", "llen", "note"); got.OK || !strings.Contains(got.text, "redis-cli type KEY") {
		t.Errorf("an error of the server gives %s", got.text)
	}
	// Every setting that holds a password is one that CONFIG GET is refused for.
	for _, name := range regexp.MustCompile(`(?m)^.*(pass|auth)$`).FindAllString(r.send("", "config", "get", "*"), -1) {
		if got := r.run("", "config", "get", name); got.Code == "" {
			t.Errorf("%s gives %s", name, got.text)
		}
	}
}
