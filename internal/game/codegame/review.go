package codegame

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/toro/toro/codebreak"
	"github.com/toro/toro/internal/fault"
	"github.com/toro/toro/internal/game"
)

// CodeReview is what each guess cost. For a solved game, par + skill + luck is the number of guesses.
type CodeReview struct {
	Kind         string            `json:"kind" enum:"code"`
	Game         string            `json:"game"`
	Solved       bool              `json:"solved"`
	TurningPoint *int              `json:"turning_point" doc:"The guess with the greatest loss."`
	Par          float64           `json:"par" doc:"The expected guesses with best play."`
	Skill        float64           `json:"skill" doc:"The expected guesses that the guesses gave away."`
	Luck         float64           `json:"luck" doc:"The expected guesses that the replies added: negative is lucky."`
	Exact        bool              `json:"exact" doc:"False when par, skill or luck rests on an estimate."`
	Summary      string            `json:"summary"`
	Board        game.View         `json:"board"`
	Moves        []CodeReviewGuess `json:"moves"`
}

// CodeReviewGuess is one guess, by the exact measure and by the house bot's.
type CodeReviewGuess struct {
	Ply          int      `json:"ply"`
	Move         string   `json:"move"`
	Reply        []int    `json:"reply" minItems:"2" maxItems:"2"`
	Verdict      string   `json:"verdict" enum:"best,good,inaccuracy,mistake,blunder,undecided"`
	Best         *string  `json:"best" doc:"An optimal guess when exact, else the house bot's."`
	Candidates   int      `json:"candidates"`
	Left         int      `json:"left"`
	ExpectedLeft float64  `json:"expected_left"`
	Loss         *float64 `json:"loss" doc:"Expected guesses given away. An estimate unless exact."`
	Luck         float64  `json:"luck"`
	Exact        bool     `json:"exact"`
	Candidate    bool     `json:"candidate" doc:"The guess could have been the secret."`
	Contradicts  []int    `json:"contradicts,omitempty" doc:"The earlier plies whose replies ruled the guess out."`

	Bot             *string  `json:"bot" doc:"The house bot's choice."`
	BotExpectedLeft *float64 `json:"bot_expected_left"`
	BotBest         bool     `json:"bot_best" doc:"The guess was best by the bot's measure."`

	Why     string         `json:"why"`
	Replies map[string]int `json:"replies"`
	Sample  []string       `json:"sample" doc:"The first candidates left, up to 120."`
}

// reviewedClues are the reader's own guesses, with their replies.
func (g codeGame) reviewedClues(request game.ReviewRequest) ([]codebreak.Clue, error) {
	if len(request.Secrets) == 0 {
		list, err := g.parseClues(request.Moves)
		if won := slices.IndexFunc(list, func(c codebreak.Clue) bool { return c.Reply.Bulls == g.rules.Length }); won >= 0 && won+1 < len(list) {
			if _, err := g.after(list); err != nil {
				return nil, err
			}
			return nil, fault.Within(fault.New(fault.BadMove, "game.over"), "game.at_move", "Ply", won+2)
		}
		return list, err
	}
	start, err := g.Start(request.Secrets...)
	if err != nil {
		return nil, err
	}
	words := strings.Fields(strings.Join(request.Moves, " "))
	guesses := make([]string, len(words))
	for i, word := range words {
		guesses[i], _, _ = strings.Cut(word, "=")
	}
	end, played, err := game.Replay(start, guesses)
	if err != nil {
		return nil, err
	}
	for i, word := range words {
		reply := codebreak.Reply{Bulls: played[i].Reply[0], Cows: played[i].Reply[1]}
		if clue, err := g.rules.ParseClue(word); word != guesses[i] && (err != nil || clue.Reply != reply) {
			return nil, fault.New(fault.Contradiction, "code.wrong_reply", "Clues", []int{i + 1}, "Reply", reply.String())
		}
	}
	return end.(position).cluesOf(max(request.You, 1)), nil
}

func (g codeGame) Review(ctx context.Context, request game.ReviewRequest) (game.Report, error) {
	list, err := g.reviewedClues(request)
	if err != nil {
		return nil, err
	}
	end, err := g.after(list)
	if err != nil {
		return nil, err
	}
	spots := []spot{startOf(end)}
	for i, clue := range list {
		spots = append(spots, spots[i].after(clue))
	}
	review := &CodeReview{Kind: "code", Game: g.Spelling(), Exact: true, Board: g.view(1, list), Moves: make([]CodeReviewGuess, len(list))}
	review.Solved = len(list) > 0 && list[len(list)-1].Reply.Bulls == g.rules.Length

	// The bot's choices are quick, and are what an estimate rests on, so they come first.
	deadline, cancel := context.WithTimeout(ctx, request.Time)
	defer cancel()
	bots := make([]codebreak.Code, len(list))
	for i := range slices.Backward(list) {
		patient, cancel := context.WithTimeout(ctx, max(request.Time/time.Duration(len(list)), 100*time.Millisecond))
		bots[i], _ = codebreak.OneStep{}.Guess(patient, spots[i].Position)
		cancel()
	}

	// From the end back, so that the one search too long for the time comes last.
	c, ahead := newCoach(g.rules, request.Threads, false), 0.0
	if !review.Solved {
		ahead, review.Exact = c.expected(deadline, spots[len(list)])
	}
	for i, clue := range slices.Backward(list) {
		move, before := c.judge(deadline, spots[i], clue, bots[i])
		move.Ply, move.Left, move.Sample = i+1, spots[i+1].Count(), sample(spots[i+1].Candidates())
		move.Contradicts = contradicted(list[:i], clue.Guess)
		move.Luck = 1 + ahead - before - move.loss()
		move.Why = move.explain(request.Say)
		review.Skill, review.Luck = review.Skill+move.loss(), review.Luck+move.Luck
		review.Moves[i], review.Exact, ahead = move, review.Exact && move.Exact, before
	}
	review.Par = ahead
	review.conclude(request.Say)
	return review, ctx.Err()
}

// expected is the guesses that a position still needs, on average.
func (c coach) expected(ctx context.Context, s spot) (guesses float64, exact bool) {
	if best, ok := c.best(ctx, s); ok {
		return float64(best.Total) / float64(s.Count()), true
	}
	return c.estimate(s.Count()), false
}

// judge also returns the expected guesses before the move. bot may be empty.
func (c coach) judge(ctx context.Context, s spot, clue codebreak.Clue, bot codebreak.Code) (move CodeReviewGuess, before float64) {
	n := s.Count()
	split, _ := s.Split(clue.Guess)
	move = CodeReviewGuess{Move: string(clue.Guess), Reply: []int{clue.Reply.Bulls, clue.Reply.Cows}, Candidates: n,
		ExpectedLeft: split.ExpectedLeft, Candidate: split.Candidate, Replies: repliesOf(split)}
	botSplit, noBot := s.Split(bot)
	if noBot == nil {
		move.Bot, move.Best, move.BotExpectedLeft = new(string(bot)), new(string(bot)), &botSplit.ExpectedLeft
		move.BotBest = split.ExpectedLeft == botSplit.ExpectedLeft && (split.Candidate || !botSplit.Candidate)
		move.Loss = new(max(c.estimateAfter(split, n)-c.estimateAfter(botSplit, n), 0))
	}
	best, known := c.best(ctx, s)
	if !known {
		move.Verdict = move.grade()
		return move, c.estimate(n)
	}
	total := best.Total
	if move.Exact = clue.Guess == best.Guess; !move.Exact {
		total, move.Exact = c.total(ctx, s, split)
	}
	if move.Exact {
		move.Loss, move.Best = new(float64(total-best.Total)/float64(n)), new(string(best.Guess))
		// Of several optimal guesses, name the one played, or else the bot's.
		if total == best.Total {
			move.Best = &move.Move
		} else if noBot == nil {
			if botTotal, ok := c.total(ctx, s, botSplit); ok && botTotal == best.Total {
				move.Best = move.Bot
			}
		}
	}
	move.Verdict = move.grade()
	return move, float64(best.Total) / float64(n)
}
