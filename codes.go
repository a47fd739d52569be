package wayout

import "example.com/wayout/internal/tool/check"

// FindingCodes returns the code of every kind of [Finding], gravest first. They are
// what [CheckOptions] can ignore.
func FindingCodes() []string { return check.Codes() }
