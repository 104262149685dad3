package redact

import (
	"bytes"
	"slices"
)

// This file reads labels that have no separator: beside their value in a row or a sentence, or at the head of a column.

// spaced masks the word after a label.
func (p *pass) spaced(l label) {
	name := p.text[l.name.from:l.name.to]
	from := p.skipBlanks(l.name.to)
	if from == l.name.to {
		return
	}
	if value, ok := p.afterType(from); ok {
		p.assigned(assignment{label: l, key: l.name, separator: '=', padded: true, value: value})
		return
	}
	if p.at(from) == '"' && l.level >= likely && !namesThing(name) && p.endsStatement(p.shellWord(from).to+1) { // a macro, or a directive
		p.mask(l, p.shellWord(from), inCode)
	}
	gap, variable := p.text[l.name.to:from], countBytes(name, isLower) == 0 && bytes.IndexByte(name, '_') > 0
	inRow := variable && (gap[0] == '\t' || len(gap) > 1 || p.at(from) == '|')
	if before := p.text[:l.name.from]; endsInWord(before, "define ", "define\t") || len(name) == len("pass") && bytes.EqualFold(name, []byte("pass")) {
		return
	}
	for _, filler := range []string{"| ", "is: ", "is ", "set to ", "-> "} {
		if hasPrefix(p.text[from:], filler) {
			from = p.skipBlanks(from + len(filler))
		}
	}
	// A name with a dash or a slash is more often that of a thing in a list, with its version or its age after it.
	if !variable && (l.level < likely || bytes.IndexByte(name, '-') >= 0 || p.at(l.name.from-1) == '/') {
		return
	}
	word := p.shellWord(from)
	if p.at(word.to) == ';' && bytes.IndexByte(p.text[word.from:word.to], '&') >= 0 { // an HTML entity
		return
	}
	v := bytes.TrimRight(p.text[word.from:word.to], ".:)}")
	if keyword(bytes.TrimSuffix(v, []byte("!"))) {
		return
	}
	word.to = word.from + len(v)
	switch quoted := word.from > from; {
	case !quoted && (bytes.ContainsAny(v, "(<") || bytes.ContainsAny(v, "[{=") && !opaque(v)), hasPrefix(v, "0x"):
	case l.level == certain && quoted && (countBytes(name, isLower) == 0 || generated(v)): // SQL
		p.mask(l, word, inSettings)
	case isIdentifier(v) && (!inRow || gap[0] != '\t' || !p.endsCell(word.to) || !credible(string(v)) || bytes.ContainsAny(v, "_.")):
	case inRow:
		p.mask(l, word, inSettings)
	case l.level == certain || variable || len(v) >= 20 && run(v, inBase64) == len(v) && bytes.IndexByte(v, '/') < 0 && !namesThing(name):
		p.mask(l, word, inProse)
	}
}

func (p *pass) endsStatement(i int) bool { return i > len(p.text) || p.at(i) == ';' || p.endsLine(i) }

func (p *pass) endsCell(i int) bool { return p.at(i) == '\t' || p.endsLine(i) }

// namesThing reports whether a sentence would follow this word with a name, as in "secret web-tls-7d9f not found".
func namesThing(name []byte) bool {
	return len(name) <= len("secrets") && bytes.HasPrefix(bytes.ToLower(name), []byte("secret"))
}

// nextCell masks a random value in the cell after a label's own, as in a table of settings.
func (p *pass) nextCell(l label) bool {
	at := p.skipBlanks(l.name.to)
	separator, before := p.at(at), p.at(l.name.from-1-runBack(p.text[:l.name.from], isBlank))
	if l.level < likely || separator != '|' && (separator != ',' || at > l.name.to || isBlank(p.at(at+1))) || isAlnum(before) || in("([{", before) {
		return false
	}
	from := p.skipBlanks(at + 1)
	value := span{from, from + run(p.text[from:], func(c byte) bool { return c > ' ' && c != separator })}
	v := p.text[value.from:value.to]
	isWhole := p.at(p.skipBlanks(value.to)) == separator || p.endsLine(value.to)
	return isWhole && generated(v) && opaque(v) && p.mask(l, value, inSettings)
}

// A table has its secrets in some columns.
type table struct {
	separator byte
	levels    []secrecy // for each column
}

// column masks the cells under a label in the head of a CSV file or a ruled table, and reports whether there is one.
func (p *pass) column(l label) bool {
	m, ok := marginAt(p.text, l.name.from)
	after := p.at(p.skipBlanks(l.name.to + p.quoteAt(l.name.to)))
	if p.at(l.name.to) == '\t' {
		after = '\t'
	}
	if !ok || l.level < likely || !in(",;|\t\r\n", after) {
		return false
	}
	end := indexFrom(p.text[:min(len(p.text), l.name.to+maxMargin)], l.name.to, '\n')
	head := bytes.TrimSuffix(p.text[m.line:end], []byte("\r"))
	for _, separator := range []byte("|\t,;") {
		if t, ok := tableUnder(head, separator); ok && p.at(end) == '\n' && !p.listsNames(t, m.line) {
			p.named = max(p.named, p.maskRows(t, end+1))
			return p.named > end+1
		}
	}
	return false
}

// listsNames reports whether what looks like a head is a row of a table whose first column has names, as a schema does.
func (p *pass) listsNames(t table, line int) bool {
	if line == 0 || slices.Max(t.levels[1:]) >= likely {
		return false
	}
	near := p.text[max(line-maxMargin, 0) : line-1]
	above := near[bytes.LastIndexByte(near, '\n')+1:]
	underHead := t.separator == '|' && hasPrefix(above, "-") && (bytes.Contains(above, []byte("-+-")) || hasPrefix(above, "-[ RECORD"))
	return underHead || len(cells(above, t.separator)) == len(t.levels)
}

// tableUnder reads a line as a table's head, whose cells are all names.
func tableUnder(head []byte, separator byte) (t table, ok bool) {
	t.separator = separator
	for _, cell := range cells(head, separator) {
		name := head[cell.from:cell.to]
		inTitle := func(c byte) bool { return inDotted(c) || c == ' ' || c == '+' }
		if run(name, inTitle) < len(name) || len(name) > 40 || isSentence(name) && bytes.Count(name, []byte(" ")) > 1 && !endsInWord(name, "key") || len(name) == 0 && separator != '|' || len(name) > 0 && isDigit(name[0]) {
			return t, false
		}
		t.levels = append(t.levels, secrecyOf(string(name)))
	}
	programLike := separator != '|' && (isBlank(head[0]) || bytes.Contains(head, []byte{separator, ' '}))
	variableFirst := separator != ',' && bytes.Contains(head, []byte("_")) && countBytes(head, isLower) > 0 && countBytes(head, isUpper) > 3
	return t, len(t.levels) > 1 && !programLike && !variableFirst && slices.Max(t.levels) >= likely
}

// cells splits a line, and takes each cell's blanks and quotes off.
func cells(line []byte, separator byte) (all []span) {
	for at := 0; at <= len(line); at++ {
		cell := span{at + run(line[at:], func(c byte) bool { return c == ' ' }), 0}
		if separator != '|' && cell.from < len(line) && line[cell.from] == '"' {
			cell.from++
			for cell.to = indexFrom(line, cell.from, '"'); hasPrefix(line[cell.to:], `""`); {
				cell.to = indexFrom(line, cell.to+2, '"')
			}
			at = indexFrom(line, cell.to, separator)
		} else {
			at = indexFrom(line, cell.from, separator)
			cell.to = at - runBack(line[cell.from:at], isSpace)
		}
		all = append(all, cell)
	}
	return all
}

// maskRows masks the rows from i on, and returns where they end.
func (p *pass) maskRows(t table, i int) int {
	for i < len(p.text) {
		end := indexFrom(p.text, i, '\n')
		if p.more && end > len(p.text)-overlap/2 && p.nesting == 0 && p.depth == 0 {
			p.notes.table = t
			break
		}
		row := cells(p.text[i:end], t.separator)
		isRule := end > i && len(bytes.Trim(p.text[i:end], "-+=|: \r")) == 0
		if !isRule && len(row) != len(t.levels) {
			break
		}
		for column, cell := range row {
			place := span{i + cell.from, i + cell.to}
			if place.to-place.from > 2 && p.at(place.from) == '`' && p.at(place.to-1) == '`' { // Markdown's code
				place = span{place.from + 1, place.to - 1}
			}
			if !isRule && t.levels[column] >= likely && !isSecretWord(p.text[place.from:place.to]) {
				p.mask(label{span{i, i}, t.levels[column]}, place, inSettings)
			}
		}
		i = end + 1
	}
	return i
}

// resumeTable masks the rows of a table that began in an earlier window.
func (s *search) resumeTable(spans []span, text []byte, t table) []span {
	if t.levels == nil {
		return spans
	}
	p := pass{search: s, text: text, spans: spans}
	p.maskRows(t, bytes.LastIndexByte(text[:min(len(text), overlap/2)], '\n')+1)
	return p.spans
}
