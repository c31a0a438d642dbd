package surface_test

import (
	"context"
	"fmt"
	"log"

	"github.com/toro/toro/surface"
)

func ExampleSolver() {
	board, err := surface.New(surface.Rules{Surface: surface.Klein, Rows: 4, Columns: 4, K: 4})
	if err != nil {
		log.Fatal(err)
	}
	solver, err := surface.NewSolver(board, surface.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(board.Lines()), solver.Value(context.Background(), board.Start()))
	// Output: 52 {win 9}
}

func ExampleBoard_Games() {
	board, err := surface.New(surface.Rules{Surface: surface.Torus, Rows: 3, Columns: 3, K: 3})
	if err != nil {
		log.Fatal(err)
	}
	games, err := board.Games(surface.Textbook)
	if err != nil {
		log.Fatal(err)
	}
	moves, err := games.At(674)
	fmt.Println(games.Tally().Total(), moves, err)
	// Output: 1728 [3 5 1 8 2 0 7] <nil>
}
