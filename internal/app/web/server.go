// Package web serves the workbench over HTTP: the page of package assets, and the
// calls of package workbench as a JSON API. docs/workbench.md describes both.
//
// It adds the guards that a server needs (guard.go) and the one file that the page
// may follow and save (file.go). It keeps nothing between requests, so one that has
// gone stale is simply dropped, which ends its search.
package web

import (
	"context"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"example.com/wayout/internal/app/assets"
	"example.com/wayout/internal/app/workbench"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/tool/draw/viewer"
)

// DefaultAddr is where the workbench listens unless told otherwise.
const DefaultAddr = "127.0.0.1:7447"

// Options say what a server works on, and within what limits.
type Options struct {
	Path      string        // the one file that it may read and write; "" for none
	Format    string        // of that file; "" to tell it from the name and content
	Encoding  string        // of that file, as in wayout.ReadOptions
	Page      int           // of that file, likewise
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
	drawings *gate // within the chores, so that playing and saving never wait behind drawings
	mux      *http.ServeMux
}

// New returns a server. It fails if it is given a file that it cannot read.
func New(options Options) (*Server, error) {
	s := &Server{options: options, searches: newGate(mostSearches), chores: newGate(mostChores), mux: http.NewServeMux()}
	s.drawings = newGate(mostChores - 1)
	s.drawings.within = s.chores
	if options.Path != "" {
		s.file = newFile(options)
		call := newCall(context.Background(), options.Lang.String())
		if err := s.file.check(call); err != nil {
			return nil, call.Printer().Localize(err)
		}
	}
	for name, endpoint := range workbench.Endpoints() {
		s.handle("POST /api/"+name, endpoint)
	}
	s.handle("GET /api/setup", workbench.Chore(s.setup))
	s.handle("GET /api/file", workbench.Chore(s.readFile))
	s.handle("PUT /api/file", workbench.Chore(s.saveFile))
	s.mux.HandleFunc("GET /api/words", serveWords)
	s.mux.HandleFunc("GET /{name}", serveAsset)
	s.mux.HandleFunc("GET /{$}", serveAsset)
	return s, nil
}

func (s *Server) setup(c workbench.Call, _ workbench.Language) (workbench.Setup, error) {
	setup := workbench.NewSetup(c)
	setup.Format, setup.Page, setup.Lang = s.options.Format, s.options.Page, s.options.Lang.String()
	if s.file != nil {
		setup.File, setup.Encoding = filepath.Base(s.file.path), s.options.Encoding
	}
	return setup, nil
}

// serveWords waits at no gate, because the page needs its words to report any failure.
func serveWords(w http.ResponseWriter, _ *http.Request) {
	answer(w, http.StatusOK, workbench.Translations())
}

// serveAsset serves one of the page's files. It names their types itself,
// because the system's table of types is not to be trusted.
func serveAsset(w http.ResponseWriter, r *http.Request) {
	name, files := r.PathValue("name"), assets.Files()
	if _, err := fs.Stat(viewer.Files(), name); err == nil {
		files = viewer.Files()
	}
	_, extension, _ := strings.Cut(name, ".")
	if kind, ok := map[string]string{"js": "text/javascript", "css": "text/css", "txt": "text/plain", "": "text/html"}[extension]; ok {
		w.Header().Set("Content-Type", kind+"; charset=utf-8")
	}
	http.FileServerFS(files).ServeHTTP(w, r)
}

// ServeHTTP answers a request, if it comes from this machine's own page or programs.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	protect(w.Header())
	if err := refuseForeign(r); err != nil {
		fail(w, callOf(r), err)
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
		return nil, catalog.CannotListen.Err(addr, catalog.AddressIsMalformed.With(DefaultAddr))
	case host == "", strings.EqualFold(host, "localhost"):
		host = "127.0.0.1"
	case !isLoopback(host):
		return nil, catalog.CannotListen.Err(addr, catalog.AddressIsNotLocal.With(DefaultAddr))
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if errors.Is(err, syscall.EADDRINUSE) {
		err = catalog.AsError(catalog.AddressIsInUse, err)
	}
	if err != nil {
		return nil, catalog.CannotListen.Err(addr, err)
	}
	return listener, nil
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
