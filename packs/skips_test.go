package packs_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// These count the scenes, those of the rules' examples included.
var staged, skipped atomic.Int64

func TestMain(m *testing.M) {
	m.Run()
	if staged.Load() > 0 {
		fmt.Printf("scenes: %d set, %d skipped\n", staged.Load()-skipped.Load(), skipped.Load())
	}
}

// counted sets scenes. One that cannot be set is a fault, unless it needs what Windows may lack.
func counted(theatre workspace.Theatre) policy.Stage {
	return func(scene policy.Scene) (policy.World, func(), error) {
		staged.Add(1)
		w, strike, err := theatre.Stage(scene)
		if !errors.Is(err, policy.ErrNoStage) {
			return w, strike, err
		}
		skipped.Add(1)
		if runtime.GOOS != "windows" || !needsUnix(scene) {
			err = errors.New(err.Error()) // unlike ErrNoStage, nobody passes over it
		}
		return w, strike, err
	}
}

// needsUnix reports whether a scene has a symlink, which wine cannot make, or a star in a file's name.
func needsUnix(scene policy.Scene) bool {
	for name, text := range scene.Files {
		if strings.HasPrefix(text, "-> ") || strings.Contains(name, "*") {
			return true
		}
	}
	return false
}
