// Package workbench is what the workbench's page can ask for, and the answers.
// docs/workbench.md describes them as JSON.
//
// Each question is a function from a [Call] and a request to an answer, and has a line
// in [Endpoints]. Nothing is kept between calls: a request carries the level's text, and
// in a game the route so far. The package knows nothing of how requests arrive or of the
// file on disk. Both are the business of a host, such as package web.
package workbench

import (
	"cmp"
	"context"
	"errors"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/level"
)

// A Call is one request being worked on. Its context limits its time.
type Call struct {
	context.Context
	Lang   string // of the answer: the request's own if it names one
	Limits wayout.Limits

	// OptionName, if not nil, says what the user knows the host's options as.
	OptionName func(option string) string
}

// FlagOf returns the flag of `wayout serve` that sets an option, or the field of a
// request that does.
func FlagOf(option string) string {
	return cmp.Or(map[string]string{"Encoding": "--encoding", "Timeout": "--timeout", "MaxMemory": "--max-memory", "Format": "--format", "Page": "--page", "Players": "`players`"}[option], option)
}

// Printer returns the printer of the call's words. If there is no language with the
// call's code, that is English.
func (c Call) Printer() catalog.Printer {
	lang, _ := catalog.ParseLang(c.Lang)
	return catalog.Printer{Lang: lang, OptionName: c.OptionName}
}

// A Request is any of the requests, all of which embed [Language].
type Request interface{ WantedLang() string }

// Language is the part of a request that chooses the language of the answer.
type Language struct {
	Lang string `json:"lang"`
}

// WantedLang returns the code of the language, or "" if the request names none.
func (l Language) WantedLang() string { return l.Lang }

// LargestLevel is the most bytes that a level's text may have.
const LargestLevel = 2 << 20

// The errors that a host may want to tell from a request that simply cannot be met.
// Test with [errors.Is].
var (
	ErrTooLarge  = catalog.WorkbenchLevelTooLarge.Err(LargestLevel >> 20)
	ErrMalformed = catalog.RequestIsMalformed.Err() // whatever its level
)

// A Failure is the answer to a request that could not be met.
type Failure struct {
	Message  string            `json:"error"`
	Mistakes level.Diagnostics `json:"mistakes,omitempty"` // in the level's text
	Code     int               `json:"code"`               // the kind of failure, numbered as HTTP does
}

// Failure words an error of the call.
func (c Call) Failure(err error) Failure {
	code := 422
	switch {
	case errors.Is(err, ErrMalformed):
		code = 400
	case errors.Is(err, ErrTooLarge):
		code = 413
	case errors.Is(err, context.DeadlineExceeded):
		code, err = 503, catalog.WorkbenchOutOfTime.Err(catalog.Option("Timeout"))
	case errors.Is(err, wayout.ErrMemory):
		code, err = 503, catalog.WorkbenchOutOfMemory.Err(catalog.Option("MaxMemory"))
	}
	mistakes, _ := errors.AsType[level.Diagnostics](err)
	return Failure{c.Printer().Sprint(catalog.OfError(err)), mistakes, code}
}
