package wayout

import (
	"errors"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/diag"
)

// inLang does the work of a call with a printer for its option Lang, and words the
// error in that language. Every exported call that can fail goes through it.
func inLang[T any](lang string, work func(catalog.Printer) (T, error)) (result T, err error) {
	var say catalog.Printer
	if say.Lang, err = catalog.ParseLang(lang); err == nil {
		result, err = work(say)
	}
	return result, localize(say, err)
}

// localize returns an error as the package promises it: in a language, and with
// the exported types that describe it.
func localize(say catalog.Printer, err error) error {
	if illegal, ok := errors.AsType[*route.Illegal](err); ok {
		exported := &IllegalStepError{illegal.Step, say.Sprint(illegal.Reason), say.Sprint(illegal.Text())}
		err = catalog.AsError(catalog.OfError(err), exported, err)
	}
	return diag.Localize(say, err)
}
