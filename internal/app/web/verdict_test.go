package web

import (
	"bufio"
	"encoding/json"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"example.com/wayout"
	"example.com/wayout/internal/app/workbench"
)

// hardLevel has a verdict at once, and a least time that takes many seconds to prove.
func hardLevel(t *testing.T) string {
	source, err := os.ReadFile("../../../bench/levels/keys-96.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

func TestASearchSendsItsProgressToWhoeverAcceptsIt(t *testing.T) {
	s := start(t, Options{})
	request, _ := http.NewRequestWithContext(t.Context(), "POST", s.url+"/api/check", strings.NewReader(jsonOf(workbench.LevelText{Source: hardLevel(t)})))
	request.Header = http.Header{"Content-Type": {"application/json"}, "Accept": {jsonLines}}
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	var heard struct {
		Progress struct {
			Best  int
			Bound int `json:"lower_bound"`
		}
	}
	for lines := bufio.NewScanner(response.Body); heard.Progress.Best == 0 || heard.Progress.Bound == 0; {
		if !lines.Scan() || json.Unmarshal(lines.Bytes(), &heard) != nil {
			t.Fatalf("no win and bound before %.80q, %v", lines.Text(), lines.Err())
		}
	}
	if heard.Progress.Bound >= heard.Progress.Best {
		t.Errorf("got %+v", heard)
	}
}

func TestAFailureAfterProgressHasItsCode(t *testing.T) {
	s := start(t, Options{Timeout: time.Second / 2})
	s.handle("POST /api/endless", workbench.Search(func(c workbench.Call, _ workbench.Language) (int, error) {
		c.Limits.Progress(wayout.Progress{LowerBound: 3})
		<-c.Done()
		return 0, c.Err()
	}))
	status, lines := s.send(t.Context(), "POST", "/api/endless", "{}", "Accept", jsonLines)
	if want := `{"progress":{"lower_bound":3}}` + "\n" + `{"error":"the time ran out (raise --timeout)","code":503}` + "\n"; status != 200 || lines != want {
		t.Errorf("got %d %s", status, lines)
	}
}

// watchWorkers records in window.endings what ends each search of the single page early:
// the limit that its answer names, or the end of its worker.
const watchWorkers = `window.endings = [];
	const {postMessage, terminate} = Worker.prototype;
	const hear = ({data}) => endings.push(...data.message?.match(/"limit":"(\w+)"/)?.slice(1) ?? []);
	Worker.prototype.postMessage = function (order) { this.addEventListener("message", hear); postMessage.call(this, order) };
	Worker.prototype.terminate = function () { endings.push("terminated"); terminate.call(this) };
	true`

func TestTheVerdictComesLongBeforeTheLeastTime(t *testing.T) {
	follow := func(p *tab) {
		p.drop("hard.yaml", hardLevel(t))
		p.until(`/^Can be won, with no trap Best way out found: \d+ ticks. None takes less than \d+ ticks. Still searching…$/.test(` + element("#verdict") + `.textContent)`)
		p.until(`document.querySelectorAll("#picture .room").length > 90 && ` + element(".finding") + ` && !(` + settled + `)`)
		eval[bool](p, "window.endings = [], true")
		p.retype(trapped)
		p.see("#verdict", "Players can get trapped")
	}
	t.Run("served", func(t *testing.T) {
		s := startOn(t, "crypt.yaml", crypt)
		p := browse(t, s.url)
		p.see("#verdict", "no trap")
		follow(p)
		s.until("the search ends", func() bool { return len(s.searches.admitted) == 0 })
	})
	t.Run("single", func(t *testing.T) {
		p := browseSingle(t)
		eval[bool](p, watchWorkers)
		follow(p)
		p.until("endings.length > 0")
		if ending := eval[string](p, "endings[0]"); ending != "interrupted" && ending != "terminated" {
			t.Errorf("the search went on until its %s", ending)
		}
	})
}
