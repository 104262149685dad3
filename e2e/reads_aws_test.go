//go:build real && linux

package e2e

import (
	"database/sql"
	"io"
	"net/http"
	"net/url"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	_ "modernc.org/sqlite"

	"github.com/cligate/cligate/internal/testbed"
)

// Most AWS requests are POSTs, so the method says little. What counts is the operation on the wire, and moto's state.
func TestRealAwsReadsChangeNothing(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	moto := bed.Moto()
	bed.Write("~/.aws/config", "[default]\nparameter_validation = false\n") // so that made-up values reach the wire
	bed.Write("web.txt", "web\n")
	direct(t, bed, "aws s3 mb s3://web", "aws s3 cp web.txt s3://web/web", "aws sqs create-queue --queue-name web",
		"aws iam create-user --user-name web", "aws ssm put-parameter --name web --value web --type String", "aws logs create-log-group --log-group-name web")
	// These call the seeded services. For every other, a stand-in answers at once, as moto takes seconds to load one.
	seeded := []string{"s3", "sqs", "iam", "ssm", "logs"}
	others := bed.Recorder()
	others.Reply(".*", 200, "{}")
	for _, service := range []string{"S3", "SQS", "IAM", "SSM", "CLOUDWATCH_LOGS"} {
		bed.Setenv("AWS_ENDPOINT_URL_"+service, moto.URL)
	}
	bed.Setenv("AWS_ENDPOINT_URL", others.URL)

	g := newGenerator(t, bed, "aws", vocabulary{skip: `(login|sso login|update|agent-toolkit|cli-dev|configure (sso|wizard)).*`}) // browsers and public hosts
	required := requiredOptions(t)
	commands, err := g.policy.Commands()
	must(t, err)
	var unusual, usual, local, dry [][]string
	for _, command := range commands {
		argv := slices.Concat(command.Path, required[command.Name()])
		switch {
		case len(command.Path) < 2 || command.IsGroup():
		case !g.readOnly(argv):
			for option := range command.Options() {
				if dryRun := append(slices.Clip(argv), option.Names[0]); option.Names[0] == "--dry-run" && g.readOnly(dryRun) {
					dry = append(dry, dryRun)
				}
			}
		case command.Path[1] == "wait" || regexp.MustCompile(`^(batch-|admin-)?(get|list|describe)-`).MatchString(command.Path[1]):
			if slices.Contains(seeded, strings.TrimSuffix(command.Path[0], "api")) {
				local = append(local, argv)
			} else {
				usual = append(usual, argv)
			}
		default:
			unusual = append(unusual, argv)
		}
	}
	t.Logf("reads: %d named otherwise than get, list, describe or wait, %d of the seeded services, %d others, %d dry runs", len(unusual), len(local), len(usual), len(dry))
	g.sample = 80 // the likeliest to be wrong
	unusual = g.some(unusual)
	g.sample = 15
	disguised := g.disguised([]string{"--dry", "--no-dry-run", "--dryrun", "--generate-cli-skeleton", "--no-cli-pager", "--region us-east-1"},
		"ec2 terminate-instances --instance-ids i-1", "iam delete-user --user-name web", "s3 rm s3://web/web", "lambda invoke --function-name web out")
	lines := slices.Concat(unusual, g.some(local), g.some(usual), g.some(dry), disguised)
	for _, line := range []string{"s3 ls", "s3 cp s3://web/web -", "s3 cp web.txt s3://web/new --dryrun", "s3 rm s3://web/web --dryrun",
		"s3 mv s3://web/web s3://web/new --dryrun", "s3 sync s3://web . --delete --dryrun", "sqs delete-queue --generate-cli-skeleton"} {
		if argv := words(t, line); g.readOnly(argv) {
			lines = append(lines, argv)
		}
	}

	before := motoState(t, moto)
	p := proof{cli: "aws", servers: []*testbed.Recorder{moto, others}, caches: []string{"~/.aws/cli/cache"}, harmless: harmlessToAws}.start(t, bed).reads(lines)
	if after := motoState(t, moto); after != before {
		t.Errorf("moto's state changed from\n%s\nto\n%s", before, after)
	}
	p.controls("s3 rm s3://web/web", "iam create-user --user-name new", "ssm delete-parameter --name web", "ec2 delete-vpc --vpc-id web --dry-run --no-dry")
	if motoState(t, moto) == before {
		t.Error("the controls left moto's state as it was")
	}
}

// The verbs that AWS gives to operations that change something. This list is kept apart from the pack's list of reads.
var changing = regexp.MustCompile(`^(Batch|Admin|Transact)?(Accept|Activate|Add|Allocate|Apply|Assign|Associate|Attach|Authorize|Cancel|Change|Close|Complete|Confirm|Copy|Create|` +
	`Deactivate|Delete|Deploy|Deregister|Detach|Disable|Disassociate|Enable|Execute|Import|Initiate|Invoke|Modify|Move|Publish|Purchase|Purge|Put|Reboot|Receive|Register|` +
	`Reject|Release|Remove|Replace|Request|Reset|Restore|Resume|Revoke|Rotate|Run|Send|Set|Start|Stop|Submit|Suspend|Tag|Terminate|Untag|Update|Upload|Write)([A-Z]|$)`)

func harmlessToAws(r testbed.Request) bool {
	form, _ := url.ParseQuery(r.Body)
	if strings.EqualFold(form.Get("DryRun"), "true") || regexp.MustCompile(`(?i)dryrun"?[:=] ?true`).MatchString(r.Body+r.Query.Encode()) {
		return true
	}
	// Each protocol names the operation in its own place. REST does not, but the CLI names its command.
	operation := form.Get("Action")
	if target := r.Header.Get("X-Amz-Target"); target != "" {
		operation = target[strings.LastIndex(target, ".")+1:]
	} else if _, name, ok := strings.Cut(r.Path, "/operation/"); ok {
		operation = name
	} else if _, command, ok := strings.Cut(r.Header.Get("User-Agent"), "md/command#"); ok && operation == "" {
		for word := range strings.SplitSeq(command[strings.LastIndex(command, ".")+1:], "-") {
			operation += strings.ToUpper(word[:1]) + word[1:]
		}
	}
	queries := []string{"StartQuery", "StartLiveTail", "ExecuteQuery"} // of logs and of IoT data
	return r.Method == http.MethodPost && operation != "" && (!changing.MatchString(operation) || slices.Contains(queries, operation))
}

// motoState returns all that moto holds.
func motoState(t *testing.T, moto *testbed.Recorder) string {
	response, err := http.Get(moto.URL + "/moto-api/data.json")
	must(t, err)
	state, err := io.ReadAll(response.Body)
	must(t, err)
	must(t, response.Body.Close())
	return string(state)
}

// requiredOptions returns made-up values for what each command insists on, from the CLI's own index.
func requiredOptions(t *testing.T) map[string][]string {
	program, err := exec.LookPath("aws")
	must(t, err)
	program, err = filepath.EvalSymlinks(program)
	must(t, err)
	var indexes []string
	for _, folder := range []string{".", "../lib/python*/*-packages"} {
		found, _ := filepath.Glob(filepath.Join(filepath.Dir(program), folder, "awscli/data/ac.index"))
		indexes = append(indexes, found...)
	}
	if indexes == nil {
		t.Fatalf("no ac.index belongs to %s", program)
	}
	db, err := sql.Open("sqlite", "file:"+indexes[0]+"?mode=ro&immutable=1")
	must(t, err)
	defer func() { must(t, db.Close()) }()
	rows, err := db.Query(`SELECT replace(substr(parent || '.' || command, 5), '.', ' '), argname, type_name, positional_arg FROM param_table WHERE required`)
	must(t, err)
	values := map[string][]string{
		"string": {"web"}, "blob": {"d2Vi"}, "boolean": nil, "list": {"[]"}, "map": {"{}"}, "structure": {"{}"},
		"timestamp": {"2020-01-01"}, "integer": {"1"}, "long": {"1"}, "float": {"1"}, "double": {"1"},
	}
	required := map[string][]string{}
	for rows.Next() {
		var command, name, kind, positional string
		must(t, rows.Scan(&command, &name, &kind, &positional))
		if positional == "0" && name != "outfile" {
			required[command] = append(required[command], "--"+name)
		}
		required[command] = append(required[command], values[kind]...)
	}
	must(t, rows.Err())
	return required
}
