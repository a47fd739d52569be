package files

import (
	"cmp"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
)

// Write makes data the content of the file at path. If it fails, the file is as
// it was. An existing file keeps its permissions, a symbolic link is followed,
// and a device or pipe is written directly.
func Write(path string, data []byte) error {
	if err := write(path, data); err != nil {
		return Unwritable(path, err)
	}
	return nil
}

func write(path string, data []byte) error {
	old, err := os.Stat(path)
	exists := err == nil
	if exists && !old.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o666)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	temporary := filepath.Join(filepath.Dir(path), ".wayout-"+strconv.FormatUint(rand.Uint64(), 36)+".tmp")
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	if exists {
		// Only replacing a file can lose work in a crash, so only that waits for the disk.
		err = cmp.Or(err, f.Chmod(old.Mode().Perm()), f.Sync())
	}
	if err = cmp.Or(err, f.Close()); err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		os.Remove(temporary)
	}
	return err
}
