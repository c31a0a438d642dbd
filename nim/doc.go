// Package nim plays and solves take-away games: any heaps, any range or set of
// takes, normal or misère, and Fibonacci Nim.
//
// Who wins, and how, comes from theory, so heaps up to [MaxHeap] answer at once.
// A [Solver] adds how long the game lasts, where a formula or a small search
// gives it. The package does no I/O and reads no clock.
package nim

import "github.com/toro/toro/internal/fault"

// Error is the type of every error that bad input causes. Its Reason names the
// cause, as in "nim.too_many_stones", and its Facts hold the details.
type Error = fault.Error
