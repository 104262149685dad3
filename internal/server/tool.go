package server

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/render"
)

const progressEvery = 10 * time.Second

// addTool serves a function as a tool. Whatever happens, the answer is one JSON object.
func addTool[In, Out any](s *server, tool *mcp.Tool, do func(context.Context, *mcp.CallToolRequest, In) (Out, error)) {
	s.AddTool(tool, func(ctx context.Context, req *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		wait, _ := ctx.Value(promptWaitKey{}).(*promptWait)
		wait.end() // if the SDK has asked, this is the answer
		var in In
		if err := decode(req.Params.Arguments, &in); err != nil {
			fix := "Give " + tool.Name + " the arguments that its input schema lists."
			return s.refuse(refusal.New(refusal.InvalidInput, err.Error()).WithFix(fix)), nil
		}
		defer reportProgress(ctx, req)()
		out, err := do(ctx, req, in)
		if prompt, ok := errors.AsType[*gate.Prompt](err); ok {
			wait.begin()
			return ask(prompt), nil
		}
		if q, ok := errors.AsType[question](err); ok {
			wait.begin()
			return q.CallToolResult, nil
		}
		if errors.Is(err, errNeedRoots) {
			return askForRoots(), nil
		} else if err != nil {
			return s.refuse(err), nil
		}
		return answer(out, false), nil
	})
}

func decode[In any](arguments json.RawMessage, in *In) error {
	if len(arguments) == 0 {
		return nil
	}
	decoder := json.NewDecoder(bytes.NewReader(arguments))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(in)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := cmp.Or(wrong.Field, "arguments")
		return fmt.Errorf("the wrong type for %q: it takes %s, not a JSON %s", field, jsonType(wrong.Type), wrong.Value)
	} else if err != nil {
		return errors.New(strings.TrimPrefix(err.Error(), "json: "))
	}
	return nil
}

func jsonType(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "true or false"
	case reflect.Int, reflect.Int64:
		return "a whole number"
	case reflect.Slice:
		return "an array"
	default:
		return "an object"
	}
}

// answer sends text only: clients show the model either the text or the structured content, never both.
func answer[T any](value T, isError bool) *mcp.CallToolResult {
	return &mcp.CallToolResult{IsError: isError, Content: []mcp.Content{&mcp.TextContent{Text: string(render.JSON(value))}}}
}

func (s *server) refuse(err error) *mcp.CallToolResult { return answer(s.workspace.Refusal(err), true) }

// reportProgress keeps a client from giving up on a long call. Call the result when the call ends.
func reportProgress(ctx context.Context, req *mcp.CallToolRequest) (stop func()) {
	token := req.Params.GetProgressToken()
	if token == nil {
		return func() {}
	}
	ctx, cancel := context.WithCancel(ctx)
	go func() {
		ticker := time.NewTicker(progressEvery)
		defer ticker.Stop()
		for elapsed := progressEvery; ; elapsed += progressEvery {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
				// A lost notice does no harm.
				_ = req.Session.NotifyProgress(ctx, &mcp.ProgressNotificationParams{
					ProgressToken: token, Progress: elapsed.Seconds(), Message: "still running after " + elapsed.String(),
				})
			}
		}
	}()
	return cancel
}
