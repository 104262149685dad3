package output

// NewSharedStore returns a store for one of a server's many sessions, which takes far less memory and disk.
func NewSharedStore() *Store {
	return &Store{limits: limits{memory: 32 << 10, result: 32 << 20, total: 64 << 20, kept: 8}}
}
