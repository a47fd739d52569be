// Package web serves the workbench: a page, and the JSON API that it talks to.
// docs/workbench.md describes both.
//
// The server keeps nothing between requests. Each one carries the level's text,
// so a request that has gone stale is simply dropped, which ends its search.
package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"example.com/wayout/internal/app/assets"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/tool/draw"
)

// DefaultAddr is where the workbench listens unless told otherwise.
const DefaultAddr = "127.0.0.1:7447"

// Options say what a server works on, and within what limits.
type Options struct {
	Path      string        // the one file that it may read and write; "" for none
	Format    string        // of that file; "" to tell it from the name and content
	Encoding  string        // of that file, as in wayout.ReadOptions
	Lang      catalog.Lang  // that the page starts in, and of the error of [New]
	Timeout   time.Duration // of each request; 0 for none
	MaxMemory int64         // of all requests together; 0 for no limit
}

// A Server is the workbench.
type Server struct {
	options  Options
	file     *file // nil if there is none
	searches *gate // for requests that may take all the time they are given
	chores   *gate // for the rest, so that they never wait behind a search
	mux      *http.ServeMux
}

// New returns a server. It fails if it is given a file that it cannot read.
func New(options Options) (*Server, error) {
	s := &Server{options: options, searches: newGate(mostSearches), chores: newGate(mostChores), mux: http.NewServeMux()}
	if options.Path != "" {
		s.file = &file{path: options.Path}
		if err := s.file.check(); err != nil {
			return nil, err
		}
	}
	handle(s, "POST /api/check", s.searches, withLevel(check))
	handle(s, "POST /api/solve", s.searches, withLevel(solve))
	handle(s, "POST /api/team", s.searches, withLevel(team))
	handle(s, "POST /api/outlook", s.searches, withLevel(outlook))
	handle(s, "POST /api/generate", s.searches, generate)
	handle(s, "POST /api/draw", s.chores, withLevel(drawPicture))
	handle(s, "POST /api/tell", s.chores, withLevel(tell))
	handle(s, "POST /api/play", s.chores, withLevel(playOn))
	handle(s, "GET /api/setup", s.chores, s.setup)
	handle(s, "GET /api/file", s.chores, s.readFile)
	handle(s, "PUT /api/file", s.chores, s.saveFile)
	s.mux.HandleFunc("GET /dark.css", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/css; charset=utf-8")
		io.WriteString(w, draw.DarkCSS(`[data-theme="dark"] #picture`))
	})
	s.mux.Handle("GET /{name}", http.HandlerFunc(serveAsset))
	s.mux.Handle("GET /{$}", http.HandlerFunc(serveAsset))
	return s, nil
}

// serveAsset serves one of the page's files. It names their types itself,
// because the system's table of types is not to be trusted.
func serveAsset(w http.ResponseWriter, r *http.Request) {
	_, extension, _ := strings.Cut(r.PathValue("name"), ".")
	if kind, ok := map[string]string{"js": "text/javascript", "css": "text/css", "txt": "text/plain", "": "text/html"}[extension]; ok {
		w.Header().Set("Content-Type", kind+"; charset=utf-8")
	}
	http.FileServerFS(assets.Files()).ServeHTTP(w, r)
}

// ServeHTTP answers a request, if it comes from this machine's own page or programs.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	protect(w.Header())
	if err := refuseForeign(r); err != nil {
		fail(w, err)
		return
	}
	s.mux.ServeHTTP(w, r)
}

// Listen listens on a loopback address. A bare port will do. For "" it takes
// [DefaultAddr], or a free port if that one is taken.
func Listen(addr string) (net.Listener, error) {
	if addr == "" {
		if listener, err := net.Listen("tcp", DefaultAddr); err == nil {
			return listener, nil
		}
		addr = "0"
	}
	if strings.Trim(addr, "0123456789") == "" {
		addr = ":" + addr
	}
	host, port, err := net.SplitHostPort(addr)
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot listen on %q: write the address like %s", addr, DefaultAddr)
	case host == "", strings.EqualFold(host, "localhost"):
		host = "127.0.0.1"
	case !isLoopback(host):
		return nil, fmt.Errorf("cannot listen on %q: the workbench has no password, so it takes only a loopback address such as %s\nTo use it from another machine, forward the port with ssh -L", addr, DefaultAddr)
	}
	return net.Listen("tcp", net.JoinHostPort(host, port))
}

// Serve answers requests until ctx ends, and then lets a save finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler: s, BaseContext: func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: transferTime, IdleTimeout: time.Minute, MaxHeaderBytes: 64 << 10,
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	err := server.Serve(listener)
	if s.file != nil {
		s.file.settle()
	}
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return err
}
