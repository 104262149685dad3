package tools

import "slices"

// uses are what a call of sed, awk, jq or yq makes use of. They are the values of the fact with that name.
type uses []string

const (
	writes      = "writes"
	runs        = "runs"
	environment = "environment" // any of the variables
	anyFile     = "any-file"    // one whose name is only known when it runs
	// A program that is not understood is no error, since that would count as printing a secret and could not be approved.
	unclear = "unclear"

	filePrefix     = "file="
	variablePrefix = "variable="
)

// maxProgram bounds a sed or awk program that is read. The work can grow with the square of its length.
const maxProgram = 16 << 10

func (u *uses) add(more ...string) {
	for _, use := range more {
		if !slices.Contains(*u, use) {
			*u = append(*u, use)
		}
	}
}

func (u *uses) files(names ...string) {
	for _, name := range names {
		*u = append(*u, filePrefix+name)
	}
}

func (u *uses) variable(name string) { u.add(environment, variablePrefix+name) }

// writesTo passes over the names that are no files.
func (u *uses) writesTo(name string) {
	if name != "/dev/stdout" && name != "/dev/stderr" && name != "/dev/null" {
		u.add(writes)
	}
}

// shift takes the first operand, or "", from the rest.
func shift(operands []string) (first string, rest []string) {
	if len(operands) == 0 {
		return "", nil
	}
	return operands[0], operands[1:]
}
