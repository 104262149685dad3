//go:build unix

package main

import (
	"regexp"
	"strings"
	"testing"
)

func withOrigin(h *hooked) *hooked {
	h.bash("git init -q --bare ~/origin.git && git remote add origin ~/origin.git && " +
		"git push -qu origin main && git switch -qc topic && git push -qu origin topic")
	return h
}

func TestAPromptDoesNotVouchForWhatTheLineChangesFirst(t *testing.T) {
	t.Parallel()
	h := withOrigin(newHooked(t, "", "claude", "git"))
	lacks(t, h.judge("git push").Reason, "before this line")
	contains(t, h.judge("git commit --allow-empty -m x && git push").Reason,
		"Target: (before this line) branch=topic", "(before this line) As last fetched, origin/topic gets 0 commits")

	contains(t, h.does("git switch main && git push --force", "ask").stderr, "more than was approved", "branch=main")
	equal(t, "a new branch", h.does("git switch -c fix && git push -u origin HEAD", "ask").exit, 0)
}

func TestARequestForAPushCoversOnlyTheCommitsThatItShowed(t *testing.T) {
	t.Parallel()
	h := withOrigin(newHooked(t, "", "codex", "git", "--preapproved"))
	request := func() string {
		out, _ := h.command("run", "--preapproved", "--no-ask", "git", "push", "origin", "topic").Output()
		return regexp.MustCompile(`"request":"\w+"`).FindString(string(out))
	}
	h.bash("git commit -q --allow-empty -m seen")
	first := request()
	h.bash("git branch elsewhere")
	equal(t, "the request for the same commits", request(), first)
	contains(t, h.atTerminal("y", "cligate approve "+strings.Split(first, `"`)[3]), "seen")

	h.bash("git commit -q --allow-empty -m unseen")
	if next := request(); next == "" || next == first {
		t.Errorf("the approval covered a later commit: %q", next)
	}
}

func TestCodeThatRunsOnSomethingLiveAsks(t *testing.T) {
	t.Parallel()
	h := newHooked(t, "", "claude", "kubectl", "psql")
	for _, line := range []string{"kubectl exec web -- rm -rf /data", `psql -c 'call purge()'`} {
		equal(t, line, h.judge(line).Decision, "ask")
	}
}
