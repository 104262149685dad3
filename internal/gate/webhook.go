package gate

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/policy"
)

// webhookPatience is how long the webhook may hold up a refusal.
const webhookPatience = 3 * time.Second

// announce tells the webhook, if there is one, that a request waits. Its error never holds the address, which is a credential.
func (g *Gate) announce(ctx context.Context, id string, changes int) error {
	catalog := g.current().catalog
	address := catalog.Env.Expand(catalog.Settings().Webhook)
	if address == "" {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), webhookPatience)
	defer cancel()
	r, err := g.Ledger.FindRequest(ctx, id) // as it is stored, with every mask
	if err != nil {
		return err
	}
	body := render.JSON(struct {
		Text        string `json:"text"`
		UnfurlLinks bool   `json:"unfurl_links"`
	}{Text: announcement(r.Record, changes, g.Page(id))})
	post, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return errors.New("the webhook's address cannot be parsed")
	}
	post.Header.Set("Content-Type", "application/json")
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	reply, err := client.Do(post)
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return fmt.Errorf("the webhook cannot be reached: %w", failed.Err)
	}
	_ = reply.Body.Close() // nothing in it is needed
	if reply.StatusCode/100 != 2 {
		return fmt.Errorf("the webhook answered with status %d", reply.StatusCode)
	}
	return nil
}

// announcement is in Slack's markup. The agent's words stand in code spans, which they cannot end, and mention nobody.
func announcement(r ledger.Record, changes int, page string) string {
	escape := strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "`", "ˋ").Replace
	code := func(text string) string { return "`" + escape(render.Clip(policy.Visible(text), 600)) + "`" }
	lines := []string{"The agent of " + code(r.User) + " asks to run " + code(policy.Quote(append([]string{r.CLI}, r.Argv...)...))}
	if changes > 1 {
		lines[0] += fmt.Sprintf(", and %d more", changes-1)
	}
	var target []string
	for _, name := range slices.Sorted(maps.Keys(r.Target)) {
		target = append(target, name+"="+r.Target[name])
	}
	if target != nil {
		lines = append(lines, "Target: "+code(strings.Join(target, " ")))
	}
	if r.Irreversible {
		lines = append(lines, "*It cannot be undone.*")
	}
	if r.Terms.Approvers != nil {
		lines = append(lines, "It needs someone else in "+code(strings.Join(r.Terms.Approvers, " and "))+".")
	}
	how := code("cligate approve " + r.Grant)
	if page != "" {
		how = "<" + escape(page) + "> or " + how
	}
	return strings.Join(append(lines, "See it whole, and answer: "+how), "\n")
}
