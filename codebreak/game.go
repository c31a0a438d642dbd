package codebreak

import (
	"slices"
	"strings"

	"github.com/toro/toro/codebreak/internal/codes"
	"github.com/toro/toro/internal/fault"
)

// MaxClues is the most clues that a position takes.
const MaxClues = 100

// Game is the list of codes for some rules. It never changes, and is safe for
// concurrent use.
type Game struct {
	rules Rules
	space *codes.Space
}

// New lists the codes, at 22 bytes each.
func New(rules Rules) (*Game, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	return &Game{rules, codes.NewSpace(rules.Length, rules.Symbols, rules.Repeats, int(rules.Count()))}, nil
}

// Rules are the rules that the game was made from.
func (g *Game) Rules() Rules { return g.rules }

func (g *Game) code(id codes.ID) Code {
	alphabet, text := g.rules.Alphabet(), make([]byte, g.rules.Length)
	for place := range text {
		text[place] = alphabet[g.space.Symbol(g.space.Codes[id], place)]
	}
	return Code(text)
}

func (g *Game) codes(ids []codes.ID) []Code {
	list := make([]Code, len(ids))
	for i, id := range ids {
		list[i] = g.code(id)
	}
	return list
}

func (g *Game) id(code Code) (codes.ID, error) {
	code, err := g.rules.ParseCode(string(code))
	if err != nil {
		return 0, err
	}
	var packed codes.Packed
	for _, symbol := range code {
		packed = packed<<4 | codes.Packed(strings.IndexRune(g.rules.Alphabet(), symbol))
	}
	index, _ := slices.BinarySearch(g.space.Codes, packed)
	return codes.ID(index), nil
}

func (g *Game) reply(index int) Reply {
	bulls, cows := g.space.Unpack(index)
	return Reply{bulls, cows}
}

// replyIndex is −1 for a reply that no code gives.
func (g *Game) replyIndex(reply Reply) int {
	for index := range g.space.Replies() {
		if g.reply(index) == reply {
			return index
		}
	}
	return -1
}

// Position is the game after clues. When they cannot all be true, the error has
// the code "contradiction", and [Conflict] reads a smallest such set from it.
func (g *Game) Position(clues ...Clue) (*Position, error) {
	position := &Position{game: g, set: g.space.All()}
	return position.After(clues...)
}

// Position is what is known after some clues. It never changes, and is safe for
// concurrent use.
type Position struct {
	game    *Game
	clues   []Clue
	history []codes.ID
	set     []codes.ID
}

// After is the position after more clues. See [Game.Position].
func (p *Position) After(clues ...Clue) (*Position, error) {
	if len(p.clues)+len(clues) > MaxClues {
		return nil, fault.New(fault.PastLimit, "code.clues_limit", "Max", MaxClues)
	}
	g := p.game
	next := &Position{g, slices.Clone(p.clues), slices.Clone(p.history), p.set}
	for _, clue := range clues {
		guess, err := g.id(clue.Guess)
		if err == nil {
			err = g.rules.checkReply(clue.Reply)
		}
		if err != nil {
			return nil, err
		}
		var left []codes.ID
		reply := g.replyIndex(clue.Reply)
		for _, secret := range next.set {
			if g.space.Reply(guess, secret) == reply {
				left = append(left, secret)
			}
		}
		next.clues = append(next.clues, Clue{g.code(guess), clue.Reply})
		next.history, next.set = append(next.history, guess), left
	}
	if len(next.set) == 0 {
		return nil, next.contradiction()
	}
	return next, nil
}

// Game is the game that the position is in.
func (p *Position) Game() *Game { return p.game }

// Clues are the clues so far.
func (p *Position) Clues() []Clue { return slices.Clone(p.clues) }

// Count is the number of candidates: the codes that could be the secret.
func (p *Position) Count() int { return len(p.set) }

// Candidates lists them in ascending order.
func (p *Position) Candidates() []Code { return p.game.codes(p.set) }

// Split is how a guess sorts the candidates into groups by their reply.
type Split struct {
	Guess Code
	// Candidate says that the guess could be the secret.
	Candidate bool
	// Groups has the size of each group, the winning one included.
	Groups map[Reply]int
	// ExpectedLeft is the mean size of the secret's group; WorstLeft, the largest.
	ExpectedLeft float64
	WorstLeft    int
}

// Split plays guess against every candidate.
func (p *Position) Split(guess Code) (Split, error) {
	id, err := p.game.id(guess)
	if err != nil {
		return Split{}, err
	}
	var sizes [codes.MaxReplies]int
	for _, secret := range p.set {
		sizes[p.game.space.Reply(id, secret)]++
	}
	split := Split{Guess: p.game.code(id), Candidate: sizes[p.game.space.Win()] > 0, Groups: map[Reply]int{}}
	var squares int64
	for reply, size := range &sizes {
		if size > 0 {
			split.Groups[p.game.reply(reply)] = size
			split.WorstLeft = max(split.WorstLeft, size)
			squares += int64(size) * int64(size)
		}
	}
	split.ExpectedLeft = float64(squares) / float64(len(p.set))
	return split, nil
}
