package lessons

import (
	"github.com/toro/toro/internal/i18n"
	"html/template"
)

type Page struct {
	Title string
	Body  template.HTML
}

func Render(string, *i18n.Printer) (*Page, error) { return nil, nil }
