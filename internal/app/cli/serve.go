package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"example.com/wayout/internal/app/web"
	"example.com/wayout/internal/base/catalog"
)

type serveFlags struct {
	addr, format string
	search       searchFlags
	lang         catalog.Lang
}

func (a *app) serveCommand() *cobra.Command {
	f := serveFlags{search: searchFlags{timeout: duration(10 * time.Second), maxMemory: 2 << 30}}
	cmd := &cobra.Command{
		Use:   "serve [LEVEL]",
		Short: "Edit, check, draw and play a level in a browser",
		Long: `Start the workbench: an editor whose findings, drawings and team table follow
what you type. It follows changes that other programs make to LEVEL, writes it
only when you save, and touches no other file. A LEVEL that does not exist yet
is made by the first save. It listens on this machine only. Ctrl-C stops it.`,
		Example: `  wayout serve level.yaml
  wayout serve --addr 127.0.0.1:9000`,
		Args: arguments,
		RunE: func(cmd *cobra.Command, args []string) error { return a.serve(cmd.Context(), args, &f) },
	}
	flags := cmd.Flags()
	flags.StringVar(&f.addr, "addr", "", "loopback `address` to listen on (default "+web.DefaultAddr+", or a free port if that is taken)")
	flags.Var(&f.search.timeout, "timeout", "stop each search with what is known after this long; 0 for never")
	flags.Var(&f.search.maxMemory, "max-memory", "memory that the searches share; 0 for no limit")
	addFormat(cmd, &f.format)
	addLang(cmd, &f.lang)
	return cmd
}

func (a *app) serve(ctx context.Context, args []string, f *serveFlags) error {
	options := web.Options{Format: f.format, Lang: f.lang, Timeout: time.Duration(f.search.timeout), MaxMemory: int64(f.search.maxMemory)}
	if len(args) > 0 {
		if options.Path = args[0]; options.Path == "-" {
			return usagef("the workbench follows and saves a file, so LEVEL cannot be standard input")
		}
	}
	server, err := web.New(options)
	if err != nil {
		return err
	}
	listener, err := web.Listen(f.addr)
	if err != nil {
		return err
	}
	if options.MaxMemory > 0 {
		debug.SetMemoryLimit(options.MaxMemory)
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	fmt.Fprintf(a.out, "The workbench is at %s\nPress Ctrl-C to stop it.\n", a.style.Bold("http://"+listener.Addr().String()+"/"))
	if err := a.out.Flush(); err != nil {
		return err
	}
	return server.Serve(ctx, listener)
}
