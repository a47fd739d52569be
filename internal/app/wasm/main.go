//go:build js

// Wasm is the host of package workbench in the single page: a WebAssembly program for a
// web worker. The release command builds it, and engine.ts in package assets runs it.
//
// It gives its worker two functions. answer(name, lang, request, send) starts a call, and
// sends its progress and then its answer or failure, each as the JSON that the server
// would. stop() cancels that call.
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"runtime/debug"
	"strings"
	"syscall/js"
	"time"

	"example.com/wayout"
	"example.com/wayout/internal/app/workbench"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/turns"
	"example.com/wayout/internal/tool/draw/viewer"
)

// The limits of a call. It has twice the time that the server gives, as it runs slower.
// A page may have several workers, so the memory is far below the 4 GiB that each can address.
const (
	timeout   = 20 * time.Second
	maxMemory = 512 << 20
)

func main() {
	debug.SetMemoryLimit(maxMemory + maxMemory/4)
	turns.GiveWay = throughEventLoop()
	endpoints := workbench.Endpoints()
	endpoints["setup"] = workbench.Chore(setup)
	endpoints["words"] = workbench.Chore(words)
	endpoints["graphviz"] = workbench.Chore(graphviz)
	stop := func() {}
	js.Global().Set("stop", callback(func([]js.Value) { stop() }))
	js.Global().Set("answer", callback(func(args []js.Value) {
		name, lang, request, send := args[0].String(), args[1].String(), args[2].String(), args[3]
		ctx, cancel := context.WithTimeout(context.Background(), timeout)
		stop = cancel
		call := workbench.Call{Context: ctx, Lang: lang, Limits: wayout.Limits{MaxMemory: maxMemory}, OptionName: optionName}
		go func() {
			defer cancel()
			answer(call, endpoints[name], []byte(request), func(message []byte) { send.Invoke(string(message)) })
		}()
	}))
	select {}
}

func callback(do func(args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		do(args)
		return nil
	})
}

// throughEventLoop returns a function that waits for the browser to deliver a message.
// Go hands the thread back once every goroutine waits, and only then can the worker hear
// that it should stop. A timer would do too, but browsers make each take 4 ms.
func throughEventLoop() func() {
	channel, delivered := js.Global().Get("MessageChannel").New(), make(chan struct{})
	channel.Get("port2").Set("onmessage", callback(func([]js.Value) { delivered <- struct{}{} }))
	return func() {
		channel.Get("port1").Call("postMessage", 0)
		<-delivered
	}
}

func answer(call workbench.Call, endpoint workbench.Endpoint, request []byte, send func(message []byte)) {
	var out []byte
	job, err := endpoint.Accept(request)
	if err == nil {
		call.Lang = cmp.Or(job.WantedLang(), call.Lang)
		out, err = job.Do(call.Reporting(send))
	}
	if err != nil {
		out, _ = json.Marshal(call.Failure(err)) // it always encodes
	}
	send(out)
}

// setup starts the page with no file, in the browser's language if the catalogue has it.
func setup(c workbench.Call, _ workbench.Language) (workbench.Setup, error) {
	setup := workbench.NewSetup(c)
	lang, _ := catalog.ParseLang(js.Global().Get("navigator").Get("language").String())
	setup.Lang = lang.String()
	return setup, nil
}

func words(workbench.Call, workbench.Language) ([]workbench.Translation, error) {
	return workbench.Translations(), nil
}

// graphviz gives the page the script that the program holds anyway, to save a second copy.
func graphviz(workbench.Call, workbench.Language) (workbench.Document, error) {
	return workbench.Document{Source: string(viewer.Graphviz())}, nil
}

// optionName names an option that the single page lacks by the command that has it.
func optionName(option string) string {
	name := workbench.FlagOf(option)
	if strings.HasPrefix(name, "--") {
		return "`wayout serve " + name + "`"
	}
	return name
}
