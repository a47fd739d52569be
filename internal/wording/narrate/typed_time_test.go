package narrate

import (
	"fmt"
	"strings"
	"testing"
)

func TestTypedTimes(t *testing.T) {
	for _, c := range []struct {
		unit  Unit
		ticks int
		typed string // spellings, with commas between
	}{
		{"", 60, "60, 60 ,６０,+60"},
		{"min", 90, "90,90m,90 MIN,1.5h,1h30m,1 hour 30 minutes,5400s,90:00,1:30:00,90分钟,1小时30分,1.5 个小时,９０ｍ"},
		{"分钟", 60, "1h,60分"},
		{"Minutes", 0, "0,0m,0:00"},
		{"s", 1950, "1950,32:30,32：30,0:32:30,32.5m,32m 30s,32分30秒"},
		{"秒", 6, "0.1m,.1m,6 secs"},
	} {
		for typed := range strings.SplitSeq(c.typed, ",") {
			if ticks, err := c.unit.Parse(typed); ticks != c.ticks || err != nil {
				t.Errorf("%q in %q is %d, %v; want %d", typed, c.unit, ticks, err, c.ticks)
			}
		}
	}
}

func TestTimesThatAreRefused(t *testing.T) {
	for _, c := range []struct {
		unit        Unit
		says, typed string
	}{
		{"", "not timed in minutes or seconds", "60m,1:30"},
		{"day", "not timed in minutes or seconds", "24h"},
		{"min", "give 32m or 33m", "32:30,32.5m,1950s"},
		{"s", "give 1s or 2s", "1.5s"},
		{"s", "such as 60m", ",-5,-5m,2.5,m,1h30,1 2m,5ms,3 days,1:60,1:60:00,1:2:3:4,:30,1.2.3m,99999999999,9999999999999h"},
	} {
		for typed := range strings.SplitSeq(c.typed, ",") {
			if ticks, err := c.unit.Parse(typed); !strings.Contains(fmt.Sprint(err), c.says) {
				t.Errorf("%q in %q is %d, %v; want %q", typed, c.unit, ticks, err, c.says)
			}
		}
	}
}
