package surface_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toro/toro/surface"
)

func TestGolf(t *testing.T) {
	read := func(name string) string {
		data, err := os.ReadFile(filepath.Join("..", "docs", name))
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	short, page := read("golf.txt"), read("golf.md")
	if size := fmt.Sprint(len(short), " bytes"); !strings.Contains(page, size) {
		t.Errorf("golf.md does not say %s", size)
	}
	_, twin, _ := strings.Cut(page, "```go")
	twin, _, _ = strings.Cut(twin, "```")
	var want strings.Builder
	for moves := range games(t, "torus", surface.Textbook).All() {
		fmt.Fprintln(&want, moves)
	}
	for name, source := range map[string]string{"short": short, "twin": twin} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := filepath.Join(t.TempDir(), "main.go")
			program := "package main\nimport \"fmt\"\nfunc main() { for k := range 1728 { fmt.Println(f(k)) } }\n" + source
			if err := os.WriteFile(path, []byte(program), 0o600); err != nil {
				t.Fatal(err)
			}
			if got, err := exec.CommandContext(t.Context(), "go", "run", path).CombinedOutput(); string(got) != want.String() {
				t.Errorf("%v: %.200s", err, got)
			}
		})
	}
}
