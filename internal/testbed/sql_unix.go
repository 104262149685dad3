//go:build unix

package testbed

import "net"

// PostgresByDefault starts a real PostgreSQL, and names it in the variables that psql reads.
func (b *Bed) PostgresByDefault() {
	b.t.Helper()
	host, port, err := net.SplitHostPort(b.Postgres().Addr)
	b.must(err)
	for name, value := range map[string]string{"PGHOST": host, "PGPORT": port, "PGUSER": "test", "PGDATABASE": "postgres"} {
		b.Setenv(name, value)
	}
}
