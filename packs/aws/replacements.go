package aws

import "sync"

// A replacement is an option whose value takes the place of a whole set of settings.
type replacement struct {
	command, option string
	read            string // the operation that shows the present ones, and the options that it shares. A=B gives it the call's B as A.
	path            string // where they are in its reply; * is the first of a list
	always          bool   // leaving the option out resets them too
}

var replacements = sync.OnceValue(func() []replacement {
	return []replacement{
		{
			command: "amplify update-app", option: "--environment-variables",
			read: "get-app --app-id", path: "app.environmentVariables",
		},
		{
			command: "amplify update-branch", option: "--environment-variables",
			read: "get-branch --app-id --branch-name", path: "branch.environmentVariables",
		},
		{
			command: "apprunner update-service", option: "--source-configuration",
			read: "describe-service --service-arn", path: "Service.SourceConfiguration",
		},
		{
			command: "appsync put-graphql-api-environment-variables", option: "--environment-variables",
			read: "get-graphql-api-environment-variables --api-id", path: "environmentVariables",
		},
		{
			command: "batch register-job-definition", option: "--container-properties",
			read: "describe-job-definitions --job-definition-name", path: "jobDefinitions.*.containerProperties",
		},
		{
			command: "bedrock-agentcore-control update-agent-runtime", option: "--environment-variables", always: true,
			read: "get-agent-runtime --agent-runtime-id", path: "environmentVariables",
		},
		{
			command: "cloudformation {update-stack,create-change-set}", option: "--parameters", always: true,
			read: "describe-stacks --stack-name", path: "Stacks.*.Parameters",
		},
		{
			command: "cloudformation update-stack-set", option: "--parameters", always: true,
			read: "describe-stack-set --stack-set-name --call-as", path: "StackSet.Parameters",
		},
		{
			command: "cloudfront update-distribution", option: "--distribution-config",
			read: "get-distribution-config --id", path: "DistributionConfig.Origins",
		},
		{
			command: "codebuild update-project", option: "--environment",
			read: "batch-get-projects --names=--name", path: "projects.*.environment",
		},
		{command: "codepipeline update-pipeline", option: "--pipeline"},
		{
			command: "cognito-idp update-identity-provider", option: "--provider-details",
			read: "describe-identity-provider --user-pool-id --provider-name", path: "IdentityProvider.ProviderDetails",
		},
		{
			command: "ecs register-task-definition", option: "--container-definitions",
			read: "describe-task-definition --task-definition=--family", path: "taskDefinition.containerDefinitions",
		},
		{
			command: "glue update-connection", option: "--connection-input",
			read: "get-connection --name --catalog-id", path: "Connection.ConnectionProperties",
		},
		{
			command: "glue update-job", option: "--job-update",
			read: "get-job --job-name", path: "Job",
		},
		{
			command: "kafkaconnect update-connector", option: "--connector-configuration",
			read: "describe-connector --connector-arn", path: "connectorConfiguration",
		},
		{
			command: "lambda update-function-configuration", option: "--environment",
			read: "get-function-configuration --function-name", path: "Environment",
		},
		{
			command: "lightsail create-container-service-deployment", option: "--containers",
			read: "get-container-services --service-name", path: "containerServices.*.currentDeployment",
		},
		{
			command: "mwaa update-environment", option: "--airflow-configuration-options",
			read: "get-environment --name", path: "Environment.AirflowConfigurationOptions",
		},
		{command: "secretsmanager {put-secret-value,update-secret}", option: "--secret-string"},
		{command: "synthetics update-canary", option: "--run-config"},
	}
})
