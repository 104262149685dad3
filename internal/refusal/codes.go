package refusal

import "strings"

// A Code names a kind of refusal.
type Code string

const (
	Unsupported     Code = "mcp_confirmation_unsupported"
	Declined        Code = "mcp_confirmation_declined"
	StaleApproval   Code = "mcp_confirmation_invalid"
	Never           Code = "mcp_command_never"
	Fenced          Code = "mcp_command_build_fenced"
	CLIFenced       Code = "cli_command_build_fenced"
	CLINever        Code = "cli_command_never"
	NeedsTerminal   Code = "mcp_command_needs_terminal"
	NeedsInput      Code = "mcp_input_missing"
	HoldsCredential Code = "mcp_argument_holds_credential"
	WritesMask      Code = "mcp_mask_written_back"
	TooLarge        Code = "mcp_output_too_large"
	Withheld        Code = "mcp_output_withheld"
	OutputGone      Code = "mcp_output_gone"
	FilterFailed    Code = "mcp_filter_failed"
	InvalidInput    Code = "mcp_invalid_input"
	ShellSyntax     Code = "mcp_shell_syntax"
	NotFound        Code = "mcp_not_found"
	Failed          Code = "mcp_read_failed"
	CannotStart     Code = "mcp_command_not_started"
	BrokenPack      Code = "mcp_pack_broken"
	RoleDenied      Code = "role_denied"
	ConditionFailed Code = "condition_failed"
	ProbeFailed     Code = "probe_failed"
	NotPreapproved  Code = "preapproval_denied"
	NotRecorded     Code = "ledger_unavailable"
	Rejected        Code = "runtime_rejected"
	RuntimeDown     Code = "runtime_unavailable"
	OutcomeUnknown  Code = "runtime_outcome_unknown"
	Internal        Code = "mcp_internal_error"
)

// An Explanation says what a code means and what to do about it.
type Explanation struct {
	Code    Code   `json:"code"`
	Meaning string `json:"meaning"`
	Fix     string `json:"fix"`
}

// Explanations has one entry for each code.
var Explanations = []Explanation{
	{
		Code:    Unsupported,
		Meaning: "The command needs approval, and this client cannot ask for it or the server was started with --no-ask. It did not run.",
		Fix:     "Ask the user to run it in a terminal, or to start the server with --allow-writes. Read-only commands still work.",
	},
	{
		Code: Declined,
		Meaning: "The command was not approved: the prompt was declined, dismissed, never shown, or left unanswered for ten minutes. " +
			"It did not run.",
		Fix: "Do not try it again in another form. Ask the user what they want; they can also run it in a terminal.",
	},
	{
		Code: StaleApproval,
		Meaning: "The approval does not fit this call: it was used already, has expired, " +
			"or the command, its target or a file that it names changed after the prompt. It did not run.",
		Fix: "Call run again, to get a new prompt.",
	},
	{
		Code:    Never,
		Meaning: "The command would print or mint a credential or a secret's value, or a rule forbids it. No approval or flag lets it run.",
		Fix:     "Refer to the secret by its name. If the value is needed, the user can fetch it in a terminal.",
	},
	{
		Code: Fenced,
		Meaning: "The server runs under --build-fence, and the command publishes, " +
			"deploys or changes a live resource, or cannot be seen into.",
		Fix: "Check the work with a read or a dry run, and leave the deployment to the user.",
	},
	{
		Code:    CLIFenced,
		Meaning: "The CLI itself refused, because its fence variable is 1 and the command publishes, deploys or changes a live resource.",
		Fix:     "Check the work with a read or a dry run, and leave the deployment to the user.",
	},
	{
		Code:    CLINever,
		Meaning: "The CLI itself refused, because an agent started it and the command would print a credential or a secret's value.",
		Fix:     "Refer to the secret by its name. If the value is needed, the user can fetch it in a terminal.",
	},
	{
		Code:    NeedsTerminal,
		Meaning: "The command needs a person at a terminal, as a login or an editor does.",
		Fix:     "Ask the user to run it in a terminal. A new login is picked up at once.",
	},
	{
		Code:    NeedsInput,
		Meaning: "The command would read its standard input, and has none, so it would act on nothing. It did not run.",
		Fix:     "Give the text as `stdin`, by a pipe or in a heredoc, or put it in a file in the workspace and name that.",
	},
	{
		Code:    HoldsCredential,
		Meaning: "An argument holds one of the user's real credentials. The command did not run.",
		Fix:     "Leave it out: the CLI finds its own credentials. Tell the user that this one has been exposed.",
	},
	{
		Code:    WritesMask,
		Meaning: "The command would store the text <redacted> in a live resource, over the real value. It did not run.",
		Fix: "Change only the fields that you mean to change, with a patch or an option that keeps the rest. " +
			"Do not take the masked fields out: where the whole is replaced, that deletes them.",
	},
	{
		Code:    TooLarge,
		Meaning: "The command ran, and its result is over 200,000 characters. The refusal has its exit code, and the output is kept.",
		Fix:     "Do not run it again. Call run with the given `output` and a filter, grep, head, tail or offset.",
	},
	{
		Code:    Withheld,
		Meaning: "The command ran, but its output may hold secrets in a form that no mask can find.",
		Fix: "Ask for plain JSON, with no template or query, and narrow it with `filter`. " +
			"If the command was a change, see its exit code before you repeat it.",
	},
	{
		Code:    OutputGone,
		Meaning: "No kept result has this `output`. Newer results push older ones out, and all go when the server stops.",
		Fix:     "Run the command again, if it is a read.",
	},
	{
		Code:    FilterFailed,
		Meaning: "The command ran, but the filter failed on its output. The output is kept.",
		Fix:     "Call run with the given `output` and another filter, or with none to see the text.",
	},
	{
		Code:    InvalidInput,
		Meaning: "The tool's arguments are missing, of the wrong type or over a limit. Nothing ran.",
		Fix:     `Give run its words as an array of strings, such as {"argv": ["status"]}.`,
	},
	{
		Code:    ShellSyntax,
		Meaning: "The line uses syntax, a program or a variable that this server does not give it. No shell is started.",
		Fix: "Keep to the served CLIs and text tools, joined by pipes, &&, ||, if and for. " +
			"Put text that is meant literally in single quotes, or use argv.",
	},
	{
		Code:    NotFound,
		Meaning: "Nothing has that name.",
		Fix:     "Use search to find the right one.",
	},
	{
		Code:    Failed,
		Meaning: "A command that a tool ran for its answer failed, or was no read and did not run. The message has its error.",
		Fix:     "Give the message to explain_error, or call run with the command itself.",
	},
	{
		Code:    CannotStart,
		Meaning: "The program could not be started, or the call was cancelled or timed out while it waited its turn. Nothing ran.",
		Fix:     "Ask the user to run `cligate doctor`.",
	},
	{
		Code:    BrokenPack,
		Meaning: "A file of the CLI's pack cannot be read, so no verdict can be given. Nothing ran.",
		Fix:     "Ask the user to run `cligate pack check` and to mend the file that it names.",
	},
	{
		Code:    RoleDenied,
		Meaning: "The server's role does not cover this command, its operands, its options or its target. It did not run.",
		Fix:     "Keep to what `details` allows, or leave the command to the user.",
	},
	{
		Code:    ConditionFailed,
		Meaning: "A condition that the user declared for this command does not hold, or cannot be evaluated. It did not run.",
		Fix: "Compare `expected` and `actual` in `details`, and change the call to fit. " +
			"Do not reach the same result with another command.",
	},
	{
		Code:    ProbeFailed,
		Meaning: "The read that lists a collection failed, so its rows are unknown. That is not the same as none.",
		Fix:     "Run the command that the error names, to see all that it says.",
	},
	{
		Code: NotPreapproved,
		Meaning: "The command needs a grant from a person, and none covers it. " +
			"`reason` says which check failed, and `details` has the value and the limit. It did not run.",
		Fix: "Keep within the grant, or ask the user to issue one with `cligate grant` in a terminal.",
	},
	{
		Code:    NotRecorded,
		Meaning: "A change is recorded in the ledger before it runs, and the ledger cannot be reached or written. It did not run.",
		Fix:     "Tell the user what the error says. Read-only commands still work.",
	},
	{
		Code:    Rejected,
		Meaning: "The Fold runtime refused the call or the login. `rejection` holds its whole answer. Nothing was changed.",
		Fix:     "Read `rejection`, and change the call to fit. Do not reach the same result with another intent.",
	},
	{
		Code:    RuntimeDown,
		Meaning: "The Fold runtime is down, redirects, or did not answer as a runtime does. Nothing was changed.",
		Fix:     "Ask the user to start the runtime and to check --server. The next call connects again.",
	},
	{
		Code:    OutcomeUnknown,
		Meaning: "A change was sent to the Fold runtime, which gave no clear answer. It may have been made, and it was not sent again.",
		Fix:     "Read the collections that it would change before you repeat it, and tell the user.",
	},
	{
		Code:    Internal,
		Meaning: "cligate itself failed. If the call was a change, its outcome is unknown.",
		Fix:     "Check the state with a read before you try again, and tell the user.",
	},
}

// Explain looks up a code, in any letter case.
func Explain(code string) (Explanation, bool) {
	for _, e := range Explanations {
		if strings.EqualFold(string(e.Code), strings.TrimSpace(code)) {
			return e, true
		}
	}
	return Explanation{}, false
}
