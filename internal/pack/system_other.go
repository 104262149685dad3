//go:build !windows

package pack

import "runtime"

func systemDir() string {
	if runtime.GOOS == "darwin" {
		return "/Library/Application Support/cligate"
	}
	return "/etc/cligate"
}
