package gate

import (
	"strings"
	"time"
)

// This file lays out the text of prompts. It knows nothing of jobs.

func joinLines(lines ...string) string { return joinParts(lines, "\n") }

func sideBySide(parts ...string) string { return joinParts(parts, " | ") }

func joinParts(parts []string, between string) string {
	var kept []string
	for _, part := range parts {
		if part = strings.TrimSpace(part); part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, between)
}

// brief writes 5m for 5m0s.
func brief(d time.Duration) string {
	if d > time.Second {
		d = d.Round(time.Second)
	}
	return strings.NewReplacer("h0m0s", "h", "m0s", "m").Replace(d.String())
}

// tail returns what lies beyond so many columns, from the start of the word that the edge cuts if that is near.
func tail(text string, columns int) string {
	for at, r := range text {
		if columns -= width(string(r)); columns < 0 {
			if blank := strings.LastIndexByte(text[:at], ' '); at-blank <= 12 {
				at = blank + 1
			}
			return text[at:]
		}
	}
	return ""
}

// width errs on the wide side: all from the first East Asian block on counts as two columns.
func width(text string) (columns int) {
	for _, r := range text {
		columns++
		if r >= 0x1100 {
			columns++
		}
	}
	return columns
}

// literal keeps a client that shows Markdown from hiding or restyling any of the text.
func literal(text string) string {
	if !strings.ContainsAny(text, "<[`*\\&$") && !strings.Contains(text, "~~") && !strings.Contains(text, "__") {
		return text
	}
	fence := "`"
	for strings.Contains(text, fence) {
		fence += fence
	}
	if len(fence) > 1 {
		text = " " + text + " "
	}
	return fence + text + fence
}
