package fold

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/policy"
)

// An invariant is a rule that the runtime lists and does not enforce. Its terms come only as words, in the summary.
type invariant struct{ Name, Kind, Severity, Summary string }

// conditions returns the checks that the runtime is known to skip, and in words the invariants that cannot be made into one.
func (r *runtime) conditions(i intent) (conditions []domain.Condition, unchecked []string) {
	commands := []string{"exec " + i.ID}
	// A cap is measured on the stated total, while the amount that is booked is the product.
	if !slices.ContainsFunc([]string{"quantity", "price", "total"}, func(name string) bool { return i.parameter(name).Type != "number" }) {
		conditions = append(conditions, domain.Condition{
			Name: "true-total", Description: "total is at least quantity times price", Commands: commands,
			When: `[option("--quantity", "--price", "--total")] | all`, Fix: "Give quantity times price as the total.",
			Expression: &domain.Expression{
				Value:   `[option("--quantity", "--price", "--total") | tonumber | fabs] | {product: (.[0] * .[1]), total: .[2]}`,
				Require: ".total >= .product - 0.005", // it may be rounded to a cent
			},
		})
	}
	for _, k := range i.Invariants {
		c := domain.Condition{Name: cmp.Or(k.Name, k.Kind), Description: k.Summary, Commands: commands}
		if k.Severity == "warning" || k.Severity == "info" {
			c.Severity = k.Severity
		}
		if k.Kind == "referential" && r.referential(i, k, &c) || k.Kind == "transition" && r.transition(i, k, &c) || k.Kind == "cardinality" && r.cardinality(i, k, &c) {
			conditions = append(conditions, c)
		} else {
			unchecked = append(unchecked, cmp.Or(k.Summary, k.Name)+" ["+cmp.Or(c.Severity, "error")+"; nothing checks this, so keep to it yourself]")
		}
	}
	return conditions, unchecked
}

// option is jq for a parameter's value.
func (p parameter) option() string { return fmt.Sprintf("option(%s)", render.JSON(p.Option)) }

// rows is jq for each row of an entity that the account can see, or "".
func (r *runtime) rows(entity string) string {
	if collection := r.collection(entity); entity != "" && collection != "" {
		return fmt.Sprintf(`json(["read", %q])[]`, collection)
	}
	return ""
}

// referential reads "Order.siteId must reference existing Site.id".
func (r *runtime) referential(i intent, k invariant, c *domain.Condition) bool {
	m := regexp.MustCompile(`^\w+\.(\w+) must reference existing (\w+)\.(\w+)$`).FindStringSubmatch(k.Summary)
	if m == nil || i.parameter(m[1]).Name == "" || r.rows(m[2]) == "" {
		return false
	}
	if entity, known := r.entities[m[2]]; !known || entity.OwnerField != "" { // the row may exist, and be another account's
		c.Severity = cmp.Or(c.Severity, "warning")
	}
	value := i.parameter(m[1]).option()
	c.When, c.Referential = value+" != null", &domain.Referential{Value: value, In: fmt.Sprintf("%s[%q] | tostring", r.rows(m[2]), m[3])}
	return true
}

// transition reads "Deal.status transitions allowed: open→done, held→done", for an intent that sets that field of one row.
func (r *runtime) transition(i intent, k invariant, c *domain.Condition) bool {
	m := regexp.MustCompile(`^(\w+)\.(\w+) transitions allowed: ((?:[\w-]+→[\w-]+(?:, |$))+)$`).FindStringSubmatch(k.Summary)
	if m == nil || r.rows(m[1]) == "" {
		return false
	}
	sets := slices.DeleteFunc(slices.Clone(i.Effects), func(e effect) bool { return e.Alpha != "replace" || !strings.EqualFold(e.Target, m[1]+"."+m[2]) })
	ids := slices.DeleteFunc(slices.Clone(i.Parameters), func(p parameter) bool { return p.Entity != m[1] })
	var to string
	if len(sets) != 1 || len(ids) != 1 || json.Unmarshal(sets[0].Value, &to) != nil || to == "" {
		return false
	}
	allowed := map[string]policy.Many[string]{}
	for step := range strings.SplitSeq(m[3], ", ") {
		from, next, _ := strings.Cut(step, "→")
		allowed[from] = append(allowed[from], next)
	}
	from := fmt.Sprintf("%s | select((.id | tostring) == %s)[%q] | values | select(. != %s)", r.rows(m[1]), ids[0].option(), m[2], render.JSON(to))
	c.Description, c.When = m[1]+"."+m[2]+" changes only as allowed", "["+from+"] != []"
	c.Transition = &domain.Transition{From: from, To: string(render.JSON(to)), Allowed: allowed}
	return true
}

// cardinality reads "Order: max 9 per siteId", for an intent that adds such a row. The rows in sight are the least that there are.
func (r *runtime) cardinality(i intent, k invariant, c *domain.Condition) bool {
	m := regexp.MustCompile(`^(\w+): max (\d{1,9}) per (\w+)$`).FindStringSubmatch(k.Summary)
	if m == nil || i.parameter(m[3]).Name == "" || r.rows(m[1]) == "" ||
		!slices.ContainsFunc(i.Effects, func(e effect) bool { return e.Alpha == "add" && e.Target == r.collection(m[1]) }) {
		return false
	}
	most, _ := strconv.ParseFloat(m[2], 64) // it is digits
	count := fmt.Sprintf(`"the new one", (%s | select((.[%q] | tostring) == %s))`, r.rows(m[1]), m[3], i.parameter(m[3]).option())
	c.Cardinality = &domain.Cardinality{Count: count, Range: domain.Range{Max: &most}}
	return true
}
