# The broad ones come last.
- code: not-logged-in
  match: Please run 'az login'|does not exist in MSAL token cache
  means: Nobody is logged in to this cloud.
  fix: Ask the user to run `az login` in their terminal.
  guide: sign-in
  samples: ["ERROR: Please run 'az login' to setup account."]

- code: login-expired
  match: AADSTS(700082|70043|50173|50076|50078|50079)|Interactive authentication is needed|ExpiredAuthenticationToken
  means: The login has run out, or the tenant wants a second factor.
  fix: Ask the user to run `az login` in their terminal, then try again.
  guide: sign-in
  samples: ['ERROR: AADSTS700082: The refresh token has expired due to inactivity.']

- code: bad-client-secret
  match: AADSTS(7000215|7000222)
  means: The service principal's secret is wrong or has expired.
  fix: Ask the user for a login with a new secret. `az ad app credential list --id APP` shows when each one ends.
  guide: sign-in
  samples: ['ERROR: AADSTS7000222: The provided client secret keys for app are expired.']

- code: no-subscription
  match: Subscription '.*' not (found|recognized)|SubscriptionNotFound|No subscriptions? found|subscription of '.*' doesn't exist
  means: The login has no subscription of that name or id.
  fix: See those that it has with `az account list`. One in another tenant needs a login there.
  guide: sign-in
  samples: ["ERROR: Subscription 'prod' not found. Check the spelling and casing and try again."]

- code: storage-role
  match: AuthorizationPermissionMismatch|required permissions needed to perform this operation
  means: The login has no role for the account's data. Owner and Contributor are not such roles.
  fix: Ask the user for a role such as Storage Blob Data Reader, which takes some minutes to hold.
  guide: storage
  samples: ['You do not have the required permissions needed to perform this operation.']

- code: network-rules
  match: blocked by network rules|ForbiddenByFirewall|Client address is not authorized|ForbiddenByConnection
  means: The resource's own firewall does not let this machine in.
  fix: Read its `networkAcls` or `networkRuleSet` with its show command, and tell the user.
  samples: ['ERROR: (Forbidden) Client address is not authorized and caller is not a trusted service.']

- code: vault-access
  match: ForbiddenByRbac|does not have (secrets|keys|certificates) \w+ permission
  means: The login may not use the vault's contents.
  fix: '`az keyvault show --name VAULT` says whether it goes by roles or by access policies. Ask the user for one.'
  guide: secrets
  samples: ["ERROR: (Forbidden) The user, group or application 'a' does not have secrets list permission on key vault 'shop'."]

- code: not-allowed
  match: AuthorizationFailed|Insufficient privileges
  means: The login has no role that allows this on that scope.
  fix: Check the subscription with `az account show`, and the roles with `az role assignment list --all --assignee NAME`.
  guide: access
  samples: ["ERROR: (AuthorizationFailed) The client 'dev' does not have authorization to perform action."]

- code: denied-by-policy
  match: RequestDisallowedByPolicy
  means: A policy of the organisation forbids a resource with these settings.
  fix: Read the policy that the message names with `az policy assignment list`, and change the request to fit it.
  samples: ["ERROR: (RequestDisallowedByPolicy) Resource 'web' was disallowed by policy."]

- code: locked
  match: ScopeLocked
  means: Someone has locked the resource, its group or its subscription.
  fix: Read the lock's notes with `az lock list`, and ask the user before you remove it.
  samples: ['ERROR: (ScopeLocked) The scope cannot perform delete operation because following scope(s) are locked.']

- code: provider-not-registered
  match: MissingSubscriptionRegistration|not registered to use namespace
  means: The subscription is not signed up for this service.
  fix: If the user wants it, run `az provider register --namespace NAME --wait`.
  samples: ["ERROR: (MissingSubscriptionRegistration) The subscription is not registered to use namespace 'Microsoft.App'."]

- code: no-capacity
  match: QuotaExceeded|exceeding approved .* quota|SkuNotAvailable|AllocationFailed
  means: The subscription's quota, or the region, has no room for this size.
  fix: See the quota with `az vm list-usage --location REGION`, and other sizes with `az vm list-skus --location REGION`.
  samples: ['ERROR: (SkuNotAvailable) The requested VM size is currently not available in location eastus.']

- code: busy
  match: AnotherOperationInProgress|OperationNotAllowed.*in progress|TooManyRequests
  means: Another change of the resource is still going on, or there were too many requests.
  fix: Wait until its show command gives a provisioningState of Succeeded or Failed, and try again.
  samples: ['ERROR: (AnotherOperationInProgress) Another operation on this or dependent resource is in progress.']

- code: deployment-failed
  match: DeploymentFailed|InvalidTemplate
  means: The template is wrong, or one of its resources could not be made.
  fix: Find the step that failed with `az deployment operation group list --resource-group GROUP --name NAME`.
  guide: deployments
  samples: ['ERROR: {"status":"Failed","error":{"code":"DeploymentFailed"}}']

- code: no-bicep
  match: Could not find the "bicep" executable|Bicep CLI not found
  means: The Bicep compiler is not installed, and a read does not install it.
  fix: Run `az bicep install`, and try again.
  samples: ['ERROR: Could not find the "bicep" executable on PATH.']

- code: needs-yes
  match: Unable to prompt for confirmation
  means: az wants to ask, and has no terminal.
  fix: Add --yes.
  samples: ['ERROR: Unable to prompt for confirmation as no tty available. Use --yes.']

- code: unknown-command
  match: is misspelled or not recognized by the system|requires the extension
  means: The command is mistyped, or belongs to an extension that is not installed.
  fix: Look for it with search. Install an extension with `az extension add --name NAME`.
  samples: ["ERROR: 'graph' is misspelled or not recognized by the system."]

- code: bad-query
  match: invalid jmespath_type value|Invalid jmespath query
  means: The value of --query is not JMESPath.
  fix: Put texts in single quotes and numbers in backticks, as in [?name=='web'].id.
  guide: output
  samples: ["ERROR: argument --query: invalid jmespath_type value: '[?'"]

- code: missing-option
  match: the following arguments are required|\| --ids\) are required
  means: The command needs more options. Most need --resource-group beside --name.
  fix: Find the group with `az resource list --name NAME`.
  samples: ['ERROR: the following arguments are required: --resource-group/-g']

- code: not-found
  match: Resource(Group)?NotFound|ParentResourceNotFound|ContainerNotFound|BlobNotFound
  means: There is nothing of that name in this subscription and group.
  fix: Check the subscription with `az account show`, and look for it with `az resource list --name NAME`.
  samples: ["ERROR: (ResourceGroupNotFound) Resource group 'shop' could not be found."]
