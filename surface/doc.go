// Package surface plays and solves N in a row on the plane, the cylinder, the
// Möbius strip, the torus and the Klein bottle.
//
// [New] makes a [Board] from its [Rules], and [Board.Start] is its empty
// [Position]. A [Solver] proves outcomes within a budget, and says when it
// cannot. [Board.Games] counts and indexes whole games on small boards.
//
// The package does no I/O and reads no clock.
package surface

import "github.com/toro/toro/internal/fault"

// Error is the type of every error that bad input causes. Its Reason names the
// cause, as in "board.cell_taken", and its Facts hold the details.
type Error = fault.Error
