package exec

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"
)

// SandboxAvailable reports whether the kernel can enforce a [Sandbox].
func SandboxAvailable() bool { return writeRights() != 0 }

// writeRights is every way to write that this kernel's Landlock knows.
var writeRights = sync.OnceValue(func() uint64 {
	abi, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	if errno != 0 {
		return 0
	}
	var rights uint64 = unix.LANDLOCK_ACCESS_FS_WRITE_FILE |
		unix.LANDLOCK_ACCESS_FS_REMOVE_DIR | unix.LANDLOCK_ACCESS_FS_REMOVE_FILE |
		unix.LANDLOCK_ACCESS_FS_MAKE_DIR | unix.LANDLOCK_ACCESS_FS_MAKE_REG |
		unix.LANDLOCK_ACCESS_FS_MAKE_SYM | unix.LANDLOCK_ACCESS_FS_MAKE_SOCK |
		unix.LANDLOCK_ACCESS_FS_MAKE_FIFO | unix.LANDLOCK_ACCESS_FS_MAKE_CHAR |
		unix.LANDLOCK_ACCESS_FS_MAKE_BLOCK
	if abi >= 2 {
		rights |= unix.LANDLOCK_ACCESS_FS_REFER
	}
	if abi >= 3 {
		rights |= unix.LANDLOCK_ACCESS_FS_TRUNCATE
	}
	return rights
})

// canSandbox is false for a program that gains privileges as it starts, which
// Landlock forbids. This is settled beforehand and not by trying twice, or a
// command could leave the sandbox by failing in it.
func canSandbox(program string) bool {
	if !SandboxAvailable() {
		return false
	}
	target, err := filepath.EvalSymlinks(program)
	if err != nil {
		return true // starting it will report the cause
	}
	if filepath.Base(target) == "snap" { // every snap's command links to this launcher
		return false
	}
	return !setsID(target)
}

func setsID(program string) bool {
	info, err := os.Stat(program)
	return err == nil && info.Mode()&(os.ModeSetuid|os.ModeSetgid) != 0
}

// onThread calls f on a thread that lives as long as f does, because Pdeathsig
// fires when the starting thread ends. With a box, that thread and what it
// starts are confined, or else f gets errNoSandbox.
func onThread(box *Sandbox, stdout *os.File, f func(error)) {
	runtime.LockOSThread()
	switch {
	case box == nil:
		defer runtime.UnlockOSThread()
		f(nil)
	case unix.Gettid() == unix.Getpid():
		// The main thread cannot be thrown away. Hold it, so the next try gets another.
		defer runtime.UnlockOSThread()
		var other sync.WaitGroup
		other.Go(func() { onThread(box, stdout, f) })
		other.Wait()
	default:
		f(confine(box, stdout)) // never unlocked, so the thread ends with the goroutine
	}
}

// confine restricts the calling thread for good.
func confine(box *Sandbox, stdout *os.File) error {
	attr := unix.LandlockRulesetAttr{Handled_access_fs: writeRights()}
	if box.Readable != nil {
		attr.Handled_access_fs |= readRights
	}
	ruleset, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, uintptr(unsafe.Pointer(&attr)), unsafe.Sizeof(attr), 0)
	if errno != 0 {
		return os.NewSyscallError("landlock_create_ruleset", errno)
	}
	defer func() { _ = unix.Close(int(ruleset)) }()
	allow(ruleset, os.DevNull, attr.Handled_access_fs)
	if strings.HasPrefix(stdout.Name(), "/dev/") {
		allow(ruleset, stdout.Name(), writeRights()) // a terminal, unlike a pipe, needs this for /dev/stdout
	}
	for _, path := range box.Writable {
		allow(ruleset, path, writeRights())
	}
	for _, path := range box.Readable {
		allow(ruleset, path, readRights)
	}
	if unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != nil {
		return errNoSandbox
	}
	if _, _, errno := unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, ruleset, 0, 0); errno != 0 {
		return errNoSandbox // as inside too many other sandboxes
	}
	return nil
}

const readRights = unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_READ_DIR

// allow gives rights on path. If that fails, it goes without them.
func allow(ruleset uintptr, path string, rights uint64) {
	fd, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0)
	if err != nil {
		return
	}
	defer func() { _ = unix.Close(fd) }()
	rule := unix.LandlockPathBeneathAttr{Allowed_access: rights, Parent_fd: int32(fd)}
	var stat unix.Stat_t
	if unix.Fstat(fd, &stat) != nil || stat.Mode&unix.S_IFMT != unix.S_IFDIR {
		rule.Allowed_access &= unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_WRITE_FILE | unix.LANDLOCK_ACCESS_FS_TRUNCATE
	}
	_, _, _ = unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE,
		ruleset, unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0)
}
