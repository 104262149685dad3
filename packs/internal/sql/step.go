package sql

// A Role is what a step is to the guard.
type Role uint8

const (
	Change Role = iota // or anything else that is not known to be harmless
	Read
	Session // it lasts as long as the connection, and later queries depend on it
	Display // it only tells the client how to print
	Framing // the guard leaves it out, since it has a transaction and settings of its own
)

// A Finding is what the name of a command does not say. The packs' rules select them from the fact `findings`.
type Finding string

const (
	Calls         Finding = "calls"       // a function that is not known to only read
	Loses         Finding = "loses"       // data, for good
	Hashes        Finding = "hashes"      // reads a catalog of passwords or their hashes
	Unmasks       Finding = "unmasks"     // takes a secret column where the masks cannot follow
	Unguarded     Finding = "unguarded"   // cannot run in a read-only transaction, or could end it
	Redirects     Finding = "redirects"   // to another server, file or identity
	WritesFile    Finding = "writes-file" // on the client's machine
	Program       Finding = "program"     // likewise
	ServerFile    Finding = "server-file" // reads or writes one
	ServerProgram Finding = "server-program"
)

// A Step is a statement, or a command of the client.
type Step struct {
	Commands []string // as the pack's table names them
	Role     Role
	Findings []Finding
	Text     string
	End      string // what ends it, if that is no semicolon
	Query    *Query // if it prints rows

	Database  string   // that it moves to
	Functions []string // that are behind the finding Calls
	Secrets   []string // that stand in its text
}

// NewStep returns a step of one command.
func NewStep(command string, role Role, findings ...Finding) Step {
	return Step{Commands: []string{command}, Role: role, Findings: findings}
}

// Unknown returns the step for what cannot be named, which counts as a change.
func Unknown() Step { return NewStep("?", Change) }

// Note adds a finding if it holds.
func (s *Step) Note(f Finding, holds bool) {
	if holds {
		s.Findings = AppendNew(s.Findings, f)
	}
}

func (s *Step) addCommand(command string) { s.Commands = AppendNew(s.Commands, command) }

// harmless reports whether the step may run under the guard.
func (s Step) harmless() bool { return s.Role != Change && len(s.Findings) == 0 }
