package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/generate"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/packs"
)

func packCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "pack",
		Short: "Generate, review and check packs",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(packGenerateCommand(), packReviewCommand(), packCheckCommand())
	return cmd
}

const packDirUsage = "the pack's folder (default: cligate/packs/CLI in the config home)"

func packGenerateCommand() *cobra.Command {
	var dir string
	var intents bool
	cmd := &cobra.Command{
		Use:   "generate CLI",
		Short: "Write a CLI's command table from the installed program, and draft a pack if it has none",
		Example: "  cligate pack generate etcdctl\n  cligate pack generate helm --dir packs/helm\n" +
			"  cligate pack generate kubectl --intents rollout",
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if intents {
				return draftIntents(cmd, args)
			} else if err := cobra.ExactArgs(1)(cmd, args); err != nil {
				return err
			}
			return inEmptyFolder(args[0], func(w *workspace.Workspace) error {
				if err := w.Installed(); err != nil {
					return err
				}
				o := generateOptions(cmd, w, packDir(w.Catalog, args[0], dir))
				if err := generate.Generate(cmd.Context(), o); err != nil {
					return err
				}
				_, err := fmt.Fprintln(cmd.OutOrStdout(), o.Dir)
				return err
			})
		},
	}
	cmd.Flags().StringVar(&dir, "dir", "", packDirUsage)
	cmd.Flags().BoolVar(&intents, "intents", false,
		"print draft intents from the table instead, for all commands or those under further words")
	cmd.MarkFlagsMutuallyExclusive("dir", "intents")
	return cmd
}

func packReviewCommand() *cobra.Command {
	var dir string
	cmd := &cobra.Command{
		Use:     "review CLI [COMMAND...]",
		Short:   "Mark commands and their options as reviewed; with none named, all of them",
		Example: "  cligate pack review etcdctl\n" + `  cligate pack review etcdctl get "member list"`,
		Args:    cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			return withCatalog(func(catalog *pack.Catalog) error {
				dir := packDir(catalog, args[0], dir)
				if dir == "" {
					return errors.New("there is no config home; give --dir")
				}
				err := generate.Review(dir, args[1:]...)
				if errors.Is(err, fs.ErrNotExist) {
					return fmt.Errorf("%s has no table; run `cligate pack generate %s` first", dir, args[0])
				}
				return err
			})
		},
	}
	cmd.Flags().StringVar(&dir, "dir", "", packDirUsage)
	return cmd
}

// inEmptyFolder opens a workspace where no project's files can affect the CLI's help, or be affected by it.
func inEmptyFolder(cli string, do func(*workspace.Workspace) error) error {
	dir, err := os.MkdirTemp("", "cligate-pack-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	options := shipped(launch.Options{Dir: dir})
	options.Packs.Generating = true
	w, err := options.Workspace(cli)
	if err != nil {
		return err
	}
	defer w.Close()
	return do(w)
}

func withCatalog(do func(*pack.Catalog) error) error {
	catalog, err := openCatalog()
	if err != nil {
		return err
	}
	return do(catalog)
}

// packDir is given if that is not empty, else the user's folder for the CLI, if they have a config home.
func packDir(catalog *pack.Catalog, name, given string) string {
	if given != "" || catalog.UserDir == "" {
		return given
	}
	return filepath.Join(catalog.UserDir, name)
}

// shippedPack returns the built-in folder of a CLI, or nil.
func shippedPack(name string) fs.FS {
	if _, err := fs.Stat(packs.FS, name); err != nil {
		return nil
	}
	folder, _ := fs.Sub(packs.FS, name) // Stat found the name valid
	return folder
}

func generateOptions(cmd *cobra.Command, w *workspace.Workspace, dir string) generate.Options {
	cli := w.CLIs[0]
	return generate.Options{
		CLI: cli.Name, Program: cli.Program, Dir: dir, Pack: shippedPack(cli.Name), Scratch: w.Dir,
		Run: func(ctx context.Context, args ...string) (string, int, error) {
			return w.ProbeConfined(ctx, cli, args...)
		},
		Progress: func(line string) { cmd.PrintErrln(cli.Name + ": " + line) },
	}
}
