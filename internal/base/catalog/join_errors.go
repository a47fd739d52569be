package catalog

import "slices"

// JoinErrors is [errors.Join] with an [Error] as its result, so that each line can
// still be said in any language.
func JoinErrors(errs ...error) error {
	errs = slices.DeleteFunc(slices.Clone(errs), func(err error) bool { return err == nil })
	if len(errs) == 0 {
		return nil
	}
	return AsError(Join(Verbatim("\n"), Each(errs, OfError)...), errs...)
}
