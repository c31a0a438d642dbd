package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/toro/toro/internal/fault"
	"github.com/toro/toro/internal/game"
)

func (a *app) strategyFlags(cmd *cobra.Command, strategy, guesses *string) {
	cmd.Flags().StringVar(strategy, "strategy", "", a.say.T("cli.flag.strategy"))
	cmd.Flags().StringVar(guesses, "guesses", "", a.say.T("cli.flag.guesses"))
	choices(cmd, "strategy", "optimal", "expected", "minimax", "entropy", "parts")
	choices(cmd, "guesses", "all", "candidates")
}

func (a *app) hint() *cobra.Command {
	var file string
	request, limit, budget := game.HintRequest{Say: a.say}, count{most: 100_000}, span(5*time.Second)
	cmd := a.reporting("hint", -1, func(ctx context.Context, args []string) (game.Report, error) {
		g, moves, err := a.gameAndMoves(args, file)
		if err != nil {
			return nil, err
		}
		request.Moves, request.Limit, request.Time = moves, limit.value, time.Duration(budget)
		return g.Hint(ctx, request)
	})
	cmd.Flags().StringVar(&file, "file", "", a.say.T("cli.flag.file"))
	cmd.Flags().StringVar(&request.Try, "try", "", a.say.T("cli.flag.try"))
	cmd.Flags().Var(&limit, "limit", a.say.T("cli.flag.limit"))
	cmd.Flags().Var(&budget, "time", a.say.T("cli.flag.time"))
	a.strategyFlags(cmd, &request.Strategy, &request.Guesses)
	return cmd
}

func (a *app) review() *cobra.Command {
	var file, secret string
	budget := span(game.ReviewTime)
	cmd := a.reporting("review", -1, func(ctx context.Context, args []string) (game.Report, error) {
		g, moves, err := a.gameAndMoves(args, file)
		if err != nil {
			return nil, err
		}
		if len(moves) == 0 {
			return nil, fault.New(fault.BadInput, "cli.nothing_to_review")
		}
		request := game.ReviewRequest{Moves: moves, Time: time.Duration(budget), Say: a.say}
		if secret != "" {
			request.Secrets = []string{secret}
		}
		return g.Review(ctx, request)
	})
	cmd.Flags().StringVar(&file, "file", "", a.say.T("cli.flag.file"))
	cmd.Flags().StringVar(&secret, "secret", "", a.say.T("cli.flag.secret"))
	cmd.Flags().Var(&budget, "time", a.say.T("cli.flag.time"))
	return cmd
}
