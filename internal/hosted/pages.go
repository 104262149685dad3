package hosted

import (
	"embed"
	"errors"
	"html/template"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/policy"
)

const (
	maxForm     = 4 << 10
	recentShown = 50
	recentSeen  = 1000 // the newest records of a kind that are looked through
)

//go:embed pages
var pageFiles embed.FS

// The templates escape markup. `text` also spells out the characters that would hide or reorder what an agent wrote.
var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"text": visible,
	"clip": func(text string) string { return render.Clip(text, 160) },
	"command": func(e ledger.Entry) string {
		return visible(policy.Quote(slices.Concat(e.Env, []string{e.CLI}, e.Argv)...))
	},
	"when": func(t time.Time) string { return t.UTC().Format("2 Jan 15:04 UTC") },
}).ParseFS(pageFiles, "pages/*.html"))

func visible(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = policy.Visible(line)
	}
	return strings.Join(lines, "\n")
}

// A view is what a page shows. Each page uses the fields that it needs.
type view struct {
	Title, Text     string
	User, FormToken string

	Waiting []ledger.Entry
	Changes []change

	ledger.Fate
	Open     bool // the request still waits
	MayDeny  bool
	Obstacle string // why the visitor may not approve it
}

// A change is the record of its start, and that of its end if there is one.
type change struct {
	Start ledger.Entry
	End   *ledger.Entry
}

func (s *Server) show(w http.ResponseWriter, status int, name string, v view) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	s.warn(templates.ExecuteTemplate(w, name, v))
}

func (s *Server) notice(w http.ResponseWriter, status int, title, text string) {
	s.show(w, status, "notice.html", view{Title: title, Text: text})
}

// page serves a visitor who has logged in, and takes a form only from our own pages.
func (s *Server) page(serve func(http.ResponseWriter, *http.Request, visitor) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		secret, idToken := s.cookie(r, loginCookie)
		v, err := s.visitorOf(r.Context(), secret, idToken)
		posts := r.Method == http.MethodPost
		r.Body = http.MaxBytesReader(w, r.Body, maxForm)
		switch {
		case err != nil && posts:
			s.notice(w, http.StatusUnauthorized, "Nothing was answered",
				"You are not logged in, or your login has expired. Open the request again.")
		case err != nil:
			s.beginLogin(w, r)
		case !s.sessions.account(v.tag).rate.Allow():
			s.refuse(w, errTooFast)
		case posts && (!same(r.PostFormValue("token"), v.formToken()) || s.forgeries.Check(r) != nil):
			s.metrics.refused.WithLabelValues("forged").Inc()
			s.notice(w, http.StatusForbidden, "Nothing was answered",
				"The form did not come from this server's own page. Open the request again.")
		default:
			err := serve(w, r, v)
			if denial, ok := errors.AsType[*ledger.Denial](err); ok {
				s.notice(w, http.StatusForbidden, "You cannot do that", denial.Message)
			} else if err != nil {
				s.warn(err)
				s.notice(w, http.StatusServiceUnavailable, "The ledger does not answer", "Try again in a moment.")
			}
		}
	}
}

// sees reports whether a request is the visitor's own, or one that they could approve. A role may hide what others work on.
func (v visitor) sees(request ledger.Record) bool {
	return v.made(request) || v.MayAnswer(request, true) == nil
}

func (s *Server) showOverview(w http.ResponseWriter, r *http.Request, v visitor) error {
	waiting, err := s.ledger.Requests(r.Context())
	if err != nil {
		return err
	}
	waiting = slices.DeleteFunc(waiting, func(e ledger.Entry) bool { return !v.sees(e.Record) })
	changes, err := s.recentChanges(r, v)
	if err != nil {
		return err
	}
	if _, hasRole := s.roleOf(s.rules.Load(), v.caller); !hasRole && len(waiting)+len(changes) == 0 {
		return &ledger.Denial{Message: "None of the groups of " + v.Name + " has a role here, and no request waits for one of them."}
	}
	page := view{Title: "Requests", User: v.Name, FormToken: v.formToken(), Waiting: waiting, Changes: changes}
	s.show(w, http.StatusOK, "overview.html", page)
	return nil
}

// recentChanges returns the visitor's own, and those whose request they see, the newest first.
func (s *Server) recentChanges(r *http.Request, v visitor) (changes []change, err error) {
	each := func(event ledger.Event, visit func(ledger.Entry)) {
		if err == nil {
			err = s.ledger.Search(r.Context(), ledger.Filter{Event: string(event), Last: recentSeen}, func(e ledger.Entry) error {
				visit(e)
				return nil
			})
		}
	}
	seen, ends := map[string]bool{}, map[string]*ledger.Entry{}
	each(ledger.Requested, func(e ledger.Entry) { seen[e.Grant] = v.sees(e.Record) })
	each(ledger.Finished, func(e ledger.Entry) { ends[e.Call] = &e })
	each(ledger.Started, func(e ledger.Entry) {
		if v.made(e.Record) || seen[e.Request] {
			changes = append(changes, change{e, ends[e.Call]})
		}
	})
	slices.Reverse(changes)
	return changes[:min(len(changes), recentShown)], err
}

// fateFor returns the request that the path names. One that is not the visitor's to see is as if it were not there.
func (s *Server) fateFor(r *http.Request, v visitor) (ledger.Fate, error) {
	fate, err := s.ledger.Fate(r.Context(), r.PathValue("id"), 0)
	if err == nil && (fate.Request.Seq == 0 || !v.sees(fate.Request.Record)) {
		err = &ledger.Denial{Message: "There is no such request, or " + v.Name + " is not among those who can answer it."}
	}
	return fate, err
}

func (s *Server) showRequest(w http.ResponseWriter, r *http.Request, v visitor) error {
	fate, err := s.fateFor(r, v)
	if err != nil {
		return err
	}
	request := fate.Request.Record
	page := view{Title: "Request " + request.Grant, User: v.Name, FormToken: v.formToken(), Fate: fate}
	page.Open = fate.Answer.Event == "" && time.Since(request.Time) < ledger.RequestLife
	page.MayDeny = v.before(request).MayAnswer(request, false) == nil
	if err := v.before(request).MayAnswer(request, true); err != nil {
		page.Obstacle = err.Error()
	}
	s.show(w, http.StatusOK, "request.html", page)
	return nil
}

func (s *Server) answerRequest(w http.ResponseWriter, r *http.Request, v visitor) error {
	fate, err := s.fateFor(r, v)
	if err != nil {
		return err
	}
	answer := r.PostFormValue("answer")
	if answer != "approve" && answer != "deny" {
		return &ledger.Denial{Message: "The answer must be approve or deny."}
	}
	if err := s.ledger.Answer(r.Context(), fate.Request, answer == "approve", v.before(fate.Request.Record)); err != nil {
		return err
	}
	s.metrics.answers.WithLabelValues(answer).Inc()
	http.Redirect(w, r, ownPage(r.URL.Path), http.StatusSeeOther)
	return nil
}
