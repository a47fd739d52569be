package web

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"time"

	"example.com/wayout"
	"example.com/wayout/internal/app/workbench"
	"example.com/wayout/internal/base/catalog"
)

// newCall returns a call with no limit on its memory.
func newCall(ctx context.Context, lang string) workbench.Call {
	return workbench.Call{Context: ctx, Lang: lang, Limits: wayout.Limits{MaxMemory: -1}, OptionName: workbench.FlagOf}
}

// callOf returns the call of a request whose body has not been read. Only its address
// can name a language yet.
func callOf(r *http.Request) workbench.Call { return newCall(r.Context(), r.URL.Query().Get("lang")) }

// handle adds an endpoint to the API.
func (s *Server) handle(pattern string, endpoint workbench.Endpoint) {
	g := s.chores
	if endpoint.Searches {
		g = s.searches
	} else if endpoint.Lingers {
		g = s.drawings
	}
	s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		call := callOf(r)
		leave, err := g.admit()
		if err != nil {
			fail(w, call, err)
			return
		}
		defer leave()
		job, err := accept(w, r, endpoint)
		if err != nil {
			fail(w, call, err)
			return
		}
		call.Lang = cmp.Or(job.WantedLang(), call.Lang)
		if r.Header.Get("Accept") == jsonLines {
			w = &stream{ResponseWriter: w}
			call = call.Reporting(func(message []byte) { answer(w, http.StatusOK, json.RawMessage(message)) })
		}
		out, err := s.run(call, g, job)
		if err != nil {
			fail(w, call, err)
			return
		}
		answer(w, http.StatusOK, json.RawMessage(out))
	})
}

// run does a job in its turn, within the limits of one request.
func (s *Server) run(call workbench.Call, g *gate, job workbench.Job) ([]byte, error) {
	if s.options.Timeout > 0 {
		ctx, cancel := context.WithTimeout(call.Context, s.options.Timeout)
		defer cancel()
		call.Context = ctx
	}
	done, err := g.await(call)
	if err != nil {
		return nil, err
	}
	defer done()
	if s.options.MaxMemory > 0 {
		share := s.options.MaxMemory / (mostSearches + 1) // the last share is the chores'
		if g != s.searches {
			share /= mostChores
		}
		call.Limits.MaxMemory = max(1, share)
	}
	return job.Do(call)
}

// accept reads a request's body to its end. From then on the request's context
// ends as soon as the client hangs up.
func accept(w http.ResponseWriter, r *http.Request, endpoint workbench.Endpoint) (workbench.Job, error) {
	if r.Method == http.MethodGet || r.Method == http.MethodHead {
		return endpoint.Accept([]byte("{}"))
	}
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind != "application/json" {
		return workbench.Job{}, problem(http.StatusUnsupportedMediaType, catalog.RequestIsNotJSON)
	}
	connection := http.NewResponseController(w)
	connection.SetReadDeadline(time.Now().Add(transferTime))
	defer connection.SetReadDeadline(time.Time{})
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, largestBody))
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return workbench.Job{}, problem(http.StatusRequestEntityTooLarge, catalog.RequestTooLarge.With(largestBody>>20))
	} else if err != nil {
		return workbench.Job{}, problem(http.StatusBadRequest, catalog.RequestNotUnderstood.With(err))
	}
	return endpoint.Accept(body)
}

func answer[Out any](w http.ResponseWriter, status int, out Out) {
	http.NewResponseController(w).SetWriteDeadline(time.Now().Add(transferTime))
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	json.NewEncoder(w).Encode(out) // fails only if the client has left
}

// jsonLines is what a client accepts if it wants to hear of a search's progress.
const jsonLines = "application/x-ndjson"

// A stream sends each answer that is written to it at once, as a line. Its status is
// that of the first.
type stream struct {
	http.ResponseWriter
	begun bool
}

func (s *stream) WriteHeader(status int) {
	if !s.begun {
		s.begun = true
		s.Header().Set("Content-Type", jsonLines)
		s.ResponseWriter.WriteHeader(status)
	}
}

func (s *stream) Write(line []byte) (int, error) {
	defer http.NewResponseController(s.ResponseWriter).Flush()
	return s.ResponseWriter.Write(line)
}

// Unwrap lets a deadline be set on the connection.
func (s *stream) Unwrap() http.ResponseWriter { return s.ResponseWriter }

// A statusCode among the causes of an error is the status to answer with.
type statusCode int

func (s statusCode) Error() string { return http.StatusText(int(s)) }

// problem returns an error that is answered with a status of its own.
func problem(status int, why catalog.Text) error { return catalog.AsError(why, statusCode(status)) }

// fail answers with an error, in the call's language.
func fail(w http.ResponseWriter, call workbench.Call, err error) {
	failure := call.Failure(err)
	if status, ok := errors.AsType[statusCode](err); ok {
		failure.Code = int(status)
	}
	answer(w, failure.Code, failure)
}
