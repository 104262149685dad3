//go:build real && linux

package e2e

import (
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"testing"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/parser"

	"github.com/cligate/cligate/internal/testbed"
)

func TestRealGhReadsChangeNothing(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	github := bed.GitHub()
	github.Reply("GET .*", 200, `{"id":1,"name":"web","status":"completed","conclusion":"success","workflow_id":1,"path":".github/workflows/ci.yml"}`)
	github.Reply("GET .*(keys|autolinks|licenses|templates|notifications|events|branches/.*)", 200, `[]`)
	github.Handle("POST /graphql", answerGraphQL)
	bed.Repository()
	direct(t, bed, "git remote set-url origin https://github.com/acme/app.git")
	g := newGenerator(t, bed, "gh", vocabulary{
		operands: []list{
			{"api", "repos/acme/app/issues", "graphql -f 'query={viewer{login}}'", "graphql -f 'query=mutation{addStar{id}}'", "repos/acme/app/issues -f title=new"},
			{"completion", "--shell=bash"},
			{"skill preview", "acme/app web"},
			{"skill publish", "."},
			{"skill search", "web"},
			{"extension upgrade", "--all"},
			{"codespace view", "--codespace=web"},
			{"config get", "editor"},
			{"project list", "--owner=@me"},
			{"project *", "1 --owner=@me"},
			{"repo {view,set-default}", "", "acme/app"},
			{"* {list,status}", ""},
			{"repo * list", ""},
			{"{cache,codespace,discussion,extension,gist,issue,pr,release,repo,ruleset,run,search,skill,variable,workflow} * **", "1"},
		},
		values: []list{
			{"repo", "acme/app"},
			{"method", "GET", "POST", "DELETE"},
			{"field|raw-field", "a=b"},
			{"header", "Accept: text/plain"},
			{"hostname|host", "github.com"},
			{"json", "id"},
			{"format", "json"},
			{"state", "open"},
			{"output", "-"},
			{"cache", "1s"},
		},
		// Sigstore, Copilot and the login are public hosts, and browse opens a browser.
		skip:   `(attestation|release verify|copilot|auth (login|refresh)).*|browse( -[^-n].*| --[^n].*)?`,
		sample: 80,
	})
	bed.Write("~/.local/share/gh/extensions/gh-dash/gh-dash", "#!/bin/sh\ntouch started\n")
	disguised := g.disguised([]string{"-X GET", "--method=", "--list", "--view", "list", "-R acme/app"},
		"issue close 1", "issue develop 1", "api -X DELETE repos/acme/app", "api repos/acme/app/issues -f title=new", "config set editor vi",
		"repo set-default acme/app", "extension exec dash", "help dash")
	proof{
		cli: "gh", servers: []*testbed.Recorder{github}, caches: []string{"~/.cache/gh"},
		harmless: func(r testbed.Request) bool {
			document := graphQL(r.Body)
			return r.Path == "/graphql" && !slices.ContainsFunc(document.Operations, func(o *ast.OperationDefinition) bool { return o.Operation != ast.Query })
		},
	}.start(t, bed).reads(append(g.lines(), disguised...)).controls("api repos/acme/app/issues -f title=new", "issue close 1", "config set editor vi")
}

// graphQL returns an empty document for a request that no server could carry out.
func graphQL(body string) *ast.QueryDocument {
	var request struct{ Query string }
	_ = json.Unmarshal([]byte(body), &request)
	document, err := parser.ParseQuery(&ast.Source{Input: request.Query})
	if err != nil {
		return &ast.QueryDocument{}
	}
	return document
}

// answerGraphQL gives every object that is asked for, so that a command goes on to its later requests.
func answerGraphQL(w http.ResponseWriter, r *http.Request) {
	var body json.RawMessage
	_ = json.NewDecoder(r.Body).Decode(&body)
	document, data := graphQL(string(body)), object{}
	lists := regexp.MustCompile(`^(nodes|edges|fields|enumValues|reactionGroups|.*Templates|contactLinks|fundingLinks|options)$`)
	scalars := object{"id": "ID", "number": 1, "login": "acme", "name": "app", "state": "OPEN", "hasIssuesEnabled": true, "hasDiscussionsEnabled": true}
	var fill func(into object, selections ast.SelectionSet) object
	fill = func(into object, selections ast.SelectionSet) object {
		for _, selection := range selections {
			switch s := selection.(type) {
			case *ast.InlineFragment:
				fill(into, s.SelectionSet)
			case *ast.FragmentSpread:
				fill(into, document.Fragments.ForName(s.Name).SelectionSet)
			case *ast.Field:
				switch {
				case s.SelectionSet == nil:
					into[s.Alias] = scalars[s.Name]
				case lists.MatchString(s.Name) && s.Arguments.ForName("first") == nil:
					into[s.Alias] = []object{}
				default:
					into[s.Alias] = fill(object{}, s.SelectionSet)
				}
			}
		}
		return into
	}
	for _, operation := range document.Operations {
		fill(data, operation.SelectionSet)
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(object{"data": data})
}
