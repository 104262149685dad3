package redact

import "errors"

// A Structure says where secret values stand in a command's output. Packs
// declare them; docs/redaction.md has an example of each use.
type Structure struct {
	// When limits it to objects that have all these fields with these values.
	When map[string]string `yaml:"when,omitempty"`
	// Named limits it to objects in which this field holds a secret-looking name.
	Named string `yaml:"named,omitempty"`
	// Mask lists paths at and below which every value is masked.
	Mask []string `yaml:"mask,omitempty"`
	// Keep is a regular expression for the keys, or with Line the lines, that are known to hold no secret.
	// With Scan it is for the collections whose keys are the names of things.
	Keep string `yaml:"keep,omitempty"`
	// Marks is a field that says which parts of the Mask paths are secret.
	Marks string `yaml:"marks,omitempty"`
	// Scan lists paths below which values with secret-looking names are masked.
	Scan []string `yaml:"scan,omitempty"`
	// Line is a regular expression with a group "value" and perhaps a group "name". After (?m) it spans lines.
	Line string `yaml:"line,omitempty"`
	// Commands asks for what a Writer always does, which is to mask the secrets in command lines.
	Commands bool `yaml:"commands,omitempty"`
	// Diff is a regular expression for the names of files in a unified diff.
	Diff string `yaml:"diff,omitempty"`

	wellKnown  bool // it is tried on any output, so an object that is cut off needs more than a field's name to count
	onlyBase64 bool // for a Diff that goes by no more than a guess at the file
}

// Check reports a mistake in the declaration.
func (s Structure) Check() error {
	_, err := s.compile()
	return err
}

// checkFields reports fields that are missing, or that do not go together.
func (s Structure) checkFields() error {
	hasPaths := len(s.Mask) > 0 || len(s.Scan) > 0
	forText := s.Line != "" || s.Commands
	forObjects := hasPaths || len(s.When) > 0 || s.Named != "" || s.Marks != "" || s.Diff != ""
	switch {
	case forText && forObjects, s.Commands && (s.Line != "" || s.Keep != ""):
		return errors.New("each of line and commands stands alone: put the other fields in a structure of their own")
	case !forText && !hasPaths:
		return errors.New("a structure needs mask, scan, line or commands")
	case s.Diff != "" && (len(s.Scan) > 0 || len(s.When) > 0 || s.Marks != "" || s.Keep != ""):
		return errors.New("diff goes with mask and named only")
	case s.Marks != "" && len(s.Scan) > 0:
		return errors.New("marks goes with mask, not with scan")
	}
	return nil
}
