login:
  about: Sign in, as a person, a service principal or a managed identity.
  use: daily
  asks: [log in to azure, authenticate, my login has expired, sign in from ci or a pipeline, device code, sign in to another tenant]
logout:
  about: Forget a login.
  use: often
  asks: [sign out, remove my cached credentials]
account show:
  about: Show the subscription, tenant and user in use.
  use: daily
  asks: [whoami, who am I logged in as, which subscription is active or current, my tenant id, subscription id, am I authenticated]
account list:
  about: List the subscriptions of the login.
  use: daily
  asks: [which subscriptions can I access, all my subscriptions and tenants]
account set:
  about: Choose the default subscription.
  use: daily
  asks: [switch subscription, point the cli at a different subscription, change to the production or staging subscription, select another context]
account get-access-token:
  about: Print a token of the login.
  use: often
  asks: [bearer token for an api, jwt for curl]
account list-locations:
  about: List Azure's regions.
  use: often
  asks: [which regions or locations are available, datacenter names]
account management-group list:
  about: List management groups.
  use: often
  asks: [hierarchy above subscriptions, organization tree]
config set:
  about: Change a setting of az.
  use: often
  asks: [set a default resource group or location, default output format, turn off telemetry]
config get:
  about: Show the settings of az.
  use: often
  asks: [which defaults are configured, cli configuration]
extension add:
  about: Install an extension.
  use: often
  asks: [command is missing or not recognized, add a plugin]
extension list:
  about: List the installed extensions.
  use: often
  asks: [which plugins do I have]
version:
  about: Show the version of az.
  use: often
  asks: [which cli release is installed]
rest:
  about: Send a request to Azure's API with the login.
  use: daily
  asks: [call the arm or graph api directly, raw http request, an endpoint that has no command]
group:
  about: Resource groups.
  use: often
  asks: [rg]
group list:
  about: List resource groups.
  use: daily
  asks: [which resource groups exist, find a group by tag, all environments]
group show:
  about: Show one resource group.
  use: often
  asks: [location and tags of a group]
group create:
  about: Create a resource group.
  use: daily
  asks: [new rg, a container for my resources]
group delete:
  about: Delete a resource group and all in it.
  use: daily
  asks: [tear down an environment, clean up everything, remove the whole test setup]
group exists:
  about: Say whether a resource group exists.
  use: often
  asks: [check if the group is there]
group export:
  about: Print a resource group as a template.
  use: often
  asks: [export resources to arm json, reverse engineer infrastructure as code]
resource list:
  about: List resources of any kind.
  use: daily
  asks: [what is in this resource group, everything in the subscription, "find resources by tag, type or name", inventory of all we have deployed, search for a resource by name, where does it live]
resource show:
  about: Show any resource by its id.
  use: daily
  asks: [raw properties of a resource, look up a resource id]
resource delete:
  about: Delete any resource by its id.
  use: often
  asks: [remove a resource of any type]
resource move:
  about: Move resources to another group or subscription.
  use: often
  asks: [relocate or transfer a resource]
resource tag:
  about: Set the tags of a resource.
  use: often
  asks: [label a resource with an owner or cost center]
tag update:
  about: Merge, replace or remove tags.
  use: often
  asks: [add a tag and keep the others]
graph query:
  about: Search resources across subscriptions with KQL.
  use: often
  asks: [resource graph, count resources in all subscriptions]
lock create:
  about: Lock a resource against deletion or change.
  use: often
  asks: [protect from accidental deletion, prevent or stop anyone from deleting a resource group]
lock list:
  about: List locks.
  use: often
  asks: [why can I not delete this, scope is locked]
lock delete:
  about: Remove a lock.
  use: often
  asks: [unlock a resource]
provider register:
  about: Sign the subscription up for a service.
  use: often
  asks: [enable an api, subscription is not registered to use a namespace]
provider list:
  about: List resource providers.
  use: often
  asks: [which services are registered or enabled, api versions of a resource type]
deployment:
  about: ARM and Bicep deployments.
  use: often
  asks: [template, infrastructure as code]
deployment group create:
  about: Deploy a template to a resource group.
  use: daily
  asks: [apply a bicep file, run an arm template, provision infrastructure]
deployment group what-if:
  about: Show what a template would change.
  use: daily
  asks: [preview or plan a deployment, dry run of bicep, diff before applying]
deployment group validate:
  about: Check a template with Azure.
  use: often
  asks: [is my template valid]
deployment group list:
  about: List a group's deployments.
  use: daily
  asks: [deployment history, which deployments failed]
deployment group show:
  about: Show one deployment.
  use: daily
  asks: [outputs of a template, status of the deployment]
deployment operation group list:
  about: List the steps of a deployment.
  use: often
  asks: [why did the deployment fail, which resource caused the error]
deployment sub create:
  about: Deploy a template to a subscription.
  use: often
  asks: [bicep at subscription scope]
bicep build:
  about: Compile Bicep to JSON.
  use: often
  asks: [convert or transpile bicep into an arm template]
bicep decompile:
  about: Turn a JSON template into Bicep.
  use: often
  asks: [convert arm to bicep]
role assignment list:
  about: List who has which role.
  use: daily
  asks: [who has access, what permissions does a user have, who is owner or contributor, audit rbac]
role assignment create:
  about: Give someone a role.
  use: daily
  asks: [grant access, make a teammate reader or contributor, let an identity read a vault or pull images, add permission]
role assignment delete:
  about: Take a role away.
  use: daily
  asks: [revoke access, "remove a user's permission", offboard someone, someone has left the company]
role definition list:
  about: List roles and what they allow.
  use: often
  asks: [built-in roles, which actions does a role include]
role definition create:
  about: Create a custom role.
  use: often
  asks: [define my own set of permissions]
ad:
  about: Microsoft Entra ID.
  use: often
  asks: [active directory, aad, entra]
ad signed-in-user show:
  about: Show the person who is signed in.
  use: often
  asks: [my object id, my own user]
ad user list:
  about: List users.
  use: often
  asks: [find a person by name or email in the directory]
ad user show:
  about: Show one user.
  use: often
  asks: [object id of a colleague]
ad user create:
  about: Create a user.
  use: often
  asks: [onboard a new employee]
ad group list:
  about: List the directory's groups.
  use: often
  asks: [security groups in entra]
ad group member list:
  about: List a group's members.
  use: often
  asks: [who is in the team]
ad group member add:
  about: Add someone to a group.
  use: often
  asks: [put a user in a team]
ad sp list:
  about: List service principals.
  use: often
  asks: [find an enterprise application, service accounts]
ad sp create-for-rbac:
  about: Create a service principal with a secret and a role.
  use: daily
  asks: ["credentials for ci, terraform or github actions", new service account]
ad app list:
  about: List app registrations.
  use: often
  asks: [client id of an application]
ad app create:
  about: Register an application.
  use: often
  asks: [new app registration, oauth client]
ad app credential list:
  about: List an app's secrets and certificates, without their values.
  use: often
  asks: [when does the client secret expire]
ad app credential reset:
  about: Make a new client secret.
  use: often
  asks: [rotate an expired service principal password]
ad app federated-credential create:
  about: Let an outside identity sign in as an app.
  use: often
  asks: [oidc for github actions, workload identity federation without a secret]
identity create:
  about: Create a managed identity.
  use: often
  asks: [user assigned identity]
identity list:
  about: List managed identities.
  use: often
  asks: [client id or principal id of an identity]
keyvault:
  about: Key Vault.
  use: often
  asks: [vault, secrets manager, kms]
keyvault list:
  about: List vaults.
  use: daily
  asks: [which key vaults exist]
keyvault create:
  about: Create a vault.
  use: often
  asks: [a place to keep secrets]
keyvault set-policy:
  about: Give an identity access to a vault by policy.
  use: often
  asks: [access policy, let an app get secrets]
keyvault recover:
  about: Bring back a deleted vault.
  use: often
  asks: [undelete a soft deleted vault]
keyvault secret list:
  about: List a vault's secrets, without their values.
  use: daily
  asks: [names of the secrets, which secrets expire soon]
keyvault secret show:
  about: Print a secret.
  use: daily
  asks: [read or get the value of a password from the vault]
keyvault secret set:
  about: Store a secret, or a new version of it.
  use: daily
  asks: [save a password or api key in the vault, update or rotate a secret, add a new secret or token]
keyvault secret delete:
  about: Delete a secret.
  use: often
  asks: [remove a password from the vault]
keyvault secret recover:
  about: Bring back a deleted secret.
  use: often
  asks: [undelete or restore a secret removed by mistake]
keyvault certificate list:
  about: List a vault's certificates.
  use: often
  asks: [when do certificates expire]
keyvault certificate import:
  about: Put a certificate in a vault.
  use: often
  asks: [upload a pfx or pem]
policy assignment list:
  about: List the policies in force.
  use: often
  asks: [which policy denies my request, governance rules]
policy state list:
  about: List how resources comply with policies.
  use: often
  asks: [non-compliant resources, compliance report]
consumption usage list:
  about: List what was used and what it cost.
  use: often
  asks: [how much are we spending, bill this month, cost by resource, charges]
consumption budget list:
  about: List budgets.
  use: often
  asks: [spending limits and cost alerts]
advisor recommendation list:
  about: List Advisor's recommendations.
  use: often
  asks: [how to save money, idle or underused resources, best practices, cut or reduce costs, tips and ideas]
security alert list:
  about: List Defender's alerts.
  use: often
  asks: [threats and security incidents]
monitor activity-log list:
  about: List what was done to resources, and by whom.
  use: daily
  asks: ["who deleted, changed or restarted it", audit trail, recent operations, what happened yesterday, failed operations, who created this resource and when, change history]
monitor metrics list:
  about: Show a resource's metrics.
  use: daily
  asks: [cpu or memory usage over time, cpu of a vm or database in the last hour or day, request count and latency, how busy is it, utilization]
monitor metrics list-definitions:
  about: List the metrics that a resource has.
  use: often
  asks: [which metric names are available]
monitor metrics alert create:
  about: Create an alert on a metric.
  use: often
  asks: [notify me when cpu is high, alarm on a threshold]
monitor metrics alert list:
  about: List metric alerts.
  use: often
  asks: [which alarms or alert rules are set up]
monitor action-group create:
  about: Say who is told of alerts.
  use: often
  asks: ["send alerts by email, sms or webhook"]
monitor log-analytics query:
  about: Query a workspace's logs with KQL.
  use: daily
  asks: [search logs, run a kusto query, find errors in log analytics]
monitor log-analytics workspace list:
  about: List Log Analytics workspaces.
  use: often
  asks: [workspace id]
monitor app-insights query:
  about: Query Application Insights with KQL.
  use: often
  asks: ["exceptions, traces and failed requests of an app"]
monitor diagnostic-settings create:
  about: Send a resource's logs somewhere.
  use: often
  asks: ["forward logs to a workspace, storage or event hub", enable diagnostics]
monitor autoscale create:
  about: Scale a resource by rules.
  use: often
  asks: [set up autoscaling]
