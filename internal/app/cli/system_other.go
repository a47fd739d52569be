//go:build !windows

package cli

import "os"

// enableEscapes readies a terminal for colour and cursor codes, and reports whether it takes them.
func enableEscapes(*os.File) bool { return os.Getenv("TERM") != "dumb" }

// systemLocale returns the user's language where the environment does not give it.
func systemLocale() string { return "" }
