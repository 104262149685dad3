package server

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/cligate/cligate/internal/learn"
	"github.com/cligate/cligate/internal/render"
)

// Any tool takes cli, though its schema lists it only when there is a choice.
type forCLI struct {
	CLI string `json:"cli"`
}

type (
	searchInput struct {
		forCLI
		Query string `json:"query"`
	}
	schemaInput struct {
		forCLI
		Kind string `json:"kind"`
		Path string `json:"path"`
	}
	explainInput struct {
		forCLI
		Code string `json:"code"`
	}
	inventoryInput struct {
		forCLI
		Collection string `json:"collection"`
	}
	askInput struct {
		forCLI
		Question string `json:"question"`
	}
)

// A parameter is a string that a tool takes.
type parameter struct {
	name, about string
	required    bool
}

// addLearning serves the tools with which the agent learns the CLIs.
func (s *server) addLearning() {
	library := s.briefing.Guides
	addLesson(s, s.lesson("search", "Find the command, example or guide for a task. Given a resource's URI, returns that resource.", false,
		parameter{"query", "What you want to do, in your own words", true}),
		func(ctx context.Context, in searchInput) (learn.Answer, error) {
			if found, err := s.findDocument(ctx, in.Query); found != nil {
				return found, err
			}
			return library().Search(ctx, in.CLI, in.Query)
		})
	addLesson(s, s.lesson("get_schema", "Get the JSON Schema of a file or input that the CLI reads, or a command's options and their effects.", true,
		parameter{"kind", "A kind, or command:WORDS. Leave out for the list", false}, parameter{"path", "A field, such as spec.template", false}),
		func(ctx context.Context, in schemaInput) (learn.Answer, error) {
			return library().Schema(ctx, in.CLI, in.Kind, in.Path)
		})
	addLesson(s, s.lesson("explain_error", "Explain an error, and what to do about it.", false,
		parameter{"code", "An error code, or pasted stderr", true}),
		func(ctx context.Context, in explainInput) (learn.Answer, error) {
			return library().Explain(ctx, in.CLI, in.Code)
		})
	addLesson(s, s.lesson("next", "Suggest commands from the local state, each with its reason and verdict.", false),
		func(ctx context.Context, in forCLI) (learn.Answer, error) { return library().Next(ctx, in.CLI) })
	addLesson(s, s.lesson("inventory", "List in brief what exists in the target, such as the cluster, account or repository.", true,
		parameter{"collection", "Only this one, with more items", false}),
		func(ctx context.Context, in inventoryInput) (learn.Answer, error) {
			return library().Inventory(ctx, in.CLI, in.Collection)
		})
	addLesson(s, s.lesson("ask", "Answer a question about the CLI from its guides, with sources.", true, parameter{"question", "In your own words", true}),
		func(ctx context.Context, in askInput) (learn.Answer, error) {
			return library().Ask(ctx, in.CLI, in.Question)
		})
}

// lesson defines a tool that only reads. One that reaches out may talk to the CLI's server or to a model.
func (s *server) lesson(name, about string, reachesOut bool, parameters ...parameter) *mcp.Tool {
	if len(s.workspace.CLIs) > 1 {
		parameters = append(parameters, parameter{"cli", "Only this program", false})
	}
	var properties []string
	required := ""
	for _, p := range parameters {
		properties = append(properties, fmt.Sprintf(`%q:{"type":"string","description":%q}`, p.name, p.about))
		if p.required {
			required = fmt.Sprintf(`,"required":[%q]`, p.name)
		}
	}
	return &mcp.Tool{
		Name: name, Description: about, Annotations: &mcp.ToolAnnotations{ReadOnlyHint: true, OpenWorldHint: &reachesOut},
		InputSchema: json.RawMessage(`{"type":"object","properties":{` + strings.Join(properties, ",") + "}" + required + "}"),
	}
}

func addLesson[In any](s *server, tool *mcp.Tool, do func(context.Context, In) (learn.Answer, error)) {
	addTool(s, tool, func(ctx context.Context, req *mcp.CallToolRequest, in In) (json.RawMessage, error) {
		release, err := s.turn(ctx)
		if err != nil {
			return nil, err
		}
		defer release()
		answer, err := do(ctx, in)
		if err != nil {
			return nil, err
		}
		text := learn.JSON(answer, s.workspace.Redactor().String)
		if room := s.room(req); room > 0 && len(text) > room {
			page, err := s.gate.FirstPage(ctx, text, room)
			return render.JSON(page), err
		}
		return text, nil
	})
}
