package cli

import (
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/toro/toro/internal/fault"
)

// flagsFromEnvironment sets each flag that was not given from its variable: --log-level from TORO_LOG_LEVEL.
func flagsFromEnvironment(cmd *cobra.Command) (err error) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		name := "TORO_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		if value := os.Getenv(name); value != "" && !flag.Changed && cmd.Flags().Set(flag.Name, value) != nil {
			err = fault.New(fault.BadInput, "cli.bad_variable", "Name", name, "Flag", flag.Name, "Text", fault.Excerpt(value))
		}
	})
	return err
}
