package testbed

import (
	"bytes"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// A Link is a TCP connection's way to a server on loopback, with the faults of a real network.
type Link struct {
	Addr string

	to    string
	delay time.Duration // each way

	mu    sync.Mutex
	calls []*call
	down  bool
	trap  *trap
}

// A call is one connection through a link.
type call struct {
	client, server net.Conn
	silent         atomic.Bool // nothing gets through, not even that one end has closed
	doomed         atomic.Bool // it breaks in place of the next reply
}

// A trap is a fault that waits for a client to send a text.
type trap struct {
	text   []byte
	stalls bool
	sprung chan struct{}
}

// Link leads to an address, and adds roundTrip to each exchange.
func (b *Bed) Link(to string, roundTrip time.Duration) *Link {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	b.must(err)
	l := &Link{Addr: listener.Addr().String(), to: to, delay: roundTrip / 2}
	b.t.Cleanup(func() {
		_ = listener.Close()
		l.Cut()
	})
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			l.connect(client)
		}
	}()
	return l
}

func (l *Link) connect(client net.Conn) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.down {
		_ = client.Close()
		return
	}
	server, err := net.Dial("tcp", l.to)
	if err != nil {
		_ = client.Close()
		return
	}
	c := &call{client: client, server: server}
	l.calls = append(l.calls, c)
	go l.carry(c, client, server)
	go l.carry(c, server, client)
}

func (l *Link) carry(c *call, from, to net.Conn) {
	for p := range packets(from) {
		time.Sleep(time.Until(p.sent.Add(l.delay)))
		switch {
		case c.silent.Load():
		case from == c.client:
			_, _ = to.Write(l.spring(c, p.data)) // the other direction sees that it has closed
		case c.doomed.Load():
			c.close()
		default:
			_, _ = to.Write(p.data)
		}
	}
	if !c.silent.Load() {
		c.close()
	}
}

type packet struct {
	data []byte
	sent time.Time
}

func packets(from io.Reader) <-chan packet {
	all := make(chan packet, 1024)
	go func() {
		defer close(all)
		buffer := make([]byte, 64<<10)
		for n, err := from.Read(buffer); err == nil; n, err = from.Read(buffer) {
			all <- packet{bytes.Clone(buffer[:n]), time.Now()}
		}
	}()
	return all
}

// spring returns as much of a client's data as gets through.
func (l *Link) spring(c *call, data []byte) []byte {
	l.mu.Lock()
	defer l.mu.Unlock()
	t := l.trap
	if t == nil || !bytes.Contains(data, t.text) {
		return data
	}
	l.trap = nil
	close(t.sprung)
	if !t.stalls {
		c.doomed.Store(true)
		return data
	}
	c.silent.Store(true)
	return data[:bytes.Index(data, t.text)]
}

func (c *call) close() { _, _ = c.client.Close(), c.server.Close() }

// StallAt silences the next connection to send text, just before that text. The channel is closed then.
func (l *Link) StallAt(text string) <-chan struct{} { return l.set(text, true) }

// LoseReplyTo breaks the next connection to send text, once the server has answered. The channel is closed at the text.
func (l *Link) LoseReplyTo(text string) <-chan struct{} { return l.set(text, false) }

func (l *Link) set(text string, stalls bool) <-chan struct{} {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.trap = &trap{[]byte(text), stalls, make(chan struct{})}
	return l.trap.sprung
}

// Forget silences the open connections, as a firewall does with idle ones. New ones work.
func (l *Link) Forget() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, c := range l.calls {
		c.silent.Store(true)
	}
}

// Cut breaks every connection, and new ones until Mend.
func (l *Link) Cut() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, c := range l.calls {
		c.close()
	}
	l.calls, l.down = nil, true
}

// Mend ends a cut.
func (l *Link) Mend() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.down = false
}
