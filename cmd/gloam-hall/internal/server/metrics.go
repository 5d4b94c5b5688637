package server

import (
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

type metrics struct {
	registry           *prometheus.Registry
	requests, verdicts *prometheus.CounterVec
	seconds            *prometheus.HistogramVec
}

func newMetrics(desks desks) *metrics {
	m := &metrics{
		registry: prometheus.NewRegistry(),
		requests: prometheus.NewCounterVec(prometheus.CounterOpts{Name: "gloam_hall_requests_total", Help: "Requests answered."}, []string{"route", "status"}),
		verdicts: prometheus.NewCounterVec(prometheus.CounterOpts{Name: "gloam_hall_verdicts_total", Help: "Runs played again."}, []string{"campaign", "verdict"}),
		seconds:  prometheus.NewHistogramVec(prometheus.HistogramOpts{Name: "gloam_hall_request_seconds", Help: "Time taken to answer."}, []string{"route"}),
	}
	m.registry.MustRegister(
		m.requests, m.verdicts, m.seconds, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "gloam_hall_verifications", Help: "Runs being played again now."},
			func() float64 { return float64(len(desks.playing)) }),
	)
	return m
}

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}

func (m *metrics) observe(route string, status int, took time.Duration) {
	m.requests.WithLabelValues(route, strconv.Itoa(status)).Inc()
	m.seconds.WithLabelValues(route).Observe(took.Seconds())
}
