package testbed

import (
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// daemon starts a server and waits until it is ready.
func (b *Bed) daemon(ready func() bool, program string, args ...string) {
	b.t.Helper()
	log, err := os.Create(filepath.Join(b.tempDir(), "log"))
	b.must(err)
	cmd := b.Command(program, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = filepath.Dir(log.Name()), log, log
	b.must(cmd.Start())
	b.must(log.Close())
	alive, ended := context.WithCancelCause(context.Background())
	go func() { ended(cmd.Wait()) }()
	b.t.Cleanup(func() { <-alive.Done() })
	b.Await(program, func() bool {
		if alive.Err() != nil {
			b.t.Fatalf("%s ended: %v\n%s", program, context.Cause(alive), b.Read(log.Name()))
		}
		return ready()
	})
}

// answers makes a check that a URL gives 200.
func answers(transport http.RoundTripper, url, token string) func() bool {
	return func() bool {
		request, err := http.NewRequest(http.MethodGet, url, nil)
		if err != nil {
			return false
		}
		if token != "" {
			request.Header.Set("Authorization", "Bearer "+token)
		}
		response, err := (&http.Client{Transport: transport, Timeout: 5 * time.Second}).Do(request)
		if err != nil {
			return false
		}
		_, _ = io.Copy(io.Discard, response.Body)
		return response.Body.Close() == nil && response.StatusCode == http.StatusOK
	}
}

// listens makes a check that a loopback port takes connections.
func listens(port string) func() bool {
	return func() bool {
		connection, err := net.DialTimeout("tcp", "127.0.0.1:"+port, time.Second)
		return err == nil && connection.Close() == nil
	}
}

// freePorts returns loopback ports that nothing listens on.
func (b *Bed) freePorts(n int) (ports []string) {
	for range n {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		b.must(err)
		defer func() { b.must(listener.Close()) }()
		ports = append(ports, strings.TrimPrefix(listener.Addr().String(), "127.0.0.1:"))
	}
	return ports
}

// FreeAddress returns a loopback address that nothing listens on.
func (b *Bed) FreeAddress() string { return "127.0.0.1:" + b.freePorts(1)[0] }
