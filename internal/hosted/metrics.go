package hosted

import (
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// metrics need no token, so no label holds a user's name or anything that a caller has written.
type metrics struct {
	http.Handler
	calls, refused, answers *prometheus.CounterVec
	seconds                 *prometheus.HistogramVec
	sessions                prometheus.Gauge
	ledgerFaults            prometheus.Counter
}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return add.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	return &metrics{
		Handler: promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4}),
		calls:   counter("cligate_calls_total", "Tool calls, by outcome: ok, asked, or a refusal's code.", "tool", "outcome"),
		refused: counter("cligate_http_refusals_total", "Requests that were turned away before any tool saw them.", "reason"),
		answers: counter("cligate_answers_total", "Requests that were answered on the page.", "answer"),
		seconds: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "cligate_call_seconds", Help: "How long a tool call took.", Buckets: prometheus.ExponentialBuckets(0.005, 4, 9),
		}, []string{"tool"}),
		sessions: add.NewGauge(prometheus.GaugeOpts{Name: "cligate_sessions", Help: "Sessions that this replica holds."}),
		ledgerFaults: add.NewCounter(prometheus.CounterOpts{
			Name: "cligate_ledger_faults_total", Help: "Times that the ledger began to fail.",
		}),
	}
}

func (m *metrics) count(tool, outcome string, took time.Duration) {
	m.calls.WithLabelValues(tool, outcome).Inc()
	m.seconds.WithLabelValues(tool).Observe(took.Seconds())
}
