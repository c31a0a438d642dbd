//go:build !windows

package cli

// systemLocale adds nothing where the environment names the locale.
func systemLocale() string { return "" }
