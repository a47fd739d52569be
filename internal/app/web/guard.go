package web

import (
	"context"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"example.com/wayout/internal/app/workbench"
	"example.com/wayout/internal/base/catalog"
)

// The bounds on requests.
const (
	mostSearches = 3                          // at once: the check, the team table and the outlook of a game
	mostChores   = 3                          // the requests that do not search, such as drawing and saving
	mostWaiting  = 16                         // at each gate
	largestBody  = 4 * workbench.LargestLevel // a level in JSON's escapes, with a report and a route
	transferTime = 30 * time.Second           // for a request to arrive, and for its answer to leave
)

// protect tells the browser to run nothing but the page's own scripts, to load
// nothing from elsewhere, and to let no other site frame or embed an answer.
func protect(h http.Header) {
	h.Set("Content-Security-Policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; "+
		"img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Cache-Control", "no-store")
}

func isLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return err == nil && ip.IsLoopback() || strings.EqualFold(host, "localhost")
}

// refuseForeign turns away what another site makes a browser send. A foreign
// Host means that the site's name has been pointed at this machine. The port may
// be any, so that it can be forwarded.
func refuseForeign(r *http.Request) error {
	if !isLoopback((&url.URL{Host: r.Host}).Hostname()) {
		return problem(http.StatusForbidden, catalog.RequestForeignHost)
	}
	origin, site := r.Header.Get("Origin"), r.Header.Get("Sec-Fetch-Site")
	elsewhere := site == "cross-site" || site == "same-site"
	if origin != "" && origin != "http://"+r.Host || elsewhere && r.URL.Path != "/" {
		return problem(http.StatusForbidden, catalog.RequestForeignPage)
	}
	return nil
}

// A gate lets a few requests work at once, and a few more wait.
type gate struct {
	admitted, working chan struct{}
	within            *gate // if not nil, work takes one of its turns too
}

func newGate(most int) *gate {
	return &gate{admitted: make(chan struct{}, most+mostWaiting), working: make(chan struct{}, most)}
}

var errBusy = problem(http.StatusServiceUnavailable, catalog.RequestMustWait)

// admit takes a place in the queue, which leave gives back.
func (g *gate) admit() (leave func(), err error) {
	select {
	case g.admitted <- struct{}{}:
		return func() { <-g.admitted }, nil
	default:
		return nil, errBusy
	}
}

// await waits for a turn to work, which done gives back.
func (g *gate) await(ctx context.Context) (done func(), err error) {
	select {
	case g.working <- struct{}{}:
	case <-ctx.Done():
		return nil, errBusy
	}
	if g.within == nil {
		return func() { <-g.working }, nil
	}
	outer, err := g.within.await(ctx)
	if err != nil {
		<-g.working
		return nil, err
	}
	return func() { outer(); <-g.working }, nil
}
