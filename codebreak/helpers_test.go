package codebreak_test

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"github.com/toro/toro/codebreak"
)

type fataler interface{ Fatal(...any) }

func must[T any](value T, err error) func(fataler) T {
	return func(t fataler) T {
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func position(t fataler, spelling string, texts ...string) *codebreak.Position {
	rules := must(codebreak.ParseRules(spelling))(t)
	var clues []codebreak.Clue
	for _, text := range texts {
		clues = append(clues, must(rules.ParseClue(text))(t))
	}
	return must(must(codebreak.New(rules))(t).Position(clues...))(t)
}

func wantReason(t *testing.T, err error, reason string) {
	t.Helper()
	for ; err != nil; err = errors.Unwrap(err) {
		if known, ok := errors.AsType[*codebreak.Error](err); ok && known.Reason == reason {
			return
		}
	}
	t.Errorf("no error with the reason %s", reason)
}

func everyCode(rules codebreak.Rules) (all []codebreak.Code) {
	for index := range rules.Count() {
		all = append(all, rules.CodeAt(index))
	}
	return all
}

func groupsOf(guess codebreak.Code, secrets []codebreak.Code) map[codebreak.Reply][]codebreak.Code {
	groups := map[codebreak.Reply][]codebreak.Code{}
	for _, secret := range secrets {
		reply := codebreak.Score(secret, guess)
		groups[reply] = append(groups[reply], secret)
	}
	return groups
}

// drawPosition plays random guesses at a random secret until few candidates are left.
func drawPosition(t *rapid.T, spellings []string, most int) (*codebreak.Position, []codebreak.Code) {
	spelling := rapid.SampledFrom(spellings).Draw(t, "game")
	all := everyCode(must(codebreak.ParseRules(spelling))(t))
	p, secret := position(t, spelling), rapid.SampledFrom(all).Draw(t, "secret")
	for p.Count() > most {
		guess := rapid.SampledFrom(all).Draw(t, "guess")
		if len(p.Clues()) > 6 {
			guess = p.Candidates()[0]
		}
		p = must(p.After(codebreak.Clue{Guess: guess, Reply: codebreak.Score(secret, guess)}))(t)
	}
	return p, all
}
