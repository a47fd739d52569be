package catalog

import (
	"errors"
	"io/fs"
	"strings"
	"testing"
)

func TestWording(t *testing.T) {
	things := Words("a", "b", "c")
	for _, c := range []struct {
		text   Text
		en, zh string
	}{
		{nil, "", ""},
		{Players.With(1), "1 player", "1 人"},
		{Players.With(0), "0 players", "0 人"},
		{Steps.With(1200), "1200 steps", "1200 步"},
		{And(things...), "a, b and c", "a、b和c"},
		{Or(things[0], nil, things[1]), "a or b", "a或b"},
		{And(nil, nil), "", ""},
		{Join(Semicolon, things...), "a; b; c", "a；b；c"},
		{Join(Space, Sentence.With("a"), Sentence.With("b")), "a. b.", "a。b。"},
		{Labelled.With(SeverityError, Quoted.With("100%d")), `error: "100%d"`, "错误：“100%d”"},
		{Styled(SeverityError, strings.ToUpper), "ERROR", "错误"},
		{OfError(CannotRead.Err("x", NoSuchFile.Err())), "cannot read x: no such file or directory", "无法读取 x：没有这个文件或文件夹"},
	} {
		if en, zh := (Printer{}).Sprint(c.text), (Printer{Lang: Chinese}).Sprint(c.text); en != c.en || zh != c.zh {
			t.Errorf("got %q and %q, want %q and %q", en, zh, c.en, c.zh)
		}
	}
}

func TestOptionsAreNamedByTheReader(t *testing.T) {
	text := Sentence.With(Option("Rooms"))
	flags := Printer{OptionName: func(option string) string { return "--" + strings.ToLower(option) }}
	if inGo, asFlag := (Printer{}).Sprint(text), flags.Sprint(text); inGo != "Rooms." || asFlag != "--rooms." {
		t.Errorf("got %q and %q", inGo, asFlag)
	}
}

func TestALocalizedErrorKeepsItsCauseAndItsText(t *testing.T) {
	err := Printer{Lang: Chinese}.Localize(CannotRead.Err("x", AsError(NoSuchFile, fs.ErrNotExist)))
	if err.Error() != "无法读取 x：没有这个文件或文件夹" || !errors.Is(err, fs.ErrNotExist) || !Is(OfError(err), CannotRead) || Is(OfError(err), CannotWrite) {
		t.Errorf("got %v", err)
	}
}

func TestParseLang(t *testing.T) {
	for code, want := range map[string]Lang{"": English, "en_GB.UTF-8": English, "ZH": Chinese, "zh-Hans": Chinese, "zh_TW": Chinese} {
		if lang, err := ParseLang(code); err != nil || lang != want {
			t.Errorf("%q gives %v, %v", code, lang, err)
		}
	}
	if lang, err := ParseLang("fr_FR"); err == nil || lang != English {
		t.Errorf("French gives %v, %v", lang, err)
	}
}
