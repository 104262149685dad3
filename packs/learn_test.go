package packs_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/cligate/cligate/internal/briefing"
	"github.com/cligate/cligate/internal/learn"
)

func TestGuideDataIsSound(t *testing.T) {
	g := open(t, false, names...)
	for _, cli := range g.CLIs {
		for _, problem := range briefing.Lint(g.Catalog.Library, cli.Pack) {
			t.Error(problem)
		}
	}
}

// The questions are model-written. No CLI is installed here, so no help text counts.
func TestSearchFindsTheCommand(t *testing.T) {
	for _, name := range names {
		g := brief(t, open(t, false, name))
		for _, file := range []string{filepath.Join(name, "questions.jsonl"), "testdata/questions.jsonl"} {
			questions, _ := os.ReadFile(file)
			if !bytes.Contains(questions, []byte(`"`+name+`"`)) {
				continue
			}
			score, err := g.Guides().Score(questions)
			if err != nil {
				t.Fatalf("%s: %v", file, err)
			}
			t.Logf("%s, %s: %d of %d", name, file, score.TopThree, score.Questions)
			if score.TopThree*10 < score.Questions*9 {
				t.Errorf("%s, %s:\n%s", name, file, score.Text())
			}
		}
	}
}

func TestSearchFindsTheCLIToo(t *testing.T) {
	questions, _ := os.ReadFile("testdata/questions.jsonl") // Score refuses an empty one
	score, err := brief(t, open(t, false, names...)).Guides().Score(questions)
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("%d of %d", score.TopThree, score.Questions)
	if score.TopThree*10 < score.Questions*9 {
		t.Error(score.Text())
	}
}

// Several CLIs pass on the errors of one server, each in its own words.
func TestAnErrorGoesToTheCLIThatPrintsIt(t *testing.T) {
	const message = `Error from server (Forbidden): jobs is forbidden: User "a" cannot list resource "jobs"`
	answer, err := brief(t, open(t, false, "gh", "helm", "kubectl")).Guides().Explain(t.Context(), "", message)
	if found, _ := answer.(learn.Explanation); found.CLI != "kubectl" {
		t.Errorf("got %v, %v", answer, err)
	}
}

func BenchmarkSearch(b *testing.B) {
	for name, clis := range map[string][]string{"aws": {"aws"}, "git": {"git"}, "all": names} {
		search := func(g *briefing.Briefing) {
			if _, err := g.Guides().Search(b.Context(), "", "list and then delete the old backups that nobody uses"); err != nil {
				b.Fatal(err)
			}
		}
		b.Run("first/"+name, func(b *testing.B) {
			for b.Loop() {
				search(brief(b, open(b, false, clis...)))
			}
		})
		b.Run("warm/"+name, func(b *testing.B) {
			g := brief(b, open(b, false, clis...))
			search(g)
			for b.Loop() {
				search(g)
			}
		})
	}
}
