package aws

import (
	"cmp"
	"strings"
	"sync"
)

// endpoints names the server of the call's service, unless that is AWS's own, and of a second service if it has another.
func (s session) endpoints() []string {
	if s.Is("cloudformation package") { // it only uploads, and takes no notice of --endpoint-url
		return []string{"endpoint=" + s.configuredEndpoint("s3")}
	}
	first := cmp.Or(s.Last("--endpoint-url"), s.configuredEndpoint(cmp.Or(s.Command()...)))
	pairs := []string{"endpoint=" + first}
	if service := s.secondService(); service != "" && s.configuredEndpoint(service) != first {
		pairs = append(pairs, service+"-endpoint="+cmp.Or(s.configuredEndpoint(service), "aws"))
	}
	return pairs
}

// secondService returns the service that a command also calls, and does not send to --endpoint-url.
func (s session) secondService() string {
	switch {
	case s.Is("cloudformation deploy") && s.Last("--s3-bucket") != "", s.Is("deploy push"):
		return "s3"
	case s.Is("deploy {register,deregister}"):
		return "iam"
	case s.Is("ecs deploy"):
		return "codedeploy"
	}
	return ""
}

func (s session) configuredEndpoint(service string) string {
	ignore, set := s.LookupEnv("AWS_IGNORE_CONFIGURED_ENDPOINT_URLS")
	if !set {
		ignore = s.profile()["ignore_configured_endpoint_urls"]
	}
	if !s.configuredEndpoints || strings.EqualFold(ignore, "true") {
		return ""
	}
	id := cmp.Or(serviceIDs()[service], strings.ReplaceAll(service, "-", "_"))
	variable := "AWS_ENDPOINT_URL_" + strings.ToUpper(id)
	endpoint := cmp.Or(
		s.Getenv(variable),
		s.Getenv("AWS_ENDPOINT_URL"),
		s.services[s.profile()["services"]].nested(id, "endpoint_url"),
		s.profile()["endpoint_url"],
	)
	if endpoint != "" && s.v1 && s.hasLegacyHost(service) {
		return "unknown"
	}
	return endpoint
}

// hasLegacyHost reports whether version 1 may call an old host of AWS's, whatever is configured. It has a list of regions for each service.
func (s session) hasLegacyHost(service string) bool {
	switch service {
	case "sqs", "emr", "health":
		return true
	case "rds", "docdb", "neptune":
		return s.region() == "us-east-1"
	}
	return false
}

// serviceIDs has the services that settings know by another name than the command's.
var serviceIDs = sync.OnceValue(func() map[string]string {
	return map[string]string{
		"apigateway":                   "api_gateway",
		"application-autoscaling":      "application_auto_scaling",
		"appmesh":                      "app_mesh",
		"autoscaling":                  "auto_scaling",
		"autoscaling-plans":            "auto_scaling_plans",
		"ce":                           "cost_explorer",
		"cloudhsmv2":                   "cloudhsm_v2",
		"cloudsearchdomain":            "cloudsearch_domain",
		"cognito-idp":                  "cognito_identity_provider",
		"configservice":                "config_service",
		"cur":                          "cost_and_usage_report_service",
		"datapipeline":                 "data_pipeline",
		"ddb":                          "dynamodb",
		"deploy":                       "codedeploy",
		"devicefarm":                   "device_farm",
		"directconnect":                "direct_connect",
		"discovery":                    "application_discovery_service",
		"dms":                          "database_migration_service",
		"ds":                           "directory_service",
		"ds-data":                      "directory_service_data",
		"dynamodbstreams":              "dynamodb_streams",
		"elasticbeanstalk":             "elastic_beanstalk",
		"elb":                          "elastic_load_balancing",
		"elbv2":                        "elastic_load_balancing_v2",
		"es":                           "elasticsearch_service",
		"events":                       "eventbridge",
		"globalaccelerator":            "global_accelerator",
		"iot-data":                     "iot_data_plane",
		"iot-jobs-data":                "iot_jobs_data_plane",
		"iotwireless":                  "iot_wireless",
		"kinesisanalytics":             "kinesis_analytics",
		"kinesisanalyticsv2":           "kinesis_analytics_v2",
		"kinesisvideo":                 "kinesis_video",
		"lex-models":                   "lex_model_building_service",
		"lex-runtime":                  "lex_runtime_service",
		"lexv2-models":                 "lex_models_v2",
		"lexv2-runtime":                "lex_runtime_v2",
		"logs":                         "cloudwatch_logs",
		"machinelearning":              "machine_learning",
		"marketplace-entitlement":      "marketplace_entitlement_service",
		"marketplacecommerceanalytics": "marketplace_commerce_analytics",
		"meteringmarketplace":          "marketplace_metering",
		"mgh":                          "migration_hub",
		"resourcegroupstaggingapi":     "resource_groups_tagging_api",
		"route53":                      "route_53",
		"route53domains":               "route_53_domains",
		"s3api":                        "s3",
		"s3control":                    "s3_control",
		"sdb":                          "simpledb",
		"secretsmanager":               "secrets_manager",
		"serverlessrepo":               "serverlessapplicationrepository",
		"servicecatalog":               "service_catalog",
		"servicecatalog-appregistry":   "service_catalog_appregistry",
		"stepfunctions":                "sfn",
		"storagegateway":               "storage_gateway",
	}
})
