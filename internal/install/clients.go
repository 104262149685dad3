package install

import "time"

// A client says where one MCP client keeps its servers and its shell rules.
type client struct {
	name, title string
	files       places
	strict      bool     // that file may hold no comments or trailing commas
	layouts     []layout // the first that suits the file is used
	denials     []denial // likewise; none where the shell cannot be denied one program
	cannotAsk   string   // how it fails to show an approval form, if it does
	note        string
}

// places lists a file's possible names by scope. The first whose {folder} is known decides the folder;
// within it, the last name that exists is used, else the first.
type places map[Scope][]string

// A layout is the shape of a server entry.
type layout struct {
	at     string // dotted path of the object that holds the servers
	unless string // a newer layout's key in that object; this one suits a file with servers but not that key
	fields []field
	unit   time.Duration // of {timeout}; zero if the client has no such setting
	limit  time.Duration // the most that the client takes for it, if it has a limit
}

// A field's value is JSON text, or one of the placeholders in Request.values.
type field struct{ key, value string }

// A denial keeps the client's shell from running {cli}.
type denial struct {
	files  places // nil: the file that holds the servers
	seed   string // what a new file starts with
	when   string // suits only a file that has this key
	strict bool   // the client ignores the whole file if it has a comment or a trailing comma
	kind   kind
	at     string
	value  string
}

var (
	stdio   = field{"type", `"stdio"`}
	local   = field{"type", `"local"`}
	program = field{"command", "{program}"}
	args    = field{"args", "{args}"}
	argv    = field{"command", "{argv}"}
	direct  = field{"codemode", "false"} // or the tools hide behind a code runner
	timeout = field{"timeout", "{timeout}"}
)

func clients() []client {
	return []client{{
		name: "claude", title: "Claude Code", strict: true,
		files:   places{Project: {".mcp.json"}, User: {"{CLAUDE_CONFIG_DIR}/.claude.json", "{home}/.claude.json"}},
		layouts: []layout{{at: "mcpServers", fields: []field{stdio, program, args, timeout}, unit: time.Millisecond}},
		denials: []denial{{
			files:  places{Project: {".claude/settings.json"}, User: {"{CLAUDE_CONFIG_DIR}/settings.json", "{home}/.claude/settings.json"}},
			strict: true, kind: element, at: "permissions.deny", value: `"Bash({cli}:*)"`,
		}},
		note: `Claude Code has questions of its own. Answer "Use this MCP server", and for each of its tools "Yes, and don't ask again": ` +
			"the gate still judges every call.",
	}, {
		name: "claude-desktop", title: "Claude Desktop", strict: true,
		files: places{User: {"{appdata}/Claude/claude_desktop_config.json"}},
		// A desktop app does not inherit the terminal's PATH, on which the server finds the CLI.
		layouts:   []layout{{at: "mcpServers", fields: []field{program, args, {"env.PATH", "{path}"}}}},
		cannotAsk: "does not show approval forms",
		note: "Claude Desktop has no timeout setting and may give up on a command after a minute. " +
			"Of your terminal's variables it has only PATH: add any that choose a target or a config under the entry's env.",
	}, {
		name: "codex", title: "Codex",
		files: places{Project: {".codex/config.toml"}, User: {"{CODEX_HOME}/config.toml", "{home}/.codex/config.toml"}},
		layouts: []layout{{at: "mcp_servers", unit: time.Second,
			fields: []field{program, args, {"env_vars", "{env}"}, {"tool_timeout_sec", "{timeout}"}}}},
		denials: []denial{{
			files: places{
				Project: {".codex/rules/cligate-{cli}.rules"},
				User:    {"{CODEX_HOME}/rules/cligate-{cli}.rules", "{home}/.codex/rules/cligate-{cli}.rules"},
			},
			kind: whole, value: `prefix_rule(
    pattern = ["{cli}"],
    decision = "forbidden",
    justification = "Run {cli} through the run tool of its MCP server.",
)
`}},
		note: "Codex gives the server only the variables in env_vars. Those that the packs know are there; add others with --env, " +
			"and install again when you have set a new one such as TF_VAR_x. " +
			"It reads a project's settings only once you trust the project.",
	}, {
		name: "cursor", title: "Cursor",
		files:   places{Project: {".cursor/mcp.json"}, User: {"{home}/.cursor/mcp.json"}},
		layouts: []layout{{at: "mcpServers", fields: []field{stdio, program, args}}},
		denials: []denial{{
			files: places{
				Project: {".cursor/cli.json"},
				User:    {"{CURSOR_CONFIG_DIR}/cli-config.json", "{xdg}/cursor/cli-config.json", "{home}/.cursor/cli-config.json"},
			},
			seed:   "{\n  \"permissions\": {\n    \"allow\": [],\n    \"deny\": []\n  }\n}\n", // both lists are required
			strict: true, kind: element, at: "permissions.deny", value: `"Shell({cli})"`,
		}},
		note: "Shell rules bind Cursor's command-line agent only. In the editor, keep the CLI off the terminal allowlist.",
	}, {
		name: "gemini", title: "Gemini CLI",
		files:   places{Project: {".gemini/settings.json"}, User: {"{GEMINI_CLI_HOME}/.gemini/settings.json", "{home}/.gemini/settings.json"}},
		layouts: []layout{{at: "mcpServers", fields: []field{program, args, timeout}, unit: time.Millisecond}},
		denials: []denial{{
			files: places{User: {"{GEMINI_CLI_HOME}/.gemini/policies/cligate-{cli}.toml", "{home}/.gemini/policies/cligate-{cli}.toml"}},
			kind:  whole, value: `[[rule]]
toolName = "run_shell_command"
commandPrefix = "{cli}"
decision = "deny"
priority = 999
`}},
		cannotAsk: "has no approval forms",
		note:      "Gemini CLI withholds variables that look like secrets: a login held in one needs a line under the entry's env.",
	}, {
		name: "opencode", title: "OpenCode",
		files: places{
			Project: {"opencode.json", "opencode.jsonc"},
			User:    {"{config}/opencode/opencode.json", "{config}/opencode/opencode.jsonc"},
		},
		layouts: []layout{
			{at: "mcp", unless: "servers", fields: []field{local, argv, direct, timeout}, unit: time.Millisecond},
			{at: "mcp.servers", fields: []field{local, argv, direct, {"timeout.execution", "{timeout}"}}, unit: time.Millisecond},
		},
		// Version 1 will not start with "permissions"; version 2 reads both keys, and that one last.
		denials: []denial{
			{when: "permissions", kind: element, at: "permissions", value: `{"action": "shell", "resource": "{cli} *", "effect": "deny"}`},
			{kind: pattern, at: "permission.bash.{cli} *", value: `"deny"`},
		},
		cannotAsk: "has no approval forms before version 2",
	}, {
		name: "vscode", title: "VS Code",
		files:   places{Project: {".vscode/mcp.json"}, User: {"{appdata}/Code/User/mcp.json"}},
		layouts: []layout{{at: "servers", fields: []field{stdio, program, args}}},
	}, {
		name: "zed", title: "Zed",
		files:   places{Project: {".zed/settings.json"}, User: {"{zed}/settings.json"}},
		layouts: []layout{{at: "context_servers", fields: []field{program, args, timeout}, unit: time.Second, limit: 10 * time.Minute}},
		denials: []denial{{
			files: places{User: {"{zed}/settings.json"}},
			kind:  element, at: "agent.tool_permissions.tools.terminal.always_deny", value: `{"pattern": "^{regexp}(\\s|$)"}`,
		}},
		cannotAsk: "has no approval forms",
	}}
}

// Clients returns the names that Request.Client takes.
func Clients() []string {
	var names []string
	for _, c := range clients() {
		names = append(names, c.name)
	}
	return names
}
