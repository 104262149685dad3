package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/briefing"
	"github.com/cligate/cligate/internal/fold"
	"github.com/cligate/cligate/internal/generate"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/packs"
	"github.com/cligate/cligate/policy"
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
		Use:     "generate CLI",
		Short:   "Write a CLI's command table from the installed program, and draft a pack if it has none",
		Example: "  cligate pack generate etcdctl\n  cligate pack generate helm --dir packs/helm\n  cligate pack generate kubectl --intents rollout",
		Args:    cobra.MinimumNArgs(1),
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
	cmd.Flags().BoolVar(&intents, "intents", false, "print draft intents from the table instead, for all commands or those under further words")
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

func packCheckCommand() *cobra.Command {
	var noCompare bool
	cmd := &cobra.Command{
		Use:   "check [CLI|DIR]...",
		Short: "Validate packs and their examples, and list what the installed version adds",
		Long: "Validate packs and their examples. A folder is given with a slash in it, such as ./mycli.\n" +
			"A pack that you name is also compared with its installed CLI; what it lacks asks, and is not a failure.\n" +
			"With no argument, every pack is validated and none is compared. The configs are checked too.",
		Example: "  cligate pack check\n  cligate pack check helm\n  cligate pack check packs/helm --no-compare",
		RunE: func(cmd *cobra.Command, args []string) error {
			return withCatalog(func(catalog *pack.Catalog) (failed error) {
				if len(args) == 0 {
					args, noCompare = catalog.Names(), true
				}
				if err := checkConfigs(catalog); err != nil {
					cmd.Println(err)
					failed = exitCode(1)
				}
				for _, arg := range args {
					name, dir, problems := lintPack(catalog, arg)
					var lines []string
					for _, problem := range problems {
						lines, failed = append(lines, problem.Error()), exitCode(1)
					}
					if errors.Is(errors.Join(problems...), policy.ErrUnreviewed) {
						lines = append(lines, fmt.Sprintf("When you have checked them against the manual, run `cligate pack review %s --dir %s`.", name, policy.Quote(dir)))
					}
					if problems != nil {
						lines = append(lines, fmt.Sprintf("%s: not valid (problems: %d)", arg, len(problems)))
					} else {
						lines = append(lines, arg+": valid")
					}
					if name != "" && !noCompare {
						missing, err := comparePack(cmd, name, dir)
						if err != nil {
							missing, failed = []string{err.Error()}, exitCode(1)
						}
						lines = append(lines, missing...)
					}
					if _, err := fmt.Fprintln(cmd.OutOrStdout(), strings.Join(lines, "\n")); err != nil {
						return err
					}
				}
				return failed
			})
		},
	}
	cmd.Flags().BoolVar(&noCompare, "no-compare", false, "do not run the installed CLI")
	return cmd
}

// checkConfigs opens what a server in this folder would, with no role and with each, for the CLIs that the configs name.
func checkConfigs(catalog *pack.Catalog) error {
	options := shipped(launch.Options{Trusting: true})
	w, err := options.Workspace()
	if err != nil {
		return err
	}
	defer w.Close()
	var named []string
	for _, config := range w.Configs {
		named = slices.AppendSeq(named, maps.Keys(config.CLIs))
		for _, role := range config.Roles {
			named = slices.AppendSeq(named, maps.Keys(role.CLIs))
		}
	}
	named = slices.DeleteFunc(slices.Sorted(slices.Values(named)), func(name string) bool { return name == fold.Name }) // its pack is the runtime's
	for _, options.Role = range append([]string{""}, slices.Sorted(maps.Keys(catalog.Settings().Roles))...) {
		g, err := options.Gate(named...)
		if err != nil {
			return err
		}
		g.Close()
	}
	return nil
}

// lintPack checks the pack of a CLI or in a folder. The name is empty if the pack does not load.
func lintPack(catalog *pack.Catalog, arg string) (name, dir string, problems []error) {
	library := catalog.Library
	library.Index = nil // it lacks the examples
	name, dir = arg, packDir(catalog, arg, "")
	if strings.ContainsRune(filepath.ToSlash(arg), '/') || arg == "." {
		var err error
		if dir, err = filepath.Abs(arg); err != nil {
			return "", "", []error{err}
		}
		parent := filepath.Dir(dir)
		name, library = filepath.Base(dir), pack.Library{Shipped: packs.FS, User: os.DirFS(parent), UserDir: parent}
		if shippedPack(name) != nil { // its source, which stands in for the built-in copy
			library.Shipped = nil
		}
	}
	p, err := library.Load(name)
	switch {
	case err != nil:
		return "", "", []error{err}
	case p.FS == nil && !p.Tool:
		return "", "", []error{fmt.Errorf("there is no pack.yaml in %s; `cligate pack generate %s` drafts one", dir, name)}
	}
	problems = slices.Concat(p.Lint(workspace.Theatre{Pack: p, Library: library, Path: catalog.Env.Get("PATH")}.Stage), briefing.Lint(library, p))
	if err := generate.CheckRecipe(generate.Options{Dir: dir}); err != nil {
		problems = append(problems, err)
	}
	return name, dir, problems
}

// comparePack returns the lines that say what the installed CLI has and its pack lacks.
func comparePack(cmd *cobra.Command, name, dir string) (lines []string, err error) {
	err = inEmptyFolder(name, func(w *workspace.Workspace) error {
		if err := w.Installed(); err != nil {
			lines = []string{"not compared: " + err.Error()}
			return nil
		}
		missing, err := generate.Missing(cmd.Context(), generateOptions(cmd, w, dir))
		lines = slices.Concat(missing, []string{fmt.Sprintf("differences from the installed %s: %d", name, len(missing))})
		return err
	})
	return lines, err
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
