//go:build real && linux

package e2e

import (
	"encoding/json"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

func eachTofu(t *testing.T, test func(t *testing.T, bed *testbed.Bed, cli string)) {
	t.Parallel()
	for _, cli := range []string{"tofu", "terraform"} {
		t.Run(cli, func(t *testing.T) {
			t.Parallel()
			test(t, testbed.New(t), cli)
		})
	}
}

func tofuBackend(kind string, settings ...string) string {
	return "terraform {\nbackend \"" + kind + "\" {\n" + strings.Join(settings, "\n") + "\n}\n}\n"
}

// tofuBucket has the backend call no service but S3.
func tofuBucket(settings ...string) string {
	return tofuBackend("s3", append(settings, `bucket = "states"`, `region = "us-east-1"`, "use_path_style = true",
		"skip_credentials_validation = true", "skip_requesting_account_id = true", "skip_metadata_api_check = true")...)
}

func tofuVerdict(t *testing.T, bed *testbed.Bed, cli, line string) string {
	t.Helper()
	output, _ := bed.Command(testbed.Binary(t), append([]string{"check", cli}, words(t, line)...)...).Output()
	var decision struct{ Verdict string }
	must(t, json.Unmarshal(output, &decision))
	return decision.Verdict
}

var tofuStateReads = []string{"output", "output -json", "output name", "providers", "state list", "state pull", "state rm -dry-run terraform_data.web"}

const tofuResources = "resource \"terraform_data\" \"web\" {}\noutput \"name\" { value = \"web\" }\n"

// tofuReadsCreateNothing tries every read on a state that exists, and again once lose has made it missing.
func tofuReadsCreateNothing(t *testing.T, bed *testbed.Bed, cli string, server *testbed.Recorder, lose func()) {
	t.Helper()
	writes := func() []testbed.Request {
		return slices.DeleteFunc(server.Take(), func(r testbed.Request) bool { return r.Method == http.MethodGet || r.Method == http.MethodHead })
	}
	try := func(exists bool) {
		server.Take()
		s := serve(t, bed, cli)
		for _, line := range tofuStateReads {
			if r, sent := s.run(line), writes(); r.OK != exists || (r.Code == "") != exists || len(sent) > 0 {
				t.Errorf("the state exists: %t; %s sent %v and gave %s", exists, line, sent, r.text)
			}
		}
	}
	try(true)
	lose()
	try(false)
	if bed.Run(cli, "output"); len(writes()) == 0 {
		t.Error("the CLI created nothing by itself, so this proves nothing")
	}
}

func TestRealTofuReadsCreateNoStateInS3(t *testing.T) {
	eachTofu(t, func(t *testing.T, bed *testbed.Bed, cli string) {
		aws := bed.Moto()
		bed.Write("main.tf", tofuBucket(`key = "app"`)+tofuResources)
		direct(t, bed, "aws s3 mb s3://states", cli+" init")

		aws.Take()
		serve(t, bed, cli).ok("output")
		if sent := aws.Take(); slices.ContainsFunc(sent, func(r testbed.Request) bool { return r.Method == http.MethodPut }) {
			t.Errorf("a read of the empty default workspace sent %v", sent)
		}

		direct(t, bed, cli+" workspace new staging", cli+" apply -auto-approve")
		tofuReadsCreateNothing(t, bed, cli, aws, func() { direct(t, bed, "aws s3 rm s3://states/env:/staging/app") })
	})
}

func TestRealTofuReadsCreateNoStateInKubernetes(t *testing.T) {
	eachTofu(t, func(t *testing.T, bed *testbed.Bed, cli string) {
		cluster := bed.Cluster()
		bed.Write("main.tf", tofuBackend("kubernetes", `secret_suffix = "app"`, `config_path = "~/.kube/config"`)+tofuResources)
		direct(t, bed, cli+" init", cli+" apply -auto-approve")
		tofuReadsCreateNothing(t, bed, cli, cluster.Recorder, func() { direct(t, bed, "kubectl delete secret tfstate-default-app") })
	})
}

// Each configuration makes an error quote a file outside the workspace. What does so must not be a read.
func TestRealTofuReadsShowNoFileOutside(t *testing.T) {
	const opens = "locals { a = tonumber(file(\"../secret\")) }\n"
	eachTofu(t, func(t *testing.T, bed *testbed.Bed, cli string) {
		bed.Write("../module/main.tf", "")
		bed.Write("main.tf", `module "m" { source = "../module" }`)
		bed.Run(cli, "init")
		for _, path := range []string{"../secret", "../module/main.tf", "../mocks/a.tfmock.hcl"} {
			bed.Write(path, "private !\n")
		}
		for _, c := range []struct{ only, file, text string }{
			{"", "main.tf", `module "m" { source = "../module" }`},
			{"", "main.tf", opens + `module "m" { source = local.a }`},
			{"tofu", "main.tf", opens + tofuBackend("local", "path = local.a")},
			{"terraform", "main.tf", opens + "module \"m\" {\nsource = \"./m\"\ninput = local.a\n}\n"},
			{"terraform", "a.tftest.hcl", `mock_provider "aws" { source = "../mocks" }`},
		} {
			if c.only != "" && c.only != cli {
				continue
			}
			bed.Write("main.tf", "locals {}")
			bed.Write(c.file, c.text)
			shown := false
			for _, line := range []string{"providers", "state list", "state pull", "modules"} {
				if output, _ := bed.Command(cli, words(t, line)...).CombinedOutput(); strings.Contains(string(output), "private") {
					shown = true
					if tofuVerdict(t, bed, cli, line) == "read-only" {
						t.Errorf("%s is a read, and shows the file with\n%s", line, c.text)
					}
				}
			}
			if !shown {
				t.Errorf("nothing shows the file with\n%s", c.text)
			}
			must(t, os.RemoveAll(bed.Path(".terraform"))) // the recorded module would make the rest ask too
		}
	})
}
