package learn

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/internal/suggest"
)

const (
	// MaxPasted is how many bytes Explain takes.
	MaxPasted = 1 << 20
	// errorEnds is how much of each end of a long stderr is looked at.
	errorEnds = 4 << 10
)

// An Explanation says what an error means and what to do about it.
type Explanation struct {
	CLI     string `json:"cli,omitempty"`
	Code    string `json:"code"`
	Meaning string `json:"meaning"`
	Fix     string `json:"fix"`
	Guide   string `json:"guide,omitempty"`

	fit float64 // the share of words that the text and the closest sample have in common
}

// Text implements Answer.
func (e Explanation) Text() string {
	text := fmt.Sprintf("%s\n%s\nFix: %s", e.Code, e.Meaning, e.Fix)
	if e.Guide != "" {
		text += "\nGuide: " + e.Guide
	}
	return text
}

func (e Explanation) advice() string { return e.Meaning + " " + e.Fix }

type knownError struct {
	guides.Error
	match *regexp.Regexp
}

func (s *Shelf) loadErrors() (known []knownError, err error) {
	list, err := loadList(s, "errors", s.Data.Errors, func(e *guides.Error) (string, *string) { return e.Code, nil })
	for _, e := range list {
		match, err := regexp.Compile("(?i)" + cmp.Or(e.Match, `\b`+regexp.QuoteMeta(e.Code)+`\b`))
		if err != nil {
			return nil, broken(fmt.Errorf("%s: the error %s: %w", s.name, e.Code, err))
		}
		if s.leftOutGuide(e.Guide) {
			e.Guide = ""
		}
		known = append(known, knownError{e, match})
	}
	return known, err
}

// recognise returns the explanation of a code or of a command's stderr, or nil.
func (s *Shelf) recognise(text string) (*Explanation, error) {
	text = strings.ReplaceAll(strings.TrimSpace(text), "\r\n", "\n")
	if len(text) > 2*errorEnds {
		text = text[:errorEnds] + "\n" + text[len(text)-errorEnds:]
	}
	known, err := s.errors()
	e, ok := byName(known, func(e knownError) string { return asCode(e.Code) }, asCode(text))
	if !ok {
		at := slices.IndexFunc(known, func(e knownError) bool { return e.match.MatchString(text) })
		if at < 0 {
			return nil, err
		}
		e = known[at]
	}
	found := &Explanation{CLI: s.name, Code: e.Code, Meaning: strings.TrimSpace(e.Means), Fix: strings.TrimSpace(e.Fix)}
	said := distinct(wordsOf(text))
	for _, sample := range e.Samples {
		shown := distinct(wordsOf(sample))
		either := len(distinct(slices.Concat(said, shown)))
		found.fit = max(found.fit, float64(len(said)+len(shown)-either)/float64(either+1))
	}
	if e.Guide != "" {
		found.Guide = s.uri("guides", e.Guide)
	}
	return found, nil
}

func asCode(text string) string { return strings.ToLower(strings.ReplaceAll(text, "-", "_")) }

// recogniseAmong settles an error that several CLIs know: by the one that has just failed with it, then by the one
// that the text names, then by the closest sample.
func recogniseAmong(shelves []*Shelf, text string) (best *Explanation, err error) {
	for _, s := range shelves {
		found, err := s.recognise(text)
		if err != nil {
			return nil, err
		} else if found == nil {
			continue
		}
		if f := s.failed.Load(); f != nil && f.known != nil && f.known.Code == found.Code {
			found.fit += 2
		}
		if s.namedIn(text) {
			found.fit++
		}
		if best == nil || found.fit > best.fit {
			best = found
		}
	}
	return best, nil
}

func (s *Shelf) namedIn(text string) bool {
	return slices.Contains(wordsOf(render.Clip(text, errorEnds)), s.name)
}

// Explain takes a code of cligate's or a CLI's, or pasted stderr.
func (l *Library) Explain(ctx context.Context, cli, text string) (Answer, error) {
	shelves, err := l.choose(cli)
	if err := cmp.Or(err, needText("code", text, MaxPasted)); err != nil {
		return nil, err
	}
	text = strings.TrimSpace(text)
	code := text
	if m := regexp.MustCompile(`"code":\s*"([\w.-]+)"`).FindStringSubmatch(text); m != nil {
		code = m[1]
	}
	var codes []string
	words := regexp.MustCompile(`\w+`).FindAllString(render.Clip(strings.ToLower(code), errorEnds), -1)
	for _, e := range refusal.Explanations {
		if ours := string(e.Code); ours == asCode(code) || slices.Contains(words, ours) {
			return Explanation{Code: ours, Meaning: e.Meaning, Fix: e.Fix}, nil
		}
		codes = append(codes, string(e.Code))
	}
	found, err := recogniseAmong(shelves, text)
	if err != nil {
		return nil, err
	}
	if found != nil {
		return *found, nil
	}
	said := ""
	for _, s := range shelves {
		if own, _ := s.own(); own.Explain != "" && plain(code) && !l.Unnamed {
			answer, err := s.delegate(ctx, own.Explain, code)
			if err == nil {
				return answer, nil
			}
			said = " (" + err.Error() + ")"
		}
		known, _ := s.errors()
		for _, e := range known {
			codes = append(codes, e.Code)
		}
	}
	return nil, notFound("%.60q is not a known code or error%s%s", text, said, suggest.Phrase(text, codes)).
		WithFix("Paste the whole stderr, or search for what you were trying to do.")
}

// A failure is the last command that failed.
type failure struct {
	argv  []string
	words []string
	known *Explanation
}

// Ran tells the shelf how a command ended, for Next. It returns the hint for a failure that is a known one.
func (s *Shelf) Ran(argv, words []string, ok bool, stderr string) (hint string) {
	if ok || strings.TrimSpace(stderr) == "" {
		s.failed.Store(nil)
		return ""
	}
	known, _ := s.recognise(stderr) // broken guide data must not hide a command's result
	s.failed.Store(&failure{argv, words, known})
	if known == nil {
		return ""
	}
	hint = known.advice()
	if known.Guide != "" {
		hint += " See " + known.Guide + "."
	}
	return hint
}
