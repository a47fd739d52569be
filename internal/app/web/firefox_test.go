package web

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// A firefox is a headless Firefox, driven by its own protocol, Marionette: each message
// is its length, a colon, and JSON.
type firefox struct {
	*testing.T
	connection net.Conn
	replies    *bufio.Reader
}

// firefoxPreferences have Firefox choose a free port for Marionette, and find no other machine.
const firefoxPreferences = `user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("intl.accept_languages", "zh-CN");`

func startFirefox(t *testing.T) firefox {
	esr, _ := exec.LookPath(cmp.Or(os.Getenv("WAYOUT_FIREFOX"), "firefox-esr"))
	if esr == "" {
		t.Skip("no firefox-esr on the PATH or in WAYOUT_FIREFOX")
	}
	profile, err := os.MkdirTemp("", "wayout-firefox") // not t.TempDir: its processes may still write as they end
	if err == nil {
		t.Cleanup(func() { os.RemoveAll(profile) })
		err = os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o644)
	}
	browser := exec.CommandContext(t.Context(), esr, "--headless", "--marionette", "--offline", "--no-remote", "--profile", profile)
	browser.Env = append(os.Environ(), "HOME="+profile)
	if err := cmp.Or(err, browser.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { browser.Wait() })
	var port []byte
	for deadline := time.Now().Add(2 * patience); len(port) == 0; time.Sleep(50 * time.Millisecond) {
		if port, err = os.ReadFile(filepath.Join(profile, "MarionetteActivePort")); time.Now().After(deadline) {
			t.Fatal("Firefox never listened:", err)
		}
	}
	connection, err := net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { connection.Close() })
	f := firefox{t, connection, bufio.NewReader(connection)}
	f.receive() // its greeting
	f.do("NewSession", `{}`)
	f.do("SetWindowRect", `{"width": 1366, "height": 768}`)
	return f
}

func (f firefox) receive() []byte {
	f.Helper()
	f.connection.SetDeadline(time.Now().Add(2 * patience))
	var length int
	_, err := fmt.Fscanf(f.replies, "%d:", &length)
	message := make([]byte, length)
	if _, failed := io.ReadFull(f.replies, message); cmp.Or(err, failed) != nil {
		f.Fatal("Firefox does not answer:", cmp.Or(err, failed))
	}
	return message
}

// do runs a command of WebDriver, and returns its value as JSON.
func (f firefox) do(command, parameters string) string {
	f.Helper()
	message := fmt.Sprintf(`[0, 1, "WebDriver:%s", %s]`, command, parameters)
	fmt.Fprintf(f.connection, "%d:%s", len(message), message)
	var reply [4]json.RawMessage // a kind, an id, an error and a result
	if err := json.Unmarshal(f.receive(), &reply); err != nil || string(reply[2]) != "null" {
		f.Fatalf("%s: %s %v", command, reply[2], err)
	}
	var result struct{ Value json.RawMessage }
	json.Unmarshal(reply[3], &result) // some commands have none
	return string(result.Value)
}

func (f firefox) eval(script string) string {
	f.Helper()
	return f.do("ExecuteScript", `{"args": [], "script": `+jsonOf("return "+script)+`}`)
}

// see waits until the page is up to date and an element holds a text.
func (f firefox) see(selector, text string) {
	f.Helper()
	for deadline := time.Now().Add(patience); f.eval(shows(selector, text)) != "true"; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.Fatalf("%s never said %q; the page says:\n%s", selector, text, f.eval("document.body.innerText"))
		}
	}
}

// send types into an element. To a file picker, that gives a file's path.
func (f firefox) send(selector, keys string) {
	f.Helper()
	var reference map[string]string
	json.Unmarshal([]byte(f.do("FindElement", jsonOf(map[string]string{"using": "css selector", "value": selector}))), &reference)
	for _, id := range reference {
		f.do("ElementSendKeys", jsonOf(map[string]string{"id": id, "text": keys}))
	}
}

func TestTheSinglePageInFirefox(t *testing.T) {
	page := singlePage(t)
	f := startFirefox(t)
	f.do("Navigate", jsonOf(map[string]string{"url": fileURL(page)}))
	f.see("#verdict", "最短用时 6 回合") // in the browser's language
	f.see("#picture", "图书馆")
	f.send(".cm-content", ": [")
	f.see("#verdict", "无法读取")
}
