//go:build real && unix

package examples

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/creack/pty"

	"github.com/cligate/cligate/internal/testbed"
)

// granted issues a grant at a terminal. What it returns tries calls that must run and calls that must not, and revokes it.
func granted(t *testing.T, bed *testbed.Bed, grant string) (covers func(run, denied string)) {
	words := strings.Fields(grant)
	cmd := bed.Command(testbed.Binary(t), append([]string{"grant"}, words...)...)
	terminal, err := pty.Start(cmd)
	must(t, err)
	_, err = terminal.WriteString("y\n")
	must(t, err)
	shown, _ := io.ReadAll(terminal) // on Linux a terminal ends with an error
	must(t, cmd.Wait())
	return func(run, denied string) {
		for want, lines := range map[string]string{`{"ok":true`: run, `"code":"preapproval_denied"`: denied} {
			for line := range strings.SplitSeq(lines, ", ") {
				args := strings.Fields("run --no-ask --preapproved " + words[0] + " " + line)
				output, _ := bed.Command(testbed.Binary(t), args...).Output()
				if !strings.Contains(string(output), want) {
					t.Errorf("grant %s, then %s: want %s, got %s", grant, line, want, output)
				}
			}
		}
		bed.Run(testbed.Binary(t), "revoke", strings.TrimSpace(string(shown[bytes.LastIndexByte(shown, ' '):])))
	}
}

func TestRealGrantsCoverEverydayClusterWork(t *testing.T) {
	bed := testbed.New(t)
	bed.Cluster()
	for _, name := range []string{"web", "db"} {
		bed.Run("kubectl", "create", "deployment", name, "--image=app:1")
	}
	granted(t, bed, "kubectl scale --operand deployment/web --max replicas=5")(
		"scale deploy web --replicas=5, scale Deployment/web --replicas 3 --current-replicas=5, "+
			"-n default scale deployments.apps/web --replicas=1",
		"scale deploy web --replicas=6, scale deploy web db --replicas=1, scale sts/web --replicas=1, scale deploy,sts web --replicas=1, "+
			"scale deployments.example.com/web --replicas=1, scale deploy --replicas=1, scale deploy/web sts/web --replicas=1")
	granted(t, bed, "kubectl scale deployment web")(
		"scale deploy/web --replicas=9", "scale deploy/db --replicas=1, scale deploy/web rs/web --replicas=1")
	granted(t, bed, "kubectl scale --operand deploy/web --operand deploy/db --daily-sum replicas=5")(
		"scale deployment/db --replicas=1, scale deployment db web --replicas=2",
		"scale deployment/api --replicas=0, scale deploy web db --replicas=3")
	granted(t, bed, "kubectl set image --operand deployment/web")("set image deploy web app=app:2", "set image deploy web db app=app:2")
	granted(t, bed, "kubectl label --operand deployment/* --operand tier=*")(
		"label deploy web tier=a", "label deploy web owner=a, label deploy web tier=a app-")
	granted(t, bed, "kubectl create deployment --allow image --daily-sum replicas=3")(
		"create deployment api --image=app:1 --replicas=3", "create deployment more --image=app:1 --replicas=4")

	bed.Write("chart/Chart.yaml", "{apiVersion: v2, name: shop, version: 1.0.0}")
	granted(t, bed, "helm upgrade --operand shop --allow install")(
		"upgrade --install shop ./chart", "upgrade --install other ./chart, upgrade other shop")
}

func TestRealGrantsCoverEverydayPushes(t *testing.T) {
	bed := testbed.New(t)
	origin := bed.Repository()
	bed.Run("git", "remote", "add", "other", origin)
	bed.Run("git", "branch", "other")
	granted(t, bed, "git push origin main")("push -u origin main, push origin HEAD:main, push origin refs/heads/main:main",
		"push origin other:main, push origin +main, push origin :main, push other main, push origin main other")
	bed.Run("git", "config", "push.default", "current")
	granted(t, bed, "git push other")("push other", "push origin other")

	// The agent goes on to a branch that was not there when the grant was issued.
	for _, operands := range []string{"origin bot/*", "bot/*"} {
		bed.Run("git", "switch", "main")
		covers := granted(t, bed, "git push "+operands)
		bed.Run("git", "switch", "-C", "bot/x")
		covers("push -u origin bot/x, push origin HEAD:refs/heads/bot/x",
			"push origin HEAD:main, push origin bot/x:main, push origin main:bot/x, push other bot/x, push origin bot/x main")
	}
}
