package web

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/wayout/internal/base/catalog"
)

// cellar has a trap, and no Latin letter in any name.
const cellar = `name: 地窖
rooms:
  大厅: {items: 小钥匙}
  储藏室:
  楼梯: {exit: true}
doors:
  - {from: 大厅, to: 楼梯, consumes: 小钥匙}
  - {from: 大厅, to: 储藏室, consumes: 小钥匙}`

// pageWords lists every text, label, tooltip and placeholder of the page, shown or hidden.
// It leaves out the level's own text, code, the codes of findings and the list of languages.
const pageWords = `(() => {
	const page = document.body.cloneNode(true);
	const others = ".cm-line, code, #lang option, .finding .code";
	for (const element of page.querySelectorAll(others)) element.remove();
	return [...page.querySelectorAll("*")].flatMap(element => [
		...[...element.childNodes].filter(node => node.nodeType === Node.TEXT_NODE).map(node => node.data),
		...["aria-label", "aria-valuetext", "title", "placeholder"].map(name => element.getAttribute(name) ?? ""),
	]);
})()`

// sameInChinese matches the names of files, programs, formats and keys, and the first example's items.
var sameInChinese = regexp.MustCompile(`[\w-]*\.(yaml|maze)|wayout|Excel|CSV|YAML|draw\.io|Mac|Graphviz|Mermaid|CSV|SVG|PNG|Ctrl\+S|Esc|Tab|[A-Z]+_KEY|TORCH|NOTE|\d%`)

// hasNoEnglish fails the test for each English text in the page.
func (p *tab) hasNoEnglish(scene string) {
	p.Helper()
	p.until(settled)
	for _, text := range eval[[]string](p, pageWords) {
		if regexp.MustCompile(`[a-zA-Z]{2}|%`).MatchString(sameInChinese.ReplaceAllString(text, "")) {
			p.Errorf("%s: the page says %q", scene, text)
		}
	}
	p.screenshot(scene)
}

// screenshot writes a picture of the page to the folder WAYOUT_SCREENSHOTS, if that is set.
func (p *tab) screenshot(scene string) {
	p.Helper()
	if folder := os.Getenv("WAYOUT_SCREENSHOTS"); folder != "" {
		if err := os.WriteFile(filepath.Join(folder, scene+".png"), run(p, chromedp.CaptureScreenshot()), 0o644); err != nil {
			p.Fatal(err)
		}
	}
}

// switchLanguage moves through the list of languages with an arrow key.
func (p *tab) switchLanguage(arrow, lang string) {
	p.Helper()
	eval[bool](p, element("#lang")+".focus(), true")
	p.press(arrow)
	p.until(`document.documentElement.lang === "` + lang + `"`)
}

func TestSwitchingToChineseLeavesNoEnglish(t *testing.T) {
	s := startOn(t, "地窖.yaml", cellar)
	p := browse(t, s.url)

	// Fill every part of the page in English first, so that all of it has to be worded again.
	p.click("#panels button", "Team")
	p.click("#panels button", "Play")
	p.see("#outlook", "You can still win")
	p.click("#panels button", "Findings")
	p.cursorToEnd()
	p.paste(" # 我的")
	s.edit(cellar + " # 别人的")
	p.see("#notice", "Another program")
	p.command("f")
	p.see(".cm-search", "match case")

	p.switchLanguage(kb.ArrowDown, "zh")
	p.see("#verdict", "玩家可能陷入死局")
	p.see("#picture", "最快通关")
	p.see("#notice", "其他程序")
	p.see(".cm-search", "区分大小写")
	p.see("#editor", "# 我的")
	p.hasNoEnglish("findings")
	p.click("#notice button", "知道了")

	p.click("#panels button", "路线")
	p.click("#steps button", "楼梯")
	p.hasNoEnglish("route")
	p.click("#panels button", "队伍")
	p.click("#teams button", "时间线")
	p.hasNoEnglish("team")
	p.click("#panels button", "试玩")
	p.see("#choices", "需要小钥匙")
	p.click("#choices button", "拾取")
	p.see("#position", "持有：小钥匙")
	p.hasNoEnglish("play")
	p.click("#open", "")
	p.hasNoEnglish("open")
	p.click("#download", "")
	p.hasNoEnglish("download")
	p.press(kb.Escape)

	p.switchLanguage(kb.ArrowUp, "en")
	p.see("#position", "Holding 小钥匙")
	p.see("#save", "Save")
}

func TestStartingInChinese(t *testing.T) {
	p := browse(t, start(t, Options{Lang: catalog.Chinese}).url)
	p.see("#verdict", "可以通关")
	p.click("#views button", "谜题图")
	p.hasNoEnglish("puzzles")

	p.click("#generate", "")
	p.click(`#generator [name="guards"]`, "")
	p.press("99")
	p.click("#generator .primary", "")
	p.see("#generator-status", "“守卫” 99")
	p.hasNoEnglish("generate")
	eval[bool](p, element("#generator-style")+".focus(), true")
	p.press(kb.ArrowDown)
	p.click(`#generator [name="puzzles"]`, "")
	p.command("a")
	p.press("2\r")
	p.see("#generator-status", "“谜题数” 2")
	p.hasNoEnglish("generate-room")
	p.click("#generator-cancel", "")

	p.cursorToEnd()
	p.paste("\n：")
	p.see("#verdict", "无法读取")
	p.hasNoEnglish("mistake")
}
