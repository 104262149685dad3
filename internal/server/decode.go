package server

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

// readLine returns the next line. One that is too long is answered, and comes back empty.
func (w *wire) readLine() (line []byte, err error) {
	size := 0
	for err = bufio.ErrBufferFull; errors.Is(err, bufio.ErrBufferFull); {
		var part []byte
		part, err = w.in.ReadSlice('\n')
		size += len(part)
		if size <= maxLine {
			line = append(line, part...)
		}
	}
	if size > maxLine {
		w.out.send(complaint(idOf(line), jsonrpc.CodeInvalidRequest, fmt.Sprintf("the message is larger than %d MB", maxLine>>20)))
		return nil, err
	}
	return line, err
}

// decode returns the messages of a line, and answers what is not one.
func (w *wire) decode(line []byte) []jsonrpc.Message {
	switch {
	case len(line) == 0:
		return nil
	case !json.Valid(line):
		w.out.send(complaint(nil, jsonrpc.CodeParseError, "the line is not JSON"))
		return nil
	case line[0] != '[':
		return w.accept(nil, line)
	}
	var parts []json.RawMessage
	if json.Unmarshal(line, &parts) != nil || len(parts) == 0 {
		w.out.send(complaint(nil, jsonrpc.CodeInvalidRequest, "the batch is empty"))
		return nil
	}
	group := &batch{open: 1} // it stays open until all of it has been seen
	defer w.deliver(group, nil)
	return w.accept(group, parts...)
}

// accept returns the valid messages among parts, whose batch may be nil.
func (w *wire) accept(group *batch, parts ...json.RawMessage) (messages []jsonrpc.Message) {
	for _, part := range parts {
		message, err := jsonrpc.DecodeMessage(part)
		if err != nil {
			w.reject(group, idOf(part))
			continue
		}
		if request, ok := message.(*jsonrpc.Request); ok {
			if expected := w.expect(request, group); !expected {
				w.reject(group, nil) // with its id, this would pass for the reply to the earlier call
				continue
			}
		}
		messages = append(messages, message)
	}
	return messages
}

func (w *wire) reject(group *batch, id json.RawMessage) {
	reply := complaint(id, jsonrpc.CodeInvalidRequest, "this is not a valid JSON-RPC request")
	if group == nil {
		w.out.send(reply)
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	group.replies = append(group.replies, reply)
}

func complaint(id json.RawMessage, code int64, message string) []byte {
	if id == nil {
		id = json.RawMessage("null")
	}
	return fmt.Appendf(nil, `{"jsonrpc":"2.0","id":%s,"error":{"code":%d,"message":%q}}`, id, code, message)
}

// idOf finds the id of a message that may be cut short, so that the client's call ends.
func idOf(message []byte) json.RawMessage {
	decoder := json.NewDecoder(bytes.NewReader(message))
	if open, _ := decoder.Token(); open != json.Delim('{') {
		return nil
	}
	for {
		var value json.RawMessage
		key, err := decoder.Token()
		if err != nil || decoder.Decode(&value) != nil {
			return nil
		}
		if key == "id" && bytes.ContainsAny(value[:1], `"-0123456789`) {
			return value
		}
	}
}
