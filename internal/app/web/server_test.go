package web

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// crypt has no trap until its last door is made to consume the key.
const crypt = `name: The crypt
rooms:
  hall: {items: small key}
  pantry:
  stairs: {exit: true}
doors:
  - {from: hall, to: stairs, consumes: small key}
  - from: hall
    to: pantry`

const trapped = crypt + "\n    consumes: small key"

// A site is a workbench that a test has started on a loopback port.
type site struct {
	testing.TB
	*Server
	url  string
	stop func() // before the test ends
}

func start(t testing.TB, options Options) site { return startAt(t, "127.0.0.1:0", options) }

func startAt(t testing.TB, address string, options Options) site {
	server, err := New(options)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := Listen(address)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- server.Serve(ctx, listener) }()
	stop := sync.OnceFunc(func() {
		if cancel(); <-stopped != nil {
			t.Error("the server did not stop cleanly")
		}
	})
	t.Cleanup(stop)
	return site{t, server, "http://" + listener.Addr().String(), stop}
}

// startOn starts a workbench on a new file.
func startOn(t testing.TB, name, content string) site {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return start(t, Options{Path: path})
}

func (s site) onDisk() string {
	data, err := os.ReadFile(s.options.Path)
	if err != nil {
		s.Fatal(err)
	}
	return string(data)
}

// edit changes the file as another editor would: by putting a new one in its place.
func (s site) edit(content string) {
	draft := s.options.Path + "~"
	if err := os.WriteFile(draft, []byte(content), 0o644); err != nil {
		s.Fatal(err)
	}
	if err := os.Rename(draft, s.options.Path); err != nil {
		s.Fatal(err)
	}
}

// send makes a request with some headers, given as names and values by turns.
func (s site) send(ctx context.Context, method, path, body string, headers ...string) (status int, answer string) {
	request, err := http.NewRequestWithContext(ctx, method, s.url+path, strings.NewReader(body))
	if err != nil {
		return 0, err.Error()
	}
	request.Header.Set("Content-Type", "application/json")
	for ; len(headers) > 0; headers = headers[2:] {
		if request.Header.Set(headers[0], headers[1]); headers[0] == "Host" {
			request.Host = headers[1]
		}
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	data, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(data)
}

func jsonOf[T any](value T) string {
	data, _ := json.Marshal(value)
	return string(data)
}

// ask makes a request that must succeed.
func ask[Out, In any](s site, method, path string, in In) (out Out) {
	s.Helper()
	status, answer := s.send(s.Context(), method, path, jsonOf(in))
	if err := json.Unmarshal([]byte(answer), &out); status != http.StatusOK || err != nil {
		s.Fatalf("%s %s: %d %s", method, path, status, answer)
	}
	return out
}
