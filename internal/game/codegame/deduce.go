package codegame

import (
	"slices"
	"strings"

	"github.com/toro/toro/codebreak"
	"github.com/toro/toro/internal/i18n"
)

// deductions puts in words what all the candidates share, the least telling first.
func deductions(rules codebreak.Rules, candidates []codebreak.Code, say *i18n.Printer) []string {
	var out, in []string
	for _, symbol := range rules.Alphabet() {
		has := func(code codebreak.Code) bool { return strings.ContainsRune(string(code), symbol) }
		if !slices.ContainsFunc(candidates, has) {
			out = append(out, string(symbol))
		} else if !slices.ContainsFunc(candidates, func(code codebreak.Code) bool { return !has(code) }) {
			in = append(in, string(symbol))
		}
	}
	sentences := []string{}
	if len(out) > 0 {
		sentences = append(sentences, say.T("code.out", "Count", len(out), "Symbols", out))
	}
	if len(in) > 0 {
		sentences = append(sentences, say.T("code.in", "Count", len(in), "Symbols", in))
	}
	for place := range rules.Length {
		symbol := candidates[0][place]
		if !slices.ContainsFunc(candidates, func(code codebreak.Code) bool { return code[place] != symbol }) {
			sentences = append(sentences, say.T("code.placed", "Symbol", string(symbol), "Place", place+1))
		}
	}
	return sentences
}
