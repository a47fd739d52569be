package cli

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"example.com/wayout"
	"example.com/wayout/internal/app/web"
	"example.com/wayout/internal/base/catalog"
)

type serveFlags struct {
	levelFlags
	addr string
}

func (a *app) serveCommand() command {
	var f serveFlags
	cmd := a.newCommand("serve [LEVEL]", catalog.SummaryServe, catalog.HelpServe, func(ctx context.Context, args []string) error {
		return a.serve(ctx, args, &f)
	})
	cmd.Example = `  wayout serve level.yaml
  wayout serve --addr 127.0.0.1:9000`
	f.timeout, f.maxMemory = duration(10*time.Second), wayout.DefaultMaxMemory
	f.addReading(cmd)
	cmd.stringFlag(&f.addr, "addr", "", catalog.UsageAddr.With(web.DefaultAddr))
	cmd.flag(&f.timeout, "timeout", catalog.UsageServeTimeout)
	cmd.flag(&f.maxMemory, "max-memory", catalog.UsageServeMemory)
	return cmd
}

func (a *app) serve(ctx context.Context, args []string, f *serveFlags) error {
	options := web.Options{
		Format: f.format, Encoding: string(f.encoding), Page: f.page.orZero(), Lang: a.say.Lang,
		Timeout: time.Duration(f.timeout), MaxMemory: int64(f.maxMemory),
	}
	if len(args) > 0 {
		if options.Path = args[0]; options.Path == "-" {
			return misuse(catalog.ServeNeedsFile)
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
	a.println(catalog.ServingAt.With(a.style.Bold("http://" + listener.Addr().String() + "/")))
	if err := a.out.Flush(); err != nil {
		return err
	}
	return server.Serve(ctx, listener)
}
