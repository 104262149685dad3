package redact

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestShapes(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	body := func(n int) string { return randomText(rng, alnum, n) }
	token := "eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJhIn0." + body(43)
	key := testKey()
	cases := []string{
		"token=«ghp_" + body(36) + "»;", "«github_pat_" + body(22) + "_" + body(59) + "»", "«glpat-" + body(20) + "»",
		"«xoxb-" + "1234567890-" + body(24) + "»", "«sk-ant-api03-" + body(90) + "»", "«sk-" + body(48) + "»",
		"«sk_live_" + body(24) + "»", "«AIza" + body(35) + "»", "«npm_" + body(36) + "»", "«hf_" + body(34) + "»",
		"«AKIA" + "Q3EGRT5XN2B7WJ4M»", "«hvs." + body(24) + "»", "«SG." + body(22) + "." + body(43) + "»",
		`"a\n«ghp_` + body(36) + `»"`, "«ghp_" + body(9) + "\x1b[0m" + body(27) + "»",
		"«" + token + "».", "«" + b64(token) + "»",
		"«" + key + "»\n", `{"k":"«` + strings.ReplaceAll(key, "\n", `\n`) + `»\n"}`, "key-data: «" + b64(key) + "»\nuser: a",
		key[:32] + "«" + key[32:200] + "»",
		"postgres://app:«p@ss/w0rd»@db:5432/a?x=a@b", `"https:\/\/u:«pw»@h"`, "redis://:«1234»@h", "https://a@b.c:«pw»@h",
		"https://«" + body(40) + "»@h/r.git", "https://«" + body(40) + "»:x-oauth-basic@h", "u=https%3A%2F%2Fu%3A«pw»%40h",
		"> Authorization: Bearer «abc.def-123»\r\n", `{"authorization":["Basic «dTpwdw==»"]}`,
		"extraheader=AUTHORIZATION: basic «" + body(20) + "»",
		"Proxy-Authorization: «" + body(32) + "»", "X-Api-Key: «" + body(32) + "»", "PRIVATE-TOKEN: «" + body(32) + "»",
		"Authorization: AWS4-HMAC-SHA256 «Credential=A/20260101/r/s3/aws4_request, SignedHeaders=host, Signature=0a1b»\n",
		"jdbc:postgresql://db/x?user=a&password=«correct-horse»&ssl=true",
		`"x?a=b\u0026password=«s3cr3t!pw»"`, "host=db password=«s3cr3t-pw» sslmode=require",
		"Server=db;Uid=a;Pwd=«s3cr3t-pw»;", "AccountName=a;AccountKey=«" + body(86) + "==»;Suffix=x", "/cb?access_token=«" + body(24) + "»",
		"java -Ddb.password=«s3cr3t-pw» -jar a", `["--client-secret=«` + body(24) + `»"]`, "DSN=root:«p@ss:w0rd»@tcp(db:3306)/x",

		// These stay.
		"connect(user=name, password=password2)", "--password=PASSWORD",
		"--password=$DB_PASSWORD_2", "?password=${PW}&a=b", `"&password=" + pw`,
		"--tls-secret=ingress/wildcard-2024", "--client-key=/etc/tls/client1.key", "?nextToken=" + body(24), "?cache_key=" + body(24),
		"a=b password=read_secret2()", "%s:%s@tcp(%s)/db", "root@tcp(db)/x", "?keyword=something-long",
		"password = getPassword()", "authorization = getAuthorizationHeader2()", `h["Authorization"] = "Bearer " + token`,
		"Authorization: Bearer ${TOKEN}", "Authorization: Bearer YOUR_TOKEN",
		"Authorization: Basic authentication.", "--authorization-mode=Node,RBAC",
		"commit 9fceb02d0ae598e95dc970b74767f19372d61af8", "123e4567-e89b-42d3-a456-426614174000",
		"oci://registry:5000/app@sha256:" + strings.Repeat("9f", 32), "ssh://git@host:22/a@b", "https://host/a:b@c", "http://[::1]:80/@a",
		"postgres://app:${PASSWORD}@db", "https://%s:%s@%s", "https://u:****@h", "http://a:80,b@c",
		"task-" + body(40), "sk-learn-is-a-library-for-python3",
		"npm_config_registry_for_this_project", "ASIAPACIFICREGIONCODES", "ghp_short",
		`const begin, end = "-----BEGIN PRIVATE KEY-----", "-----END PRIVATE KEY-----"`,
		strings.ReplaceAll(key, "RSA PRIVATE KEY", "CERTIFICATE"), b64(strings.ReplaceAll(key, "RSA PRIVATE KEY", "CERTIFICATE")),
		b64(`{"cursor":"next page of results"}`),
	}
	for _, marked := range cases {
		for _, pad := range []string{"", " "} { // anchors are sampled at even offsets
			input, want, _ := expand(pad + marked)
			if got := New().String(input); got != want {
				t.Errorf("got  %q\nwant %q", got, want)
			}
			if New("some-other-secret").Holds(input) {
				t.Errorf("Holds(%q)", input)
			}
		}
	}
}
