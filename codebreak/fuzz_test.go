package codebreak_test

import (
	"testing"

	"github.com/toro/toro/codebreak"
	"github.com/toro/toro/internal/fault"
)

// FuzzFiles reads each input both as a strategy file and as a checkpoint.
func FuzzFiles(f *testing.F) {
	newSolver := func() *codebreak.Solver {
		game, _ := codebreak.New(codebreak.Bulls(2, 4))
		start, _ := game.Position()
		solver, _ := codebreak.NewSolver(start, codebreak.Options{Threads: 1, CacheBytes: 1 << 16})
		return solver
	}
	solver := newSolver()
	solved := solver.Solve(f.Context()).Plan
	for _, write := range []func() ([]byte, error){solved.MarshalJSON, solver.Checkpoint} {
		data, err := write()
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		plan, err := codebreak.ParsePlan(data)
		if err == nil && plan.Rules.Count() < 10_000 {
			_, err = codebreak.Verify(plan)
		}
		solver := newSolver()
		resumeErr := solver.Resume(data)
		for _, err := range []error{err, resumeErr} {
			if err != nil && fault.CodeOf(err) == fault.Internal {
				t.Errorf("an error without a known cause: %v", err)
			}
		}
		if total := solver.Solve(t.Context()).Plan.Tally().Total; total != solved.Tally().Total {
			t.Errorf("the total became %d", total)
		}
	})
}
