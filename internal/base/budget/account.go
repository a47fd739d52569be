package budget

// An Account is the part of a budget's memory that one structure has taken, so
// that it can be given back at once. It is not safe for concurrent use.
type Account struct {
	budget *Budget
	bytes  int
}

// Open returns an empty account.
func (b *Budget) Open() *Account { return &Account{budget: b} }

// Take is [Budget.Take].
func (a *Account) Take(bytes int) error {
	err := a.budget.Take(bytes)
	if err == nil {
		a.bytes += bytes
	}
	return err
}

// Release is [Budget.Release].
func (a *Account) Release(bytes int) {
	a.bytes -= bytes
	a.budget.Release(bytes)
}

// Close gives back all that the account has taken.
func (a *Account) Close() { a.Release(a.bytes) }
