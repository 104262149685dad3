package main

import (
	"errors"
	"fmt"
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
					lines, ok := checkPack(cmd, catalog, arg, !noCompare)
					if !ok {
						failed = exitCode(1)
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

// checkPack returns what to print about the pack of a CLI or in a folder, and whether it has passed.
func checkPack(cmd *cobra.Command, catalog *pack.Catalog, arg string, compare bool) (lines []string, ok bool) {
	name, dir, problems := lintPack(catalog, arg)
	for _, problem := range problems {
		lines = append(lines, problem.Error())
	}
	if errors.Is(errors.Join(problems...), policy.ErrUnreviewed) {
		review := "cligate pack review " + name + " --dir " + policy.Quote(dir)
		lines = append(lines, "When you have checked them against the manual, run `"+review+"`.")
	}
	ok = len(problems) == 0
	if ok {
		lines = append(lines, arg+": valid")
	} else {
		lines = append(lines, fmt.Sprintf("%s: not valid (problems: %d)", arg, len(problems)))
	}
	if name == "" || !compare {
		return lines, ok
	}
	missing, err := comparePack(cmd, name, dir)
	if err != nil {
		return append(lines, err.Error()), false
	}
	return append(lines, missing...), ok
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
	slices.Sort(named)
	named = slices.DeleteFunc(named, func(name string) bool { return name == fold.Name }) // its pack is the runtime's
	roles := slices.Sorted(maps.Keys(catalog.Settings().Roles))
	for _, role := range append([]string{""}, roles...) {
		options.Role = role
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
	theatre := workspace.Theatre{Pack: p, Library: library, Path: catalog.Env.Get("PATH")}
	problems = slices.Concat(p.Lint(theatre.Stage), briefing.Lint(library, p))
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
