package catalog

import (
	"errors"
	"testing"
)

func TestJoinedErrorsKeepTheirCausesAndLanguages(t *testing.T) {
	if err := JoinErrors(nil, nil); err != nil {
		t.Errorf("no errors give %v", err)
	}
	first, second := NoSuchFile.Err(), DiskFull.Err()
	err := Printer{Lang: Chinese}.Localize(JoinErrors(first, nil, second))
	if !errors.Is(err, first) || !errors.Is(err, second) || err.Error() != NoSuchFile.Zh+"\n"+DiskFull.Zh {
		t.Errorf("got %q", err)
	}
}
