package testbed

import "os/exec"

// Redis starts a real server on loopback that saves nothing, names it in $REDIS_PORT, and returns its port.
func (b *Bed) Redis(options ...string) string {
	b.t.Helper()
	port := b.freePorts(1)[0]
	args := []string{"--bind", "127.0.0.1", "--port", port, "--save", "", "--repl-diskless-sync-delay", "0"}
	b.daemon(listens(port), "redis-server", append(args, options...)...)
	b.Setenv("REDIS_PORT", port)
	return port
}

// RedisByDefault is Redis, with a redis-cli on the bed's PATH that needs no -p.
func (b *Bed) RedisByDefault() {
	b.t.Helper()
	client, err := exec.LookPath("redis-cli")
	b.must(err)
	b.Write("~/bin/redis-cli", "#!/bin/sh\nexec '"+client+"' -p "+b.Redis()+` "$@"`+"\n")
	b.Setenv("PATH", b.Path("~/bin")+":"+b.Getenv("PATH"))
}
