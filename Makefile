export CGO_ENABLED := 0
# For every target, so that they share what is compiled.
export GOFLAGS += -trimpath
PREFIX ?= $(HOME)/.local
# lint has all of vet's checks.
TEST := go test -vet=off

.PHONY: build demo test lint install completions test-real test-mutation test-windows generate docs fuzz bench

build:
	go build -ldflags='-s -w' -o bin/ ./cmd/cligate ./cmd/cligate-serve

install: build
	install -d $(DESTDIR)$(PREFIX)/bin
	install bin/cligate bin/cligate-serve $(DESTDIR)$(PREFIX)/bin/

# For the release's archives and packages.
completions: build
	mkdir -p bin/completions
	for shell in bash zsh fish; do bin/cligate completion $$shell >bin/completions/cligate.$$shell || exit; done

# These two need only Go, make and git.
demo: build
	go run ./examples/demo bin/cligate

test:
	$(TEST) ./...

lint:
	go vet -tags real,mutation ./...
	GOOS=darwin go vet ./...
	GOOS=windows go vet ./...
	scripts/with-tools lint -- golangci-lint run
	scripts/with-tools lint -- actionlint

# The real CLIs, servers and clients, which are installed into .tools/. See docs/testing.md.
# e2e comes last, since only it can keep two cores busy by itself.
real_packages = $(sort $(dir $(addprefix ./,$(shell git grep --untracked -lE '^func Test\w*Real' ':!e2e')))) ./e2e
test-real:
	scripts/with-tools clis servers clients -- $(TEST) -tags real -count 1 -timeout 60m -p 1 -parallel 3 -run Real $(real_packages)

# Takes each rule and fact out of its pack, and expects a case, a scene or an example to fail.
test-mutation:
	$(TEST) -tags mutation -timeout 30m -run Mutants ./packs

# The Windows build on the packs' cases, examples and scenes, under Debian's wine.
test-windows:
	scripts/test-windows

# Reads the CLIs again, at the versions in scripts/with-tools. What a new one adds shows in `git diff`, marked for review.
generate: build
	scripts/with-tools clis -- scripts/generate

# Rewrites the index of the packs, and the pages that are generated from the code and the packs.
docs:
	go test ./packs -run Index -update
	go test ./internal/layout -run Page -update

fuzz:
	for pkg in $$(git grep -l '^func Fuzz' | xargs dirname | sort -u); do \
		for target in $$(go test -list '^Fuzz' ./$$pkg | grep ^Fuzz); do go test -run '^$$' -fuzz "^$$target$$" -fuzztime 1m ./$$pkg || exit; done; \
	done

# BENCH takes flags, such as BENCH='-scale 10 -other "npx mcp-server-kubernetes"'.
bench: build
	go build -ldflags='-s -w' -o bin/baseline ./bench/baseline
	go build -ldflags='-s -w' -o bin/embedded ./examples/embedded
	go run ./bench $(BENCH)
