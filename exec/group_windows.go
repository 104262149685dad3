package exec

import (
	"fmt"
	"os"
	osexec "os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// group is a process and all that it starts: a job object.
type group struct {
	id  uint32
	job windows.Handle
}

func command(c Command, r role) (*osexec.Cmd, error) {
	attr := &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
	if r == kept {
		// An interrupt reaches only a group that shares the sender's console.
		attr.CreationFlags = windows.CREATE_NEW_PROCESS_GROUP
	}
	cmd := &osexec.Cmd{Path: c.Path, Args: append([]string{c.Path}, c.Args...), SysProcAttr: attr}
	if !isBatch(c.Path) {
		return cmd, nil
	}
	system, err := windows.GetSystemDirectory()
	if err != nil {
		return nil, err
	}
	attr.CmdLine, err = batchLine(cmd.Args)
	cmd.Path = filepath.Join(system, "cmd.exe")
	return cmd, err
}

func startGroup(cmd *osexec.Cmd, r role) (g group, err error) {
	if r == keeper {
		return g, cmd.Start()
	}
	if g.job, err = windows.CreateJobObject(nil, nil); err != nil {
		return g, fmt.Errorf("create a job object: %w", err)
	}
	// Suspended, so that it can start nothing before it is in the job.
	cmd.SysProcAttr.CreationFlags |= windows.CREATE_SUSPENDED
	if err := cmd.Start(); err != nil {
		g.release()
		return g, err
	}
	g.id = uint32(cmd.Process.Pid)
	if err := g.adopt(); err != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		g.release()
		return g, err
	}
	return g, nil
}

// adopt puts the suspended process in the job and lets it run.
func (g group) adopt() error {
	h, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE|windows.PROCESS_SUSPEND_RESUME, false, g.id)
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(h) }()
	if err := g.limit(windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE); err != nil {
		return err
	}
	if err := windows.AssignProcessToJobObject(g.job, h); err != nil {
		return err
	}
	if status, _, _ := windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess").Call(uintptr(h)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

func (g group) limit(flags uint32) error {
	info := new(windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION)
	info.BasicLimitInformation.LimitFlags = flags
	var pin runtime.Pinner // its address travels as an integer
	pin.Pin(info)
	defer pin.Unpin()
	_, err := windows.SetInformationJobObject(g.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(info)), uint32(unsafe.Sizeof(*info)))
	return err
}

func (g group) interrupt() { _ = windows.GenerateConsoleCtrlEvent(windows.CTRL_BREAK_EVENT, g.id) }
func (g group) terminate() { g.kill() }
func (g group) kill()      { _ = windows.TerminateJobObject(g.job, 1) }

// release lets what is left of the group outlive this process.
func (g group) release() { _, _ = g.limit(0), windows.CloseHandle(g.job) }

func exitCode(s *os.ProcessState) int { return s.ExitCode() }
