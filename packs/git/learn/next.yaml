- when: 'try (run(["rev-parse", "--git-dir"]) | empty) catch test("not a git repository")'
  run: init
  why: This folder is not in a repository.
- when: 'run(["ls-files", "--unmerged"])? | . != ""'
  run: diff --name-only --diff-filter=U
  why: Some files have conflicts. Edit and add each one.
- when: &rebasing 'run(["rev-parse", "--git-path", "rebase-merge", "--git-path", "rebase-apply/rebasing"])? | any(split("\n")[] | exists; true)'
  run: rebase --continue
  why: A rebase is in progress. Go on once its conflicts are resolved.
- when: *rebasing
  run: rebase --abort
  why: Or give the rebase up, and return to where it began. The edits made since are lost.
- when: 'run(["rev-parse", "--git-path", "MERGE_HEAD"])? | rtrimstr("\n") | exists'
  run: commit --no-edit
  why: A merge is in progress. This ends it once its conflicts are resolved; `git merge --abort` gives it up, with the edits made since.
- when: 'run(["rev-parse", "--git-path", "CHERRY_PICK_HEAD"])? | rtrimstr("\n") | exists'
  run: cherry-pick --continue
  why: A cherry-pick is in progress.
- when: 'run(["rev-parse", "--git-path", "REVERT_HEAD"])? | rtrimstr("\n") | exists'
  run: revert --continue
  why: A revert is in progress.
- when: 'run(["rev-parse", "--git-path", "BISECT_LOG"])? | rtrimstr("\n") | exists'
  run: bisect log
  why: A bisection is in progress. `git bisect reset` ends it.
- when: 'run(["diff", "--staged", "--name-only", "--diff-filter=u"])? | . != ""'
  run: diff --staged
  why: Changes are staged. Review them, then commit.
- when: 'run(["diff", "--name-only", "--diff-filter=u"])? | . != ""'
  run: diff
  why: Some changes are not staged.
- when: 'run(["ls-files", "--others", "--exclude-standard", "--directory", "--no-empty-directory"])? | . != ""'
  run: status --short
  why: Some files are not tracked.
- when: 'run(["rev-list", "--left-right", "--count", "@{upstream}...HEAD"])? | scan("^[1-9]\\d*")'
  run: pull --rebase
  why: The branch is behind its upstream by {}, as of the last fetch.
- when: 'run(["rev-list", "--left-right", "--count", "@{upstream}...HEAD"])? | capture("^0\\s+(?<n>[1-9]\\d*)").n'
  run: push
  why: The branch is ahead of its upstream by {}.
- when: 'run(["branch", "--format=%(HEAD)%(refname) %(upstream)"])? | select(test("(?m)^\\*refs/\\S+ $")) | run(["remote"]) | split("\n")[0]'
  run: push --set-upstream {} HEAD
  why: The branch tracks no remote branch yet.
- when: 'run(["branch", "--list"])? | test("(?m)^\\* \\(HEAD detached")'
  run: switch -
  why: HEAD is detached, so new commits would be on no branch.
- when: 'run(["stash", "list"])? | . != ""'
  run: stash list
  why: Some work is stashed.
- when: 'run(["rev-parse", "--verify", "HEAD"])?'
  run: log --oneline -10
  why: See the latest commits.
