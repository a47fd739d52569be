// Package schema holds the JSON Schema of levels, by which editors complete
// and explain their fields.
//
// The schema describes the standard spelling of each field. The reader accepts
// more, such as `oneWay` and `yes`, and checks what a schema cannot: that
// names are defined.
package schema

import _ "embed" // for JSON

// JSON is the schema, in draft 7 because that is what all editors know.
//
//go:embed level.schema.json
var JSON string
