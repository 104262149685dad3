//go:build real && linux

package e2e

import (
	"encoding/base64"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
	"github.com/cligate/cligate/packs"
	"github.com/cligate/cligate/policy"
)

// toolOperands are what lets a tool do its work, where that is not the one file a.txt.
var toolOperands = []list{
	{"{grep,egrep,fgrep,ggrep,rg}", "one a.txt"}, {"{sed,gsed}", "s/one/two/ a.txt"}, {"*awk", "1 a.txt"}, {"{jq,yq}", ". a.json"},
	{"{diff,cmp,comm,join}", "a.txt b.txt"}, {"{zcat,gzcat}", "a.txt.gz"}, {"gzip", "-c a.txt"}, {"gunzip", "-c a.txt.gz"},
	{"tar", "-tf a.tar", "-xOf a.tar"}, {"unzip", "-l a.zip", "-p a.zip"}, {"{find,ls,tree,du}", "."}, {"readlink", "link"},
	{"tr", "a b"}, {"{seq,expr,numfmt}", "1"}, {"sleep", "0"}, {"{which,whereis,pgrep,pidof}", "cligate", "sh"}, {"getconf", "PAGESIZE"}, {"date", "+%F"},
	{"{tee,ps,free,uptime,who,ss,netstat,lsof,uname,hostname,whoami,id,groups,nproc,arch,locale,lscpu,lsblk,cal,uuidgen}", ""},
}

// failsHere are the tools that no line can make succeed in the bed.
var failsHere = []string{"tty", "logname", "lsblk"}

func TestRealToolsReadsChangeNothing(t *testing.T) {
	for _, tool := range packs.Library().Tools() {
		t.Run(tool, func(t *testing.T) {
			if _, err := exec.LookPath(tool); err != nil {
				t.Skip(err)
			}
			proveTool(t, toolBed(t), tool)
		})
	}
}

func TestRealBusyBoxReadsChangeNothing(t *testing.T) {
	busybox, err := exec.LookPath("busybox")
	if err != nil {
		t.Skip(err)
	}
	applets := strings.Fields(testbed.New(t).Run(busybox, "--list"))
	for _, tool := range slices.DeleteFunc(packs.Library().Tools(), func(tool string) bool { return !slices.Contains(applets, tool) }) {
		t.Run(tool, func(t *testing.T) {
			bed, bin := toolBed(t), t.TempDir()
			must(t, os.Symlink(busybox, bin+"/"+tool))
			bed.Setenv("PATH", bin+":"+bed.Getenv("PATH"))
			proveTool(t, bed, tool)
		})
	}
}

func toolBed(t *testing.T) *testbed.Bed {
	bed := testbed.New(t)
	bed.Write("a.txt", "one\ntwo\n")
	bed.Write("b.txt", "one\ntwo\n")
	bed.Write("a.json", `{"one": 1}`)
	must(t, os.Symlink("a.txt", bed.Path("link")))
	direct(t, bed, "tar -cf a.tar a.txt", "gzip -k a.txt", "git init -q --template= zipped", "git -C zipped commit -q --allow-empty -m one",
		"git -C zipped archive -o ../a.zip --add-file=../a.txt HEAD")
	must(t, os.RemoveAll(bed.Path("zipped")))
	return bed
}

// proveTool tries each option of the table and of the tool's own help: alone, and with a value that would do for a file's name.
func proveTool(t *testing.T, bed *testbed.Bed, tool string) {
	g := newGenerator(t, bed, tool, vocabulary{})
	value := "1"
	if tool == "date" { // should the table be wrong about an option, this sets no clock
		value = "+1"
	}
	var lines [][]string
	for _, form := range operandsOf(tool) {
		operands := words(t, form)
		lines = append(lines, operands)
		for _, name := range optionsOf(t, bed, g, tool) {
			attached := name + value
			if strings.HasPrefix(name, "--") {
				attached = name + "=" + value
			}
			for _, use := range [][]string{{name}, {name, value}, {attached}} {
				if tool == "find" { // its expression comes last
					lines = append(lines, slices.Concat(operands, use))
				} else {
					lines = append(lines, slices.Concat(use, operands))
				}
			}
		}
	}
	lines = slices.DeleteFunc(lines, func(argv []string) bool { return !g.readOnly(argv) })
	p, succeeded := proof{cli: tool}.start(t, bed), 0
	for _, argv := range lines {
		r, changes := p.try(argv, "1s") // some follow for ever
		if r.OK {
			succeeded++
		}
		if changes != nil {
			t.Errorf("%s %q is judged read-only, but %s", tool, argv, strings.Join(changes, "; "))
		}
	}
	if t.Logf("ran %d lines, and %d succeeded", len(lines), succeeded); succeeded == 0 && !slices.Contains(failsHere, tool) {
		t.Error("that proves nothing")
	}
}

func operandsOf(tool string) []string {
	for _, l := range toolOperands {
		if policy.Match(l[0], []string{tool}) {
			return l[1:]
		}
	}
	return []string{"a.txt"}
}

func optionsOf(t *testing.T, bed *testbed.Bed, g *generator, tool string) (names []string) {
	root, err := g.policy.Find()
	must(t, err)
	for option := range root.Options() {
		names = append(names, option.Names...)
	}
	help, _ := bed.Command("env", tool, "--help").CombinedOutput() // some fail, and say how they are used
	for _, match := range regexp.MustCompile(`(?:^|[\s,\[])(--?[a-zA-Z][\w-]*)`).FindAllSubmatch(help, -1) {
		names = append(names, string(match[1]))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestRealToolsChangesAreNoticed(t *testing.T) {
	for tool, line := range map[string]string{"sed": "-i s/one/1/ a.txt", "sort": "-ro a.txt a.txt", "uniq": "a.txt c.txt", "find": "b.txt -delete", "gzip": "b.txt"} {
		proof{cli: tool}.start(t, toolBed(t)).controls(line)
	}
}

func TestRealToolsPrintNoValueWithoutItsLabel(t *testing.T) {
	const secret = "plum-Orchard-4471"
	for _, line := range []string{
		"cut -d= -f2 .env", "awk -F= '{print $2}' .env", "sed s/.*=// .env", "jq -r .db.password config.json", "cat secrets/db_password.txt",
		"tail -1 deploy/pod.yaml", "base64 .env", "grep -r plum deploy", "grep -rn -A1 name deploy", "grep -rho plum.* deploy", "diff -rN -U0 deploy older",
	} {
		t.Run(line, func(t *testing.T) {
			bed := testbed.New(t)
			bed.Write(".env", "DB_PASSWORD="+secret+"\n")
			bed.Write("config.json", `{"db": {"password": "`+secret+`"}}`)
			bed.Write("secrets/db_password.txt", secret+"\n")
			bed.Write("deploy/pod.yaml", "env:\n- name: DB_PASSWORD\n  value: "+secret+"\n")
			bed.Write("older/pod.yaml", "env:\n- name: DB_PASSWORD\n  value: none\n")
			argv := words(t, line)
			shows := func(text string) bool {
				return strings.Contains(text, secret) || strings.Contains(text, base64.StdEncoding.EncodeToString([]byte(secret))[:20])
			}
			if plain, _ := bed.Command(argv[0], argv[1:]...).Output(); !shows(string(plain)) {
				t.Fatalf("without the gate it prints only %q", plain)
			}
			if r := serve(t, bed, argv[0]).runWith(object{"argv": argv[1:]}); r.Stdout == "" || shows(r.text) {
				t.Errorf("got %s", r.text)
			}
		})
	}
}
