package format_test

import (
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/format"
)

func FuzzLog(f *testing.F) {
	w := testlevel.Parse(f, "actions: {desk: , safe: {name: 保险箱, repeat: true}}\ngoal: safe")
	f.Add([]byte("game,puzzle,minutes\n1,desk,5\n,safe,2:30\ntotal,,8"))
	f.Add([]byte("记录\n场次\t谜题\t用时(秒)\n甲\t保险箱\t40\n同上\tsafe\t0"))
	f.Fuzz(func(t *testing.T, data []byte) {
		log, err := format.ReadLog(budget.Unlimited(), "log", data, "", w)
		if err == nil && len(log.Entries) == 0 {
			t.Fatal("an empty log is not refused")
		}
		for _, e := range log.Entries {
			if e.Game == "" || e.Seconds <= 0 {
				t.Fatalf("the log has the entry %+v", e)
			}
		}
	})
}
