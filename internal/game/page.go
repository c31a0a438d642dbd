package game

import (
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/toro/toro/internal/i18n"
)

// Page writes text for a terminal, in the reader's language.
type Page struct {
	*i18n.Printer
	Out    io.Writer
	Colour bool
}

// Tone is a colour with a meaning. The text always carries the meaning too.
type Tone string

// The tones, as ANSI codes.
const (
	Plain  Tone = ""
	Good   Tone = "32"
	Bad    Tone = "31"
	Warm   Tone = "33"
	Cool   Tone = "36"
	Faint  Tone = "2"
	Strong Tone = "1"
)

// Paint colours text, on a terminal only.
func (p *Page) Paint(tone Tone, text string) string {
	if !p.Colour || tone == Plain {
		return text
	}
	return "\x1b[" + string(tone) + "m" + text + "\x1b[0m"
}

// Line writes text and a line end.
func (p *Page) Line(text string) { fmt.Fprintln(p.Out, strings.TrimRight(text, " ")) }

// Say writes a message as a line.
func (p *Page) Say(key string, pairs ...any) { p.Line(p.T(key, pairs...)) }

var ansi = regexp.MustCompile("\x1b\\[[0-9]*m")

func width(text string) int { return utf8.RuneCountInString(ansi.ReplaceAllString(text, "")) }

// Table writes rows in aligned columns, under a header whose names are apart by "|".
func (p *Page) Table(header string, rows [][]string) {
	if header != "" {
		names := strings.Split(header, "|")
		for i, name := range names {
			names[i] = p.Paint(Faint, name)
		}
		rows = append([][]string{names}, rows...)
	}
	widths := map[int]int{}
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], width(cell))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString("  " + cell + strings.Repeat(" ", widths[i]-width(cell)))
		}
		p.Line(line.String())
	}
}

// Counters writes a search's counters, if there are any.
func (p *Page) Counters(counters map[string]int64) {
	var rows [][]string
	for _, name := range slices.Sorted(maps.Keys(counters)) {
		rows = append(rows, []string{name, fmt.Sprint(counters[name])})
	}
	if rows != nil {
		p.Line("")
		p.Table(p.T("solve.counters_header"), rows)
	}
}
