package tofu

import (
	"cmp"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"github.com/cligate/cligate/internal/facts"
)

// A module is the parsed files of one folder.
type module struct {
	dir   string // as path.module gives it
	files []file
}

type file struct {
	path, text string
	body       hcl.Body // nil if it does not parse
}

func moduleFiles(s *facts.Scope, dir string) []string {
	return glob(s, dir, "*.tf", "*.tf.json", "*.tofu", "*.tofu.json")
}

func configuration(s *facts.Scope) ([]string, error) {
	variables := glob(s, ".", "terraform.tfvars", "terraform.tfvars.json", "*.auto.tfvars", "*.auto.tfvars.json")
	return append(moduleFiles(s, "."), variables...), nil
}

func sideFiles(s *facts.Scope) ([]string, error) {
	return glob(s, ".", "*.tfvars", "*.t*.hcl", "*.t*test.json", "tests/*.t*"), nil
}

// readFiles returns, with an error, all that could be read.
func readFiles(s *facts.Scope, paths []string) (files []file, failure error) {
	for _, path := range paths {
		text, found, err := s.Read(path)
		if found {
			f := file{path: path, text: text}
			f.body, err = parseFile(path, text)
			files = append(files, f)
		}
		failure = cmp.Or(failure, err)
	}
	return files, failure
}

func readModule(s *facts.Scope, dir string) (module, error) {
	hidden := func(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") }
	files, err := readFiles(s, slices.DeleteFunc(moduleFiles(s, dir), hidden))
	return module{dir, files}, err
}

var rootModule = facts.Shared("tofu.root", func(s *facts.Scope) (module, error) { return readModule(s, ".") })

// childFolders returns the folders of the modules that init has recorded, which are the only ones that load.
func childFolders(s *facts.Scope) (dirs []string, err error) {
	text, _, err := s.Read(dataFile(s, "modules/modules.json"))
	if text == "" {
		return nil, err
	}
	var manifest struct{ Modules []struct{ Dir string } }
	if json.Unmarshal([]byte(text), &manifest) != nil {
		return nil, errors.New("modules.json does not parse")
	}
	for _, record := range manifest.Modules {
		if dir := filepath.Clean(record.Dir); dir != "." && !slices.Contains(dirs, dir) {
			dirs = append(dirs, dir)
		}
	}
	return dirs, nil
}

// allModules returns the root module and then its children.
func allModules(s *facts.Scope) ([]module, error) {
	root, err := rootModule(s)
	if err != nil {
		return nil, err
	}
	dirs, err := childFolders(s)
	modules := []module{root}
	for _, dir := range dirs {
		child, failure := readModule(s, dir)
		modules = append(modules, child)
		err = cmp.Or(err, failure)
	}
	return modules, err
}

func (m module) blocks(kind string, labels ...string) (all hcl.Blocks) {
	for _, f := range m.files {
		if f.body != nil {
			all = append(all, blocks(f.body, kind, labels...)...)
		}
	}
	return all
}

// settings returns the blocks of one type inside the `terraform` blocks.
func (m module) settings(kind string, labels ...string) (all hcl.Blocks) {
	for _, block := range m.blocks("terraform") {
		all = append(all, blocks(block.Body, kind, labels...)...)
	}
	return all
}

// hasUnknownBlock is for a module whose files all parse.
func (m module) hasUnknownBlock() bool {
	byLabels := []string{
		0: "terraform locals moved import removed",
		1: "provider variable output module check",
		2: "resource data ephemeral action",
	}
	var schema hcl.BodySchema
	for count, kinds := range byLabels {
		for kind := range strings.FieldsSeq(kinds) {
			schema.Blocks = append(schema.Blocks, hcl.BlockHeaderSchema{Type: kind, LabelNames: make([]string, count)})
		}
	}
	return slices.ContainsFunc(m.files, func(f file) bool {
		_, problems := f.body.Content(&schema)
		return problems.HasErrors()
	})
}
