- code: not-a-repository
  match: 'not a git repository'
  means: This folder is not inside a repository.
  fix: Check the folder that the server started in. Only for a new project, run `git init`.
  samples: ["fatal: not a git repository (or any of the parent directories): .git"]
- code: dubious-ownership
  match: 'detected dubious ownership'
  means: Another user owns the repository, so git does not trust its config.
  fix: Ask the user whether to list it under safe.directory.
  samples: ["fatal: detected dubious ownership in repository at '/srv/app'"]
- code: partial-clone
  match: 'lazy fetching disabled|from promisor remote'
  means: This is a partial clone, and a read does not download what it lacks.
  fix: 'Repeat the call with "unsandboxed": true. That asks the user, and lets git fetch.'
  samples: ["warning: lazy fetching disabled; some objects may not be available"]
- code: stale-lease
  match: '\(stale info\)'
  means: The remote branch has moved since your last fetch, so the forced push would drop commits.
  fix: Run `git pull --rebase` to take in the new commits. After a mere fetch the same push would overwrite them, unless it has --force-if-includes.
  guide: sync
  samples: [" ! [rejected]        main -> main (stale info)"]
- code: push-declined
  match: 'hook declined|protected branch|GH006|GH013'
  means: The server's rules refuse this push.
  fix: Push to a new branch and open a pull request.
  guide: sync
  samples: [" ! [remote rejected] main -> main (pre-receive hook declined)"]
- code: non-fast-forward
  match: 'non-fast-forward|\(fetch first\)'
  means: The remote branch has commits that yours lacks.
  fix: Run `git pull --rebase`, then push again. Do not force it.
  guide: sync
  samples: [" ! [rejected]        main -> main (fetch first)"]
- code: no-upstream
  match: 'has no upstream branch|no tracking information|no upstream configured'
  means: The branch tracks no remote branch.
  fix: Publish it with `git push --set-upstream origin HEAD`.
  guide: sync
  samples: ["fatal: The current branch feature has no upstream branch."]
- code: diverged
  match: 'divergent branches|Not possible to fast-forward'
  means: Your branch and the remote one each have commits that the other lacks.
  fix: Run `git pull --rebase`, or `git pull --no-rebase` for a merge.
  guide: sync
  samples: ["fatal: Need to specify how to reconcile divergent branches."]
- code: conflict
  match: 'CONFLICT \(|could not (apply|revert) \w+|Automatic merge failed'
  means: Both sides changed the same lines, and git has stopped halfway.
  fix: List the files with `git diff --name-only --diff-filter=U`, edit and add them, then continue or abort.
  guide: conflicts
  samples: ["CONFLICT (content): Merge conflict in app.txt"]
- code: unmerged-files
  match: 'unmerged files|resolve your current index|needs merge|not concluded your merge'
  means: An earlier merge or rebase is not finished.
  fix: See what is left with `git status`.
  guide: conflicts
  samples: ["error: Committing is not possible because you have unmerged files."]
- code: rebase-in-progress
  match: 'already a rebase-(merge|apply) directory'
  means: A rebase is under way.
  fix: See where it stands with `git status`, then continue or abort it.
  guide: conflicts
  samples: ["fatal: It seems that there is already a rebase-merge directory, and"]
- code: would-overwrite
  match: 'would be overwritten by|You have unstaged changes|index contains uncommitted changes'
  means: The command would overwrite work that is not committed.
  fix: Commit it, or put it aside with `git stash push --include-untracked`.
  guide: set-aside
  samples: ["error: Your local changes to the following files would be overwritten by checkout:"]
- code: unrelated-histories
  match: 'refusing to merge unrelated histories'
  means: The two branches share no commit.
  fix: Check with `git remote -v` that this is the right repository. If so, add --allow-unrelated-histories.
  samples: ["fatal: refusing to merge unrelated histories"]
- code: index-locked
  match: 'Unable to create ''.*\.lock'': File exists'
  means: Another git process holds the lock, or one crashed and left it.
  fix: Wait and try again. If it stays, ask the user to remove the lock file.
  samples: ["fatal: Unable to create '/srv/app/.git/index.lock': File exists."]
- code: no-identity
  match: 'Please tell me who you are|identity unknown|empty ident name'
  means: git has no name and email for the commit.
  fix: Ask the user which to use, and set user.name and user.email.
  samples: ["Author identity unknown"]
- code: nothing-to-commit
  match: 'nothing (added )?to commit|no changes added to commit'
  means: Nothing is staged.
  fix: See what is changed with `git status`, and add it first.
  guide: commit
  samples: ["nothing to commit, working tree clean"]
- code: needs-editor
  match: 'problem with the editor|Please supply the message'
  means: git wanted an editor, and there is none here.
  fix: Give the message with -m, or keep the offered one with --no-edit.
  guide: commit
  samples: ["error: There was a problem with the editor 'false'."]
- code: ssh-denied
  match: 'Permission denied \(publickey'
  means: The server accepted none of the SSH keys.
  fix: Ask the user to load or register a key.
  samples: ["git@example.com: Permission denied (publickey)."]
- code: unknown-host-key
  match: 'Host key verification failed'
  means: SSH does not know the server's key, or it has changed.
  fix: Ask the user to connect once in a terminal and check the fingerprint.
  samples: ["Host key verification failed."]
- code: not-logged-in
  match: 'Authentication failed|could not read (Username|Password)|returned error: 40[13]'
  means: The server wants a login, or refused the one that it got.
  fix: Ask the user to log in, in a terminal.
  samples: ["fatal: could not read Username for 'https://example.com': terminal prompts disabled"]
- code: no-such-remote
  match: 'Repository not found|repository ''.*'' (not found|does not exist)|does not appear to be a git repository|No such remote|No configured push destination'
  means: The remote is not there, or this login may not see it.
  fix: Check its name and address with `git remote -v`.
  samples: ["fatal: 'orign' does not appear to be a git repository"]
- code: unreachable
  match: 'Could not resolve host|Failed to connect to|Connection (timed out|refused)'
  means: The server cannot be reached.
  fix: Check the address with `git remote -v`, and ask the user about the network.
  samples: ["fatal: unable to access 'https://example.com/a.git/': Could not resolve host: example.com"]
- code: no-commits
  match: 'does not have any commits yet|src refspec .* does not match any'
  means: The branch does not exist, or has no commit yet.
  fix: Check its name with `git branch --all`, or make the first commit.
  guide: commit
  samples: ["error: src refspec main does not match any"]
- code: unknown-revision
  match: 'unknown revision|bad revision|bad object|not a valid object name|invalid reference|couldn''t find remote ref|Needed a single revision'
  means: No commit, branch or tag here has that name.
  fix: List the branches with `git branch --all`. A new one on the remote needs a fetch.
  samples: ["fatal: ambiguous argument 'mian': unknown revision or path not in the working tree."]
- code: unknown-path
  match: 'pathspec .* did not match|no such path|does not exist in'
  means: git knows no file or branch of that name.
  fix: Check the name with `git ls-files`. Paths start at the current folder.
  samples: ["error: pathspec 'ap.txt' did not match any file(s) known to git"]
- code: ignored-path
  match: 'ignored by one of your .gitignore'
  means: An ignore rule covers the path.
  fix: See which with `git check-ignore -v PATH`. It may be there to keep secrets out.
  samples: ["The following paths are ignored by one of your .gitignore files:"]
- code: branch-not-merged
  match: 'is not fully merged'
  means: The branch has commits that would be lost with it.
  fix: Read them with `git log HEAD..BRANCH`. Use -D only if they are not needed.
  guide: recover
  samples: ["error: The branch 'feature' is not fully merged."]
- code: name-taken
  match: '(branch named|tag|remote) \S+ already exists'
  means: That name is in use.
  fix: Use the one that exists, or choose another name.
  samples: ["fatal: a branch named 'feature' already exists"]
- code: branch-in-use
  match: '(checked out|used by worktree) at'
  means: A working folder has this branch checked out.
  fix: Find it with `git worktree list`.
  samples: ["fatal: 'main' is already checked out at '/srv/app'"]
- code: detached-head
  match: 'not currently on a branch|HEAD detached'
  means: HEAD is on a commit and not on a branch.
  fix: Keep the work with `git switch -c NAME`, or go back to a branch.
  guide: recover
  samples: ["fatal: You are not currently on a branch."]
- code: signing-failed
  match: 'failed to sign the data'
  means: The signing key is missing or locked.
  fix: Ask the user to unlock it in a terminal.
  samples: ["error: gpg failed to sign the data"]
- code: patch-failed
  match: 'patch does not apply|patch failed'
  means: The files differ from those that the patch was made for.
  fix: Try it with --3way.
  samples: ["error: app.txt: patch does not apply"]
