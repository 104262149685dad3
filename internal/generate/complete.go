package generate

import (
	"context"
	"slices"
	"strings"
)

// completed asks cobra itself for what a page did not give, since no template changes its completions.
// It returns what is left of the puzzle.
func (s *source) completed(ctx context.Context, c *command, puzzle string) (string, error) {
	if s.Style != styleCobra || c.is != nil || puzzle == "" && (len(c.options) > 0 || s.Globals != nil) {
		return puzzle, nil
	}
	offers, err := s.complete(ctx, c, "-")
	if err != nil || offers == nil {
		return puzzle, err
	}
	for i, offer := range offers {
		if !strings.HasPrefix(offer.name, "--") {
			continue
		}
		o := option{names: []string{offer.name}, text: offer.about, unsure: true}
		if i+1 < len(offers) && len(offers[i+1].name) == len("-a") { // a short name follows its long one
			o.names = append(o.names, offers[i+1].name)
		}
		c.add(o)
	}
	// Only a group is asked for words. Any other command would look up its operands, perhaps on a server.
	if puzzle == "" || (puzzle == emptyPage || puzzle == crashed) && len(c.path) > 0 && !strings.Contains(c.usage, "command") {
		return "", nil
	}
	offers, err = s.complete(ctx, c, "")
	for _, offer := range offers {
		if offer.name[0] != '-' {
			c.child(offer.name).summary = offer.about
			puzzle = ""
		}
	}
	return puzzle, err
}

type offer struct{ name, about string }

func (s *source) complete(ctx context.Context, c *command, begun string) (offers []offer, err error) {
	output, err := s.ask(ctx, slices.Concat([]string{"__complete"}, c.path, []string{begun})...)
	if end := re(`(?m)^:\d+$`).FindStringIndex(output); end != nil {
		for _, m := range re(`(?m)^(-{0,2}`+word+`)=?(?:\t(.*))?$`).FindAllStringSubmatch(output[:end[0]], -1) {
			offers = append(offers, offer{m[1], m[2]})
		}
	}
	return offers, err
}
