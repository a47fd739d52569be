package wayout

import (
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/level"
)

// Unstated stands for a time that a route leaves out. Such a step starts as soon as
// its players are free, and takes as long as it takes.
const Unstated = route.Unstated

// ReadRouteOptions say how [ReadRoute] reads a route. They mean what they do in [ReadOptions].
type ReadRouteOptions struct {
	Encoding   string
	Lang       string
	OptionName func(field string) string
}

// A RouteFile is a route, and where in a file its steps stand.
type RouteFile struct {
	Route    level.Route       // times that the file leaves out are [Unstated]
	Warnings level.Diagnostics // what the reader accepted but its user should know

	file *route.File
}

// ReadRoute reads a route from JSON: a [Solution], the trap of a [CheckReport], or a
// bare list of steps. The name is for messages. It does not check that the route is
// legal, which takes a level; see [Verify].
func ReadRoute(name string, data []byte, options ReadRouteOptions) (*RouteFile, error) {
	return inLang(options.Lang, func(say catalog.Printer) (*RouteFile, error) {
		say.OptionName = options.OptionName
		file, err := route.Parse(name, data, options.Encoding)
		if err != nil {
			return nil, localize(say, err)
		}
		return &RouteFile{file.Route, file.WordWarnings(say), file}, nil
	})
}

// Diagnostic returns an error message placed at a step of the file, counted from 1;
// or at the file as a whole, for 0.
func (f *RouteFile) Diagnostic(step int, message string) level.Diagnostic {
	return f.file.Diagnostic(step, message)
}

// An IllegalStepError says that a route, which was given to be told, drawn or
// played on, breaks the rules. Get it with [errors.As].
type IllegalStepError struct {
	Step   int // counted from 1
	Reason string

	message string
}

// Error returns the step and the reason in a sentence.
func (e *IllegalStepError) Error() string { return e.message }
