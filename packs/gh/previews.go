package gh

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/render"
)

// A subject is a pull request, an issue, a release, a repository or a run, as `view` prints it.
type subject struct {
	Number                               int
	Title, State                         string
	BaseRefName, HeadRefName, HeadRefOid string
	ChangedFiles, Additions, Deletions   int
	Mergeable, ReviewDecision            string
	IsDraft                              bool
	StatusCheckRollup                    []struct{ Name, Context, Conclusion, State string }
	TagName                              string
	Assets                               []struct{ Name string }
	NameWithOwner, Visibility, PushedAt  string
	StargazerCount, ForkCount            int
	WorkflowName, HeadBranch, Status     string
	DisplayTitle                         string
}

const pullFields = "number,title,state,isDraft,baseRefName,headRefName,headRefOid,changedFiles,additions,deletions,mergeable,reviewDecision"

func preview(l pack.Look) (told pack.Preview[struct{}], _ error) {
	which, err := whichOne(l)
	if err != nil {
		return told, err
	}
	s, err := view(l, which)
	if err != nil {
		return told, err
	}
	told.Lines = s.lines(l)
	// A push after the prompt voids the approval. A check that ends does not.
	told.State = fmt.Sprint(s.Number, s.State, s.BaseRefName, s.HeadRefOid, s.TagName, s.Assets, s.PushedAt)
	return told, nil
}

func view(l pack.Look, which []string) (s subject, _ error) {
	noun := l.Command()[0]
	fields := map[string]string{
		"pr":      pullFields + ",statusCheckRollup",
		"issue":   "number,title,state",
		"release": "tagName,isDraft,assets",
		"repo":    "nameWithOwner,visibility,pushedAt,stargazerCount,forkCount",
		"run":     "workflowName,headBranch,status,displayTitle",
	}[noun]
	output, err := l.Ask(append([]string{noun, "view", "--json=" + fields}, which...), "")
	if err != nil && strings.Contains(err.Error(), "statusCheckRollup") { // not every token may see checks
		output, err = l.Ask(append([]string{noun, "view", "--json=" + pullFields}, which...), "")
	}
	if err != nil {
		return s, err
	}
	if json.Unmarshal([]byte(output), &s) != nil {
		return s, errors.New("GitHub's reply cannot be read")
	}
	return s, nil
}

// whichOne returns the arguments by which `view` finds the call's subject, if that is on a server that the user works with.
func whichOne(l pack.Look) ([]string, error) {
	options, err := l.Fact("repo-option")
	foreign, unknown := l.Fact("foreign-repo")
	known, unread := readHosts(l.Scope)
	if err := cmp.Or(err, unknown, unread); err != nil {
		return nil, err
	}
	if len(options) == 0 {
		return nil, errors.New("its repository is not known")
	}
	name, operand := strings.TrimPrefix(options[0], "--repo="), cmp.Or(l.Operands()...)
	if r, _ := parseName(name, known.usual); len(foreign) > 0 || !known.knows(r.host) {
		return nil, errors.New("another server is not asked before it is approved")
	}
	if l.Is("repo *") {
		return []string{"--", name}, nil
	}
	if operand == "" && l.Is("pr *") {
		if unpinned, _ := l.Fact("unpinned"); len(unpinned) == 0 {
			return nil, nil // gh finds that of the branch only without --repo
		}
	}
	if _, isPage := fromPage(operand); isPage { // the target has its repository
		operand = numberInPage(operand)
	}
	if operand == "" || strings.Contains(operand, "://") {
		return nil, errors.New("it gives no number or name")
	}
	return []string{options[0], "--", operand}, nil
}

// numberInPage returns the NUMBER of https://HOST/OWNER/NAME/KIND/NUMBER, or "".
func numberInPage(address string) string {
	const position = 6
	parts := strings.Split(address, "/")
	if len(parts) <= position {
		return ""
	}
	number, _, _ := strings.Cut(parts[position], "#")
	number, _, _ = strings.Cut(number, "?")
	return number
}

func (s subject) lines(l pack.Look) (lines []string) {
	title := fmt.Sprintf("#%d %s (%s)", s.Number, s.Title, strings.ToLower(s.State))
	if l.Last("--delete-branch") != "" {
		lines = append(lines, "DELETES the branch "+s.HeadRefName)
	}
	switch {
	case l.Is("issue *"), l.Is("pr close"):
		return append(lines, title)
	case l.Is("pr *"):
		size := fmt.Sprintf("%s at %.7s into %s: %d files, +%d -%d",
			s.HeadRefName, s.HeadRefOid, s.BaseRefName, s.ChangedFiles, s.Additions, s.Deletions)
		return slices.Concat([]string{title}, lines, s.doubts(), []string{size})
	case l.Is("run *"):
		return []string{fmt.Sprintf("%s on %s: %s (%s)", s.WorkflowName, s.HeadBranch, s.DisplayTitle, s.Status)}
	case l.Is("repo *"):
		return []string{fmt.Sprintf("%s: %s, last pushed to on %.10s, with %d stars and %d forks",
			s.NameWithOwner, strings.ToLower(s.Visibility), s.PushedAt, s.StargazerCount, s.ForkCount)}
	}
	names := []string{"the release " + s.TagName}
	if l.Last("--cleanup-tag") != "" {
		names = append(names, "its tag")
	}
	for _, asset := range s.Assets {
		names = append(names, asset.Name)
	}
	return render.Listed("DELETES", names)
}

// doubts gives, on one line, what speaks against merging.
func (s subject) doubts() []string {
	var doubts, failing []string
	pending := 0
	for _, check := range s.StatusCheckRollup {
		switch cmp.Or(check.Conclusion, check.State) {
		case "SUCCESS", "NEUTRAL", "SKIPPED":
		case "", "PENDING", "EXPECTED":
			pending++
		default:
			failing = append(failing, cmp.Or(check.Name, check.Context))
		}
	}
	add := func(holds bool, doubt string) {
		if holds {
			doubts = append(doubts, doubt)
		}
	}
	add(s.Mergeable == "CONFLICTING", "it has CONFLICTS")
	add(s.ReviewDecision == "CHANGES_REQUESTED", "changes are requested")
	add(s.ReviewDecision == "REVIEW_REQUIRED", "it lacks a review")
	add(s.IsDraft, "it is a draft")
	add(pending > 0, fmt.Sprintf("checks still running: %d", pending))
	add(failing != nil, "FAILING checks: "+strings.Join(failing, ", "))
	if doubts == nil {
		return nil
	}
	return []string{"But " + strings.Join(doubts, "; ")}
}
