//go:build real && linux

package e2e

import (
	"regexp"
	"slices"
	"strings"
)

// This file says, apart from the product's own lists, what the members of AWS's replies hold. The lists are model-labelled.
// They name what is not a secret, so a new member that sounds like one, or that is marked sensitive, must be masked or added.

// An awsPlace is a member of a shape.
type awsPlace struct {
	service, shape, member string
	about                  string // its documentation
	sensitive              bool
}

func (at awsPlace) String() string { return at.service + " " + at.shape + "." + at.member }

// isSecret reports whether the member's whole value is one.
func (at awsPlace) isSecret() bool {
	if !at.sensitive && !secretName.MatchString(at.member) || notSecret.MatchString(at.String()) {
		return false
	}
	isPrivate := func(word string) bool {
		return strings.HasSuffix(strings.ToLower(strings.TrimRight(at.member, "0123456789")), word)
	}
	return secretName.MatchString(at.member) || !slices.ContainsFunc(privateData, isPrivate)
}

func endingIn(endings string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)(?:` + strings.Join(strings.Fields(endings), "|") + `)$`)
}

var (
	secretName = endingIn(`(password|passphrase|secret|token|credentials?|key|seed|salt|psk)(value|string|data|binary|plaintext|material)?
		(activation|authorization|unlock|invite|challenge)code (?-i:PIN|Pin)`)

	// Texts in which people put secrets.
	userDataName  = endingIn(`userdata`)
	linkName      = endingIn(`url uri link location`)
	signed        = regexp.MustCompile(`(?i)signed|download`)
	addressName   = endingIn(`url uri endpoint connectionstring`)
	scriptName    = endingIn(`script commands? buildspec dockerfile\w*`)
	argumentsName = endingIn(`args arguments command entrypoint`)
	documentName  = endingIn(`document body template content definition json yaml configuration config properties parameters
		input output payload message data event manifest spec metadata`)

	// What AWS marks sensitive because it is personal or the customer's own, by how its name ends.
	privateData = strings.Fields(`
		accounts actions address addresses admin agent alias amount arguments arn author base birth birthdate block body branch brand bucket
		building by bytes categories category cause certificate certificates chain channel channels city claim classification clause code color
		command comment company completion component configuration constant contacts content context countries country county criteria data
		database date definition department description designator destination details dimensions direction directional display district document
		domain domains duns duration editor elements email endpoint entity error event examples expression fax feedback field file filters
		fingerprint formatted function gender geobuf group groups header headsign host id identifier identity ids industry info information
		initials input instruction instructions intent interpolated ip issuer json justification justifications keys label language layout length
		line link locale locality location logic logs maximum message messages messaging metadata minimum modality model municipality name names
		namespaces neighborhood notes number numbers object office offset operation output overview owner parameters params part path pattern
		payload pem phone plate plus point policy polygon polyline prefix prefixes price problem prompt prompts properties provider province query
		question range rationale reason reasons recipe recommendations recurrence referers regex region report repository request response result
		role rule rules schema sender servers service sex sound source spec sql sqls state statement steps street string style subject subnets
		suffix summary surname synonyms table telephone template term text time times timezone title tone topic trace type types uid units uri url
		urls user username usernames v value values variable variables verb view website with`)

	notSecret = regexp.MustCompile(`(?i)\.(?:` + strings.Join(strings.Fields(`
		\w*(next|page|pagination|continuation|sequence|idempotency|request|client|change|lock|update|version|creation)\w*token
		\w*(public|pub|kms|s3|object|file|tag|json|hash|range|partition|primary|unique|dimension|attribute|metadata|route|response|project)key\w*
		\w*(group|groupby|filter|condition|parameter|output|resource|value|bound|log|mapping|boundary|property|flag|header|manifest|match)key
		\w*(answer|rate|roles|subject|shortcut|space|ssh|managed|to|sign|encrypteddecryption|encoded|device|body|watermark|secretstring)key
		key keyvalue insightstarget tokenstring`), "|") + `)$`)
)
