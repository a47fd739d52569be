package web

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/wayout"
	"example.com/wayout/internal/app/workbench"
)

func TestOnlyItsOwnPageIsAnswered(t *testing.T) {
	s := startOn(t, "crypt.yaml", crypt)
	own := strings.TrimPrefix(s.url, "http://")
	for _, c := range []struct {
		headers []string
		want    int
	}{
		{nil, 200},
		{[]string{"Origin", s.url, "Sec-Fetch-Site", "same-origin"}, 200},
		{[]string{"Host", "localhost:9000", "Origin", "http://localhost:9000"}, 200}, // a forwarded port
		{[]string{"Host", "[::1]:9000"}, 200},
		{[]string{"Host", "foreign.example"}, 403},
		{[]string{"Host", "foreign.example", "Origin", "http://foreign.example"}, 403},
		{[]string{"Host", "localhost.foreign.example"}, 403},
		{[]string{"Host", "127.0.0.1.foreign.example"}, 403},
		{[]string{"Origin", "http://foreign.example"}, 403},
		{[]string{"Origin", "null"}, 403},
		{[]string{"Origin", "https://" + own}, 403},
		{[]string{"Origin", "http://127.0.0.1:1"}, 403},
		{[]string{"Sec-Fetch-Site", "cross-site"}, 403},
		{[]string{"Sec-Fetch-Site", "same-site"}, 403},
	} {
		if got, answer := s.send(t.Context(), "GET", "/api/file", "", c.headers...); got != c.want {
			t.Errorf("reading with %q: %d %s, want %d", c.headers, got, answer, c.want)
		}
		save := jsonOf(snapshot{Source: "changed", Version: digest([]byte(crypt))})
		if c.want == 403 {
			if got, _ := s.send(t.Context(), "PUT", "/api/file", save, c.headers...); got != 403 || s.onDisk() != crypt {
				t.Errorf("saving with %q: %d", c.headers, got)
			}
		}
	}
	if got, _ := s.send(t.Context(), "GET", "/", "", "Sec-Fetch-Site", "cross-site"); got != 200 {
		t.Errorf("a link from another site to the page: %d", got)
	}
}

func TestOnlyLoopbackIsListenedOn(t *testing.T) {
	for _, host := range []string{"0.0.0.0", "::", "192.0.2.1", "foreign.example", "localhost.foreign.example"} {
		if isLoopback(host) {
			t.Errorf("%s counts as loopback", host)
		}
	}
	for _, addr := range []string{"0", ":0", "localhost:0"} {
		listener, err := Listen(addr)
		if err != nil {
			t.Fatal(err)
		}
		if listener.Close(); !strings.HasPrefix(listener.Addr().String(), "127.0.0.1:") {
			t.Errorf("%q listens on %s", addr, listener.Addr())
		}
	}
}

func TestBadRequests(t *testing.T) {
	s := start(t, Options{})
	level := jsonOf(crypt)
	for _, c := range []struct {
		method, path, body string
		want               int
		says               string
	}{
		{"POST", "/api/check", `{"source": `, 400, "not understood"},
		{"POST", "/api/check", `{"sauce": ""}`, 400, "sauce"},
		{"POST", "/api/check", `{} {}`, 400, "more after"},
		{"POST", "/api/check", `{"source": ` + level + `, "lang": "xx"}`, 400, "lang"},
		{"POST", "/api/check", `{"source": ` + level + `, "players": 99}`, 422, "`players` cannot be 99"},
		{"POST", "/api/check", `{"source": "rooms: {a: {exti: true}}"}`, 422, `"line":1,"column":13`},
		{"POST", "/api/check", `{"source": "` + strings.Repeat("#", workbench.LargestLevel+1) + `"}`, 413, "2 MiB"},
		{"POST", "/api/check", `{"source": "` + strings.Repeat("#", largestBody), 413, "8 MiB"},
		{"POST", "/api/draw", `{"source": ` + level + `, "view": "plan"}`, 422, "no view"},
		{"POST", "/api/draw", `{"source": ` + level + `, "to": "png"}`, 400, "one of"},
		{"POST", "/api/draw", `{"source": ` + level + `, "report": {"unreachable_rooms": ["attic"]}}`, 422, "attic"},
		{"POST", "/api/draw", `{"source": ` + level + `, "report": {"findings": [{"code": "softlock", "door": 9}]}}`, 422, "door 9"},
		{"POST", "/api/tell", `{"source": ` + level + `, "route": {"steps": [{"do": "move", "door": 7, "players": [1]}]}}`, 422, "step 1"},
		{"POST", "/api/play", `{"source": ` + level + `, "choose": 40}`, 422, "no choice 40"},
		{"POST", "/api/generate", `{"rooms": 100000}`, 422, "at most"},
		{"GET", "/api/check", "", 405, ""},
		{"GET", "/api/file", "", 404, "no file"},
		{"PUT", "/api/file", `{"source": ""}`, 404, "no file"},
		{"GET", "/server.go", "", 404, ""},
		{"POST", "/api/check?lang=zh", `{"source": `, 400, "无法解析"},
		{"POST", "/api/generate", `{"rooms": 100000, "lang": "zh"}`, 422, "最多"},
		{"POST", "/api/generate?lang=zh", `{"rooms": 100000, "lang": "en"}`, 422, "at most"},
		{"GET", "/api/file?lang=zh", "", 404, "没有指定文件"},
	} {
		if got, answer := s.send(t.Context(), c.method, c.path, c.body); got != c.want || !strings.Contains(answer, c.says) {
			t.Errorf("%s %s %.80s: %d %s, want %d and %q", c.method, c.path, c.body, got, answer, c.want, c.says)
		}
	}
	if got, _ := s.send(t.Context(), "POST", "/api/check", `{}`, "Content-Type", "text/plain"); got != 415 {
		t.Errorf("a form's post: %d", got)
	}
}

// endless adds an endpoint that searches until it is stopped, as a hard level would.
func (s site) endless() {
	s.handle("POST /api/endless", workbench.Search(func(c workbench.Call, _ workbench.Language) (wayout.Limits, error) {
		<-c.Done()
		return c.Limits, c.Err()
	}))
}

func (s site) until(what string, condition func() bool) {
	s.Helper()
	for deadline := time.Now().Add(patience); !condition(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			s.Fatal("never true:", what)
		}
	}
}

func TestSearchesAreBoundedAndEndWhenTheClientLeaves(t *testing.T) {
	s := start(t, Options{})
	s.endless()
	ctx, hangUp := context.WithCancel(t.Context())
	var clients sync.WaitGroup
	for range mostSearches + mostWaiting {
		clients.Go(func() { s.send(ctx, "POST", "/api/endless", "{}") })
	}
	s.until("the queue fills", func() bool {
		return len(s.searches.admitted) == mostSearches+mostWaiting && len(s.searches.working) == mostSearches
	})
	if got, _ := s.send(t.Context(), "POST", "/api/check", jsonOf(workbench.LevelText{Source: crypt})); got != http.StatusServiceUnavailable {
		t.Errorf("one search too many: %d", got)
	}
	ask[workbench.Drawing](s, "POST", "/api/draw", workbench.LevelText{Source: crypt}) // does not wait for the searches
	hangUp()
	clients.Wait()
	s.until("the searches end", func() bool { return len(s.searches.admitted) == 0 })
	ask[workbench.Checked](s, "POST", "/api/check", workbench.LevelText{Source: crypt})
}

func TestTimeAndMemoryAreBounded(t *testing.T) {
	s := start(t, Options{Timeout: 20 * time.Millisecond})
	s.endless()
	if got, answer := s.send(t.Context(), "POST", "/api/endless", "{}"); got != 503 || !strings.Contains(answer, "time ran out") {
		t.Errorf("past the timeout: %d %s", got, answer)
	}
	s = start(t, Options{MaxMemory: 1 << 20})
	maze := workbench.LevelText{Source: "@" + strings.Repeat(strings.Repeat(".", 99)+"\n.", 100)}
	if got, answer := s.send(t.Context(), "POST", "/api/solve", jsonOf(maze)); got != 503 || !strings.Contains(answer, "memory ran out") {
		t.Errorf("past the memory: %d %.200s", got, answer)
	}
}
