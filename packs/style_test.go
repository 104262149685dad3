package packs_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs"
	"github.com/cligate/cligate/policy"
)

// What is longer than this cannot be reviewed at a glance.
const (
	maxFact = 400
	maxLine = 200
)

func TestPacksCanBeReviewed(t *testing.T) {
	eachPack(t, func(t *testing.T, p *pack.Pack) {
		for name, program := range p.Facts {
			if n := len(strings.TrimSpace(program)); n > maxFact {
				t.Errorf("%s: the fact %s has %d characters; write it in Go", p.At("facts", name), name, n)
			}
		}
		top, _ := fs.Glob(packs.FS, p.Name+"/*.yaml")
		parts, _ := fs.Glob(packs.FS, p.Name+"/rules/*.yaml")
		if p.Tool {
			top = []string{"tools/" + p.Name + ".yaml"}
			parts, _ = fs.Glob(packs.FS, "tools/shared/*.yaml")
		}
		for _, file := range append(top, parts...) {
			text, _ := fs.ReadFile(packs.FS, file)
			for i, line := range strings.Split(string(text), "\n") {
				if len(line) > maxLine {
					t.Errorf("%s:%d has %d characters", file, i+1, len(line))
				}
			}
		}
	})
}

// A client that passes on only the variables that install names would otherwise hide one from a fact.
func TestPacksListTheVariablesOfTheirGo(t *testing.T) {
	variable := regexp.MustCompile(`(?:Getenv\("|\$\{)([A-Z][A-Z0-9_]+)`)
	check := func(t *testing.T, folder string, listed []string) {
		files, _ := filepath.Glob(folder + "/*.go")
		for _, file := range files {
			text, _ := os.ReadFile(file)
			for _, match := range variable.FindAllStringSubmatch(string(text), -1) {
				name := match[1]
				if !strings.HasSuffix(file, "_test.go") && !strings.HasPrefix(name, "CLIGATE_") && !slices.Contains(listed, name) {
					t.Errorf("%s reads $%s, which `variables` lacks", file, name)
				}
			}
		}
	}
	eachPack(t, func(t *testing.T, p *pack.Pack) { check(t, p.Name, p.Reading()) })
	var ofTools []string // they share their Go
	for _, name := range tools {
		ofTools = append(ofTools, load(t, name).Reading()...)
	}
	check(t, "tools", ofTools)
}

func TestCasesSayWhatTheFenceDoes(t *testing.T) {
	eachPack(t, func(t *testing.T, p *pack.Pack) {
		for _, c := range readCases(t, p.Name) {
			if c.Want == policy.Confirm && c.Fence == nil {
				t.Errorf("%s has no label for the fence", policy.Quote(c.Argv...))
			}
		}
	})
}
