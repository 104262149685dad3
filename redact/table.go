package redact

import (
	"bytes"
	"slices"
	"unicode/utf8"
)

// This file reads CSV and ruled tables. The label is in the cell before its value, or at the head of a column:
//
//	| password | x |        user,password
//	                        ann,x

// nextCell masks a random value in the cell after a label's own, and reports whether there was one.
func (p *pass) nextCell(l label) bool {
	at := p.skipBlanks(l.name.to)
	separator := p.at(at)
	inCSV := separator == ',' && at == l.name.to && !isBlank(p.at(at+1))
	if l.level < likely || separator != '|' && !inCSV {
		return false
	}
	if before := p.lastBefore(l.name.from, isBlank); isAlnum(before) || in("([{", before) { // a sentence, or a program's list
		return false
	}
	from := p.skipBlanks(at + 1)
	value := span{from, skip(p.text, from, func(c byte) bool { return isVisible(c) && c != separator })}
	fillsCell := p.at(p.skipBlanks(value.to)) == separator || p.endsLine(value.to)
	switch v := value.of(p.text); {
	case !fillsCell:
	case generated(v) && opaque(v):
		return p.mask(l, value, inSettings)
	case inCSV || from == at+1 || hasSyntax(v):
	case (generated(v) || isRareWord(v)) && p.startsValueCell(at):
		return p.mask(l, value, inSettings)
	case isMadeUp(v):
		p.mask(l, value, inSettings) // it may yet be a title, so the column is read too
	}
	return false
}

// startsValueCell reports whether only a value can follow the bar at i: in one of psql's expanded rows,
// which has no head, or under a title such as "value".
func (p *pass) startsValueCell(i int) bool {
	near := p.text[max(i-maxObject, 0):i]
	start := lineStart(near, len(near))
	column := bytes.Count(near[start:], []byte("|")) + 1
	for start > 0 {
		start = lineStart(near, start-1)
		line := firstLine(near[start:])
		if contains(line, "-[ RECORD ") {
			return true
		}
		row := cells(line, '|')
		if column < len(row) && endsInWord(row[column].of(line), "value") {
			return true
		}
		if len(row) == 1 && !contains(line, "---") { // above the table
			break
		}
	}
	return contains(p.text[max(i-maxMargin, 0):i], "-[ RECORD ") // over a value of several lines
}

// laterCell masks the x in a tabbed row such as "LABEL String x", where a type or a switch comes before the value.
func (p *pass) laterCell(l label) bool {
	if l.level < likely || p.at(l.name.to) != '\t' {
		return false
	}
	between := span{l.name.to + 1, skip(p.text, l.name.to+1, isLetter)}
	kind := bytes.TrimPrefix(between.of(p.text), []byte("Secure"))
	if !keyword(kind) || p.at(between.to) != '\t' {
		return false
	}
	value := span{between.to + 1, skip(p.text, between.to+1, inPlainWord)}
	v, fillsCell := value.of(p.text), in("\t\r\n", p.at(value.to))
	return fillsCell && (isMadeUp(v) || isRareWord(v)) && p.mask(l, value, inSettings)
}

// A table has its secrets in some columns.
type table struct {
	separator byte
	levels    []secrecy // for each column
	prefixed  bool      // each line has a search's or a blame's prefix
}

// column masks the cells under a label in a table's head, and reports whether there are rows.
func (p *pass) column(l label) bool {
	if l.level < likely || !p.endsTitle(l.name.to) {
		return false
	}
	m, ok := marginAt(p.text, l.name.from)
	end := indexFrom(p.upTo(l.name.to+maxMargin), l.name.to, '\n')
	if !ok || p.at(end) != '\n' {
		return false
	}
	head := bytes.TrimSuffix(p.text[m.line:end], []byte("\r"))
	prefix := toolPrefix(head)
	head = head[prefix:]
	if tag := rowTag(head); tag != nil && hasPrefix(p.text[min(end+1, len(p.text)):], string(tag)) {
		return false
	}
	for _, separator := range []byte("|\t,;") {
		if t, ok := tableUnder(head, separator); ok && !p.listsNames(t, m.line) {
			t.prefixed = prefix > 0
			rowsEnd := p.maskRows(t, end+1)
			p.named = max(p.named, rowsEnd) // no name in the rows is a label
			return p.named > end+1
		}
	}
	return false
}

// rowTag returns the word in capitals, with its tab, that starts each row of aws's text output. Such rows have no head.
func rowTag(line []byte) []byte {
	from := skip(line, bomLen(line), func(c byte) bool { return in("+- ", c) }) // a diff's mark
	to := skip(line, from, isUpper)
	if to == from || !hasPrefix(line[to:], "\t") {
		return nil
	}
	return line[:to+1]
}

// boxBar parts the cells of a table that is drawn with lines.
const boxBar = "│"

// maxAligned bounds the rows that are read of a table with no separator.
const maxAligned = 1000

// alignedColumn masks the words under a title in a table whose columns only line up, as most CLIs print one.
func (p *pass) alignedColumn(l label) {
	title := l.name.of(p.text)
	if l.level < likely || namesThing(title) || !p.endsLine(l.name.to) && !p.has(l.name.to, "  ") && !p.has(l.name.to, " "+boxBar) {
		return
	}
	line := max(nearLineStart(p.text, l.name.from), min(bomLen(p.text), l.name.from))
	head := firstLine(atMost(p.text[line:], maxMargin))
	prefix := toolPrefix(head)
	if line+prefix > l.name.from || !isAlignedHead(withoutNumbering(head[prefix:])) {
		return
	}
	column := utf8.RuneCount(p.text[line+prefix : l.name.from])
	at := line + len(head) + 1
	for rows := 0; rows < maxAligned && at < len(p.text); rows++ {
		row := firstLine(p.text[at:])
		start := 0
		if prefix > 0 {
			start = toolPrefix(row)
		}
		if len(bytes.TrimSpace(row[start:])) == 0 || isAlignedHead(row[start:]) {
			return
		}
		cell := wordInColumn(row, start, column)
		if v := cell.of(row); isMadeUp(v) || l.level == certain && isRareWord(v) {
			p.maskCell(l.level, cell.shift(at))
		}
		at += len(row) + 1
	}
}

// isAlignedHead reports whether a line has only titles: in capitals with wide gaps, or in a box.
func isAlignedHead(line []byte) bool {
	inTitles := func(c byte) bool { return isUpper(c) || in(" -+\r", c) }
	if contains(line, boxBar) {
		inBox := func(c byte) bool { return inTitles(c) || isLower(c) || c == '_' || c >= utf8.RuneSelf }
		return every(line, inBox) && slices.ContainsFunc(bytes.Fields(line), isSecretWord)
	}
	return every(line, inTitles) && contains(bytes.Trim(line, " +-\r"), "  ")
}

// withoutNumbering returns a head without the digit that ends its last title, as in PASSWORD2.
func withoutNumbering(head []byte) []byte {
	head = withoutBlanks(head)
	if n := len(head); n > 1 && isDigit(head[n-1]) && isUpper(head[n-2]) {
		return head[:n-1]
	}
	return head
}

// wordInColumn returns the word that starts so many characters after row[from], if one does.
func wordInColumn(row []byte, from, column int) span {
	for range column {
		_, size := utf8.DecodeRune(row[from:])
		from += size
	}
	if from > 0 && isAlnum(row[from-1]) {
		return span{}
	}
	return span{from, skip(row, from, inPlainWord)}
}

// endsTitle reports whether a cell of a table's head can end at i.
func (p *pass) endsTitle(i int) bool {
	return p.at(i) == '\t' || in(",;|\r\n", p.at(p.skipBlanks(i+p.quoteAt(i))))
}

// listsNames reports whether what looks like a head is a row of a table whose first column has names, as a schema does.
func (p *pass) listsNames(t table, line int) bool {
	if line == 0 || slices.Max(t.levels[1:]) >= likely {
		return false
	}
	near := p.text[max(line-maxMargin, 0) : line-1]
	above := near[lineStart(near, len(near)):]
	underRule := t.separator == '|' && hasPrefix(above, "-") && (contains(above, "-+-") || hasPrefix(above, "-[ RECORD")) // psql's
	return underRule || len(cells(above, t.separator)) == len(t.levels)
}

// tableUnder reads a line as a table's head: two titles or more, of which one looks secret.
func tableUnder(head []byte, separator byte) (t table, ok bool) {
	t.separator = separator
	for _, cell := range cells(head, separator) {
		title := cell.of(head)
		if !isTitle(title, separator) {
			return t, false
		}
		t.levels = append(t.levels, secrecyOf(string(title)))
	}
	// A program's list is indented or spaced out: "user, password".
	isCode := separator != '|' && (isBlank(head[0]) || bytes.Contains(head, []byte{separator, ' '}))
	// A variable beside its value is a row: "DB_PASSWORD | swordfish".
	isRow := separator != ',' && hasByte(head, '_') && some(head, isLower) && countBytes(head, isUpper) > 3
	return t, len(t.levels) > 1 && !isCode && !isRow && slices.Max(t.levels) >= likely
}

// isTitle reports whether a cell can be the name of a column.
func isTitle(cell []byte, separator byte) bool {
	if len(cell) == 0 {
		return separator == '|' // outside the table's outer bars
	}
	inTitle := func(c byte) bool { return inDotted(c) || c == ' ' || c == '+' }
	if len(cell) > 40 || isDigit(cell[0]) || !every(cell, inTitle) {
		return false
	}
	isProse := isSentence(cell) && bytes.Count(cell, []byte(" ")) > 1
	return !isProse || endsInWord(cell, "key") // AWS has "Secret access key"
}

// cells splits a line, and takes each cell's blanks and quotes off.
func cells(line []byte, separator byte) (all []span) {
	for at := 0; at <= len(line); at++ {
		from := skip(line, at, func(c byte) bool { return c == ' ' })
		if separator != '|' && hasPrefix(line[from:], `"`) {
			end := quotedCellEnd(line, from+1)
			all = append(all, span{from + 1, end})
			at = indexFrom(line, end, separator)
		} else {
			at = indexFrom(line, from, separator)
			all = append(all, span{from, at - runBack(line[from:at], isSpace)})
		}
	}
	return all
}

// quotedCellEnd returns the offset of the first quote from i that is not doubled, or the line's length.
func quotedCellEnd(line []byte, i int) int {
	end := indexFrom(line, i, '"')
	for hasPrefix(line[end:], `""`) {
		end = indexFrom(line, end+2, '"')
	}
	return end
}

// maskRows masks the rows from i on, and returns where they end. Those at the end of a window are left to the next.
func (p *pass) maskRows(t table, i int) int {
	windowFollows := p.more && p.nesting == 0 && p.depth == 0
	for i < len(p.text) {
		end := indexFrom(p.text, i, '\n')
		if windowFollows && end > len(p.text)-overlap/2 {
			p.notes.table = t
			break
		}
		if t.prefixed {
			i += toolPrefix(p.text[i:end])
		}
		if line := p.text[i:end]; !isDivider(line) {
			row := cells(line, t.separator)
			if len(row) != len(t.levels) {
				break
			}
			for column, cell := range row {
				p.maskCell(t.levels[column], cell.shift(i))
			}
		}
		i = end + 1
	}
	return i
}

// isDivider reports whether a line only parts the rows, as ---+--- does.
func isDivider(line []byte) bool { return len(line) > 0 && len(bytes.Trim(line, "-+=|: \r")) == 0 }

func (p *pass) maskCell(level secrecy, cell span) {
	if level < likely {
		return
	}
	if cell.len() > 2 && p.at(cell.from) == '`' && p.at(cell.to-1) == '`' { // Markdown's code
		cell = span{cell.from + 1, cell.to - 1}
	}
	if !isSecretWord(cell.of(p.text)) {
		p.mask(label{level: level}, cell, inSettings)
	}
}

// resumeTable masks the rows of a table that began in an earlier window, from where that one stopped.
func (s *search) resumeTable(spans []span, text []byte, t table) []span {
	if t.levels == nil {
		return spans
	}
	p := pass{search: s, text: text, spans: spans}
	p.maskRows(t, lineStart(text, min(len(text), overlap/2)))
	return p.spans
}
