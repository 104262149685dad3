package testbed

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/creack/pty"
)

// A Page is a page of the manual, as far as it is marked to be tested. Marks count in the order of the page:
//
//	```console test         each "$ command" runs in sh, and must print the lines below it
//	```yaml file=PATH       the block is written to that file; a config must then load
//	<!-- test ... -->       shell lines that set the scene
//	<!-- test needs: X -->  the page needs the real "clis", or a "cluster" too
//
// In what a command prints, … stands for any text and white space does not count. If it has "[y/N] y" or "[y/N] n",
// the command gets a terminal and that answer.
type Page struct {
	Name  string
	Needs string
	steps []pageStep
}

// A pageStep is a file to write, a scene to set, or a command with what it prints.
type pageStep struct{ file, scene, command, text string }

// Pages reads the README and the manual of the checkout at root, and leaves out the pages with no marks.
func Pages(t testing.TB, root string) (pages []Page) {
	paths, _ := filepath.Glob(filepath.Join(root, "docs", "*.md")) // the pattern is valid
	for _, path := range append(paths, filepath.Join(root, "README.md")) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if page := readPage(filepath.Base(path), string(text)); len(page.steps) > 0 {
			pages = append(pages, page)
		}
	}
	return pages
}

func readPage(name, text string) Page {
	marks := regexp.MustCompile("(?ms)^```console test\n(?P<console>.*?)^```$" +
		"|^```\\w+ file=(?P<file>\\S+)\n(?P<content>.*?)^```$" +
		"|^<!-- test\n(?P<scene>.*?)^-->$" +
		"|^<!-- test needs: (?P<needs>\\w+) -->$")
	page := Page{Name: name}
	for _, match := range marks.FindAllStringSubmatch(strings.ReplaceAll(text, "\r\n", "\n"), -1) {
		part := func(name string) string { return match[marks.SubexpIndex(name)] }
		switch {
		case part("needs") != "":
			page.Needs = part("needs")
		case part("console") != "":
			page.steps = append(page.steps, readConsole(part("console"))...)
		default:
			page.steps = append(page.steps, pageStep{file: part("file"), text: part("content"), scene: part("scene")})
		}
	}
	return page
}

func readConsole(block string) (steps []pageStep) {
	for line := range strings.Lines(block) {
		if command, ok := strings.CutPrefix(line, "$ "); ok || steps == nil {
			steps = append(steps, pageStep{command: command})
		} else if last := &steps[len(steps)-1]; strings.HasSuffix(last.command, "\\\n") {
			last.command += line
		} else {
			last.text += line
		}
	}
	return steps
}

// Follow does what a page says, in the repository ~/shop. cligate must be on the bed's PATH.
func (b *Bed) Follow(page Page) {
	b.Setenv("USER", "you")
	b.Dir = filepath.Dir(b.Write("~/shop/README.md", "# Shop\n"))
	b.Run("sh", "-ec", `git init -qb main; git add .; git commit -qm "Open the shop"
		git init -q --bare -b main ~/origin.git; git remote add origin ~/origin.git; git push -qu origin main`)
	if page.Needs == "cluster" {
		b.Cluster()
	}
	for _, step := range page.steps {
		switch {
		case step.file != "":
			b.Write(step.file, step.text)
			if slices.Contains([]string{"~/.config/cligate/config.yaml", ".cligate.yaml"}, step.file) {
				b.Run("sh", "-c", "cligate check git status")
			}
		case step.scene != "":
			b.Run("sh", "-ec", step.scene)
		default:
			if got := strings.ReplaceAll(b.printed(step), b.Home, "/home/you"); !fits(got, step.text) {
				b.t.Errorf("$ %sprints:\n%s\nand the page says:\n%s", step.command, got, step.text)
			}
		}
	}
}

// printed returns what a person would see of a command. How it exits does not count.
func (b *Bed) printed(step pageStep) string {
	cmd := b.Command("sh", "-c", step.command)
	answer := regexp.MustCompile(`\[y/N\] ([yn])\b`).FindStringSubmatch(step.text)
	if answer == nil {
		output, _ := cmd.CombinedOutput()
		return string(output)
	}
	terminal, err := pty.Start(cmd)
	b.must(err)
	defer func() { _, _ = terminal.Close(), cmd.Wait() }()
	var seen strings.Builder
	for !strings.HasSuffix(seen.String(), "[y/N] ") { // an earlier answer would be echoed out of its place
		if _, err := io.CopyN(&seen, terminal, 1); err != nil {
			return seen.String()
		}
	}
	_, err = terminal.WriteString(answer[1] + "\n")
	b.must(err)
	_, _ = io.Copy(&seen, terminal) // on Linux a terminal ends with an error
	return seen.String()
}

func fits(got, want string) bool {
	squeezed := func(text string) string { return strings.Join(strings.Fields(text), "") }
	pattern := strings.ReplaceAll(regexp.QuoteMeta(squeezed(want)), "…", ".*")
	return regexp.MustCompile("^" + pattern + "$").MatchString(squeezed(got))
}
