# An entry also matches the service's bare code, such as NoSuchBucket. The broad ones come last.
- code: no-credentials
  match: NoCredentials|Unable to locate credentials|Partial credentials found|Error when retrieving credentials
  means: The CLI found no complete credentials.
  fix: See whether a profile has some with `aws configure list-profiles`, and pass it as --profile. If none does, ask the user to sign in from their terminal.
  guide: sign-in
  samples:
    - 'aws: [ERROR]: An error occurred (NoCredentials): Unable to locate credentials. You can configure credentials by running "aws login".'
    - 'aws: [ERROR]: Partial credentials found in env, missing: AWS_SECRET_ACCESS_KEY'

- code: sso-expired
  match: Error loading SSO Token|retrieving token from sso|SSO session .*(expired|invalid)
  means: The profile's single sign-on session has ended, or never began.
  fix: Ask the user to run `aws sso login --profile PROFILE` in their terminal, then try again.
  guide: sign-in
  samples:
    - 'aws: [ERROR]: Error loading SSO Token: Token for work does not exist'
    - 'Error when retrieving token from sso: Token has expired and refresh failed'

- code: expired-token
  match: ExpiredToken|RequestExpired|token .*(is|has) expired|session has expired
  means: The temporary credentials have run out.
  fix: See where they come from with `aws configure list`, and ask the user to sign in again. Keys in the environment change only when the server restarts.
  guide: sign-in
  samples:
    - 'An error occurred (ExpiredToken) when calling the GetCallerIdentity operation: The security token included in the request is expired'

- code: clock-skew
  match: RequestTimeTooSkewed|Signature expired|Signature not yet current
  means: This machine's clock is minutes off, so its signatures are refused.
  fix: Ask the user to set the clock.
  samples:
    - 'An error occurred (RequestTimeTooSkewed) when calling the ListBuckets operation: The difference between the request time and the current time is too large.'

- code: invalid-credentials
  match: InvalidClientTokenId|InvalidAccessKeyId|UnrecognizedClient|SignatureDoesNotMatch|InvalidSignature|AuthFailure|\bInvalidToken\b
  means: The key is unknown, turned off or paired with the wrong secret, or the account has not enabled this region.
  fix: See which key and region are in use with `aws configure list`. Keys in the environment win over the default profile.
  guide: sign-in
  samples:
    - 'An error occurred (InvalidClientTokenId) when calling the GetCallerIdentity operation: The security token included in the request is invalid.'

- code: no-profile
  match: ProfileNotFound|config profile .* could not be found
  means: No profile has this name.
  fix: Choose one from `aws configure list-profiles`.
  guide: sign-in
  samples:
    - 'aws: [ERROR]: The config profile (nope) could not be found'

- code: broken-config
  match: Unable to parse config file
  means: The config or credentials file is not valid INI.
  fix: Ask the user to correct the file that the message names. Each setting must stand under a [section], once.
  samples:
    - 'aws: [ERROR]: Unable to parse config file: /home/me/.aws/config'

- code: no-region
  match: NoRegion|must specify a region|region_name .* doesn't match
  means: The command needs a region, and has no valid one.
  fix: Add one, such as --region us-east-1.
  guide: sign-in
  samples:
    - 'aws: [ERROR]: An error occurred (NoRegion): You must specify a region. You can also configure your region by running "aws configure".'
    - 'aws: [ERROR]: Provided region_name ''us_east!'' doesn''t match a supported format.'

- code: untrusted-certificate
  match: SSL validation failed|CERTIFICATE_VERIFY_FAILED
  means: The server's certificate is not trusted, most often because a proxy inspects the traffic.
  fix: Ask the user to set AWS_CA_BUNDLE to their organization's certificates. Keep verification on.
  samples:
    - 'SSL validation failed for https://sts.amazonaws.com/ [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed'

- code: unreachable
  match: Could not connect to the endpoint|(Connect|Read) timeout on endpoint|Failed to connect to proxy|Connection was closed before
  means: 'The service did not answer: the region is misspelled or lacks it, or the network is down.'
  fix: Compare the address in the message with the region in `aws configure list`. After a read timeout, a change may still have been made.
  samples:
    - 'aws: [ERROR]: Could not connect to the endpoint URL: "http://127.0.0.1:5871/"'

- code: unknown-command
  match: invalid choice
  means: There is no such service, operation or value.
  fix: Use search to find the command. Operations are in lower case with dashes, and the S3 API's are under s3api.
  samples:
    - 'An error occurred (ParamValidation): argument operation: Found invalid choice ''describe-instance'''

- code: unknown-option
  match: Unknown options:|ambiguous option
  means: The command has no such option, or a value with spaces was split into several words.
  fix: Call get_schema with command:SERVICE OPERATION for its options.
  samples:
    - 'aws: [ERROR]: Unknown options: --bogus'

- code: missing-option
  match: arguments are required|expected (one|at least one) argument
  means: A required option, or an option's value, is missing.
  fix: Add what the message names. Write a value that begins with a dash as --name=value.
  samples:
    - 'An error occurred (ParamValidation): the following arguments are required: --queue-url, --message-body'

- code: bad-query
  match: Bad value for --query|invalid type for value
  means: The --query is not valid JMESPath, or gave a function a field that is absent.
  fix: Names are case-sensitive, and strings take single quotes. Call get_schema with output:SERVICE OPERATION for the fields.
  guide: output
  samples:
    - 'An error occurred (ParamValidation): Bad value for --query Vpcs[: Invalid jmespath expression: Incomplete expression:'
    - 'aws: [ERROR]: In function length(), invalid type for value: None, expected one of: [''string'', ''array'', ''object''], received: "null"'

- code: no-local-file
  match: Unable to load paramfile|user-provided path .* does not exist
  means: A local file is missing, or is binary and was given as text.
  fix: Paths start at the workspace. Use file:// for text and fileb:// for bytes.
  samples:
    - 'An error occurred (ParamValidation): Error parsing parameter ''--filters'': Unable to load paramfile file://none.json: [Errno 2] No such file or directory: ''none.json'''
    - 'aws: [ERROR]: The user-provided path nofile does not exist.'

- code: not-base64
  match: Invalid base64
  means: This option takes bytes, which the CLI expects in base64.
  fix: Add --cli-binary-format raw-in-base64-out, or give the value as fileb://FILE.
  samples:
    - 'aws: [ERROR]: Invalid base64: "{"a":1}"'

- code: bad-parameter
  match: ParamValidation|Error parsing parameter|Parameter validation failed
  means: A value has the wrong syntax or shape. Nothing was sent.
  fix: Call get_schema with SERVICE OPERATION for the shape, and pass JSON as one word, with no shell quotes around it.
  guide: output
  samples:
    - 'An error occurred (ParamValidation): Error parsing parameter ''--filters'': Expected: ''='', received: ''EOF'' for input:'
    - "An error occurred (ParamValidation): Parameter validation failed:\nUnknown parameter in Filters[0]: \"Nome\", must be one of: Name, Values"

- code: dry-run-passed
  match: DryRunOperation
  means: 'The dry run passed: the request is allowed, and nothing was changed.'
  fix: Run it without --dry-run to make the change.
  samples:
    - 'An error occurred (DryRunOperation) when calling the StopInstances operation: Request would have succeeded, but DryRun flag is set.'

- code: explicit-deny
  match: explicit deny
  means: A policy forbids this outright, and no added permission can outweigh it.
  fix: Tell the user which kind of policy the message names. Only its owner can lift it.
  guide: access-denied
  samples:
    - 'An error occurred (AccessDenied) when calling the CreateUser operation: User: arn:aws:iam::123456789012:user/ci is not authorized to perform: iam:CreateUser with an explicit deny in a service control policy'

- code: access-denied
  match: AccessDenied|UnauthorizedOperation|AuthorizationError|not authorized to perform|\(403\)|\(Forbidden\w*\)
  means: The identity in use may not do this. S3 also says so of a missing key, to those who may not list the bucket.
  fix: Check the account and role with `aws sts get-caller-identity`, then tell the user which action was refused.
  guide: access-denied
  samples:
    - 'An error occurred (AccessDenied) when calling the ListRoles operation: User: arn:aws:iam::123456789012:user/ci is not authorized to perform: iam:ListRoles'
    - 'fatal error: An error occurred (403) when calling the HeadObject operation: Forbidden'

- code: throttled
  match: Throttl|TooManyRequests|RequestLimitExceeded|Rate exceeded|SlowDown|ProvisionedThroughputExceeded
  means: Requests came faster than the service or the table allows.
  fix: Wait, then try again with fewer calls. Filter on the server, and use --max-items.
  samples:
    - 'An error occurred (ThrottlingException) when calling the FilterLogEvents operation: Rate exceeded'

- code: quota-exceeded
  match: LimitExceeded|QuotaExceeded|TooManyBuckets
  means: The account has reached a quota in this region.
  fix: See it with `aws service-quotas list-service-quotas --service-code SERVICE`. The user can ask for more, or say what may be deleted.
  samples:
    - 'An error occurred (VpcLimitExceeded) when calling the CreateVpc operation: The maximum number of VPCs has been reached.'

- code: no-capacity
  match: Insufficient\w*Capacity
  means: AWS has none of this type left in the zone.
  fix: Try another zone or instance type, or wait.
  samples:
    - 'An error occurred (InsufficientInstanceCapacity) when calling the RunInstances operation: Insufficient capacity.'

- code: no-bucket
  match: NoSuchBucket\b
  means: No bucket has this name.
  fix: List them with `aws s3 ls`.
  guide: s3
  samples:
    - 'An error occurred (NoSuchBucket) when calling the ListObjectsV2 operation: The specified bucket does not exist'

- code: no-object
  match: NoSuchKey\b|\(404\) when calling the HeadObject
  means: The bucket has no object with this key. Keys are case-sensitive, and a folder needs --recursive.
  fix: Look for it with `aws s3api list-object-versions --bucket BUCKET --prefix KEY`, which also shows deleted ones.
  guide: s3
  samples:
    - 'An error occurred (NoSuchKey) when calling the GetObject operation: The specified key does not exist.'
    - 'fatal error: An error occurred (404) when calling the HeadObject operation: Key "none" does not exist'

- code: not-configured
  match: NoSuch(BucketPolicy|TagSet|\w+Configuration)|ConfigurationNotFound
  means: The bucket exists, and this setting was never made.
  fix: 'Take it as the answer: there is none.'
  samples:
    - 'An error occurred (NoSuchBucketPolicy) when calling the GetBucketPolicy operation: The bucket policy does not exist'

- code: bucket-not-empty
  match: BucketNotEmpty
  means: The bucket still holds objects, old versions or delete markers.
  fix: See what is left with `aws s3api list-object-versions --bucket BUCKET --max-items 20`. Emptying it cannot be undone.
  guide: s3
  samples:
    - 'remove_bucket failed: s3://reports An error occurred (BucketNotEmpty) when calling the DeleteBucket operation: The bucket you tried to delete is not empty'

- code: wrong-bucket-region
  match: PermanentRedirect|IllegalLocationConstraint|InvalidLocationConstraint|AuthorizationHeaderMalformed
  means: The request went to another region than the bucket's.
  fix: Pass the bucket's region as --region. `aws s3 mb s3://BUCKET --region REGION` creates one in any region.
  guide: s3
  samples:
    - 'An error occurred (IllegalLocationConstraintException) when calling the CreateBucket operation: The unspecified location constraint is incompatible for the region specific endpoint this request was sent to.'

- code: archived-object
  match: InvalidObjectState
  means: The object is in an archive class, and must be restored before it can be read.
  fix: Start that with `aws s3api restore-object --bucket BUCKET --key KEY --restore-request Days=7`. It can take hours.
  samples:
    - 'An error occurred (InvalidObjectState) when calling the GetObject operation: The operation is not valid for the object''s storage class'

- code: bad-policy
  match: MalformedPolicy
  means: The policy is not valid, or names a principal that does not exist.
  fix: Call get_schema with iam-policy for its shape, and pass the file as file://FILE.
  samples:
    - 'An error occurred (MalformedPolicyDocument) when calling the CreatePolicy operation: Syntax errors in policy.'

- code: needs-capabilities
  match: InsufficientCapabilities|Requires capabilities
  means: The template creates IAM resources or uses macros, which must be acknowledged.
  fix: Tell the user, and add the --capabilities that the message names.
  guide: cloudformation
  samples:
    - 'An error occurred (InsufficientCapabilitiesException) when calling the CreateStack operation: Requires capabilities : [CAPABILITY_IAM]'

- code: stack-unchanged
  match: No updates are to be performed|No changes to deploy
  means: The stack already matches the template and its parameters.
  fix: There is nothing to do.
  samples:
    - 'An error occurred (ValidationError) when calling the UpdateStack operation: No updates are to be performed.'

- code: stack-failed
  match: '(ROLLBACK_\w+|_FAILED) state|Failed to create/update the stack|Waiter Stack\w+ failed'
  means: A stack operation failed, or an earlier failure blocks this one.
  fix: Find the earliest failure in `aws cloudformation describe-stack-events --stack-name STACK`.
  guide: cloudformation
  samples:
    - 'An error occurred (ValidationError) when calling the UpdateStack operation: Stack:app is in ROLLBACK_COMPLETE state and can not be updated.'

- code: waiter-failed
  match: Waiter \w+ failed
  means: The resource did not reach the state in time, or reached one that it cannot leave.
  fix: Describe the resource to see its state and the reason.
  samples:
    - 'Waiter ServicesStable failed: Max attempts exceeded'

- code: condition-failed
  match: ConditionalCheckFailed|PreconditionFailed|InvalidIfMatchVersion
  means: The write's condition did not hold, so nothing was written.
  fix: Read the item again, and decide from what it holds now.
  samples:
    - 'An error occurred (ConditionalCheckFailedException) when calling the PutItem operation: The conditional request failed'

- code: reserved-word
  match: reserved keyword
  means: An attribute in the expression has a name that DynamoDB reserves.
  fix: 'Write it as #name, and map that in --expression-attribute-names.'
  samples:
    - 'An error occurred (ValidationException) when calling the Scan operation: Invalid FilterExpression: Attribute name is a reserved keyword; reserved keyword: status'

- code: wrong-key
  match: key element does not match the schema|missed key schema element|Missing the key \w+ in the item
  means: The key lacks one of the table's key attributes, or has the wrong type.
  fix: See the keys with `aws dynamodb describe-table --table-name TABLE`.
  samples:
    - 'An error occurred (ValidationException) when calling the GetItem operation: The provided key element does not match the schema'

- code: protected
  match: OperationNotPermitted|(deletion|termination) ?protection|protected against deletion
  means: The resource is protected against this, usually on purpose.
  fix: Tell the user, and leave the protection on unless they say otherwise.
  samples:
    - 'An error occurred (OperationNotPermitted) when calling the TerminateInstances operation: The instance ''i-0123456789abcdef0'' may not be terminated. Modify its ''disableApiTermination'' instance attribute and try again.'

- code: already-exists
  match: Already(Exists|Owned)|already exists?\b|\.Duplicate\b
  means: The name is taken, or the rule is already there. Bucket names are shared by all accounts.
  fix: Choose another name, or describe the one that exists and change only your fields. A map or list that you send replaces the old one, with any masked value in it.
  samples:
    - 'An error occurred (EntityAlreadyExists) when calling the CreateUser operation: User deploy already exists'

- code: in-use
  match: DependencyViolation|DeleteConflict|\w+InUse|RepositoryNotEmpty|ClusterContains
  means: Something still uses this resource, or is inside it.
  fix: Find what that is and show the user. For a subnet or security group, look in `aws ec2 describe-network-interfaces`.
  samples:
    - 'An error occurred (DependencyViolation) when calling the DeleteVpc operation: The vpc vpc-0a1b2c3d has dependencies and cannot be deleted.'

- code: wrong-state
  match: Incorrect\w*State|Invalid\w*State|ResourceConflict|OperationAborted|ConcurrentModification|_IN_PROGRESS state
  means: The resource is busy, or in a state that does not allow this.
  fix: Describe it to see its state. Most services have a `wait` command for the state that you need.
  samples:
    - 'An error occurred (IncorrectInstanceState) when calling the ModifyInstanceAttribute operation: The instance ''i-0123456789abcdef0'' is not in the ''stopped'' state.'

- code: not-enabled
  match: OptInRequired|SubscriptionRequired|not subscribed
  means: The account has not turned on this service, product or support plan.
  fix: Tell the user. Turning it on may cost money.
  samples:
    - An error occurred (SubscriptionRequiredException) when calling the DescribeEvents operation

- code: not-found
  match: NotFound|NoSuch|NonExistent|DoesNotExist|An error occurred .*(does not exist|not found)
  means: Nothing has this name or ID in this account and region.
  fix: Check the account with `aws sts get-caller-identity`, then list the resources. Most exist in one region only, so try --region.
  guide: find-resources
  samples:
    - 'An error occurred (InvalidInstanceID.NotFound) when calling the DescribeInstances operation: The instance ID ''i-0123456789abcdef0'' does not exist'
    - 'An error occurred (AWS.SimpleQueueService.NonExistentQueue) when calling the GetQueueUrl operation: The specified queue does not exist.'
    - 'An error occurred (NoSuchEntity) when calling the GetRole operation: Role nope not found'
    - 'An error occurred (ValidationError) when calling the DescribeStacks operation: Stack with id nope does not exist'

- code: rejected-value
  match: Validation(Error|Exception)|InvalidParameter|Invalid(Request|Input|Argument)|MissingParameter|\.Malformed
  means: The service refused a value, or a combination of them.
  fix: The message names it. Call get_schema with SERVICE OPERATION for each field's meaning and limits.
  samples:
    - 'An error occurred (InvalidParameterValue) when calling the CreateVpc operation: Value (10.0.0.0/99) for parameter cidrBlock is invalid.'

- code: service-fault
  match: Internal(Failure|Error|Server)|ServiceUnavailable|An error occurred \(50\d\)
  means: The service failed on its side.
  fix: Try a read again. Before repeating a change, check whether it was made.
  samples:
    - 'An error occurred (500) when calling the GetResources operation: <!doctype html>'
