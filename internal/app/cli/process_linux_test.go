package cli_test

import (
	"io"
	"os"
	"os/exec"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// hall is a maze that the plain search cannot finish.
const hall = "a.b.c.d.e.f.g\n.............\nh.i.j.@.k.l.m\n.............\nn.o.p.q.r.s.t\n.............\nu.v.w.x.y.z..\n"

// A process is a shell command in a folder of its own, with its input held open.
type process struct {
	*exec.Cmd
	stdin          io.WriteCloser
	stdout, stderr strings.Builder
}

func start(t *testing.T, command string) *process {
	p := &process{Cmd: exec.CommandContext(t.Context(), "sh", "-c", command)}
	p.Dir, p.Env, p.Stdout, p.Stderr = t.TempDir(), append(os.Environ(), "LC_ALL=C"), &p.stdout, &p.stderr
	var err error
	if p.stdin, err = p.StdinPipe(); err == nil {
		err = p.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// feed gives the process its whole input, and returns once it has begun to read.
func (p *process) feed(input string) {
	io.WriteString(p.stdin, input+strings.Repeat("\n", 1<<17)) // more than a pipe holds
	p.stdin.Close()
}

// ends waits for the process, and checks its exit code and a part of each stream.
func (p *process) ends(t *testing.T, code int, stdout, stderr string) {
	t.Helper()
	_ = p.Wait()
	has := func(got *strings.Builder, want string) bool {
		return strings.Contains(got.String(), want) && (want != "" || got.Len() == 0)
	}
	if p.ProcessState.ExitCode() != code || !has(&p.stdout, stdout) || !has(&p.stderr, stderr) {
		t.Errorf("%s: %s\nstdout: %.300s\nstderr: %.300s", p.Args[2], p.ProcessState, &p.stdout, &p.stderr)
	}
}

func TestInterruptGivesWhatIsKnown(t *testing.T) {
	p := start(t, "exec wayout solve - --algo bfs --json")
	p.feed(hall)
	time.Sleep(500 * time.Millisecond)
	_ = p.Process.Signal(os.Interrupt)
	p.ends(t, 3, `"status":"unknown","optimal":false,"limit":"interrupted","lower_bound":`, "")
}

func TestTimeoutEndsAWaitForInput(t *testing.T) {
	start(t, "exec wayout solve - --timeout 10ms").ends(t, 3, "Unknown: the time ran out", "")
	p := start(t, "exec wayout convert - --timeout 10ms -o level.yaml")
	p.ends(t, 3, "", "unknown: the time ran out")
	if left, _ := os.ReadDir(p.Dir); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}

func TestMaxMemoryHoldsThePeak(t *testing.T) {
	if raceDetector() {
		t.Skip("the race detector's own memory is not counted")
	}
	p := start(t, "exec wayout solve - --algo bfs --max-memory 64MiB --json")
	p.feed(hall)
	p.ends(t, 3, `"limit":"memory"`, "")
	if peak := p.ProcessState.SysUsage().(*syscall.Rusage).Maxrss >> 10; peak < 32 || peak > 80 {
		t.Errorf("the peak was %d MiB", peak)
	}
}

func TestFullDiskLeavesNoPartialFile(t *testing.T) {
	start(t, "exec wayout example dungeon >/dev/full").ends(t, 2, "", "wayout: cannot write standard output: no space left")
	p := start(t, "wayout example team >level.yaml; echo old >out.json; ulimit -f 1; exec wayout convert level.yaml -o out.json")
	p.ends(t, 2, "", "wayout: cannot write out.json: file too large")
	left, _ := os.ReadDir(p.Dir)
	if content, _ := os.ReadFile(p.Dir + "/out.json"); string(content) != "old\n" || len(left) != 2 {
		t.Errorf("it left %v, with %.20q in the output", left, content)
	}
}

func TestClosedPipeIsQuiet(t *testing.T) {
	p := start(t, "wayout solve - --every-step | head -c 5")
	p.feed("@" + strings.Repeat(".", 9000) + "a\n")
	p.ends(t, 0, "Start", "")
}

func raceDetector() bool {
	info, _ := debug.ReadBuildInfo()
	return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}
