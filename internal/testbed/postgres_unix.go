//go:build unix

package testbed

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
)

// Postgres is a real PostgreSQL, which trusts every user. Its superuser is test.
type Postgres struct {
	Addr string

	bed       *Bed
	dir       string
	as        *syscall.Credential // it refuses to run as root
	databases atomic.Int32
}

// Postgres starts a server on loopback.
func (b *Bed) Postgres() *Postgres {
	b.t.Helper()
	port := b.freePorts(1)[0]
	p := &Postgres{Addr: "127.0.0.1:" + port, bed: b, dir: b.tempDir()}
	if os.Getuid() == 0 {
		nobody, err := user.Lookup("nobody")
		b.must(err)
		uid, _ := strconv.Atoi(nobody.Uid)
		gid, _ := strconv.Atoi(nobody.Gid)
		p.as = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
		b.must(os.Chown(p.dir, uid, gid))
	}
	p.run("initdb", "-U", "test", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync")
	const settings = " -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c wal_level=logical -c fsync=off"
	p.run("pg_ctl", "start", "-l", "log", "-o", "-p "+port+settings)
	b.t.Cleanup(func() { p.run("pg_ctl", "stop", "-m", "immediate") })
	return p
}

func (p *Postgres) run(program string, args ...string) {
	p.bed.t.Helper()
	cmd := exec.Command(program, append(args, "-D", filepath.Join(p.dir, "data"))...)
	cmd.Dir, cmd.Env, cmd.SysProcAttr = p.dir, p.bed.Env(), &syscall.SysProcAttr{Credential: p.as}
	if output, err := cmd.CombinedOutput(); err != nil {
		p.bed.t.Fatalf("%s: %v\n%s", program, err, output)
	}
}

// Restart returns when the server is up again.
func (p *Postgres) Restart() { p.run("pg_ctl", "restart", "-m", "fast", "-l", "log") }

// PostgresURL names a database at the address of the server, or of what leads to it.
func PostgresURL(addr, database string) string {
	return "postgres://test@" + addr + "/" + database + "?sslmode=disable"
}

// SQL runs statements with psql, and returns their rows.
func (p *Postgres) SQL(database string, statements ...string) string {
	p.bed.t.Helper()
	args := []string{"--no-psqlrc", "--quiet", "--tuples-only", "--no-align", "--set=ON_ERROR_STOP=1", PostgresURL(p.Addr, database)}
	for _, statement := range statements {
		args = append(args, "--command", statement)
	}
	return p.bed.Run("psql", args...)
}

// Database makes an empty database, with options such as an encoding, and returns its name.
func (p *Postgres) Database(options ...string) string {
	p.bed.t.Helper()
	name := fmt.Sprint("db", p.databases.Add(1))
	p.SQL("postgres", "CREATE DATABASE "+name+" "+strings.Join(options, " "))
	return name
}

// Bouncer starts a real PgBouncer in transaction mode, with two connections to each database, and returns its address.
func (p *Postgres) Bouncer() string {
	b := p.bed
	b.t.Helper()
	_, serverPort, _ := net.SplitHostPort(p.Addr)
	port := b.freePorts(1)[0]
	args := []string{b.Write("~/pgbouncer.ini", fmt.Sprintf(`[databases]
* = host=127.0.0.1 port=%s user=test
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %s
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 2
server_idle_timeout = 1
`, serverPort, port))}
	if p.as != nil {
		args = append(args, "--user=nobody")
	}
	b.daemon(listens(port), "pgbouncer", args...)
	return "127.0.0.1:" + port
}
