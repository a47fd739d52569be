package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"time"

	"example.com/wayout"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/level"
)

// A call is one request being worked on.
type call struct {
	context.Context
	budget *budget.Budget // for reading, replaying and drawing
	memory int64          // this call's share; 0 for no limit
}

// limits returns what is left for a call of the public package.
func (c *call) limits() wayout.Limits {
	if c.memory == 0 {
		return wayout.Limits{MaxMemory: -1}
	}
	return wayout.Limits{MaxMemory: max(1, c.memory-c.budget.Used())}
}

// handle adds an endpoint whose request and answer are JSON.
func handle[In, Out any](s *Server, pattern string, g *gate, work func(*call, In) (Out, error)) {
	s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		leave, err := g.admit()
		if err != nil {
			fail(w, err)
			return
		}
		defer leave()
		var in In
		var out Out
		if err = decode(w, r, &in); err == nil {
			err = s.run(r.Context(), g, func(c *call) (err error) {
				out, err = work(c, in)
				return err
			})
		}
		if err != nil {
			fail(w, err)
			return
		}
		answer(w, http.StatusOK, out)
	})
}

// run does some work in its turn, within the limits of one request.
func (s *Server) run(ctx context.Context, g *gate, work func(*call) error) error {
	if s.options.Timeout > 0 {
		var cancel func()
		ctx, cancel = context.WithTimeout(ctx, s.options.Timeout)
		defer cancel()
	}
	done, err := g.await(ctx)
	if err != nil {
		return err
	}
	defer done()
	memory := s.options.MaxMemory / (mostSearches + 1) // the last share is the chores'
	if g == s.chores {
		memory /= mostChores
	}
	return work(&call{ctx, budget.New(ctx, memory), memory})
}

// decode reads a request's body to its end. From then on the request's context
// ends as soon as the client hangs up.
func decode[In any](w http.ResponseWriter, r *http.Request, in *In) error {
	if r.Method == http.MethodGet || r.Method == http.MethodHead {
		return nil
	}
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind != "application/json" {
		return problem(http.StatusUnsupportedMediaType, "send the request with Content-Type: application/json")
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
			err = errors.New("there is more after its object")
		}
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return problem(http.StatusRequestEntityTooLarge, "the request is larger than %d MiB", largestBody>>20)
	}
	return problem(http.StatusBadRequest, "the request is not understood: %v", err)
}

func answer[Out any](w http.ResponseWriter, status int, out Out) {
	http.NewResponseController(w).SetWriteDeadline(time.Now().Add(transferTime))
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	json.NewEncoder(w).Encode(out) // fails only if the client has left
}

// A failure is the answer to a request that could not be met.
type failure struct {
	status   int
	Message  string            `json:"error"`
	Mistakes level.Diagnostics `json:"mistakes,omitempty"` // in the level's text
}

func (f *failure) Error() string { return f.Message }

func problem(status int, format string, args ...any) error {
	return &failure{status: status, Message: fmt.Sprintf(format, args...)}
}

func fail(w http.ResponseWriter, err error) {
	f, ok := errors.AsType[*failure](err)
	switch {
	case ok:
	case errors.Is(err, context.DeadlineExceeded):
		f = &failure{status: http.StatusServiceUnavailable, Message: "the time ran out (raise --timeout)"}
	case errors.Is(err, budget.ErrMemory):
		f = &failure{status: http.StatusServiceUnavailable, Message: "the memory ran out (raise --max-memory)"}
	default:
		f = &failure{status: http.StatusUnprocessableEntity, Message: err.Error()}
		f.Mistakes, _ = errors.AsType[level.Diagnostics](err)
	}
	answer(w, f.status, f)
}
