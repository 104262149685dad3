package gcloud

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cligate/cligate/packs/internal/lists"
	"github.com/cligate/cligate/policy"
	"github.com/cligate/cligate/redact"
)

// What a --format can do to a secret in the reply.
const (
	unlabels = "unlabels" // prints it without its name, by which masks find it
	cuts     = "cuts"     // makes it into something that no mask knows
	asksFor  = "asks-for" // names it
)

func formatRisks(s session) (risks []string) {
	format := strings.TrimSpace(cmp.Or(s.chosen("--format", "core/format"), s.property("core/default_format")))
	head, projection, projects := strings.Cut(format, "(")
	if !projects {
		whole := slices.Contains([]string{"", "default", "json", "yaml", "none", "disable", "gsutil"}, head)
		if whole && s.Last("--flatten") == "" {
			return nil
		}
		return []string{unlabels}
	}
	columns, ok := parseColumns(projection)
	if !ok || strings.Contains(head, "width") {
		return []string{unlabels, cuts}
	}
	for _, c := range columns {
		risks = append(risks, c.risks()...)
	}
	return lists.Distinct(risks)
}

// A column is one item of a projection, such as disks[0].source.basename():label=DISK.
type column struct {
	field      string // the last of its key
	transforms []string
	attributes string
}

// parseColumns reads what follows the bracket that opens a projection. Nothing may follow the one that closes it.
func parseColumns(projection string) (columns []column, ok bool) {
	inner, closed := strings.CutSuffix(projection, ")")
	items, balanced := splitOutside(inner, ',')
	for _, item := range items {
		parts, _ := splitOutside(item, ':')
		c := column{attributes: strings.Join(parts[1:], ":")}
		steps, _ := splitOutside(strings.TrimSpace(parts[0]), '.')
		for _, step := range steps {
			if name, _, calls := strings.Cut(step, "("); calls {
				c.transforms = append(c.transforms, name)
			} else {
				c.field = lastName(step)
			}
		}
		columns = append(columns, c)
	}
	return columns, closed && balanced
}

// lastName gives b for each of b, b[0], b[] and a[b].
func lastName(step string) (last string) {
	for name := range strings.FieldsFuncSeq(step, func(r rune) bool { return strings.ContainsRune(`[]"'`, r) }) {
		if strings.Trim(name, "-0123456789") != "" {
			last = name
		}
	}
	return last
}

// splitOutside cuts at each separator that is in no brackets or quotes.
func splitOutside(text string, separator byte) (parts []string, balanced bool) {
	depth, quote, from := 0, byte(0), 0
	for i := 0; i < len(text) && depth >= 0; i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"' || c == '\'':
			quote = c
		case c == '(' || c == '[':
			depth++
		case c == ')' || c == ']':
			depth--
		case c == separator && depth == 0:
			parts = append(parts, text[from:i])
			from = i + 1
		}
	}
	return append(parts, text[from:]), depth == 0 && quote == 0
}

// These transforms leave each text whole, or show none of it.
const keepingTransforms = "always color count date duration extract filter firstof flatten len list map notnull size sort yesno"

func (c column) risks() (risks []string) {
	nested := strings.Contains(c.attributes, "(")
	if isPlace(c.field) && !nested && !slices.ContainsFunc(c.transforms, readsOtherFields) {
		return nil
	}
	if redact.PlainlySecret(c.field) && c.field != "secret" && len(c.transforms) == 0 { // a field of that name mostly says which secret
		risks = append(risks, asksFor)
	}
	alters := func(transform string) bool { return !slices.Contains(strings.Fields(keepingTransforms), transform) }
	if nested || lists.HasPart(c.attributes, "wrap", "width") || slices.ContainsFunc(c.transforms, alters) {
		risks = append(risks, cuts)
	}
	return append(risks, unlabels)
}

func readsOtherFields(transform string) bool {
	return !slices.Contains([]string{"basename", "date", "len", "list", "map", "scope", "segment"}, transform)
}

// isPlace reports whether a field's name says what, where or when something is, which is no secret.
func isPlace(field string) bool {
	const endings = "account address count digest email id ip link location members name network number project region role " +
		"state status time timestamp type uri url version zone"
	return lists.HasSuffix(strings.ToLower(field), strings.Fields(endings)...) && !redact.SecretName(field)
}

// asJSON has a change print its whole reply, since it cannot be run a second time to find the secrets.
func asJSON(*policy.Call) ([]string, func([]byte) ([]byte, error), error) {
	return []string{"--format=json", "--flatten="}, func(masked []byte) ([]byte, error) { return masked, nil }, nil
}
