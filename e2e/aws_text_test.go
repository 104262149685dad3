//go:build real && linux

package e2e

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

// cligate has aws print JSON, and writes the text itself. Scripts must not see a difference.
// One is meant: aws puts each page of a list through the query, and its last token too, where cligate puts the whole list.
func TestRealAwsTextIsTheSameThroughTheGate(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	replies := map[string]string{
		"DescribeClusters": `{"clusters": [
			{"clusterName": "wéb <&> \"1\"", "runningTasksCount": 3, "tags": [{"key": "team", "value": "a\tb"}], "capacityProviders": ["one", "two"]},
			{"clusterName": "db", "status": "", "configuration": {"executeCommandConfiguration": {"logConfiguration": {"s3EncryptionEnabled": true}}}}],
			"failures": []}`,
		"DescribeTasks":  `{"tasks": [{"createdAt": 1700000000.5, "containers": [{"name": "app", "exitCode": 0}]}]}`,
		"GetItem":        `{"Item": {"bytes": {"B": "d2Vi"}, "nothing": {"NULL": true}}, "ConsumedCapacity": {"CapacityUnits": 1.0, "ReadCapacityUnits": 1e-7}}`,
		"DescribeLimits": `{}`,
		"ListClusters":   `{"clusterArns": ["a", "b", "c"]}`,
	}
	bed.AWS().Handle("POST /", func(w http.ResponseWriter, r *http.Request) {
		_, operation, _ := strings.Cut(r.Header.Get("X-Amz-Target"), ".")
		_, _ = io.WriteString(w, replies[operation])
	})
	s := serve(t, bed, "aws")
	for _, line := range []string{
		"ecs describe-clusters",
		"ecs describe-clusters --query clusters[].clusterName",
		"ecs describe-clusters --query clusters[0].clusterName",
		"ecs describe-clusters --query clusters[].[clusterName,status,runningTasksCount,capacityProviders]",
		"ecs describe-clusters --query clusters[].{name:clusterName,providers:capacityProviders,tags:tags,more:configuration}",
		`ecs describe-clusters --query "clusters[?status=='none']"`,
		`ecs describe-clusters --query '[missing,length(clusters),avg(clusters[].runningTasksCount),[clusters[].status,[failures]]]'`,
		`ecs describe-clusters --query "clusters | sort_by(@,&clusterName)[].clusterName | join(', ',@)"`,
		"ecs describe-clusters --query '`[{\"a\": 1}, {\"a\": [\"it\\u0027s\", \"\\\\ \\n\\u0001é\\u00a0\", {\"z\": null, \"b\": false}]}, {\"c\": {}}]`'",
		"ecs describe-tasks --tasks a",
		"dynamodb get-item --table-name web --key {}",
		"dynamodb describe-limits",
		"dynamodb describe-limits --query missing",
		"ecs list-clusters --query clusterArns",
		"ecs list-clusters --max-items 2",
	} {
		t.Run(line[:min(len(line), 50)], func(t *testing.T) {
			t.Parallel()
			argv := append(words(t, line), "--output", "text")
			want, err := bed.Command("aws", argv...).Output()
			must(t, err)
			if got, err := s.call(t.Context(), object{"argv": argv}); err != nil || !got.OK || got.Stdout != string(want) {
				t.Errorf("%s gives %s, error %v; want %q", line, got.text, err, want)
			}
		})
	}
}
