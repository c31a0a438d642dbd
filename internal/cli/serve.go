package cli

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/toro/toro/internal/daily"
	"github.com/toro/toro/internal/fault"
	"github.com/toro/toro/internal/store"
	"github.com/toro/toro/internal/web"
)

const drainTime = 5 * time.Second

func (a *app) serve() *cobra.Command {
	var address, place, zoneName string
	cmd := a.command("serve", 0, 0, func(ctx context.Context, _ []string) error {
		zone, err := time.LoadLocation(zoneName)
		if err != nil {
			return fault.New(fault.BadInput, "serve.unknown_zone", "Text", fault.Excerpt(zoneName))
		}
		if place == "" {
			if place, err = defaultDatabase(); err != nil {
				return err
			}
		}
		listener, err := listen(address)
		if err != nil {
			return err
		}
		defer listener.Close()
		ctx, stop := interruptible(ctx)
		defer stop()
		return a.host(ctx, listener, place, zone)
	})
	cmd.Flags().StringVar(&address, "addr", cmp.Or(os.Getenv("TORO_ADDR"), "127.0.0.1:8080"), a.say.T("cli.flag.addr"))
	cmd.Flags().StringVar(&place, "db", "", a.say.T("cli.flag.db"))
	cmd.Flags().StringVar(&zoneName, "timezone", cmp.Or(os.Getenv("TORO_TIMEZONE"), daily.DefaultZone), a.say.T("cli.flag.timezone"))
	return cmd
}

func (a *app) host(ctx context.Context, listener net.Listener, place string, zone *time.Location) error {
	database, err := store.Open(ctx, place)
	if err != nil {
		return err
	}
	defer database.Close()
	log := slog.New(slog.NewTextHandler(os.Stderr, nil))
	site, err := web.New(ctx, web.Config{Store: database, Zone: zone, Now: time.Now, Log: log})
	if err != nil {
		return err
	}
	server := &http.Server{Handler: site, ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 30 * time.Second, WriteTimeout: time.Minute,
		IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 32 << 10, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn)}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	a.page().Say("serve.ready", "URL", browsable(listener.Addr()))
	a.tell(a.say.T("serve.details", "Place", store.Describe(place)))
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTime)
	defer cancel()
	if server.Shutdown(draining) != nil {
		return server.Close()
	}
	return nil
}

func browsable(address net.Addr) string {
	if tcp, ok := address.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return "http://localhost:" + strconv.Itoa(tcp.Port)
	}
	return "http://" + address.String()
}

func listen(address string) (net.Listener, error) {
	host, portText, err := net.SplitHostPort(address)
	port, portErr := strconv.ParseUint(portText, 10, 16)
	if err != nil || portErr != nil {
		return nil, fault.New(fault.BadInput, "serve.bad_address", "Text", fault.Excerpt(address))
	}
	listener, err := net.Listen("tcp", address)
	const inUseOnWindows = syscall.Errno(10048)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, inUseOnWindows) {
		return nil, fault.New(fault.Unavailable, "serve.port_taken", "Address", address, "Other", net.JoinHostPort(host, strconv.FormatUint(port%65535+1, 10)))
	} else if err != nil {
		return nil, fault.New(fault.Unavailable, "serve.cannot_listen", "Address", address, "Detail", err.Error())
	}
	return listener, nil
}

// defaultDatabase is TORO_DB, or a file in the user's data folder.
func defaultDatabase() (string, error) {
	if place := os.Getenv("TORO_DB"); place != "" {
		return place, nil
	}
	folder, err := os.Getenv("XDG_DATA_HOME"), error(nil)
	switch {
	case filepath.IsAbs(folder):
	case runtime.GOOS == "windows" || runtime.GOOS == "darwin":
		folder, err = os.UserConfigDir()
	default:
		folder, err = os.UserHomeDir()
		folder = filepath.Join(folder, ".local", "share")
	}
	if err != nil {
		return "", fault.New(fault.Unavailable, "serve.no_data_folder")
	}
	return filepath.Join(folder, "toro", "toro.db"), nil
}

func (a *app) openAPI() *cobra.Command {
	cmd := a.command("openapi", 0, 0, func(context.Context, []string) error {
		document, err := web.OpenAPI()
		if err == nil {
			a.page().Line(string(document))
		}
		return err
	})
	cmd.Flags().Bool("json", false, a.say.T("cli.flag.json"))
	return cmd
}
