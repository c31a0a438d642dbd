package codebreak_test

import (
	"context"
	"fmt"
	"log"

	"github.com/toro/toro/codebreak"
)

func ExampleScore() {
	fmt.Println(codebreak.Score("4071", "1074"))
	// Output: 2,2
}

func ExampleOneStep_Guess() {
	game, err := codebreak.New(codebreak.Bulls(4, 10))
	if err != nil {
		log.Fatal(err)
	}
	position, err := game.Position(codebreak.Clue{Guess: "0123", Reply: codebreak.Reply{Cows: 1}})
	if err != nil {
		log.Fatal(err)
	}
	guess, err := codebreak.OneStep{}.Guess(context.Background(), position)
	fmt.Println(position.Count(), guess, err)
	// Output: 1440 1045 <nil>
}

func ExampleSolver() {
	game, err := codebreak.New(codebreak.Mastermind(4, 6))
	if err != nil {
		log.Fatal(err)
	}
	start, err := game.Position()
	if err != nil {
		log.Fatal(err)
	}
	solver, err := codebreak.NewSolver(start, codebreak.Options{MaxDepth: 5})
	if err != nil {
		log.Fatal(err)
	}
	solution := solver.Solve(context.Background())
	tally, err := codebreak.Verify(solution.Plan)
	fmt.Println(solution.Proven, tally.Total, tally.Worst, err)
	// Output: true 5626 5 <nil>
}
