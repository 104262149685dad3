package gcloud

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cligate/cligate/packs/internal/lists"
)

func target(s session) []string {
	settings := []string{"configuration=" + s.configuration, "endpoint=" + s.endpoint()}
	return lists.WithValues(slices.Concat(s.scope(), s.place(), s.identity(), settings)...)
}

// scope says whose resources the call is about. What an operand names wins over every default.
func (s session) scope() []string {
	operand := cmp.Or(s.Operands()...)
	for _, kind := range []string{"project", "folder", "organization"} {
		if named := s.inFullNames(kind + "s"); named != "" {
			return []string{kind + "=" + named}
		}
	}
	switch buckets := s.buckets(); {
	case buckets != "" && !s.Is("storage buckets create"): // any project may own them
		return []string{"bucket=" + buckets}
	case operand != "" && s.Is("projects *", "billing projects *"):
		return []string{"project=" + operand}
	case operand != "" && s.Is("organizations *"):
		return []string{"organization=" + operand}
	case operand != "" && s.Is("resource-manager folders *"):
		return []string{"folder=" + operand}
	case s.Last("--folder")+s.Last("--organization") != "":
		return []string{"folder=" + s.Last("--folder"), "organization=" + s.Last("--organization")}
	case s.Is("iam service-accounts **") && !s.Is("** create") || s.Last("--iam-account") != "":
		if project := projectOfAccount(cmp.Or(s.Last("--iam-account"), operand)); project != "" {
			return []string{"project=" + project}
		}
	}
	return []string{"project=" + s.chosen("--project", "core/project")}
}

func projectOfAccount(email string) string {
	_, domain, _ := strings.Cut(email, "@")
	if project, ok := strings.CutSuffix(domain, ".iam.gserviceaccount.com"); ok {
		return project
	}
	return ""
}

// inFullNames lists what follows a collection in the operands that are full names or URLs, as in projects/P/zones/Z/disks/D.
// If only some are, the others stay in the default, which is not known here.
func (s session) inFullNames(collections ...string) string {
	var found []string
	for _, operand := range s.Operands() {
		parts := strings.Split(operand, "/")
		full := slices.Contains([]string{"projects", "folders", "organizations", "https:"}, parts[0])
		i := slices.IndexFunc(parts[:len(parts)-1], func(part string) bool { return slices.Contains(collections, part) })
		if full && i >= 0 {
			found = append(found, parts[i+1])
		}
	}
	if len(found) > 0 && len(found) < len(s.Operands()) && s.Is("** {delete,start,stop,reset,suspend,resume}") {
		return "(several)"
	}
	return list(found)
}

func (s session) buckets() string {
	var buckets []string
	for _, operand := range s.Operands() {
		if rest, ok := strings.CutPrefix(operand, "gs://"); ok && s.Is("storage **") {
			bucket, _, _ := strings.Cut(rest, "/")
			buckets = append(buckets, bucket)
		}
	}
	return list(buckets)
}

func list(values []string) string { return strings.Join(lists.Distinct(values), ",") }

// place gives the zone, region or location: the one that the call names, or else the default of its product.
func (s session) place() []string {
	kinds := []string{"zone", "region", "location"}
	for _, kind := range kinds {
		if named := cmp.Or(s.inFullNames(kind+"s"), s.Last("--"+kind)); named != "" {
			return []string{kind + "=" + named}
		}
	}
	if len(s.Option("--global")) > 0 || s.Is("** list") { // a listing may cover every place
		return nil
	}
	section := s.product()
	if section == "container" {
		section = "compute"
	}
	for _, kind := range kinds {
		if value := s.property(section + "/" + kind); value != "" && s.Accepts("--"+kind) {
			return []string{kind + "=" + value}
		}
	}
	return nil
}

func (s session) product() string { return strings.ReplaceAll(cmp.Or(s.Command()...), "-", "_") }

// identity goes through the sources of credentials in gcloud's own order. A token does not say whose it is.
func (s session) identity() []string {
	source := "account=" + s.chosen("--account", "core/account")
	switch {
	case slices.Contains([]string{"1", "true", "on", "yes", "y"}, strings.ToLower(s.property("auth/disable_credentials"))):
		return []string{"credentials=none"}
	case s.Getenv("CLOUDSDK_AUTH_ACCESS_TOKEN") != "":
		source = "credentials=environment"
	case s.chosen("--access-token-file", "auth/access_token_file") != "":
		source = "credentials=token-file"
	case s.chosen("--credential-file-override", "auth/credential_file_override") != "":
		source = "credentials=key-file"
	}
	if chain := strings.Split(s.chosen("--impersonate-service-account", "auth/impersonate_service_account"), ","); chain[0] != "" {
		return []string{"account=" + chain[len(chain)-1]}
	}
	return []string{source}
}

// endpoint gives the server that stands in for Google's. Most products are named as their API is.
func (s session) endpoint() string {
	apis := map[string]string{
		"app":       "appengine",
		"artifacts": "artifactregistry",
		"builds":    "cloudbuild",
		"functions": "cloudfunctions",
		"kms":       "cloudkms",
		"projects":  "cloudresourcemanager",
		"scheduler": "cloudscheduler",
		"secrets":   "secretmanager",
		"services":  "serviceusage",
		"tasks":     "cloudtasks",
	}
	api := cmp.Or(apis[s.product()], strings.ReplaceAll(s.product(), "_", ""))
	universe := strings.TrimSuffix(s.chosen("--universe-domain", "core/universe_domain"), "googleapis.com")
	return cmp.Or(s.property("api_endpoint_overrides/"+api), universe)
}

func targetFaults(s session) []string {
	if !s.exists && s.configuration != "default" && s.configuration != "NONE" {
		return []string{"the configuration " + s.configuration + " does not exist"}
	}
	return nil
}
