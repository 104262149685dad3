package aws

import (
	"errors"
	"strings"
)

// A shorthand is the rest of a value such as Name=a,Values=b,c,Tags=[{Key=d}], while it is being read.
type shorthand struct {
	rest   string
	broken bool
}

// parseShorthand returns an object. With an error comes the part before the mistake.
func parseShorthand(text string) (value, error) {
	p := &shorthand{rest: text}
	object := p.pairs(p.commaList)
	if p.broken || p.rest != "" {
		return object, errors.New("a parameter is not valid shorthand")
	}
	return object, nil
}

// take consumes a mark, and the space around it.
func (p *shorthand) take(mark string) bool {
	rest, found := strings.CutPrefix(strings.TrimSpace(p.rest), mark)
	if found {
		p.rest = strings.TrimSpace(rest)
	}
	return found
}

func (p *shorthand) expect(mark string) {
	if !p.broken {
		found := p.take(mark)
		p.broken = !found
	}
}

// pairs reads KEY=VALUE, between commas. Of KEY@=file://NAME it keeps the name.
func (p *shorthand) pairs(read func() value) value {
	object := value{fields: map[string]value{}}
	for more := true; more && !p.broken && !strings.HasPrefix(p.rest, "}"); more = p.take(",") {
		key := p.until("@=,")
		p.take("@")
		p.expect("=")
		object.set(key, read())
	}
	return object
}

// commaList reads a value of the outermost object, where a,b is a list even without brackets.
func (p *shorthand) commaList() value {
	items := []value{p.item()}
	for items[0].isScalar() {
		ahead := *p
		if !ahead.take(",") {
			break
		}
		next := ahead.word(`,'"=`)
		if ahead.rest != "" && ahead.rest[0] != ',' { // that was the next key
			break
		}
		*p = ahead
		items = append(items, next)
	}
	if len(items) == 1 {
		return items[0]
	}
	return value{items: items}
}

func (p *shorthand) item() value {
	switch {
	case p.take("{"):
		object := p.pairs(p.item)
		p.expect("}")
		return object
	case p.take("["):
		list := value{items: []value{}}
		for more := true; more && !strings.HasPrefix(p.rest, "]"); more = p.take(",") {
			list.items = append(list.items, p.item())
		}
		p.expect("]")
		return list
	}
	return p.word(`,'"]}`)
}

// word reads a quoted text, or a bare one up to any of the ends.
func (p *shorthand) word(ends string) value {
	for _, quote := range []string{`'`, `"`} {
		if rest, quoted := strings.CutPrefix(p.rest, quote); quoted {
			p.rest = rest
			text := p.until(quote)
			p.expect(quote)
			return textValue(text)
		}
	}
	return textValue(p.until(ends))
}

// until reads up to any of the ends. A backslash before the first of them makes it part of the text.
func (p *shorthand) until(ends string) string {
	var text strings.Builder
	for p.rest != "" && strings.IndexByte(ends, p.rest[0]) < 0 {
		if strings.HasPrefix(p.rest, `\`+ends[:1]) {
			p.rest = p.rest[1:]
		}
		text.WriteByte(p.rest[0])
		p.rest = p.rest[1:]
	}
	return strings.TrimSpace(text.String())
}
