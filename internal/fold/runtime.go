package fold

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/policy"
)

// A runtime is one domain of a Fold runtime, as it was at start.
type runtime struct {
	*client
	intents     []intent
	collections []string
	entities    map[string]struct{ OwnerField string } // those that the account can see
}

func (r *runtime) path(rest string) string { return "/api/agent/" + r.Domain + "/" + rest }

func (r *runtime) load(ctx context.Context) error {
	if !r.NoBootstrap {
		if err := r.bootstrap(ctx); err != nil {
			return err
		}
	}
	if r.token == "" {
		if err := r.login(ctx, ""); err != nil {
			return err
		}
	}
	answer, err := r.call(ctx, r.path("schema"), nil)
	if err != nil {
		return err
	}
	var schema struct {
		Role     string
		Viewer   struct{ ID string }
		Intents  []intent
		Ontology struct{ Entities json.RawMessage }
	}
	if err := json.Unmarshal(answer.body, &schema); err != nil {
		return fmt.Errorf("the runtime's schema cannot be read: %w", err)
	}
	if schema.Intents == nil {
		return errors.New("the runtime's schema has no list of intents")
	}
	if r.Role != "" && schema.Role != "" && schema.Role != r.Role { // it may have more rights than the user meant
		return fmt.Errorf("the account has the role %q, not %q, and a role is set only when an account is made: "+
			"give another --agent-email", schema.Role, r.Role)
	}
	r.intents, r.viewer = schema.Intents, schema.Viewer.ID
	for _, i := range r.intents {
		i.nameParameters()
	}
	_ = json.Unmarshal(schema.Ontology.Entities, &r.entities) // without them, a missing row is only a warning
	world, err := r.world(ctx)
	r.collections = slices.Sorted(maps.Keys(world))
	return err
}

func (r *runtime) world(ctx context.Context) (map[string]json.RawMessage, error) {
	answer, err := r.call(ctx, r.path("world"), nil)
	if err != nil {
		return nil, err
	}
	var body struct{ World map[string]json.RawMessage }
	if json.Unmarshal(answer.body, &body) != nil || body.World == nil {
		return nil, refusal.New(refusal.RuntimeDown, "the runtime's answer has no `world` object")
	}
	return body.World, nil
}

// Run implements gate.Builtin.
func (r *runtime) Run(ctx context.Context, call *policy.Call, stdout io.Writer) (note string, err error) {
	var output []byte
	switch words := slices.Concat(call.Command.Path, call.Operands); {
	case len(call.Unknown) > 0:
		err = invalid("%.60s is not a parameter of %s", call.Unknown[0], call.Command.Name())
	case len(call.Command.Path) == 2 && words[0] == "exec" && len(words) == 2:
		output, note, err = r.exec(ctx, words[1], call.Given)
	case len(call.Command.Path) > 0 && words[0] == "read" && len(words) <= 2:
		output, err = r.read(ctx, words[1:])
	default:
		err = invalid("there are two commands: read [COLLECTION], and exec INTENT --parameter=value")
	}
	if err == nil {
		_, err = stdout.Write(output)
	}
	return note, err
}

func invalid(format string, args ...any) error {
	return refusal.Invalid(format, args...).WithFix(`Use the intent's own tool, or {"argv": ["read", COLLECTION]}.`)
}

// read returns the named collection, or with no name all of them.
func (r *runtime) read(ctx context.Context, name []string) ([]byte, error) {
	world, err := r.world(ctx)
	if err != nil || len(name) == 0 {
		return render.JSON(world), err
	}
	rows, ok := world[name[0]]
	if !ok {
		return nil, refusal.New(refusal.NotFound, fmt.Sprintf("the runtime shows this account no collection %.64q", name[0])).
			WithFix("Read one of: " + strings.Join(slices.Sorted(maps.Keys(world)), ", ") + ".")
	}
	return rows, nil
}

func (r *runtime) exec(ctx context.Context, id string, given []policy.Given) (output []byte, note string, err error) {
	at := slices.IndexFunc(r.intents, func(i intent) bool { return i.ID == id })
	if at < 0 {
		return nil, "", invalid("the runtime has no intent %.64q", id)
	}
	arguments := map[string]json.RawMessage{}
	for _, g := range given {
		p := r.intents[at].withOption(g.Option.Names[0])
		if arguments[p.Name] != nil {
			return nil, "", invalid("%s is given twice", p.Option)
		}
		value, ok := p.encode(g.Value)
		if !ok {
			return nil, "", invalid("%s must be a %s", p.Option, p.Type)
		}
		arguments[p.Name] = value
	}
	answer, err := r.call(ctx, r.path("exec/"+id), render.JSON(arguments))
	if err == nil && (answer.code == http.StatusAccepted || answer.Status == "pending_approval") {
		note = "PENDING APPROVAL: this has not been done. It waits for a person to approve it in the runtime. Do not send it again."
	}
	return answer.body, note, err
}

// encode returns the JSON for a value from the command line, and whether that is of the parameter's type.
func (p parameter) encode(text string) (value json.RawMessage, ok bool) {
	switch p.Type {
	case "boolean":
		return json.RawMessage(text), text == "true" || text == "false"
	case "number":
		return json.RawMessage(text), json.Valid([]byte(text)) && strings.Trim(text, "+-.0123456789eE") == ""
	}
	return render.JSON(text), true
}
