package tofu

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/vmihailenco/msgpack/v5"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/cligate/cligate/internal/facts"
)

// unknown stands for a setting that only the CLI can work out.
const unknown = "(unknown)"

// chosenBackend returns the backend that a call goes to.
func chosenBackend(s *facts.Scope) (backend, error) {
	operands := s.Operands()
	switch {
	case s.Is("state {mv,rm,replace-provider}") && stateOption(s) != "": // the others heed it only with a local backend
		return backend{}, nil
	case s.Is("apply") && len(operands) > 0:
		return plannedBackend(s, operands[0])
	case s.Is("init"):
		return initBackend(s)
	}
	return savedBackend(s)
}

// stateOption returns the file that -state puts in the place of a local state.
func stateOption(s *facts.Scope) string {
	if s.Is("show", "workspace new") { // it means something else there
		return ""
	}
	return s.Last("-state")
}

func migrates(s *facts.Scope) bool {
	return s.Last("-migrate-state") != "" || s.Last("-force-copy") != ""
}

// plannedBackend returns the backend that a plan was made with. Applying it goes there, whatever init has saved since.
func plannedBackend(s *facts.Scope, path string) (backend, error) {
	archive, exists, err := s.Read(s.Opened(path))
	if err != nil {
		return backend{}, err
	}
	if !exists || isHostedPlan(archive) {
		return savedBackend(s)
	}
	return backendInPlan(archive)
}

// isHostedPlan reports whether a saved plan only names a run on a server.
func isHostedPlan(text string) bool {
	var hosted struct {
		Run string `json:"run_id"`
	}
	err := json.Unmarshal([]byte(text), &hosted)
	return err == nil && hosted.Run != ""
}

func backendInPlan(archive string) (backend, error) {
	const maxSettings = 1 << 20 // which also limits their depth
	plan, err := readPlan(archive)
	planned, outerErr := plan.Inner(planBackend)
	config, innerErr := planned.Inner(backendConfig)
	packed := config.Last(valueMsgpack).Bytes
	unreadable := errors.New("the plan's backend cannot be read")
	if cmp.Or(err, outerErr, innerErr) != nil || len(packed) > maxSettings {
		return backend{}, unreadable
	}
	var decoded any
	if err := msgpack.Unmarshal([]byte(packed), &decoded); err != nil {
		return backend{}, unreadable
	}
	b := backend{kind: planned.Last(backendType).Bytes, settings: settings{}}
	b.settings.add("", decoded)
	return b, nil
}

// initBackend returns the backend that init sets up: the configuration's, under -backend-config.
func initBackend(s *facts.Scope) (backend, error) {
	declared, err := declaredBackend(s)
	if err != nil {
		return backend{}, err
	}
	overrides := s.Option("-backend-config")
	for _, override := range overrides {
		if name, value, ok := strings.Cut(override, "="); ok {
			declared.settings[name] = []string{value}
			continue
		}
		files, err := readFiles(s, []string{s.Opened(override)})
		if err != nil {
			return backend{}, err
		}
		for _, f := range files {
			maps.Copy(declared.settings, settingsOf(f.body))
		}
	}
	if len(overrides) > 0 || migrates(s) || s.Last("-reconfigure") != "" {
		return declared, nil
	}
	// Otherwise init keeps what it saved, with the overrides of that time, or stops if the block has changed.
	saved, err := savedBackend(s)
	hosted := saved.kind == "cloud" || declared.kind == "cloud"
	if err != nil || saved.kind != "" && !hosted {
		return saved, err
	}
	return declared, nil
}

func declaredBackend(s *facts.Scope) (backend, error) {
	root, err := rootModule(s)
	all := append(root.settings("backend", "type"), root.settings("cloud")...)
	overriding := slices.DeleteFunc(slices.Clone(all), func(block *hcl.Block) bool {
		stem, _, _ := strings.Cut(filepath.Base(block.DefRange.Filename), ".")
		return stem != "override" && !strings.HasSuffix(stem, "_override")
	})
	if len(overriding) > 0 {
		all = overriding
	}
	switch {
	case len(all) == 0:
		return backend{settings: settings{}}, err
	case len(all) > 1: // such as one in main.tf and one in main.tofu
		return backend{}, errors.New("several blocks name a backend")
	}
	return backend{kind: cmp.Or(strings.Join(all[0].Labels, ""), "cloud"), settings: settingsOf(all[0].Body)}, err
}

func settingsOf(body hcl.Body) settings {
	found := settings{}
	all, _ := arguments(body)
	for _, a := range all {
		found.addExpression(a.name, a.value)
	}
	return found
}

func (s settings) addExpression(name string, expr hcl.Expression) {
	items, notList := hcl.ExprList(expr)
	pairs, notMap := hcl.ExprMap(expr)
	isCollection := notList == nil || notMap == nil
	for _, item := range items {
		s.addExpression(name, item)
	}
	for _, pair := range pairs {
		key, _ := literal(pair.Key)
		s.addExpression(name+"."+key, pair.Value)
	}
	if isCollection {
		return
	}
	value, problems := expr.Value(nil)
	text, err := convert.Convert(value, cty.String)
	switch {
	case problems.HasErrors() || err != nil || usesModule(expr):
		s[name] = append(s[name], unknown)
	case !text.IsNull():
		s[name] = append(s[name], text.AsString())
	}
}
