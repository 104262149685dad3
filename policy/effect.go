package policy

// An Effect is something that a command does beyond reading.
type Effect string

const (
	ChangesLocal  Effect = "changes-local"
	ChangesRemote Effect = "changes-remote"
	WritesFile    Effect = "writes-file"
	RunsCode      Effect = "runs-code"
	SendsFile     Effect = "sends-file"
	ReadsOutside  Effect = "reads-outside"
	Redirects     Effect = "redirects"
	Ask           Effect = "ask"
	PrintsSecret  Effect = "prints-secret"
	Forbidden     Effect = "forbidden"
)

// Effects lists the effects.
var Effects = []Effect{ChangesLocal, ChangesRemote, WritesFile, RunsCode, SendsFile, ReadsOutside, Redirects, Ask, PrintsSecret, Forbidden}

// Reason says the effect in words.
func (e Effect) Reason() string {
	switch e {
	case ChangesLocal:
		return "changes local state"
	case ChangesRemote:
		return "changes remote state"
	case WritesFile:
		return "writes a file"
	case RunsCode:
		return "runs workspace code or another program"
	case SendsFile:
		return "sends a local file"
	case ReadsOutside:
		return "reads outside the workspace"
	case Redirects:
		return "uses another server, config or identity"
	case Ask:
		return "needs approval"
	case PrintsSecret:
		return "prints a credential or a secret's value"
	case Forbidden:
		return "is forbidden"
	}
	panic("policy: " + string(e) + " is not an effect")
}

// Verdict returns what the effect calls for.
func (e Effect) Verdict() Verdict {
	if e == PrintsSecret || e == Forbidden {
		return Never
	}
	return Confirm
}
