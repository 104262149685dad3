package main

import (
	"path/filepath"
	"testing"
)

func TestAMaskThatIsWrittenBackGetsThePacksOwnFix(t *testing.T) {
	c := newClient(t)
	for _, cli := range []string{"helm", "kubectl", "aws"} {
		c.write(filepath.Join(c.home, "bin", cli), "#!/bin/sh\nexit 1\n")
	}
	c.env = append(c.env, "PATH="+filepath.Join(c.home, "bin"))
	c.write("a.yaml", "password: <redacted>\n")
	c.start("helm", "kubectl", "aws", "--allow-writes")
	for line, want := range map[string]string{
		"helm upgrade web stable/web -f a.yaml":                                "only the keys that change, with --reset-then-reuse-values",
		"helm upgrade web stable/web --set 'a=<redacted>'":                     "--reuse-values",
		"helm install web stable/web -f a.yaml":                                "the real values",
		"kubectl apply -f a.yaml":                                              "`kubectl patch` or `kubectl set`",
		"kubectl replace -f a.yaml":                                            "`kubectl patch` or `kubectl set`",
		"kubectl patch deployment web --patch-file a.yaml":                     "replaces a whole list",
		"kubectl annotate pod web 'a=<redacted>'":                              "Change only the fields",
		"aws cloudformation update-stack --parameters file://a.yaml":           "UsePreviousValue=true",
		"aws lambda update-function-configuration --environment file://a.yaml": "replaces the whole set",
	} {
		r := c.runWith(object{"command": line})
		equal(t, line, r.Code, "mcp_mask_written_back")
		contains(t, r.Fix, want)
	}
}
