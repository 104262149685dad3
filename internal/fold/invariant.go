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
	isNumber := func(name string) bool { return i.parameter(name).Type == "number" }
	if isNumber("quantity") && isNumber("price") && isNumber("total") {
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
		understood := false
		switch k.Kind {
		case "referential":
			understood = r.referential(i, k, &c)
		case "transition":
			understood = r.transition(i, k, &c)
		case "cardinality":
			understood = r.cardinality(i, k, &c)
		}
		if understood {
			conditions = append(conditions, c)
			continue
		}
		note := " [" + cmp.Or(c.Severity, "error") + "; nothing checks this, so keep to it yourself]"
		unchecked = append(unchecked, cmp.Or(k.Summary, k.Name)+note)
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
	if m == nil {
		return false
	}
	reference, entity, key := i.parameter(m[1]), m[2], m[3]
	if reference.Name == "" || r.rows(entity) == "" {
		return false
	}
	if e, known := r.entities[entity]; !known || e.OwnerField != "" { // the row may exist, and be another account's
		c.Severity = cmp.Or(c.Severity, "warning")
	}
	c.When = reference.option() + " != null"
	c.Referential = &domain.Referential{Value: reference.option(), In: fmt.Sprintf("%s[%q] | tostring", r.rows(entity), key)}
	return true
}

// transition reads "Deal.status transitions allowed: open→done, held→done", for an intent that sets that field of one row.
func (r *runtime) transition(i intent, k invariant, c *domain.Condition) bool {
	const oneStep = `[\w-]+→[\w-]+(?:, |$)`
	m := regexp.MustCompile(`^(\w+)\.(\w+) transitions allowed: ((?:` + oneStep + `)+)$`).FindStringSubmatch(k.Summary)
	if m == nil {
		return false
	}
	entity, field, steps := m[1], m[2], m[3]
	sets := slices.DeleteFunc(slices.Clone(i.Effects), func(e effect) bool {
		return e.Alpha != "replace" || !strings.EqualFold(e.Target, entity+"."+field)
	})
	ids := slices.DeleteFunc(slices.Clone(i.Parameters), func(p parameter) bool { return p.Entity != entity })
	if r.rows(entity) == "" || len(sets) != 1 || len(ids) != 1 {
		return false
	}
	var state string
	if err := json.Unmarshal(sets[0].Value, &state); err != nil || state == "" {
		return false
	}
	allowed := map[string]policy.Many[string]{}
	for step := range strings.SplitSeq(steps, ", ") {
		from, next, _ := strings.Cut(step, "→")
		allowed[from] = append(allowed[from], next)
	}
	to := string(render.JSON(state))
	from := fmt.Sprintf("%s | select((.id | tostring) == %s)[%q] | values | select(. != %s)", r.rows(entity), ids[0].option(), field, to)
	c.Description = entity + "." + field + " changes only as allowed"
	c.When = "[" + from + "] != []"
	c.Transition = &domain.Transition{From: from, To: to, Allowed: allowed}
	return true
}

// cardinality reads "Order: max 9 per siteId", for an intent that adds such a row. The rows in sight are the least that there are.
func (r *runtime) cardinality(i intent, k invariant, c *domain.Condition) bool {
	m := regexp.MustCompile(`^(\w+): max (\d{1,9}) per (\w+)$`).FindStringSubmatch(k.Summary)
	if m == nil {
		return false
	}
	entity, per := m[1], i.parameter(m[3])
	most, _ := strconv.ParseFloat(m[2], 64) // it is digits
	addsRow := func(e effect) bool { return e.Alpha == "add" && e.Target == r.collection(entity) }
	if per.Name == "" || r.rows(entity) == "" || !slices.ContainsFunc(i.Effects, addsRow) {
		return false
	}
	count := fmt.Sprintf(`"the new one", (%s | select((.[%q] | tostring) == %s))`, r.rows(entity), per.Name, per.option())
	c.Cardinality = &domain.Cardinality{Count: count, Range: domain.Range{Max: &most}}
	return true
}
