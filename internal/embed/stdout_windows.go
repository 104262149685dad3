package embed

import "os"

// takeStdout returns the protocol's stream, and sends all else that goes through os.Stdout to stderr.
func takeStdout() (*os.File, error) {
	stream := os.Stdout
	os.Stdout = os.Stderr
	return stream, nil
}

func restoreStdout(stream *os.File) { os.Stdout = stream }
