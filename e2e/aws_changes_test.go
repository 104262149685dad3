//go:build real && linux

package e2e

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/cligate/cligate/internal/testbed"
)

// declining returns a function that gives the prompt for a line, which the user declines.
func declining(t *testing.T, bed *testbed.Bed, cli string) func(line string) string {
	var prompt string
	cmd, input, output := start(t, bed, "mcp", cli)
	client := mcp.NewClient(&mcp.Implementation{Name: "e2e"}, &mcp.ClientOptions{
		ElicitationHandler: func(_ context.Context, request *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			prompt = request.Params.Message
			return &mcp.ElicitResult{Action: "decline"}, nil
		},
	})
	session, err := client.Connect(t.Context(), &mcp.IOTransport{Reader: output, Writer: input}, nil)
	must(t, err)
	return func(line string) string {
		prompt = ""
		if r := (&server{t, cmd, input, session}).run(line); prompt == "" {
			t.Fatalf("%s did not ask: %s", line, r.text)
		}
		return prompt
	}
}

func TestRealEksUpdatesTheUsersKubeconfig(t *testing.T) {
	t.Parallel()
	for _, file := range []string{"~/.kube/config", "~/clusters.yaml"} {
		bed := testbed.New(t)
		eks := bed.AWS()
		eks.Reply("GET /clusters/prod", 200, `{"cluster": {"name": "prod", "arn": "arn:aws:eks:us-east-1:123456789012:cluster/prod",
			"status": "ACTIVE", "endpoint": "`+eks.URL+`", "certificateAuthority": {"data": "YQ=="}}}`)
		path := bed.Write(file, "{kind: Config, apiVersion: v1, current-context: lab, users: [], contexts: [{name: lab, context: {cluster: lab}}], "+
			"clusters: [{name: lab, cluster: {server: '"+eks.URL+"'}}]}")
		if file != "~/.kube/config" {
			bed.Setenv("KUBECONFIG", path)
		}
		s := serve(t, bed, "aws", "kubectl", "--allow-writes")
		context := func() string { return strings.TrimSpace(s.ok("kubectl config current-context").Stdout) }

		s.ok("aws eks update-kubeconfig --name prod --alias prod")
		if now := direct(t, bed, "kubectl config current-context"); now != "prod" {
			t.Errorf("the context in %s is %s", file, now)
		}
		if now := context(); now != "lab" {
			t.Errorf("the agent was moved to %s", now)
		}
		if s.ok("kubectl config use-context prod"); context() != "prod" {
			t.Error("the agent cannot go on to the new context")
		}
	}
}

func TestRealAwsPromptNamesTheSecretsThatWouldVanish(t *testing.T) {
	p := newPlanting(t)
	p.bed.AWS().Reply("GET /2015-03-31/functions/web/configuration", 200,
		p.fill(`{"Environment": {"Variables": {"MODE": "a", "API_TOKEN": "«token»", "DB_PASSWORD": "«password»"}}}`))
	promptFor := declining(t, p.bed, "aws")
	const update = "lambda update-function-configuration --function-name web "
	if prompt := promptFor(update + "--environment Variables={MODE=b}"); !strings.Contains(prompt, "DROPS API_TOKEN, DB_PASSWORD,") || p.shownIn(prompt) != nil {
		t.Errorf("the prompt is %s", prompt)
	}
	for _, options := range []string{"--timeout 9", "--environment Variables={API_TOKEN=new,DB_PASSWORD=new}"} {
		if prompt := promptFor(update + options); strings.Contains(strings.ToLower(prompt), "drop") {
			t.Errorf("the prompt is %s", prompt)
		}
	}
}

func TestRealAwsPromptSaysWhatAStackWouldLose(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	bed.AWS().Reply("POST /", 200, `<R>
		<DescribeStacksResult><Stacks><member><Parameters>
			<member><ParameterKey>DbPassword</ParameterKey><ParameterValue>****</ParameterValue></member>
		</Parameters></member></Stacks></DescribeStacksResult>
		<DescribeChangeSetResult><Status>CREATE_COMPLETE</Status><Changes>
			<member><ResourceChange><Action>Remove</Action><LogicalResourceId>Mail</LogicalResourceId></ResourceChange></member>
		</Changes></DescribeChangeSetResult></R>`)
	promptFor := declining(t, bed, "aws")
	for line, want := range map[string][]string{
		"execute-change-set --stack-name app --change-set-name fewer": {"CANNOT BE UNDONE", "May remove or replace Mail"},
		"update-stack --stack-name app --use-previous-template":       {"CANNOT BE UNDONE", "DROPS DbPassword"},
	} {
		if prompt := promptFor("cloudformation " + line); !strings.Contains(prompt, want[0]) || !strings.Contains(prompt, want[1]) {
			t.Errorf("the prompt lacks one of %q: %s", want, prompt)
		}
	}
	if prompt := promptFor("cloudformation update-stack --stack-name app --parameters ParameterKey=DbPassword,UsePreviousValue=true"); strings.Contains(prompt, "DROPS") {
		t.Errorf("the prompt is %s", prompt)
	}
}

func TestRealAwsUploadThatIsStoppedLeavesNoParts(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	s3 := bed.AWS()
	ctx, cancel := context.WithCancel(t.Context())
	s3.Reply("POST /files/big", 200, "<InitiateMultipartUploadResult><UploadId>1</UploadId></InitiateMultipartUploadResult>")
	s3.Handle("PUT /files/big", func(w http.ResponseWriter, _ *http.Request) {
		cancel()
		time.Sleep(time.Second)
		w.Header().Set("ETag", "part")
	})
	aborted := make(chan struct{}, 1)
	s3.Handle("DELETE /files/big", func(http.ResponseWriter, *http.Request) { aborted <- struct{}{} })
	bed.Write("big", strings.Repeat("x", 9<<20))
	_, _ = serve(t, bed, "aws", "--allow-writes").call(ctx, object{"argv": words(t, "s3 cp big s3://files/big")}) // it is cancelled
	select {
	case <-aborted:
	case <-time.After(time.Minute):
		t.Error("the upload was not aborted")
	}
}
