package install

import "time"

// A client says where one MCP client keeps its servers, its hooks and its shell rules.
type client struct {
	name, title string
	files       places
	strict      bool     // that file may hold no comments or trailing commas
	layouts     []layout // the first that suits the file is used
	perFolder   string   // at the local scope, the key under which that file has an object for each repository
	hook        *hooking
	sandbox     bool      // its settings can hide credentials from its shell
	passage     *setting  // spares the gate's own calls the client's prompt
	prelude     *setting  // in the user's file, has its shell read our setup
	denials     []setting // keep {cli} from the shell where there is no hook; the first that suits is used
	cannotAsk   bool      // it shows no approval form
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

// A setting is the pattern of a rule.
type setting struct {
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

const (
	claudeFileTools = "Read|Grep|Edit|MultiEdit|Write|NotebookEdit"
	notRun          = "This hook follows the client's documentation, and has not been run in it: " +
		"have the agent run `cligate deny x`, which the gate must refuse."
)

// here gives a project's own file to the local scope too, at which git is told to pass it over.
func here(name string, user ...string) places {
	return places{Local: {name}, Project: {name}, User: user}
}

func clients() []client {
	claudeState := []string{"{CLAUDE_CONFIG_DIR}/.claude.json", "{home}/.claude.json"}
	claudeSettings := places{
		Local: {".claude/settings.local.json"}, Project: {".claude/settings.json"},
		User: {"{CLAUDE_CONFIG_DIR}/settings.json", "{home}/.claude/settings.json"},
	}
	geminiSettings := []string{"{GEMINI_CLI_HOME}/.gemini/settings.json", "{home}/.gemini/settings.json"}
	geminiPolicy := []string{"{GEMINI_CLI_HOME}/.gemini/policies/cligate.toml", "{home}/.gemini/policies/cligate.toml"}
	return []client{{
		name: "claude", title: "Claude Code", strict: true,
		files:     places{Local: claudeState, Project: {".mcp.json"}, User: claudeState},
		perFolder: "projects",
		hook: &hooking{
			files: claudeSettings, strict: true, offSwitch: field{"disableAllHooks", "true"},
			events: []hookEvent{
				{"SessionStart", "*"}, {"PreToolUse", "Bash|Monitor|" + claudeFileTools},
				{"PreSkillShellCommand", "*"}, {"PostToolUse", "Bash|" + claudeFileTools},
			},
			entry: `{"matcher": {matcher}, "hooks": [{"type": "command", "command": {command}, "timeout": 120, "onFailure": "block"}]}`,
		},
		sandbox: true,
		// At another scope, any repository's server of that name would be let through.
		passage: &setting{files: places{Local: claudeSettings[Local]}, kind: element, at: "permissions.allow", value: `"mcp__{server}"`},
		layouts: []layout{{at: "mcpServers", fields: []field{stdio, program, args, timeout}, unit: time.Millisecond}},
		denials: []setting{{
			files:  claudeSettings,
			strict: true, kind: element, at: "permissions.deny", value: `"Bash({cli}:*)"`,
		}},
	}, {
		name: "claude-desktop", title: "Claude Desktop", strict: true,
		files: places{User: {"{appdata}/Claude/claude_desktop_config.json"}},
		// A desktop app does not inherit the terminal's PATH, on which the server finds the CLI.
		layouts:   []layout{{at: "mcpServers", fields: []field{program, args, {"env.PATH", "{path}"}}}},
		cannotAsk: true,
		note: "Claude Desktop has no timeout setting and may give up on a command after a minute. " +
			"Of your terminal's variables it has only PATH: add any that choose a target or a config under the entry's env.",
	}, {
		name: "codex", title: "Codex",
		files: here(".codex/config.toml", "{CODEX_HOME}/config.toml", "{home}/.codex/config.toml"),
		hook: &hooking{
			files: places{Project: {".codex/hooks.json"}, User: {"{CODEX_HOME}/hooks.json", "{home}/.codex/hooks.json"}}, strict: true,
			events:    []hookEvent{{"SessionStart", "*"}, {"PreToolUse", "*"}, {"PostToolUse", "*"}},
			entry:     `{"matcher": {matcher}, "hooks": [{"type": "command", "command": {command}, "timeout": 120}]}`,
			cannotAsk: true, trust: places{User: {"{CODEX_HOME}/config.toml", "{home}/.codex/config.toml"}},
			note: "Trust: start `codex` and trust the new hooks when it asks. Until then it skips them, and its shell is not gated.",
		},
		prelude: &setting{
			kind: member, at: "shell_environment_policy.set.BASH_ENV", value: `"{state}/hook/sessions/codex-${CODEX_THREAD_ID}"`,
		},
		layouts: []layout{{at: "mcp_servers", unit: time.Second,
			fields: []field{program, args, {"env_vars", "{env}"}, {"tool_timeout_sec", "{timeout}"}}}},
		denials: []setting{{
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
		files: here(".cursor/mcp.json", "{home}/.cursor/mcp.json"),
		hook: &hooking{
			files: places{Project: {".cursor/hooks.json"}, User: {"{home}/.cursor/hooks.json"}}, strict: true,
			seed:   "{\n  \"version\": 1\n}\n",
			events: []hookEvent{{name: "preToolUse"}, {name: "beforeShellExecution"}, {name: "beforeReadFile"}},
			entry:  `{"command": {command}, "timeout": 120, "failClosed": true}`,
			note:   notRun,
		},
		layouts: []layout{{at: "mcpServers", fields: []field{stdio, program, args}}},
		denials: []setting{{
			files: places{
				Project: {".cursor/cli.json"},
				User:    {"{CURSOR_CONFIG_DIR}/cli-config.json", "{xdg}/cursor/cli-config.json", "{home}/.cursor/cli-config.json"},
			},
			seed:   "{\n  \"permissions\": {\n    \"allow\": [],\n    \"deny\": []\n  }\n}\n", // both lists are required
			strict: true, kind: element, at: "permissions.deny", value: `"Shell({cli})"`,
		}},
	}, {
		name: "gemini", title: "Gemini CLI",
		files: here(".gemini/settings.json", geminiSettings...),
		hook: &hooking{
			files: places{Project: {".gemini/settings.json"}, User: geminiSettings}, offSwitch: field{"hooksConfig.enabled", "false"},
			events:    []hookEvent{{"SessionStart", "*"}, {"BeforeTool", "*"}, {"AfterTool", "*"}},
			entry:     `{"matcher": {matcher}, "hooks": [{"type": "command", "command": {command}, "timeout": 120000}]}`,
			cannotAsk: true,
		},
		// A hook's allow does not skip the prompt there. `cligate shell` runs only what the hook has settled.
		passage: &setting{files: places{Local: geminiPolicy, Project: geminiPolicy, User: geminiPolicy}, kind: whole, value: `[[rule]]
toolName = "run_shell_command"
commandRegex = {shell}
decision = "allow"
priority = 100
`},
		layouts: []layout{{at: "mcpServers", fields: []field{program, args, timeout}, unit: time.Millisecond}},
		denials: []setting{{
			files: places{User: {"{GEMINI_CLI_HOME}/.gemini/policies/cligate-{cli}.toml", "{home}/.gemini/policies/cligate-{cli}.toml"}},
			kind:  whole, value: `[[rule]]
toolName = "run_shell_command"
commandPrefix = "{cli}"
decision = "deny"
priority = 999
`}},
		cannotAsk: true,
		note:      "Gemini CLI withholds variables that look like secrets: a login held in one needs a line under the entry's env.",
	}, {
		name: "opencode", title: "OpenCode",
		files: places{
			Local:   {".opencode/opencode.json", ".opencode/opencode.jsonc"},
			Project: {"opencode.json", "opencode.jsonc"},
			User:    {"{config}/opencode/opencode.json", "{config}/opencode/opencode.jsonc"},
		},
		layouts: []layout{
			{at: "mcp", unless: "servers", fields: []field{local, argv, direct, timeout}, unit: time.Millisecond},
			{at: "mcp.servers", fields: []field{local, argv, direct, {"timeout.execution", "{timeout}"}}, unit: time.Millisecond},
		},
		hook: &hooking{
			files: places{Project: {".opencode/plugins/cligate-{name}.js"}, User: {"{config}/opencode/plugins/cligate-{name}.js"}},
			entry: plugin,
			note:  "The plugin needs OpenCode 2. For version 1, install with --no-hook.",
		},
		// Version 1 will not start with "permissions"; version 2 reads both keys, and that one last.
		denials: []setting{
			{when: "permissions", kind: element, at: "permissions", value: `{"action": "shell", "resource": "{cli} *", "effect": "deny"}`},
			{kind: pattern, at: "permission.bash.{cli} *", value: `"deny"`},
		},
	}, {
		name: "vscode", title: "VS Code",
		files: here(".vscode/mcp.json", "{appdata}/Code/User/mcp.json"),
		hook: &hooking{
			files:  places{Project: {".github/hooks/cligate.json"}, User: {"{home}/.copilot/hooks/cligate.json"}},
			events: []hookEvent{{name: "PreToolUse"}},
			entry:  `{"type": "command", "command": {command}, "timeout": 120}`,
			note:   notRun,
		},
		layouts: []layout{{at: "servers", fields: []field{stdio, program, args}}},
	}, {
		name: "zed", title: "Zed",
		files:   here(".zed/settings.json", "{zed}/settings.json"),
		layouts: []layout{{at: "context_servers", fields: []field{program, args, timeout}, unit: time.Second, limit: 10 * time.Minute}},
		denials: []setting{{
			files: places{User: {"{zed}/settings.json"}},
			kind:  element, at: "agent.tool_permissions.tools.terminal.always_deny", value: `{"pattern": "^{regexp}(\\s|$)"}`,
		}},
		cannotAsk: true,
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
