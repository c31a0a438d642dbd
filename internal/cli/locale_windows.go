package cli

import (
	"strings"

	"golang.org/x/sys/windows"
)

// systemLocale asks Windows, which sets no LANG.
func systemLocale() string {
	languages, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	return strings.Join(languages, ",")
}
