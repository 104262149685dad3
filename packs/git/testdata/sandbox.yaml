# What reads need in order to work in the sandbox. The outcomes are model-labelled; e2e/git_sandbox_test.go runs the real programs.

- name: the stores of git-lfs
  files:
    ~/.gitconfig: &lfs "[filter \"lfs\"]\nprocess = git-lfs filter-process"
    .git/lfs/tmp/keep: ""
    sub/.gitattributes: "*.bin filter=lfs"
    plain/a: ""
  setup: [init, init sub, init plain, "update-index --add --cacheinfo 160000,1111111111111111111111111111111111111111,sub"]
  facts:
    lfs-store: ["{root}/workspace/.git/lfs"]
    submodule-lfs-stores: ["{root}/workspace/sub/.git/lfs/"]
    lfs-store of -C plain status: []

- name: no git-lfs
  files: {.git/lfs/tmp/keep: ""}
  setup: [init]
  facts: {lfs-store: []}

- name: a setting that moves the store, and one that names some other folder
  files: {~/.gitconfig: *lfs, ~/store/objects/keep: "", ~/store/tmp/keep: ""}
  setup: [init, "config lfs.storage {root}/home/store", init other, "-C other config lfs.storage {root}/home"]
  facts: {lfs-store: ["{root}/home/store"], lfs-store of -C other status: []}

- name: a link to some other folder
  files: {~/.gitconfig: *lfs, .git/lfs: "-> ../../home"}
  setup: [init]
  facts: {lfs-store: []}

- name: the ssh that git starts
  setup: [init, init a, init b, -C a config core.sshCommand '/usr/bin/ssh -p 2222', -C b config core.sshCommand 'plink -batch']
  facts: {openssh: [default], openssh of -C a ls-remote: [setting], openssh of -C b ls-remote: []}

- name: the variable wins over the setting
  given: {$GIT_SSH_COMMAND: [ssh -p 2222]}
  setup: [config --global core.sshCommand plink]
  facts: {openssh: [variable]}

- name: a program of the user's in place of ssh
  given: {$GIT_SSH: [/opt/wrapper]}
  setup: [init]
  facts: {openssh: []}
