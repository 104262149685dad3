//go:build unix

package testbed

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
)

// PostgresByDefault starts a real PostgreSQL, and names it in the variables that psql reads.
func (b *Bed) PostgresByDefault() {
	b.t.Helper()
	host, port, err := net.SplitHostPort(b.Postgres().Addr)
	b.must(err)
	for name, value := range map[string]string{"PGHOST": host, "PGPORT": port, "PGUSER": "test", "PGDATABASE": "postgres"} {
		b.Setenv(name, value)
	}
}

// MariaDB starts a real server on loopback, and names it in ~/.my.cnf. Its root has no password.
func (b *Bed) MariaDB() {
	b.t.Helper()
	server, err := exec.LookPath("mariadbd")
	b.must(err)
	base := filepath.Dir(filepath.Dir(server))
	if _, err := os.Stat(filepath.Join(base, "usr")); err == nil { // Debian's packages, unpacked
		base = filepath.Join(base, "usr")
	}
	dir, port := b.tempDir(), b.freePorts(1)[0]
	options := []string{"--no-defaults", "--basedir=" + base, "--datadir=" + filepath.Join(dir, "data"), "--skip-name-resolve",
		"--innodb-log-file-size=4M", "--innodb-buffer-pool-size=16M", "--innodb-flush-method=nosync"}
	if os.Getuid() == 0 {
		options = append(options, "--user=root")
	}
	b.Run("mariadb-install-db", append(options, "--auth-root-authentication-method=normal", "--skip-test-db")...)
	options = append(options, "--bind-address=127.0.0.1", "--port="+port, "--socket="+filepath.Join(dir, "socket"))
	b.daemon(listens(port), "mariadbd", options...)
	b.Write("~/.my.cnf", "[client]\nhost=127.0.0.1\nport="+port+"\nuser=root\n")
}
