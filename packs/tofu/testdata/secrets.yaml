# What is masked, and what is refused.

- name: credentials
  given:
    $APPDATA: ["{root}/home/AppData"]
    $TF_CLI_CONFIG_FILE: ["{root}/home/own.rc"]
    $TF_ENCRYPTION: ['key_provider "pbkdf2" "a" { passphrase = "from-encryption" }']
  files:
    ~/own.rc: 'credentials "a" { "token" = "from-hcl-1", other = "plain" }'
    ~/.terraformrc: |
      plugin_cache_dir = "no end
      oci_credentials "a" {
        username = "me"
        password = "with \"quotes\" and $igns"
      }
    ~/.terraform.d/credentials.tfrc.json: '{"credentials": {"a": {"token": "from-login"}}}'
    ~/.config/opentofu/credentials.tfrc.json: '{"credentials": {"a": {"token": "from-xdg"'
    ~/AppData/terraform.rc: 'credentials "a" { token = "from-terraform-rc" }'
    ~/AppData/tofu.rc: 'credentials "a" { token = "from-tofu-rc" }'
    ~/AppData/terraform.d/credentials.tfrc.json: '{"credentials": {"a": {"token": "from-windows-login"}}}'
    ~/.aws/credentials: "[a]\naws_access_key_id = id\naws_secret_access_key = from-aws\n"
    .terraform/terraform.tfstate: '{"backend": {"type": "s3", "config": {"key": "a.tfstate", "secret_key": "from-backend"}}}'
  facts:
    credentials:
      - from-hcl-1
      - with "quotes" and $igns
      - from-terraform-rc
      - from-tofu-rc
      - from-login
      - from-xdg
      - from-windows-login
      - from-encryption
      - from-backend
      - from-aws

- name: sensitive variables
  given: {$TF_VAR_dsn: [from-the-environment], $TF_VAR_region: [not-sensitive-1]}
  files:
    main.tf: |
      variable "dsn" { sensitive = true }
      variable "region" {
        sensitive = false # not sensitive = true
        default   = "not-sensitive-2"
      }
    more.tf.json: '{"variable": {"keys": {"sensitive": true, "default": ["from-a-default"]}}}'
    override.tf: 'variable "dsn" { default = "from-an-override" }'
    a.tfvars: |
      region = "not-sensitive-3"
      keys   = { "the-name-of-a-key" = ["from-a-map"], short = "abc" }
      dsn    = <<-END
        from-a-heredoc
      END
    b.tfvars.json: '{"dsn": "from-json-${a}"}'
    envs/prod/named: dsn = "from-a-named-file"
  facts:
    secrets of plan -var dsn=from-an-option -var region=not-sensitive-4 -var-file envs/prod/named:
      [from-the-environment, from-an-option, from-a-heredoc, from-a-map, "from-json-${a}", from-a-named-file, from-an-override, from-a-default]
    typed-secrets of plan -var dsn=from-an-option:
      [from-the-environment, from-an-option, from-a-heredoc, from-a-map, "from-json-${a}", from-an-override, from-a-default]

- name: values that an error would quote
  files:
    main.tf: |
      variable "dsn" { sensitive = true }
    broken.tf: |
      resource "not_a_secret" "a" {
      variable "key" {
        default   = "from-a-broken-block
        sensitive = true
      }
    a.tfvars: |
      region = "not-sensitive-1
      dsn    = "without-an-end
      key    = <<END
      from-an-open-heredoc
    b.tfvars: dsn = without-its-quotes
    c.tfvars: dsn = upper("in-a-function")
    d.tfvars.json: '{"dsn": "from-broken-json",}'
  facts:
    secrets:
      [without-an-end, from-an-open-heredoc, without-its-quotes, upper("in-a-function"), in-a-function, from-broken-json, from-a-broken-block]

- name: outputs in a local state
  files:
    terraform.tfstate: '{"version": 4, "outputs": {"dsn": {"sensitive": true}, "url": {}}}'
    other.tfstate: '{"version": 4, "outputs": {"url": {"sensitive": true}}}'
    old.tfstate: '{"version": 3}'
    sealed.tfstate: '{"version": 4, "encrypted_data": "AA=="}'
  lines:
    output url: read-only
    output dsn: never prints-secret
    output -state=other.tfstate url: never prints-secret
    output -state=missing.tfstate dsn: read-only
    output -state=old.tfstate url: never prints-secret
    output -state=sealed.tfstate url: never prints-secret

- name: outputs in a backend
  given: {$TF_DATA_DIR: [data]}
  files:
    main.tf: ""
    data/terraform.tfstate: &bucket '{"backend": {"type": "s3", "config": {"bucket": "acme"}}}'
    server/data/terraform.tfstate: '{"backend": {"type": "http", "config": {"address": "https://example.net"}}}'
    staging/data/terraform.tfstate: *bucket
    staging/data/environment: staging
    sealed/data/terraform.tfstate: *bucket
    sealed/main.tf.json: '{"terraform": {"encryption": {"key_provider": {"external": {"a": {}}}}}}'
  replies:
    workspace list: "* default\n  staging\n"
    output -json: '{"dsn": {"sensitive": true}, "url": {"sensitive": false}}'
  lines:
    output url: read-only
    output dsn: never prints-secret
    output -var a=no-answer url: never prints-secret
    -chdir=server output url: never prints-secret redirects
    -chdir=sealed output url: never prints-secret runs-code
    -chdir=staging output url: never prints-secret # the probe would ask the pinned workspace

- name: values that a plan may repeat under other names
  files: {a.tfvars: found, vars/prod.hcl: named, terraform.tfstate: "{}"}
  facts:
    sources of plan -var-file=vars/prod.hcl -var password=typed: [found, named, "{}", password=typed]
    sources of version: []
