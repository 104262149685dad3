package output

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"
)

// Page is a piece of a view.
type Page struct {
	Text    string // valid UTF-8; empty if Binary
	JSON    bool   // Text is the whole view and exactly one JSON value
	Binary  bool   // nothing in it is text
	More    bool   // the view goes on at Next
	Size    int64  // bytes in the whole view
	Dropped int64  // bytes from the middle of the output that were not kept
	LeftOut int64  // bytes of binary stretches, for each of which Text has a line
	Next    int64  // the offset after Text
}

func page(t text, offset int64, limit Limit) (Page, error) {
	p := Page{Size: t.size(), Next: offset}
	if offset > p.Size {
		return p, fmt.Errorf("offset %d is past the end, at %d", offset, p.Size)
	}
	var shown []byte
	anyText := false
	for {
		b, err := t.slice(p.Next, (int64(max(limit.Characters, 0))+1)*utf8.UTFMax).bytes()
		if err != nil {
			return p, err
		}
		// An offset that was not a Next can fall inside a character.
		for i := 1; offset > 0 && i < utf8.UTFMax && len(b) > 0 && !utf8.RuneStart(b[0]); i++ {
			b = b[1:]
			p.Next++
		}
		b, atStretch := beforeBinary(limit.cut(b))
		shown = append(shown, b...)
		anyText = anyText || len(bytes.TrimSpace(b)) > 0
		p.Next += int64(len(b))
		if !atStretch {
			break
		}
		length, err := stretchLength(t.slice(p.Next, p.Size))
		if err != nil {
			return p, err
		}
		mark := fmt.Appendf(nil, "[%d bytes of binary data left out]\n", length)
		shown = append(shown, mark...)
		limit = limit.after(b).after(mark)
		p.Next += length
		p.LeftOut += length
	}
	valid := utf8.Valid(shown)
	if p.LeftOut > 0 && !anyText && p.Next == p.Size || !valid && isGarbled(shown) {
		return Page{Binary: true, Size: p.Size, Next: offset}, nil
	}
	p.More = p.Next < p.Size
	p.JSON = valid && offset == 0 && !p.More && isJSON(shown)
	p.Text = string(shown)
	if !valid {
		p.Text = strings.ToValidUTF8(p.Text, string(utf8.RuneError))
	}
	return p, nil
}

// isJSON looks at the first byte first, because json.Valid allocates to say no.
func isJSON(b []byte) bool {
	b = bytes.TrimLeft(b, " \t\r\n")
	return len(b) > 0 && strings.IndexByte(`{["-0123456789tfn`, b[0]) >= 0 && json.Valid(b)
}
