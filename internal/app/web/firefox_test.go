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

// firefoxPreferences have Firefox choose a free port for Marionette, find no other machine,
// and download to a folder.
const firefoxPreferences = `user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("intl.accept_languages", "zh-CN");
user_pref("browser.download.folderList", 2);
user_pref("browser.download.dir", %q);`

func startFirefox(t *testing.T, downloads string) firefox {
	esr, _ := exec.LookPath(cmp.Or(os.Getenv("WAYOUT_FIREFOX"), "firefox-esr"))
	if esr == "" {
		t.Skip("no firefox-esr on the PATH or in WAYOUT_FIREFOX")
	}
	profile, err := os.MkdirTemp("", "wayout-firefox") // not t.TempDir: its processes may still write as they end
	if err == nil {
		t.Cleanup(func() { os.RemoveAll(profile) })
		err = os.WriteFile(filepath.Join(profile, "user.js"), fmt.Appendf(nil, firefoxPreferences, downloads), 0o644)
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
			f.Fatalf("%s says %s, and never %q", selector, f.eval(element(selector)+"?.textContent"), text)
		}
	}
}

// on runs a command on the first element that matches.
func (f firefox) on(selector, command, text string) {
	f.Helper()
	var reference map[string]string
	json.Unmarshal([]byte(f.do("FindElement", jsonOf(map[string]string{"using": "css selector", "value": selector}))), &reference)
	for _, id := range reference {
		f.do(command, jsonOf(map[string]string{"id": id, "text": text}))
	}
}

func (f firefox) click(selector string) {
	f.Helper()
	f.on(selector, "ElementClick", "")
}

func TestAWorkbookGoesThroughTheSinglePageInFirefox(t *testing.T) {
	page, downloads, brought := singlePage(t), t.TempDir(), filepath.Join(t.TempDir(), "room.xlsx")
	if err := os.WriteFile(brought, []byte(workbookOf(t, tightRoom)), 0o644); err != nil {
		t.Fatal(err)
	}
	f := startFirefox(t, downloads)
	f.do("Navigate", jsonOf(map[string]string{"url": fileURL(page)}))
	f.see("#verdict", "最短用时 6 回合") // in the browser's language
	f.see("#picture", "图书馆")

	f.on("#picker", "ElementSendKeys", brought)
	f.see("#verdict", "15 分钟")
	f.click(`#panels [value="forecast"]`)
	f.see("#forecast-status", "10000")
	rate := element("#forecast td:nth-child(2)") + ".textContent"
	before := f.eval(rate)
	f.eval(`[...document.querySelectorAll("#grid td")].find(cell => cell.textContent === "10").id = "desk"`)
	f.click("#desk")
	f.on("#grid textarea", "ElementSendKeys", "12")
	if f.see("#verdict", "17 分钟"); f.eval(rate) == before {
		t.Errorf("the finish rate stays at %s", before)
	}

	f.click(`#panels [value="findings"]`)
	f.click(".fixes button:last-child")
	f.see("#verdict", "最短用时 14 分钟")
	f.click("#download")
	f.click("#download-menu button")
	var data []byte
	site{TB: t}.until("the workbook is downloaded", func() bool {
		data, _ = os.ReadFile(filepath.Join(downloads, "room.xlsx"))
		return len(data) > 0
	})
	if got := timeOf(t, "room.xlsx", string(data)); got != 14 {
		t.Errorf("the downloaded workbook takes %d", got)
	}
}
