package redact

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
)

func TestConcurrentUse(t *testing.T) {
	r := New("correct horse battery staple")
	var wg sync.WaitGroup
	for i := range 16 {
		wg.Go(func() {
			if got := r.String(fmt.Sprint(i, " correct horse battery staple")); got != fmt.Sprint(i, " "+Mask) {
				t.Errorf("got %q", got)
			}
		})
	}
	wg.Wait()
}

func TestSecretName(t *testing.T) {
	for want, names := range map[bool]string{
		true: `DB_PASSWORD PGPASSWORD MYSQL_PWD clientSecret AWS_SECRET_ACCESS_KEY AWS_SESSION_TOKEN ANTHROPIC_API_KEY apiKey APIKey
			STRIPE_KEY TF_TOKEN_app_terraform_io HELM_KUBETOKEN GITHUB_PAT spring.datasource.password DB_PASS SECRET_KEY_BASE
			MasterUserPassword API_TOKEN_2 client-key-data DOCKER_AUTH_CONFIG TF_ENCRYPTION ConnectionString`,
		false: `PWD OLDPWD PATH key KEYBOARD PASSWORD_FILE secretName secretKeyRef existingSecret imagePullSecrets NextToken MAX_TOKENS
			SSH_AUTH_SOCK GIT_ASKPASS GIT_AUTHOR_NAME topologyKey PUBLIC_KEY GPG_KEY tokenizer TOKEN_URL SecretArn bypass GIT_CONFIG_KEY_0`,
	} {
		for name := range strings.FieldsSeq(names) {
			if SecretName(name) != want {
				t.Errorf("SecretName(%q) is %v", name, !want)
			}
		}
	}
}

func TestFromEnv(t *testing.T) {
	got := FromEnv([]string{
		"API_KEY=Vt3kQ9xZp4mN", "COPY_TOKEN=Vt3kQ9xZp4mN", "DB_PASSWORD=postgres", "USE_TOKEN=true", "PASS=frontend", "HOME=/home/Vt3kQ9",
		"GOOGLE_APPLICATION_CREDENTIALS=/etc/keys/app.json", `TLS_KEY=C:\keys\app.pem`,
		"AWS_SECRET_ACCESS_KEY=/Jalr4UtnFEMIK7MDENGbPxRfiCY",
		"DATABASE_URL=postgres://app:s3cr%40t-pw@db/app", "OTHER=postgres://postgres:postgres@db",
		"BROKEN", "VAULT_AUTH=https://vault.example.com",
	})
	if want := []string{"Vt3kQ9xZp4mN", "/Jalr4UtnFEMIK7MDENGbPxRfiCY", "s3cr%40t-pw", "s3cr@t-pw"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
