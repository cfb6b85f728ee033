package generate

import (
	"io"
	"time"

	"idloupe/pkg/internal/ledger"
)

// maker makes IDs of one format with one set of options.
type maker struct {
	// Append appends the text of count IDs. An ordered maker makes each
	// greater than *last, and updates it unless it fails.
	Append func(dst []byte, count int, at moment, last *latest) ([]byte, error)
	// Reserve is set where a tick holds few IDs. It fails if count more do not fit at exactly the time t,
	// so that a batch which is too long uses none up.
	Reserve func(count int, t time.Time) error
	// SameLength says that every ID is ASCII and as long as the others.
	SameLength bool
	// InLines says that the IDs are ASCII of any length, so Append puts a line feed between them.
	InLines bool
	// Longest is the most bytes in an ID, for a format whose options can make that large.
	Longest int
	// Timed says that the IDs hold the time.
	Timed bool
	// Sequence names the order that these IDs share across calls when they follow the clock.
	Sequence string
	// FixedBy names the option that would make every ID of a batch the same, if one does.
	FixedBy string
	// Random is where a maker that takes a seed draws its bits from.
	Random io.Reader
}

// moment is the time to put in an ID.
type moment struct {
	Time time.Time
	// Exact forbids taking a later millisecond when a counter runs out.
	Exact bool
}

// latest is the value of the latest ID in an order, or empty before the first.
type latest []byte

// state is what makers keep between calls. It is not safe for concurrent use.
type state struct {
	Random io.Reader
	// ledger holds the latest ID of each order, and the numbers that stand for this process.
	ledger ledger.Ledger
	// Issuing is set where the IDs are for use, and not examples. Those that count are then kept apart
	// from all others of the process.
	Issuing bool
	// MachineTurn is added to a machine number that was drawn, to get another.
	MachineTurn uint64
	// Own is set where the state serves one generator. Its order and its place in a seed's list
	// then carry over from call to call, even when a time is given.
	Own bool
}
