package shim

import (
	"os"
	"strconv"
	"strings"
)

func describe(pid int) (p process, ok bool) {
	dir := "/proc/" + strconv.Itoa(pid)
	program, errProgram := os.Readlink(dir + "/exe")
	args, errArgs := os.ReadFile(dir + "/cmdline")
	status, errStatus := os.ReadFile(dir + "/status")
	if errProgram != nil || errArgs != nil || errStatus != nil {
		return p, false
	}
	p.program = strings.TrimSuffix(program, " (deleted)")
	p.args = strings.Split(strings.TrimSuffix(string(args), "\x00"), "\x00")
	_, parent, _ := strings.Cut(string(status), "\nPPid:\t")
	parent, _, _ = strings.Cut(parent, "\n")
	p.parent, _ = strconv.Atoi(parent) // zero ends the chain
	p.stdout, _ = os.Stat(dir + "/fd/1")
	p.stderr, _ = os.Stat(dir + "/fd/2")
	return p, true
}
