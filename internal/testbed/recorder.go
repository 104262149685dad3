package testbed

import (
	"bytes"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
)

// A Request is what a program sent.
type Request struct {
	Method, Host, Path string
	Query              url.Values
	Header             http.Header
	Body               string
}

func (r Request) String() string {
	return r.Method + " " + (&url.URL{Host: r.Host, Path: r.Path, RawQuery: r.Query.Encode()}).String()
}

// A Recorder is an HTTP server that keeps every request. It gives a set reply if one matches, and else its usual one.
type Recorder struct {
	URL string // http://, https:// or unix://

	usual    http.Handler
	mu       sync.Mutex
	routes   []route
	requests []Request
}

type route struct {
	pattern *regexp.Regexp
	handler http.HandlerFunc
}

func newRecorder(usual http.Handler) *Recorder { return &Recorder{usual: usual} }

// Handle answers the requests whose "METHOD /path" ends in a match of the regexp. The latest route wins.
func (r *Recorder) Handle(pattern string, handler http.HandlerFunc) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.routes = append(r.routes, route{regexp.MustCompile("(?:" + pattern + ")$"), handler})
}

// Reply is [Recorder.Handle] with a fixed status and JSON body.
func (r *Recorder) Reply(pattern string, status int, body string) {
	r.Handle(pattern, func(w http.ResponseWriter, _ *http.Request) { writeJSON(w, status, body) })
}

// Take returns the requests since the last Take.
func (r *Recorder) Take() (requests []Request) {
	r.mu.Lock()
	defer r.mu.Unlock()
	requests, r.requests = r.requests, nil
	return requests
}

func (r *Recorder) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	body, _ := io.ReadAll(request.Body) // a request that was cut short still counts
	request.Body = io.NopCloser(bytes.NewReader(body))
	r.mu.Lock()
	r.requests = append(r.requests, Request{
		Method: request.Method, Host: request.Host, Path: request.URL.Path,
		Query: request.URL.Query(), Header: request.Header.Clone(), Body: string(body),
	})
	routes := r.routes
	r.mu.Unlock()
	for _, route := range slices.Backward(routes) {
		if route.pattern.MatchString(request.Method + " " + request.URL.Path) {
			route.handler(w, request)
			return
		}
	}
	r.usual.ServeHTTP(w, request)
}

// Recorder starts a recorder on loopback whose usual reply is 404.
func (b *Bed) Recorder() *Recorder {
	r := newRecorder(failing(http.StatusNotFound))
	r.URL = b.Serve(r)
	return r
}

// socket starts a recorder on a unix socket whose usual reply is 404, and returns the socket's path too.
func (b *Bed) socket() (*Recorder, string) {
	path := filepath.Join(b.tempDir(), "socket")
	listener, err := net.Listen("unix", path)
	b.must(err)
	r := newRecorder(failing(http.StatusNotFound))
	r.URL = "unix://" + path
	server := &http.Server{Handler: r}
	go func() { _ = server.Serve(listener) }()
	b.t.Cleanup(func() { _ = server.Close() })
	return r, path
}

func writeJSON(w http.ResponseWriter, status int, body string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, body)
}

func failing(status int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		writeJSON(w, status, `{"message":"`+http.StatusText(status)+`"}`)
	}
}

func forwardTo(scheme, host string, transport http.RoundTripper) http.Handler {
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: scheme, Host: host})
	proxy.Transport, proxy.FlushInterval, proxy.ErrorLog = transport, -1, log.New(io.Discard, "", 0)
	return proxy
}
