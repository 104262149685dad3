//go:build unix

package git_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/refusal"
)

// busy is a repository with something of everything: branches, a tag, stashes, and staged, edited, untracked and ignored files.
const busy = `git branch -M main; git checkout -q a; echo '*.log' >.gitignore; mkdir d; echo 1 >d/e; echo 1 >b
	git add .; git commit -qm three
	git checkout -qb topic; git rm -qr d; echo file >d; echo 1 >new; git add .; git commit -qm 'on topic'; git tag -am v1 v1
	git checkout -qb lone main; echo lone >c; git add .; git commit -qm 'on lone'; git checkout -q main
	git config branch.lone.remote origin; git config branch.lone.merge refs/heads/lone
	echo 1 >>a; git stash push -qm first; echo 2 >>a; echo u >stashed; git stash push -qum second
	echo staged >b; git add b; echo edited >>b; echo edited >a; echo u >untracked; echo i >ignored.log`

// everything is the repository as git and the disk have it, without empty folders and reflogs.
func (b bed) everything() string {
	b.Helper()
	text := b.output(`git symbolic-ref -q HEAD || git rev-parse HEAD; git for-each-ref
		git stash list --format='%H %gs'; git ls-files -s; git config --local -l | sort`)
	err := filepath.WalkDir(b.Dir, func(path string, entry os.DirEntry, err error) error {
		if err != nil || entry.Name() == ".git" {
			return filepath.SkipDir
		}
		if info, err := entry.Info(); err == nil && !entry.IsDir() {
			content, err := os.Readlink(path)
			if err != nil { // it is a file
				bytes, _ := os.ReadFile(path)
				content = string(bytes)
			}
			text += fmt.Sprintf("%q %v %q\n", strings.TrimPrefix(path, b.Dir), info.Mode()&(os.ModeType|0o100), content)
		}
		return nil
	})
	if err != nil {
		b.Fatal(err)
	}
	return text
}

// change approves a command, and returns its prompt and its call.
func (b bed) change(line string) (prompt, call string) {
	b.Helper()
	request, prompt := b.ask(line)
	result, err := b.Gate.Run(b.Context(), request)
	if err != nil {
		b.Fatalf("git %s: %v", line, err)
	}
	return prompt, result.Call
}

func (b bed) undo(call string) error {
	b.Helper()
	if err := b.Gate.Ledger.Flush(b.Context()); err != nil {
		b.Fatal(err)
	}
	change, err := b.Gate.Ledger.Change(b.Context(), call)
	if err != nil {
		b.Fatal(err)
	}
	reversal, err := b.Gate.Reverse(b.Context(), change)
	if err != nil {
		return err
	}
	var said string
	if err := b.Gate.Undo(b.Context(), reversal, func(r *gate.Result) { said = r.Stderr }); err != nil {
		b.Fatalf("%v: %s\n%v", err, said, reversal.Steps)
	}
	return nil
}

var someChanges = []string{
	"reset --hard", "reset --hard HEAD~1", "reset --hard topic", "reset HEAD~1", "reset --soft HEAD~2", "reset --keep lone", "reset -- b",
	"restore .", "restore --staged .", "restore -SW b", "restore --source=topic .", "checkout -- a", "checkout topic -- .",
	"checkout -f topic", "checkout -b fresh", "checkout -B lone", "switch lone", "switch --detach HEAD~1",
	"switch --discard-changes topic", "switch --orphan empty", "clean -f", "clean -fd", "clean -fdx", "clean -fX", "clean -f d",
	"stash", "stash -u", "stash push --all", "stash push -- a", "stash pop", "stash apply 1", "stash drop", "stash drop stash@{1}",
	"stash clear", "branch -D lone", "branch -D lone topic", "branch -f lone topic", "branch -m lone lone/x", "branch -M trunk",
	"branch other", "tag -d v1", "tag -f v1", "tag v2", "update-ref refs/heads/lone HEAD", "update-ref -d refs/heads/topic",
	"add -A", "add -f .", "commit -m x", "commit -am x", "commit --amend -m x", "rm -rf d", "rm --cached -f b", "mv -f a b", "mv d moved",
	"merge --autostash --no-edit lone", "rebase --autostash lone", "cherry-pick lone", "revert --no-edit HEAD",
}

var someEdits = []string{
	`echo $N >>a`, `rm -f a`, `echo $N >b; git add b`, `chmod +x b`, `printf 'x\r\n\0\377' >binary`, `ln -sfn a link`, `rm -f b; ln -s d b`,
	`rm -rf d; echo $N >d`, `rm -rf new; mkdir -p new/deep; echo $N >new/deep/f`, `echo $N >new`, `echo $N >c`, `git rm -qf --cached a`,
	`echo $N >'sp ace*"?'; git add -A`, `echo $N >"$(printf 'l\nf\351')"`, `mkdir -p d/sub; echo $N >d/sub/x.log`, `echo new >>.gitignore`,
	`git commit -qam $N`, `git reset -q --hard`, `git checkout -qf --detach`, `mkdir many; for i in $(seq 25); do echo $i >many/$i; done`,
	`git add -A; git commit -qm $N`, `rm .gitignore`, `echo '*' >d/.gitignore`, `git config core.autocrlf input`, `printf 'a\r\nb\r\n' >a`,
}

// A random change to a random repository is undone, and everything is as before. Nothing else may come of it but a refusal
// that leaves things alone, for a command that changed nothing or met a conflict.
func TestUndoPutsEverythingBack(t *testing.T) {
	rounds := uint64(5)
	if os.Getenv("CLIGATE_TEST_ALL") != "" {
		rounds = 4 * uint64(len(someChanges))
	}
	original := newBed(t, busy)
	for seed := range rounds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 16))
			b := newBed(t, `cd ..; rm -rf repo; cp -a `+original.Dir+` repo; cd repo; git update-index -q --refresh || true`)
			var script string
			for range random.IntN(5) {
				script += fmt.Sprintf("(N=%d; %s) >/dev/null 2>&1 || true\n", random.IntN(100), someEdits[random.IntN(len(someEdits))])
			}
			b.sh(script)
			line, before := someChanges[seed*11%uint64(len(someChanges))], b.everything()
			prompt, call := b.change(line)
			b.has(prompt, "Can be undone.")
			changed := b.everything()
			outlastsAPrune := strings.Contains("clean stash branch checkout", strings.Fields(line)[0])
			if seed%3 == 0 && outlastsAPrune && !strings.Contains(prompt, "git reset -") {
				b.sh("git reflog expire --expire=now HEAD refs/heads/* 2>/dev/null || true; git prune")
			}
			switch err := b.undo(call); {
			case err != nil && (changed == before || strings.Contains(err.Error(), "stopped half way")):
			case err != nil:
				t.Errorf("%sgit %s: %v", script, line, err)
			case b.everything() != before:
				t.Errorf("%sgit %s: before:\n%s\nafter the undo:\n%s", script, line, before, b.everything())
			}
		})
	}
}

func TestPromptShowsWhatIsDiscarded(t *testing.T) {
	b := newBed(t, busy+"; echo mine >new")
	for line, want := range map[string]string{
		"reset --hard HEAD~2":    "Discards uncommitted changes in 2 files: a, b | Drops 2 commits from main: ",
		"checkout -f topic":      " | Writes over 1 file that git does not track: new",
		"restore a":              "Discards uncommitted changes in 1 file: a",
		"branch -D lone topic":   "Deletes lone, with 1 commit that no other branch or tag has: ",
		"stash drop stash@{1}":   "Drops 1 stashed change: stash@{1} On main: first",
		"clean -fx":              "Would remove ignored.log; Would remove new; Would remove untracked",
		"commit --amend -m four": "Replaces 1 commit: ",
	} {
		_, prompt := b.ask(line)
		b.has(prompt, want, "\nCan be undone. Why")
		if strings.Count(prompt, "\n") != 3 {
			t.Errorf("a client that shows four lines would hide some of:\n%s", prompt)
		}
	}
}

func TestPromptNamesABranchAsItIsSpelt(t *testing.T) {
	for _, branch := range []string{"a{}", "a%s"} {
		b := newBed(t, "git checkout -qb '"+branch+"'; git commit -qam three; git checkout -q -")
		_, prompt := b.ask("branch -D '" + branch + "'")
		b.has(prompt, "Deletes "+branch+", with 1 commit that")
	}
}

func TestAnEditBeforeTheAnswerVoidsTheApproval(t *testing.T) {
	b := newBed(t, "")
	for line, edit := range map[string]string{"reset --hard": "echo more >>a", "clean -f": "echo new >b"} {
		request, _ := b.ask(line)
		b.sh(edit)
		if _, err := b.Gate.Run(b.Context(), request); err == nil || refusal.From(err).Code != refusal.StaleApproval {
			t.Errorf("git %s ran on an old approval: %v", line, err)
		}
	}
}

func TestUndoNeverMakesItWorse(t *testing.T) {
	for _, c := range []struct{ line, since, want string }{
		{"reset --hard", "echo newer >a", "a has been changed since"},
		{"reset --hard HEAD~1", "git commit -q --allow-empty -m newer", "has been changed since: it was left at"},
		{"restore a", "git checkout -qb elsewhere", "is now at elsewhere"},
		{"branch fresh", "git worktree add -q ../tree fresh", "fresh is checked out in"},
		{"rm -f a", "mkdir a; echo 1 >a/newer", "a/newer has been made since"},
		{"stash", "echo 4 >a; git stash -q", "the list of stashes has been changed"},
		{"restore a", "rm .git/cligate/undo/*", "keeps them for 14 days"},
		{"restore a", "echo >>.git/cligate/undo/$(ls .git/cligate/undo | grep json)", "snapshot has been changed"},
	} {
		b := newBed(t, "")
		_, call := b.change(c.line)
		b.sh(c.since)
		before := b.everything()
		err := b.undo(call)
		b.has(fmt.Sprint(err), c.want)
		if b.everything() != before {
			t.Errorf("the undo of git %s changed something", c.line)
		}
	}
}

func TestUndoLeavesLaterWorkAloneAndOutlastsAPrune(t *testing.T) {
	b := newBed(t, "echo secret >.env")
	_, call := b.change("clean -f")
	b.sh("echo later >a; git commit -qam later; git gc -q --prune=now")
	if err := b.undo(call); err != nil {
		t.Fatal(err)
	}
	b.has(b.output("cat .env a; git log --all --oneline | wc -l"), "secret\nlater\n", "3\n")
}

func TestNoPromiseOfAnUndoThatWouldNotWork(t *testing.T) {
	for _, c := range []struct{ setup, line, want string }{
		{`git config filter.x.clean "$P"`, "reset --hard", "No preview: a look at the files would run a filter"},
		{"git init -q inner", "clean -ffd", "No undo: it may take a whole repository with it"},
		{"git update-index --assume-unchanged a", "reset --hard", "No undo: git is told not to look"},
		{"git rev-parse HEAD~1 >.git/MERGE_HEAD", "reset --hard", "No undo: a merge is under way"},
		{
			"dd if=/dev/null of=big bs=1048576 seek=65", "clean -f",
			"No undo: a snapshot holds 64 MB in 10000 files, and this puts 65 MB in 1 at risk",
		},
	} {
		b := newBed(t, c.setup)
		_, prompt := b.ask(c.line)
		b.has(prompt, c.want, "CANNOT BE UNDONE")
		b.sh(`test ! -e "$P.log"`)
	}
}
