package learn

import (
	"encoding/json"

	"github.com/cligate/cligate/internal/render"
)

// JSON returns an answer as one redacted JSON object.
func JSON(answer Answer, redact func(string) string) json.RawMessage {
	text := redact(string(render.JSON(answer)))
	if !json.Valid([]byte(text)) { // a mask has taken a quote or a number with it
		return render.JSON(Printed(text))
	}
	return json.RawMessage(text)
}

// Content returns a resource's redacted text, and its media type.
func Content(answer Answer, redact func(string) string) (text, mediaType string) {
	switch answer := answer.(type) {
	case Page:
		return redact(answer.Markdown), "text/markdown"
	case Printed:
		text = redact(string(answer))
		if json.Valid([]byte(text)) {
			return text, "application/json"
		}
		return text, "text/plain"
	}
	return string(JSON(answer, redact)), "application/json"
}
