package helm

import (
	"path/filepath"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// sources gives the values and the Secrets of the call's chart or release. A template can put them anywhere, under any name.
func sources(s *facts.Scope) (texts []string, _ error) {
	if s.Is("{install,upgrade,template,lint}") {
		texts = givenValues(s)
	}
	if !namesRelease(s) {
		return texts, nil
	}
	if s.Is("{install,upgrade,rollback}") {
		s.Output() // by then the release has the passwords that its chart makes up
	}
	values, _, _ := ask(s, "get", "values", "--all", "--output=json")
	manifests, _, err := manifestsOf(s)
	return append(texts, values, manifests), err
}

// givenValues returns the chart's own values and the call's. The command reports a file that it cannot read.
func givenValues(s *facts.Scope) (texts []string) {
	files := strings.Split(strings.Join(s.Option("--values"), ","), ",")
	for _, chart := range charts(s) {
		files = append(files, filepath.Join(chart, "values.yaml"))
		files = append(files, s.Glob(chart, "charts/*/values.yaml")...)
	}
	for _, file := range files {
		text, _, _ := s.Read(file)
		texts = append(texts, text)
	}
	for _, option := range []string{"--set", "--set-string", "--set-json"} {
		for _, settings := range s.Option(option) {
			texts = append(texts, settings, strings.NewReplacer(`\,`, ",", ",", "\n").Replace(settings))
		}
	}
	for setting := range strings.SplitSeq(strings.Join(s.Option("--set-file"), ","), ",") {
		key, file, _ := strings.Cut(setting, "=")
		if text, found, _ := s.Read(file); found {
			texts = append(texts, key+"="+text)
		}
	}
	return append(texts, s.Option("--set-literal")...)
}
