package testbed

import (
	"crypto/rand"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
)

// Moto starts moto's AWS behind a recording proxy, and points the bed at it with made-up keys, in us-east-1.
func (b *Bed) Moto() *Recorder {
	b.t.Helper()
	port, transport := b.freePorts(1)[0], &http.Transport{}
	b.t.Cleanup(transport.CloseIdleConnections)
	b.daemon(answers(transport, "http://127.0.0.1:"+port+"/moto-api/", ""), "moto_server", "-H", "127.0.0.1", "-p", port)
	r := newRecorder(forwardTo("http", "127.0.0.1:"+port, transport))
	r.URL = b.Serve(r)
	return b.pointAWS(r)
}

// AWS is Moto with a recorder in its place, whose replies the test sets.
func (b *Bed) AWS() *Recorder { return b.pointAWS(b.Recorder()) }

func (b *Bed) pointAWS(r *Recorder) *Recorder {
	b.Setenv("AWS_ENDPOINT_URL", r.URL)
	b.Setenv("AWS_ACCESS_KEY_ID", "testing")
	b.Setenv("AWS_SECRET_ACCESS_KEY", rand.Text())
	b.Setenv("AWS_DEFAULT_REGION", "us-east-1")
	b.Setenv("AWS_MAX_ATTEMPTS", "1") // moto answers 500 to what it lacks
	b.Setenv("AWS_DISABLE_HOST_PREFIX_INJECTION", "true")
	return r
}

// GitHub sends gh's requests, for every host, to a recording socket. $GH_TOKEN is made up, and $GH_REPO is acme/app.
func (b *Bed) GitHub() *Recorder {
	b.t.Helper()
	r, path := b.socket()
	b.Write("~/.config/gh/config.yml", "version: \"1\"\nhttp_unix_socket: "+path+"\n")
	b.Setenv("GH_TOKEN", rand.Text())
	b.Setenv("GH_REPO", "acme/app")
	b.Setenv("GH_TELEMETRY", "0")
	b.Setenv("GH_NO_UPDATE_NOTIFIER", "1")
	return r
}

// Docker points docker at a recording socket that answers pings, and gives it the compose and buildx plugins from PATH.
func (b *Bed) Docker() *Recorder {
	b.t.Helper()
	r, _ := b.socket()
	r.Handle("/_ping", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Api-Version", "1.47")
		w.Header().Set("Ostype", "linux")
	})
	b.Setenv("DOCKER_HOST", r.URL)
	b.Setenv("DOCKER_CONFIG", b.Path("~/.docker"))
	plugins := b.Path("~/.docker/cli-plugins")
	b.must(os.MkdirAll(plugins, 0o700))
	for _, name := range []string{"docker-compose", "docker-buildx"} {
		path, err := exec.LookPath(name)
		b.must(err)
		b.must(os.Symlink(path, filepath.Join(plugins, name)))
	}
	return r
}

// Repository makes the workspace a git repository with one commit of README.md on main, pushed to a bare origin.
// It returns the origin's path.
func (b *Bed) Repository() string {
	b.t.Helper()
	origin := filepath.Join(b.Root, "origin.git")
	b.Run("git", "init", "--bare", "--initial-branch=main", origin)
	b.Run("git", "init", "--initial-branch=main")
	b.Write("README.md", "hello\n")
	b.Run("git", "add", "README.md")
	b.Run("git", "commit", "--message=first commit")
	b.Run("git", "remote", "add", "origin", origin)
	b.Run("git", "push", "--set-upstream", "origin", "main")
	return origin
}

// Tofu makes the workspace an applied configuration of tofu or terraform, with local state and no provider to download.
// It has the resource terraform_data.web, the output name and the sensitive output password, whose value it returns.
func (b *Bed) Tofu(program string) (password string) {
	b.t.Helper()
	password = rand.Text()
	b.Write("main.tf", `variable "name" {
  default = "web"
}

resource "terraform_data" "web" {
  input = var.name
}

output "name" {
  value = terraform_data.web.output
}

output "password" {
  value     = "`+password+`"
  sensitive = true
}
`)
	b.Run(program, "init")
	b.Run(program, "apply", "-auto-approve")
	return password
}
