// Command toro plays, coaches and solves small games, and serves the Toro site.
package main

import (
	"os"

	"github.com/toro/toro/internal/cli"
)

func main() { os.Exit(cli.Main()) }
