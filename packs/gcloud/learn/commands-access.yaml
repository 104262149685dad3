auth:
  about: Logins of this machine.
  use: often
  asks: [credentials, authentication]
auth list:
  about: List the accounts that are logged in, and mark the active one.
  use: daily
  asks: [whoami, who am I logged in as, which account is active, current user or identity, am I authenticated, signed in accounts, which identity is in use]
auth login:
  about: Log in as a person, in a browser.
  use: daily
  asks: [sign in to google cloud, authenticate, my login has expired, reauthenticate, add another account]
auth application-default login:
  about: Make the credentials that client libraries and terraform use.
  use: often
  asks: [set up adc, application default credentials, my code cannot find default credentials, authenticate the sdk locally]
auth activate-service-account:
  about: Log in with a service account's key file.
  use: often
  asks: [authenticate in ci with a json key, use a key file to sign in, act as a robot account]
auth configure-docker:
  about: Let docker log in to Google's registries through gcloud.
  use: often
  asks: [docker push is unauthorized, docker login for artifact registry, set up the credential helper]
auth print-access-token:
  about: Print a bearer token. Never run for an agent.
  use: often
  asks: [oauth token for curl, get a bearer token]
auth print-identity-token:
  about: Print an ID token. Never run for an agent.
  asks: [oidc jwt to call a private service, id token]
auth revoke:
  about: Log an account out.
  asks: [sign out, log out, remove stored credentials]
config list:
  about: "Show the settings in use: project, account, region and zone."
  use: daily
  asks: [current settings, what is gcloud pointed at, show my defaults, active configuration properties]
config get:
  about: Print one setting.
  use: daily
  asks: [which project am I in, current project id, what is the default region or zone, read a property]
config get-value:
  about: Print one setting, under its older name.
  use: often
  asks: [current project, which project is selected]
config set:
  about: Change a setting of the active configuration.
  use: daily
  asks: [switch to another project, change the default region or zone, use a different account, select the working project]
config unset:
  about: Clear a setting.
  asks: [remove a default, stop impersonating]
config configurations list:
  about: List the named sets of settings.
  use: often
  asks: [which profiles exist, my environments or contexts]
config configurations activate:
  about: Switch to another named set of settings.
  use: often
  asks: [change profile, switch context or environment]
config configurations create:
  about: Start a new named set of settings.
  asks: [add a profile]
components install:
  about: Install an optional part of gcloud.
  asks: [get the gke auth plugin, add the beta commands, install kubectl or an emulator]
components update:
  about: Upgrade gcloud itself.
  asks: [update the sdk, newer cli version]
components list:
  about: List the parts of gcloud, installed or not.
  asks: [is the plugin installed]
info:
  about: Show where gcloud is installed and how it is set up.
  asks: [diagnose the installation, path of the config folder, which python does it use]
version:
  about: Print the version of gcloud.
  use: often
  asks: [which sdk release is installed]
projects:
  about: Projects, and who has access to them.
  use: often
  asks: [workspace]
projects list:
  about: List the projects that you can see.
  use: daily
  asks: [which projects do I have access to, find a project id, all our gcp projects]
projects describe:
  about: Show a project's number, parent and state.
  use: often
  asks: [look up the project number, which folder or organization is it in, project labels]
projects create:
  about: Create a project.
  use: often
  asks: [start a new project, fresh sandbox environment]
projects delete:
  about: Shut a project down with all that is in it.
  use: often
  asks: [tear down a whole project]
projects undelete:
  about: Bring back a project that was deleted in the last 30 days.
  asks: [recover a project]
projects get-iam-policy:
  about: Show who has which role on a project.
  use: daily
  asks: [who has access, list owners and editors, what roles does a user or service account have, audit permissions and members, show the bindings]
projects add-iam-policy-binding:
  about: Give someone a role on a project.
  use: daily
  asks: [grant access to a teammate, give a service account permission, make a user viewer or editor or admin, assign a role, add a member]
projects remove-iam-policy-binding:
  about: Take a role away from someone on a project.
  use: often
  asks: [revoke access, offboard a user who left, remove a member's permission]
organizations list:
  about: List the organizations that you can see.
  asks: [find the org id]
resource-manager folders list:
  about: List the folders under a parent.
  asks: [resource hierarchy]
org-policies list:
  about: List the constraints that are set on a project, folder or organization.
  asks: [guardrails, what restrictions apply]
org-policies describe:
  about: Show one constraint's policy.
  asks: [why is this blocked by a constraint]
iam service-accounts:
  about: Identities for programs.
  use: often
  asks: [robot account, machine identity, sa]
iam service-accounts list:
  about: List the service accounts of a project.
  use: daily
  asks: [which robot identities exist, find a service account's email]
iam service-accounts create:
  about: Create a service account.
  use: often
  asks: [new identity for an app or pipeline, bot user for ci]
iam service-accounts delete:
  about: Delete a service account.
  asks: [remove an unused robot]
iam service-accounts disable:
  about: Block a service account without deleting it.
  asks: [lock a compromised identity]
iam service-accounts add-iam-policy-binding:
  about: Let someone use or impersonate a service account.
  use: often
  asks: [allow impersonation, bind a kubernetes account with workload identity, grant token creator or act as]
iam service-accounts get-iam-policy:
  about: Show who may use a service account.
  asks: [who can impersonate it]
iam service-accounts keys list:
  about: List a service account's keys, with their dates.
  use: often
  asks: [how old are the keys, find keys to rotate, when does a key expire]
iam service-accounts keys create:
  about: Make a key file. Never run for an agent.
  use: often
  asks: [download a json key, generate credentials for a service account]
iam service-accounts keys delete:
  about: Revoke a key.
  asks: [a key has leaked]
iam roles list:
  about: List predefined or custom roles.
  use: often
  asks: [which roles exist, our custom roles]
iam roles describe:
  about: Show the permissions in a role.
  use: often
  asks: [what does this role allow, does a role include a permission]
iam roles create:
  about: Define a custom role.
  asks: [least privilege role]
iam workload-identity-pools list:
  about: List the pools that let outside identities in.
  asks: [federation, keyless login from github actions]
policy-troubleshoot iam:
  about: Explain whether someone has a permission on a resource.
  use: often
  asks: [why is permission denied, can this user do that, debug a 403, check access]
asset search-all-resources:
  about: Find resources of any kind in a project, folder or organization.
  use: often
  asks: [inventory of everything, find anything by name or label, what is in this project, search across projects]
asset search-all-iam-policies:
  about: Find role bindings everywhere in a scope.
  use: often
  asks: [where does a user have access across the organization, find publicly shared resources]
services list:
  about: List the APIs that are turned on.
  use: daily
  asks: [which apis are enabled, is an api active, available services]
services enable:
  about: Turn on an API.
  use: daily
  asks: [activate an api, api has not been used in this project or is disabled]
services disable:
  about: Turn off an API.
  asks: [deactivate an api]
services api-keys list:
  about: List API keys, without their strings.
  asks: [which api keys exist and their restrictions]
billing accounts list:
  about: List the billing accounts.
  use: often
  asks: [who pays, payment accounts]
billing projects describe:
  about: Show a project's billing account.
  use: often
  asks: [is billing enabled]
billing projects link:
  about: Attach a project to a billing account.
  asks: [turn on billing]
billing budgets list:
  about: List budgets.
  asks: [spending limits and cost alerts]
billing budgets create:
  about: Create a budget.
  asks: [warn me when the cost passes an amount]
secrets:
  about: Secret Manager.
  use: often
  asks: [password store, vault]
secrets list:
  about: List secrets, without their values.
  use: daily
  asks: [which secrets exist, names of stored passwords]
secrets describe:
  about: Show a secret's settings, without its value.
  asks: [rotation and replication of a secret]
secrets create:
  about: Create a secret.
  use: often
  asks: [store a password or token, save a new credential]
secrets delete:
  about: Delete a secret and all its versions.
  asks: [remove a stored password]
secrets versions list:
  about: List a secret's versions.
  use: often
  asks: [when was it last rotated, history of a secret]
secrets versions add:
  about: Give a secret a new value.
  use: often
  asks: [rotate a password, update or change a secret]
secrets versions access:
  about: Print a secret's value. Never run for an agent.
  use: often
  asks: [read or reveal the stored password, get the secret's content]
secrets add-iam-policy-binding:
  about: Let someone read a secret.
  use: often
  asks: [grant secret accessor to a service]
kms keys list:
  about: List the keys of a key ring.
  asks: [encryption keys, cmek]
kms keyrings list:
  about: List key rings.
  asks: [where are the encryption keys]
kms encrypt:
  about: Encrypt a file with a managed key.
  asks: [protect data]
