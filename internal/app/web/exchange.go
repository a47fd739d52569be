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
	return workbench.Call{Context: ctx, Lang: lang, Limits: wayout.Limits{MaxMemory: -1}, OptionName: flagOf}
}

// callOf returns the call of a request whose body has not been read. Only its address
// can name a language yet.
func callOf(r *http.Request) workbench.Call { return newCall(r.Context(), r.URL.Query().Get("lang")) }

// flagOf returns the flag of `wayout serve` that sets one of the [Options], or the field
// of a request that sets an option.
func flagOf(option string) string {
	return cmp.Or(map[string]string{"Encoding": "--encoding", "Timeout": "--timeout", "MaxMemory": "--max-memory", "Format": "--format", "Page": "--page", "Players": "`players`"}[option], option)
}

// handle adds an endpoint whose request and answer are JSON.
func handle[In workbench.Request, Out any](s *Server, pattern string, g *gate, work func(workbench.Call, In) (Out, error)) {
	s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		call := callOf(r)
		leave, err := g.admit()
		if err != nil {
			fail(w, call, err)
			return
		}
		defer leave()
		var in In
		var out Out
		if err = decode(w, r, &in); err == nil {
			call.Lang = cmp.Or(in.WantedLang(), call.Lang)
			err = s.run(call, g, func(c workbench.Call) (err error) {
				out, err = work(c, in)
				return err
			})
		}
		if err != nil {
			fail(w, call, err)
			return
		}
		answer(w, http.StatusOK, out)
	})
}

// run does some work in its turn, within the limits of one request.
func (s *Server) run(call workbench.Call, g *gate, work func(workbench.Call) error) error {
	if s.options.Timeout > 0 {
		ctx, cancel := context.WithTimeout(call.Context, s.options.Timeout)
		defer cancel()
		call.Context = ctx
	}
	done, err := g.await(call)
	if err != nil {
		return err
	}
	defer done()
	if s.options.MaxMemory > 0 {
		share := s.options.MaxMemory / (mostSearches + 1) // the last share is the chores'
		if g == s.chores {
			share /= mostChores
		}
		call.Limits.MaxMemory = max(1, share)
	}
	return work(call)
}

// decode reads a request's body to its end. From then on the request's context
// ends as soon as the client hangs up.
func decode[In any](w http.ResponseWriter, r *http.Request, in *In) error {
	if r.Method == http.MethodGet || r.Method == http.MethodHead {
		return nil
	}
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind != "application/json" {
		return problem(http.StatusUnsupportedMediaType, catalog.RequestIsNotJSON)
	}
	connection := http.NewResponseController(w)
	connection.SetReadDeadline(time.Now().Add(transferTime))
	defer connection.SetReadDeadline(time.Time{})
	decoder := json.NewDecoder(http.MaxBytesReader(w, r.Body, largestBody))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(in)
	if err == nil {
		if _, err = decoder.Token(); err == io.EOF {
			return nil
		} else if err == nil {
			err = catalog.RequestGoesOn.Err()
		}
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return problem(http.StatusRequestEntityTooLarge, catalog.RequestTooLarge.With(largestBody>>20))
	}
	return problem(http.StatusBadRequest, catalog.RequestNotUnderstood.With(err))
}

func answer[Out any](w http.ResponseWriter, status int, out Out) {
	http.NewResponseController(w).SetWriteDeadline(time.Now().Add(transferTime))
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	json.NewEncoder(w).Encode(out) // fails only if the client has left
}

// A statusCode among the causes of an error is the status to answer with.
type statusCode int

func (s statusCode) Error() string { return http.StatusText(int(s)) }

// problem returns an error that is answered with a status of its own.
func problem(status int, why catalog.Text) error { return catalog.AsError(why, statusCode(status)) }

// fail answers with an error, in the call's language.
func fail(w http.ResponseWriter, call workbench.Call, err error) {
	status, known := errors.AsType[statusCode](err)
	switch {
	case known:
	case errors.Is(err, workbench.ErrMalformed):
		status = http.StatusBadRequest
	case errors.Is(err, workbench.ErrTooLarge):
		status = http.StatusRequestEntityTooLarge
	case errors.Is(err, context.DeadlineExceeded):
		status, err = http.StatusServiceUnavailable, catalog.WorkbenchOutOfTime.Err(catalog.Option("Timeout"))
	case errors.Is(err, wayout.ErrMemory):
		status, err = http.StatusServiceUnavailable, catalog.WorkbenchOutOfMemory.Err(catalog.Option("MaxMemory"))
	default:
		status = http.StatusUnprocessableEntity
	}
	answer(w, int(status), call.Failure(err))
}
