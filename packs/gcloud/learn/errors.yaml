# The broad ones come last.
- code: no-account
  match: do not currently have an active account|does not have any valid credentials|No credentialed accounts
  means: Nobody is logged in, or the chosen account has no login here.
  fix: See who is logged in with `gcloud auth list`. If nobody is, ask the user to run `gcloud auth login` in their terminal.
  guide: sign-in
  samples: ['ERROR: (gcloud.projects.list) You do not currently have an active account selected.']

- code: login-expired
  match: problem refreshing your current auth tokens|Reauthentication (failed|required)|invalid_grant|invalid_rapt
  means: The login has run out or was revoked.
  fix: Ask the user to run `gcloud auth login` in their terminal, then try again.
  guide: sign-in
  samples: ['ERROR: (gcloud.run.services.list) There was a problem refreshing your current auth tokens: Reauthentication failed. cannot prompt during non-interactive execution.']

- code: bad-token
  match: UNAUTHENTICATED|invalid authentication credentials
  means: The server does not accept the token. One from a variable or a file lasts an hour, and is not renewed.
  fix: Ask the user for a fresh login. A token in the environment changes only when the server restarts.
  guide: sign-in
  samples: ['ERROR: (gcloud.projects.list) UNAUTHENTICATED: Request had invalid authentication credentials.']

- code: no-project
  match: required property \[project\] is not currently set|Failed to find attribute \[project\]|do not currently have a project
  means: No project is set.
  fix: Find its id with `gcloud projects list`, and pass it as --project.
  guide: sign-in
  samples: ['ERROR: (gcloud.compute.instances.list) The required property [project] is not currently set.']

- code: no-place
  match: Underspecified resource|Failed to find attribute \[(region|zone|location)s?\]|You must specify a region|One of \[--(location|zone)[^]]*\] must be supplied
  means: The resource lives in a zone or region, and none was given.
  fix: The list command of the same group shows where it is. Pass that as --zone, --region or --location.
  samples:
    - 'ERROR: (gcloud.compute.instances.describe) Underspecified resource [web]. Specify the [--zone] flag.'
    - 'ERROR: (gcloud.container.clusters.describe) One of [--location, --zone, --region] must be supplied.'

- code: api-disabled
  match: SERVICE_DISABLED|has not been used in project|API \[[^]]*\] not enabled on project
  means: The product's API is off in this project. Then it holds none of that product's resources, or it is the wrong project.
  fix: Check the project with `gcloud config list`. If it is right and the product is wanted, run `gcloud services enable NAME.googleapis.com`.
  samples: ['ERROR: (gcloud.run.services.list) PERMISSION_DENIED: Cloud Run Admin API has not been used in project shop before or it is disabled.']

- code: billing-disabled
  match: BILLING_DISABLED|Billing (account for project .* is not found|must be enabled)|requires billing to be enabled
  means: The project has no open billing account.
  fix: See `gcloud billing projects describe PROJECT`, and tell the user.
  samples: ['ERROR: (gcloud.services.enable) FAILED_PRECONDITION: Billing must be enabled for activation of service(s) run.googleapis.com to proceed.']

- code: cannot-impersonate
  match: Failed to impersonate|iam\.serviceAccounts\.(getAccessToken|actAs)
  means: The account may not act as that service account.
  fix: See who may with `gcloud iam service-accounts get-iam-policy EMAIL`. Impersonating takes serviceAccountTokenCreator, and deploying as it takes serviceAccountUser.
  guide: access
  samples: ["ERROR: (gcloud.run.deploy) PERMISSION_DENIED: Permission 'iam.serviceaccounts.actAs' denied on service account app@shop.iam.gserviceaccount.com"]

- code: scopes
  match: insufficient authentication scopes|ACCESS_TOKEN_SCOPE_INSUFFICIENT
  means: The token is limited to other APIs, as a virtual machine's is by default. No role lifts that.
  fix: Tell the user. The machine needs the scope cloud-platform, or gcloud needs another login.
  samples: ['ERROR: (gcloud.compute.instances.list) Request had insufficient authentication scopes.']

- code: perimeter
  match: vpcServiceControlsUniqueIdentifier|Request is prohibited by organization's policy
  means: A VPC Service Controls perimeter blocks the request, whatever the account's roles.
  fix: Give the user the identifier in the message. Only the perimeter's administrators can let it through.
  samples: ["ERROR: (gcloud.storage.ls) HTTPError 403: Request is prohibited by organization's policy. vpcServiceControlsUniqueIdentifier: abc"]

- code: org-policy
  match: Constraint constraints/|violates constraint|constraints/\w+\.\w+
  means: A policy of the organization forbids it.
  fix: Read it with `gcloud org-policies describe CONSTRAINT --project PROJECT --effective`, and keep within it.
  samples: ['ERROR: (gcloud.compute.instances.create) Constraint constraints/compute.vmExternalIpAccess violated for project 1.']

- code: no-capacity
  match: ZONE_RESOURCE_POOL_EXHAUSTED|does not have enough resources available
  means: The zone has no such machines free just now.
  fix: Try another zone or machine type, or try later.
  samples: ["ERROR: (gcloud.compute.instances.create) The zone 'projects/shop/zones/us-east1-b' does not have enough resources available to fulfill the request."]

- code: quota
  match: Quota '?\w*'? ?exceeded|QUOTA_EXCEEDED|RESOURCE_EXHAUSTED|rateLimitExceeded
  means: A quota is used up. One that counts requests frees itself within a minute.
  fix: See the use of machines and addresses with `gcloud compute regions describe REGION`. For requests, wait and ask for less.
  samples: ["ERROR: (gcloud.compute.instances.create) Quota 'CPUS' exceeded. Limit: 24.0 in region us-east1."]

- code: container-did-not-start
  match: container failed to start|is not ready and cannot serve traffic
  means: The new revision did not listen on $PORT in time. The earlier one still serves.
  fix: Read why with `gcloud run services logs read SERVICE --region REGION --limit 50`.
  guide: cloud-run
  samples: ['ERROR: (gcloud.run.deploy) The user-provided container failed to start and listen on the port defined provided by the PORT=8080 environment variable']

- code: build-failed
  match: 'build [\w-]+ completed with status "(FAILURE|TIMEOUT)"|Build failed'
  means: A step of the build failed.
  fix: Read the end of `gcloud builds log BUILD --region REGION`.
  samples: ['ERROR: (gcloud.builds.submit) build 1a2b-3c completed with status "FAILURE"']

- code: ssh-failed
  match: ssh\] exited with return code \[255\]|Error while connecting \[4003|Error while connecting \[4033
  means: ssh did not reach the machine, or was not let in.
  fix: Check its state, the firewall and its console. Without an external address it needs --tunnel-through-iap.
  guide: unreachable-instance
  samples: ['ERROR: (gcloud.compute.ssh) [/usr/bin/ssh] exited with return code [255].']

- code: component-missing
  match: requires the installation of components|do not currently have this command group installed|a-read-installs-nothing|gke-gcloud-auth-plugin.*not found
  means: That track or tool is not installed, and a read does not install it.
  fix: Try the command without alpha or beta. Otherwise run `gcloud components install NAME`, or ask the user to install its package.
  samples: ['You do not currently have this command group installed.  Using it requires the installation of components: [beta]']

- code: other-track
  match: available in one or more alternate release tracks
  means: This version of gcloud has the command or option only on another track.
  fix: Put the track that the message names, beta or alpha, first. The verdict is the same on every track.
  samples: ['This command is available in one or more alternate release tracks.  Try: gcloud beta logging tail']

- code: prompt
  match: This prompt could not be answered because you are not in an interactive session
  means: gcloud wants a yes, and there is no terminal.
  fix: If what it asked is what the user wants, add --quiet.
  samples: ['ERROR: (gcloud.projects.delete) This prompt could not be answered because you are not in an interactive session.']

- code: condition-needed
  match: Adding a binding without specifying a condition|policy contains bindings with conditions
  means: The policy has bindings with conditions, so the new one must say whether it has one.
  fix: Add --condition=None.
  samples: ['ERROR: (gcloud.projects.add-iam-policy-binding) Adding a binding without specifying a condition to a policy containing conditions is prohibited in non-interactive mode.']

- code: bad-format
  match: Unknown transform function|Format must be one of|Expected \) in projection|Term operand expected|Invalid list filter expression
  means: --format or --filter does not parse. Neither is jq or JMESPath.
  fix: Print one item with --format=json --limit=1 to see its fields.
  guide: output
  samples: ['ERROR: (gcloud.compute.instances.list) Unknown transform function first [value(name.first( *HERE* ))].']

- code: usage
  match: 'Invalid choice: |unrecognized arguments|argument .*: Must be specified|Command name argument expected|expected one argument'
  means: gcloud has no such command or option, or one that it needs is missing.
  fix: Find the command with search, and its options with get_schema command:WORDS.
  samples: ["ERROR: (gcloud.compute) Invalid choice: 'instance'.", 'ERROR: (gcloud.sql.databases.list) argument --instance/-i: Must be specified.']

- code: in-use
  match: is already being used by|resourceInUseByAnotherResource|bucket you tried to delete is not empty|deletion.?protection|protected against deletion
  means: Something still depends on the resource, or it was protected on purpose.
  fix: Tell the user what the message names. Do not remove that, or the protection, unless they ask.
  samples: ["ERROR: (gcloud.compute.disks.delete) The disk resource 'projects/shop/zones/a/disks/web' is already being used by 'projects/shop/zones/a/instances/web'"]

- code: busy
  match: another operation was already in progress|is running incompatible operation|concurrent policy changes|resourceNotReady
  means: Another change of the resource is under way.
  fix: Wait for it, as the product's `operations list` shows, and try again.
  samples: ['ERROR: (gcloud.sql.instances.patch) HTTPError 409: Operation failed because another operation was already in progress.']

- code: exists
  match: ALREADY_EXISTS|already exists|bucket name is not available
  means: That name is taken. Names of buckets and projects are shared by all customers.
  fix: Look at it with describe, and use update or another name.
  samples: ['ERROR: (gcloud.pubsub.topics.create) Failed to create topic [projects/shop/topics/jobs]: Resource already exists in the project']

- code: permission-denied
  match: PERMISSION_DENIED|does not have (permission|[\w.]+ access)|Required '[\w.]+' permission
  means: The account lacks a permission, or the project or resource does not exist.
  fix: Check the account and the project with `gcloud config list`, then tell the user which permission the message names.
  guide: access
  samples: ["ERROR: (gcloud.compute.instances.list) Required 'compute.instances.list' permission for 'projects/shop'"]

- code: not-found
  match: \bNOT_FOUND\b|was not found|matched no objects|Cannot find service|HTTPError 404
  means: There is no such resource in this project and place.
  fix: Run the group's list command, and check --project, --region and --zone.
  samples: ["ERROR: (gcloud.compute.instances.describe) The resource 'projects/shop/zones/us-east1-b/instances/web' was not found"]
