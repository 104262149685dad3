//go:build real && linux

package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

func TestRealS3PromptNamesTheObjects(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	s3, other := bed.Moto(), bed.Recorder()
	bed.Write("old/logs/a.txt", "12345")
	bed.Write("old/logs/b.gz", "123")
	bed.Write("old/logs-kept.txt", "1")
	bed.Write("site/index.html", "1")
	direct(t, bed, "aws s3 mb s3://shop", "aws s3 sync old s3://shop")
	s3.Take()
	o := newOperator(t, bed, "aws")
	o.shows("aws s3 rm s3://shop/logs --recursive", "DELETES 2 objects, 8 bytes: logs/a.txt, logs/b.gz", final, "!kept")
	o.shows("aws s3 rm s3://shop/logs", "No object is there now")
	o.shows("aws s3 rm s3://shop --recursive --exclude * --include *.gz", "DELETES 1 object: s3://shop/logs/b.gz")
	o.shows("aws s3 sync site s3://shop --delete", "DELETES 3 objects", "Uploads 1 object: site/index.html")
	o.shows("aws s3 sync s3://shop new", "No preview")
	o.shows("aws s3 rb s3://shop --force --endpoint-url "+other.URL, "No preview")
	for _, r := range s3.Take() {
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			t.Errorf("a preview sent %s", r)
		}
	}
	if other.Take() != nil || bed.Command("test", "-e", "new").Run() == nil {
		t.Error("a preview asked another server, or made a folder")
	}
	if r := o.answer("aws s3 rm s3://shop/logs --recursive", true, "aws s3 cp site/index.html s3://shop/logs/"); r.OK {
		t.Errorf("an approval covered an object that it did not show: %s", r.text)
	}
}

func TestRealGhPromptSaysWhatIsMerged(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	github := bed.GitHub()
	pull := `{"data": {"repository": {"pullRequest": {"number": 12, "title": "Mend it", "state": "OPEN", "baseRefName": "main", "headRefName": "mend",
		"headRefOid": "1111111111", "changedFiles": 3, "additions": 10, "deletions": 2, "reviewDecision": "CHANGES_REQUESTED",
		"statusCheckRollup": {"nodes": [{"commit": {"statusCheckRollup": {"contexts": {"nodes": [
			{"__typename": "CheckRun", "name": "unit", "status": "COMPLETED", "conclusion": "FAILURE"},
			{"__typename": "StatusContext", "context": "lint", "state": "SUCCESS"}]}}}}]}}}}}`
	github.Reply("POST /graphql", 200, pull)
	o := newOperator(t, bed, "gh")
	o.shows("gh pr merge 12 --squash -d", "#12 Mend it (open)", "DELETES the branch mend", "changes are requested", "FAILING checks: unit", "!lint")
	o.shows("gh pr merge https://github.com/acme/lib/pull/12/files --merge", "#12", "mend at 1111111 into main: 3 files, +10 -2")
	if requests := github.Take(); !strings.Contains(requests[len(requests)-1].Body, `"repo":"lib"`) {
		t.Errorf("the preview was of another repository: %s", requests[len(requests)-1].Body)
	}
	o.shows("gh pr merge 12 -R ghe.example.net/a/b", "No preview")
	o.shows("gh pr merge https://ghe.example.net/a/b/pull/12", "No preview")
	if requests := github.Take(); requests != nil {
		t.Errorf("a preview asked another server: %v", requests)
	}
	github.Reply("GET /repos/acme/app/releases/tags/v1", 200, `{"tag_name": "v1", "assets": [{"name": "app.zip"}]}`)
	o.shows("gh release delete v1 --cleanup-tag", "DELETES the release v1, its tag, app.zip")
	github.Reply("POST /graphql", 200, `{"data": {"repository": {"name": "app", "nameWithOwner": "acme/app", "visibility": "PUBLIC", "pushedAt": "2026-01-02T00:00:00Z"}}}`)
	o.shows("gh repo delete acme/app", "acme/app: public, last pushed to on 2026-01-02")

	github.Reply("POST /graphql", 200, pull)
	o.approves, o.pause = true, func() {
		o.approves = !strings.Contains(o.prompt, "2222222") && !strings.Contains(o.prompt, "it took over")
		github.Reply("POST /graphql", 200, strings.ReplaceAll(pull, "1111111111", "2222222222"))
	}
	if r := o.run("gh pr merge 12 --squash"); r.Code == "" {
		t.Errorf("an approval outlasted a push: %s", r.text)
	}
}
