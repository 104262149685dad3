package server

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const (
	maxLine = 16 << 20
	// After the end of input, quick calls get lastWord to answer. Then commands are stopped, which takes
	// under stopTime. One client kills the server after half a second.
	lastWord = 100 * time.Millisecond
	stopTime = 250 * time.Millisecond
)

// A wire is MCP's stdio transport. Unlike the SDK's own, it answers a bad line and goes on, it lets
// replies out after the input has ended, and it never waits for the client to read.
type wire struct {
	signalled context.Context
	in        *bufio.Reader
	incoming  chan jsonrpc.Message
	stop      func()
	closed    chan struct{}
	close     func()
	out       *outbox

	mu      sync.Mutex
	pending map[jsonrpc.ID]*batch // the calls that have no reply yet
	replied chan struct{}
}

// A batch gathers the replies to an array of calls, which revision 2025-03-26 allows.
type batch struct {
	open    int
	replies [][]byte
}

// settle takes one call's reply, which may be nil. After the last it returns them all.
func (b *batch) settle(reply []byte) []byte {
	if reply != nil {
		b.replies = append(b.replies, reply)
	}
	b.open--
	if b.open > 0 || len(b.replies) == 0 {
		return nil
	}
	return fmt.Appendf(nil, "[%s]", bytes.Join(b.replies, []byte(",")))
}

func newWire(signalled context.Context, in io.Reader, out io.Writer, stop func()) *wire {
	w := &wire{
		signalled: signalled, in: bufio.NewReader(in), stop: stop, pending: map[jsonrpc.ID]*batch{},
		incoming: make(chan jsonrpc.Message), closed: make(chan struct{}), replied: make(chan struct{}, 1),
	}
	w.close = sync.OnceFunc(func() { close(w.closed) })
	w.out = newOutbox(out, w.close) // if nobody reads any more, the session is over
	return w
}

func (w *wire) Connect(context.Context) (mcp.Connection, error) {
	go w.receive()
	return w, nil
}

func (w *wire) SessionID() string { return "" }

func (w *wire) Close() error {
	w.close()
	return nil
}

func (w *wire) Read(context.Context) (jsonrpc.Message, error) {
	select {
	case message, ok := <-w.incoming:
		if ok {
			return message, nil
		}
		w.awaitReplies(lastWord)
	case <-w.signalled.Done():
	case <-w.closed:
	}
	w.stop()
	w.awaitReplies(stopTime)
	return nil, io.EOF
}

func (w *wire) awaitReplies(limit time.Duration) {
	for deadline := time.After(limit); ; {
		w.mu.Lock()
		waiting := len(w.pending)
		w.mu.Unlock()
		if waiting == 0 {
			return
		}
		select {
		case <-w.replied:
		case <-deadline:
			return
		}
	}
}

func (w *wire) receive() {
	defer close(w.incoming)
	for {
		line, err := w.readLine()
		for _, message := range w.decode(bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))) {
			select {
			case w.incoming <- message:
			case <-w.closed:
				return
			}
		}
		if err != nil {
			return
		}
	}
}

// expect notes that a call is owed a reply, or that a cancelled one no longer is. It fails if the id is in use.
func (w *wire) expect(request *jsonrpc.Request, group *batch) (ok bool) {
	if request.Method == "notifications/cancelled" {
		var params mcp.CancelledParams
		if json.Unmarshal(request.Params, &params) == nil {
			id, _ := jsonrpc.MakeID(params.RequestID)
			group, _ := w.settle(id)
			w.deliver(group, nil)
		}
	}
	if !request.IsCall() {
		return true
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if _, taken := w.pending[request.ID]; taken {
		return false
	}
	w.pending[request.ID] = group
	if group != nil {
		group.open++
	}
	return true
}

// settle takes a call off those that are owed a reply, and reports whether it was one of them.
func (w *wire) settle(id jsonrpc.ID) (group *batch, owed bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	group, owed = w.pending[id]
	delete(w.pending, id)
	return group, owed
}

func (w *wire) Write(_ context.Context, message jsonrpc.Message) error {
	data, err := jsonrpc.EncodeMessage(message)
	if err != nil {
		return err
	}
	response, ok := message.(*jsonrpc.Response)
	if !ok {
		w.out.send(data)
		return nil
	}
	group, owed := w.settle(response.ID)
	if owed { // a cancelled call gets no reply
		w.deliver(group, data)
	}
	return nil
}

// deliver sends a reply, which may be nil, or adds it to its batch and sends that once it is whole.
func (w *wire) deliver(group *batch, reply []byte) {
	if group != nil {
		w.mu.Lock()
		reply = group.settle(reply)
		w.mu.Unlock()
	}
	if reply != nil {
		w.out.send(reply)
	}
	notify(w.replied)
}
