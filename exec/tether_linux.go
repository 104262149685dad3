package exec

import (
	"errors"
	"os"
	osexec "os/exec"

	"golang.org/x/sys/unix"
)

// startTethered starts cmd so that the kernel kills its group if this process
// dies before release is called.
//
// Pdeathsig reaches the child alone. For the rest, this process holds both
// ends of a pipe, each set to send SIGKILL to the group when the other closes.
func startTethered(cmd *osexec.Cmd) (release func(), err error) {
	var ends [2]int
	if err := unix.Pipe2(ends[:], unix.O_CLOEXEC); err != nil {
		return nil, os.NewSyscallError("pipe2", err)
	}
	// Errors are dropped: where an emulated kernel lacks this, Pdeathsig still holds.
	set := func(op, arg int) {
		for _, fd := range ends {
			_, _ = unix.FcntlInt(uintptr(fd), op, arg)
		}
	}
	release = func() {
		set(unix.F_SETFL, 0)
		_, _ = unix.Close(ends[0]), unix.Close(ends[1])
	}
	set(unix.F_SETSIG, int(unix.SIGKILL))
	set(unix.F_SETFL, unix.O_ASYNC)
	cmd.SysProcAttr.Pdeathsig = unix.SIGKILL
	resume, err := startPaused(cmd)
	if err != nil {
		release()
		return nil, err
	}
	set(unix.F_SETOWN, -cmd.Process.Pid)
	resume()
	return release, nil
}

// startPaused starts cmd and holds it before its first instruction, so that it can start nothing yet. Tracing
// is the only way to that. Where it is forbidden, or would cost the program its privileges, cmd just starts.
func startPaused(cmd *osexec.Cmd) (resume func(), err error) {
	if gainsPrivileges(cmd.Path) {
		return func() {}, cmd.Start()
	}
	attr := *cmd.SysProcAttr
	attr.Ptrace = true
	traced := &osexec.Cmd{ // a Cmd can be tried only once
		Path: cmd.Path, Args: cmd.Args, Env: cmd.Env, Dir: cmd.Dir,
		Stdin: cmd.Stdin, Stdout: cmd.Stdout, Stderr: cmd.Stderr, SysProcAttr: &attr,
	}
	if traced.Start() != nil {
		return func() {}, cmd.Start()
	}
	if !awaitPause(traced.Process.Pid) { // a seccomp filter has killed it, before it became the program
		_ = traced.Wait()
		return func() {}, cmd.Start()
	}
	cmd.Process = traced.Process
	return func() { _ = unix.PtraceDetach(cmd.Process.Pid) }, nil // it fails only for one that has been killed
}

// awaitPause reports whether a traced child has paused. If it has ended, it is left to be reaped.
func awaitPause(pid int) bool {
	const trapped = 4 // CLD_TRAPPED
	for {
		var info unix.Siginfo
		err := unix.Waitid(unix.P_PID, pid, &info, unix.WEXITED|unix.WSTOPPED|unix.WNOWAIT, nil)
		if !errors.Is(err, unix.EINTR) {
			return err != nil || info.Code == trapped
		}
	}
}

func gainsPrivileges(program string) bool {
	_, err := unix.Getxattr(program, "security.capability", nil)
	return err == nil || setsID(program)
}
