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

// A lesson is a tool that only reads.
type lesson struct {
	name, about string
	reachesOut  bool // it may talk to the CLI's server or to a model
	parameters  []parameter
}

// A parameter is a string that a tool takes.
type parameter struct {
	name, about string
	required    bool
}

// addLearning serves the tools with which the agent learns the CLIs.
func (s *server) addLearning() {
	library := s.briefing.Guides
	addLesson(s, lesson{
		name:       "search",
		about:      "Find the command, example or guide for a task. Given a resource's URI, returns that resource.",
		parameters: []parameter{{name: "query", about: "What you want to do, in your own words", required: true}},
	}, func(ctx context.Context, in searchInput) (learn.Answer, error) {
		if found, err := s.findDocument(ctx, in.Query); found != nil {
			return found, err
		}
		return library().Search(ctx, in.CLI, in.Query)
	})
	addLesson(s, lesson{
		name:       "get_schema",
		about:      "Get the JSON Schema of a file or input that the CLI reads, or a command's options and their effects.",
		reachesOut: true,
		parameters: []parameter{
			{name: "kind", about: "A kind, or command:WORDS. Leave out for the list"},
			{name: "path", about: "A field, such as spec.template"},
		},
	}, func(ctx context.Context, in schemaInput) (learn.Answer, error) {
		return library().Schema(ctx, in.CLI, in.Kind, in.Path)
	})
	addLesson(s, lesson{
		name:       "explain_error",
		about:      "Explain an error, and what to do about it.",
		parameters: []parameter{{name: "code", about: "An error code, or pasted stderr", required: true}},
	}, func(ctx context.Context, in explainInput) (learn.Answer, error) {
		return library().Explain(ctx, in.CLI, in.Code)
	})
	addLesson(s, lesson{
		name:  "next",
		about: "Suggest commands from the local state, each with its reason and verdict.",
	}, func(ctx context.Context, in forCLI) (learn.Answer, error) {
		return library().Next(ctx, in.CLI)
	})
	addLesson(s, lesson{
		name:       "inventory",
		about:      "List in brief what exists in the target, such as the cluster, account or repository.",
		reachesOut: true,
		parameters: []parameter{{name: "collection", about: "Only this one, with more items"}},
	}, func(ctx context.Context, in inventoryInput) (learn.Answer, error) {
		return library().Inventory(ctx, in.CLI, in.Collection)
	})
	addLesson(s, lesson{
		name:       "ask",
		about:      "Answer a question about the CLI from its guides, with sources.",
		reachesOut: true,
		parameters: []parameter{{name: "question", about: "In your own words", required: true}},
	}, func(ctx context.Context, in askInput) (learn.Answer, error) {
		return library().Ask(ctx, in.CLI, in.Question)
	})
}

// toolOf writes the schema as text, which keeps the parameters in their order.
func (s *server) toolOf(l lesson) *mcp.Tool {
	if len(s.workspace.CLIs) > 1 {
		l.parameters = append(l.parameters, parameter{name: "cli", about: "Only this program"})
	}
	var properties []string
	required := ""
	for _, p := range l.parameters {
		properties = append(properties, fmt.Sprintf(`%q:{"type":"string","description":%q}`, p.name, p.about))
		if p.required {
			required = fmt.Sprintf(`,"required":[%q]`, p.name)
		}
	}
	return &mcp.Tool{
		Name: l.name, Description: l.about, Annotations: &mcp.ToolAnnotations{ReadOnlyHint: true, OpenWorldHint: &l.reachesOut},
		InputSchema: json.RawMessage(`{"type":"object","properties":{` + strings.Join(properties, ",") + "}" + required + "}"),
	}
}

func addLesson[In any](s *server, l lesson, do func(context.Context, In) (learn.Answer, error)) {
	addTool(s, s.toolOf(l), func(ctx context.Context, req *mcp.CallToolRequest, in In) (json.RawMessage, error) {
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
