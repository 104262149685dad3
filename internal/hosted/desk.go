package hosted

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/natefinch/atomic"

	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/tempdir"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// kubeconfigLife is how long a session's kubeconfig may lag behind the server's own.
const kubeconfigLife = time.Minute

// A desk is a caller's gate, in an empty folder of its own.
type desk struct {
	gate   *gate.Gate
	folder *tempdir.Dir // holds the workspace, and beside it the kubeconfig

	kubeconfig func() ([]byte, error) // nil without --impersonate
	mu         sync.Mutex
	written    time.Time
}

func (s *Server) openDesk(catalog *pack.Catalog, c caller, role string) (_ *desk, err error) {
	d := &desk{folder: tempdir.New("session")}
	env := s.Env.Without(secretVariable)
	if s.Impersonate {
		// Only the groups that the config names, so that the server's right to impersonate can be limited to those.
		isUnnamed := func(group string) bool { return !s.Dev && catalog.Settings().Serve.Groups[group] == "" }
		groups := slices.DeleteFunc(slices.Clone(c.Groups), isUnnamed)
		d.kubeconfig = func() ([]byte, error) { return impersonating(s.Env, c.Name, groups) }
		env = impersonatingEnv(env, d.path("kubeconfig"))
	}
	defer func() {
		if err != nil {
			d.folder.Remove()
		}
	}()
	if err := d.tidy(); err != nil {
		return nil, err
	}
	dir := policy.RealPath(d.path("work"))
	env = env.With("GIT_CEILING_DIRECTORIES=" + filepath.Dir(dir))
	place := workspace.Place{Dir: dir, Root: dir, Home: policy.RealPath(env.Home()), Named: true}
	options := workspace.Options{Fence: s.BuildFence, Timeout: s.Timeout, Env: env, Guest: s.guest(c.Name)}
	w, err := workspace.Open(catalog, place, options, s.CLIs...)
	if err != nil {
		return nil, err
	}
	d.gate, err = gate.Open(w, gate.Options{
		AllowWrites: s.AllowWrites, NoAsk: s.NoAsk, Preapproved: s.Preapproved, Requests: !s.NoAsk,
		Role: role, Caller: c.Person, Session: c.tag + "-" + rand.Text()[:8], Shared: s.shared,
	})
	return d, err
}

func (d *desk) path(name string) string { return filepath.Join(d.folder.Path, name) }

// tidy makes the folder and the kubeconfig, and later renews them: a login in the server's own may have been replaced.
func (d *desk) tidy() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if time.Since(d.written) < kubeconfigLife {
		return nil
	}
	if err := d.folder.Make(); err != nil {
		return err
	}
	if err := os.MkdirAll(d.path("work"), 0o700); err != nil {
		return err
	}
	if d.kubeconfig != nil {
		text, err := d.kubeconfig()
		if err != nil {
			return fmt.Errorf("--impersonate: %w", err)
		}
		if old, _ := os.ReadFile(d.path("kubeconfig")); !bytes.Equal(old, text) {
			if err := atomic.WriteFile(d.path("kubeconfig"), bytes.NewReader(text)); err != nil {
				return err
			}
		}
	}
	d.written = time.Now()
	return nil
}

func (d *desk) close() {
	d.gate.Close()
	d.mu.Lock()
	defer d.mu.Unlock()
	d.folder.Remove()
}
