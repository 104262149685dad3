package briefing

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/natefinch/atomic"

	"github.com/cligate/cligate/internal/workspace"
)

// helpDelay keeps the reading of help out of the way of the first calls, and out of a process that ends at once.
const helpDelay = 5 * time.Second

// helpFile returns where a CLI's help is cached, or "". The program's size and time stand for its version.
// Only a pack with a recipe says how its CLI can safely be asked.
func (b *Briefing) helpFile(cli *workspace.CLI) string {
	info, err := os.Stat(cli.Program)
	if err != nil || cli.FS == nil || cli.Draft || b.workspace.Env.CacheDir() == "" {
		return ""
	}
	if _, err := fs.Stat(cli.FS, "generate.yaml"); err != nil {
		return ""
	}
	version := sha256.Sum256(fmt.Append(nil, cli.Program, info.Size(), info.ModTime().UnixNano()))
	return filepath.Join(b.workspace.Env.CacheDir(), "help", fmt.Sprintf("%s-%x.json", cli.Name, version[:8]))
}

// indexFile returns where a CLI's search index is cached, or "". A pack that the user has added to has none,
// so the versions of cligate and of the CLI say all that the index is built from.
func (b *Briefing) indexFile(cli *workspace.CLI) string {
	self, _ := os.Executable() // then Stat fails
	info, err := os.Stat(self)
	if err != nil || !cli.AsShipped() || b.workspace.Env.CacheDir() == "" {
		return ""
	}
	version := sha256.Sum256(fmt.Append(nil, self, info.Size(), info.ModTime().UnixNano(), b.helpFile(cli)))
	return filepath.Join(b.workspace.Env.CacheDir(), "search", cli.Name, fmt.Sprintf("%x", version[:8]))
}

// cachedHelp returns the cached help. If there is none, it is read in the background and given to update.
func (b *Briefing) cachedHelp(cli *workspace.CLI, update func(map[string]string)) (help map[string]string) {
	file := b.helpFile(cli)
	if file == "" {
		return nil
	}
	if text, err := os.ReadFile(file); err == nil && json.Unmarshal(text, &help) == nil {
		return help
	}
	go func() {
		select {
		case <-b.workspace.Stopping():
		case <-time.After(helpDelay):
			if help, _ := b.readHelp(context.Background(), cli); help != nil { // search does without it
				update(help)
			}
		}
	}()
	return nil
}

// ReadHelp asks the installed CLIs what each command is for, and caches that for search.
func (b *Briefing) ReadHelp(ctx context.Context) error {
	for _, cli := range b.workspace.CLIs {
		if _, err := b.readHelp(ctx, cli); err != nil {
			return err
		}
	}
	return nil
}

func (b *Briefing) readHelp(ctx context.Context, cli *workspace.CLI) (map[string]string, error) {
	file := b.helpFile(cli)
	if file == "" {
		return nil, fmt.Errorf("the help of %s cannot be read: that needs the program, a generate.yaml in its pack and a cache home",
			cli.Name)
	}
	help, err := b.summaries(ctx, cli)
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(help)
	return help, errors.Join(err, os.MkdirAll(filepath.Dir(file), 0o700), atomic.WriteFile(file, bytes.NewReader(text)))
}
